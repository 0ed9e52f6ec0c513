package machine

// A loop never ends if one call of its function comes to its top twice in the same
// state. That state is the function's registers, the package variables, and all that
// they reach. The callers do not count, since they cannot run before the function returns.
//
// Comparing states is costly, so it is done in short watches, further and further apart.
// During a watch, moreSteps is called at each turn of each loop. The first half finds the
// outermost loop that is turning, and the second takes fingerprints at the top of that one.
//
// Some state cannot be seen: the input, the clock, random numbers, the order of a map, other goroutines.
// Whatever touches it counts as an effect, and states with an effect between them differ.

import (
	"crypto/sha256"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	firstWatch   = 2 * stepsPerCheck // the step at which it starts
	watchSpacing = 4                 // each starts this many times later than the last
	watchShare   = 32                // and lasts this fraction of the steps so far

	// A watch reads at most bytesPerStep for each step so far, and maxWatched in all.
	bytesPerStep = 2
	maxWatched   = 4 << 20
)

// A Loop is what the machine needs in order to see the state at the top of one.
type Loop struct {
	Registers []*Var // of its function
	calls     int    // of that function, so far
}

// CountCall comes at the entry of the loop's function.
func (l *Loop) CountCall() { l.calls++ }

type watch struct {
	start int // in steps
	loop  *Site
	room  int // bytes that may still be read
	seen  map[[sha256.Size]byte]bool
}

func newWatch(start int) watch { return watch{start: start, room: min(start*bytesPerStep, maxWatched)} }

// Global adds a package variable.
func (m *Machine) Global(name string, t *Type) *Var {
	v := m.Variable(name, t.Repr)
	v.Type, v.IsGlobal = t, true
	m.globals = append(m.globals, v)
	return v
}

// Affecting returns op, as an operation that reads or changes state which the machine cannot see.
func (m *Machine) Affecting(op Op) Op {
	return func() {
		m.effects++
		op()
	}
}

// watching reports whether a watch is under way. It ends the case if the site is a loop that never ends.
func (m *Machine) watching(site *Site) bool {
	w := &m.watch
	elapsed, length := m.stepsUsed()-w.start, w.start/watchShare
	switch {
	case m.job.Steps == 0 || elapsed < 0:
		return false
	case elapsed > length || w.room < 0:
		*w = newWatch(w.start * watchSpacing)
		return false
	case site.Loop == nil || !m.isAlone():
	case w.loop == nil || elapsed < length/2 && site.outranks(*w.loop):
		w.loop = site
	case elapsed >= length/2 && site == w.loop && m.seenBefore(site.Loop):
		m.blamed = *site
		m.endless = true
		m.endAt(protocol.OutOfSteps, site.Pos, lang.Text{})
	}
	return true
}

// seenBefore notes the state at the top of a loop, and reports whether this watch has met it already.
func (m *Machine) seenBefore(loop *Loop) bool {
	w := &m.watch
	s := snapshot{m: m, room: w.room}
	s.numbers(m.effects, loop.calls, *m.Depth.int(), len(m.largeInOrder))
	for _, vars := range [][]*Var{loop.Registers, m.globals} {
		for _, v := range vars {
			s.variable(v.ref(v.Type))
		}
	}
	for _, ref := range m.largeInOrder {
		s.variable(ref)
	}
	fingerprint := s.fingerprint()
	if w.room = s.room; w.room < 0 {
		return false
	}
	if w.seen == nil {
		w.seen = map[[sha256.Size]byte]bool{}
	}
	seen := w.seen[fingerprint]
	w.seen[fingerprint] = true
	return seen
}
