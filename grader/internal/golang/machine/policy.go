package machine

// A schedule decides two things: whether to interrupt a goroutine at a Point, and which one
// runs next. Beside the fixed patterns of package protocol, there are two random kinds.
//
//   - A random walk interrupts with a fixed chance, and picks any goroutine.
//   - A schedule by priorities runs the goroutine with the highest, and now and then drops that one to the
//     lowest. It can keep one goroutine back for a long time, which a random walk hardly ever does.
//
// Both come with several chances, since a fault may need many interruptions close together, or few.

import (
	"math/rand/v2"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	// scheduleStream is the first of the streams of the seed that schedules draw from.
	scheduleStream = 1 << 32
	// The next goroutine is picked among this many, those that have waited longest.
	candidates = 64
	// Beyond crowd goroutines, the newest runs first. A recursion that starts
	// one for each call then finishes a branch before it begins the next.
	crowd = protocol.MaxGoroutines / 8
)

// odds gives the chances of an interruption, as one in so many.
var odds = [...]int{2, 8, 4, 32}

type policy struct {
	schedule   protocol.Schedule
	chance     *rand.Rand
	odds       int
	byPriority bool
	lowest     uint32 // no priority is below it
	chances    int    // to interrupt, so far
}

// middlePriority parts those that are drawn from those that have been dropped.
const middlePriority = 1 << 31

func newPolicy(seed uint64, schedule protocol.Schedule) policy {
	p := policy{schedule: schedule, chance: rand.New(rand.NewPCG(seed, scheduleStream+uint64(schedule))), lowest: middlePriority}
	if n := int(schedule - protocol.FirstRandom); n >= 0 && schedule < protocol.OneInterruption {
		p.odds, p.byPriority = odds[n/2%len(odds)], n%2 == 1
	}
	return p
}

func (p *policy) drawPriority() uint32 { return middlePriority | p.chance.Uint32() }

func (p *policy) demote(g *goroutine) {
	p.lowest--
	g.priority = p.lowest
}

func (p *policy) prefersChild() bool { return p.schedule == protocol.ChildFirst }

func (s *scheduler) crowded() bool { return len(s.alive) > crowd }

// interrupts returns the index of the ready goroutine that is to take the turn, if one is.
func (s *scheduler) interrupts(before protocol.Operation) (int, bool) {
	switch {
	case s.crowded():
		return 0, false
	case s.schedule == protocol.Lockstep:
		return 0, before != protocol.Starting
	case s.schedule >= protocol.OneInterruption:
		s.chances++
		return 0, s.chances-1 == int(s.schedule-protocol.OneInterruption)
	case s.byPriority:
		if s.chance.IntN(s.odds) == 0 {
			s.demote(s.current)
		}
		i := s.pick()
		return i, s.ready[i].priority > s.current.priority
	case s.odds > 0 && s.chance.IntN(s.odds) == 0:
		return s.pick(), true
	}
	return 0, false
}

// pick returns the index of the next goroutine among those that are ready.
func (s *scheduler) pick() int {
	among := s.ready[:min(len(s.ready), candidates)]
	switch {
	case s.crowded() || s.prefersChild():
		return len(s.ready) - 1
	case s.schedule == protocol.Lockstep || s.schedule >= protocol.OneInterruption:
		return 0
	case !s.byPriority:
		return s.chance.IntN(len(among))
	}
	best := 0
	for i, g := range among {
		if g.priority > among[best].priority {
			best = i
		}
	}
	return best
}
