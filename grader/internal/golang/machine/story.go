package machine

// This file tells what a case's goroutines did, and lets them go on for a while once its call has returned.

import (
	"cmp"
	"go/token"
	"io"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	turnsKept   = 8 // before the first interruption, and as many from there on
	maxWaits    = 12
	maxStarts   = 32
	lingerSteps = 20_000
)

// Linger says how long the other goroutines go on after the call has returned. A panic or a race of theirs then still counts.
type Linger int

// The ways to linger.
const (
	NotAtAll     Linger = iota // as when main returns
	UntilWaiting               // the clock does not jump
	UntilQuiet                 // it does
)

type story struct {
	starts        []token.Pos
	turns         []turn
	before, after int // turns that are not kept
	interruptions int
	room          int // for turns, once there has been an interruption
	race          *protocol.Race
	waiting       []protocol.Wait
	lingering     bool
	ender         *goroutine // the one that ended the case, unless that is the first
}

type turn struct {
	*goroutine
	stop protocol.Stop
	on   protocol.Operation
	at   token.Pos
}

func (s *scheduler) noteStart(at token.Pos) {
	if at > 0 && len(s.starts) < maxStarts && !slices.Contains(s.starts, at) {
		s.starts = append(s.starts, at)
	}
}

func (s *scheduler) noteTurn(stop protocol.Stop, on protocol.Operation, at token.Pos) {
	if s.lingering && s.current == s.main {
		return
	}
	if stop == protocol.Interrupted {
		if s.interruptions++; s.interruptions == 1 {
			s.room = len(s.turns) + turnsKept
		}
	}
	switch {
	case s.interruptions == 0 && len(s.turns) == turnsKept:
		s.turns, s.before = slices.Delete(s.turns, 0, 1), s.before+1
	case s.interruptions > 0 && len(s.turns) == s.room:
		s.after++
		return
	}
	s.turns = append(s.turns, turn{s.current, stop, on, at})
}

func (m *Machine) cite(at token.Pos) protocol.Position {
	if at <= 0 || m.job.Positions == nil {
		return protocol.Position{}
	}
	p := m.job.Positions.Position(at)
	return protocol.Position{File: p.Filename, Line: p.Line}
}

func (m *Machine) introduce(g *goroutine) protocol.Goroutine {
	return protocol.Goroutine{Number: g.Number(), Start: m.cite(g.start)}
}

func (m *Machine) describeRace(first occurrence, thread int, second occurrence) *protocol.Race {
	access := func(o occurrence, number int) protocol.Access {
		return protocol.Access{
			Goroutine: protocol.Goroutine{Number: number, Start: m.cite(o.start)}, At: m.cite(o.at),
			Write: o.Kind&race.Write != 0, Atomic: o.Kind&race.Atomic != 0, Result: o.result,
		}
	}
	name := cmp.Or(second.Name, first.Name)
	if first.Name != "" && second.Kind&race.Write == 0 { // a read may be of the whole struct
		name = first.Name
	}
	return &protocol.Race{Variable: name, First: access(first, thread), Second: access(second, m.scheduler.current.Number())}
}

// recordDeadlock ends the case, now that every goroutine waits. It blames the student's line at which the oldest does.
func (m *Machine) recordDeadlock() {
	s, blamed := m.scheduler, Elsewhere
	for _, number := range slices.Sorted(maps.Keys(s.alive)) {
		g := s.alive[number]
		if s.lingering && (g == s.main || len(s.pending) > 0 || s.uncalled) {
			continue
		}
		if blamed <= 0 && g.waitsAt > 0 && m.job.IsStudents(m.cite(g.waitsAt).File) {
			blamed = g.waitsAt
		}
		wait := protocol.Wait{Goroutine: m.introduce(g), At: m.cite(g.waitsAt), On: g.waitsOn}
		i := slices.IndexFunc(s.waiting, func(w protocol.Wait) bool {
			return w.Number > 1 && w.Start == wait.Start && w.At == wait.At && w.On == wait.On
		})
		if i >= 0 {
			s.waiting[i].Others++
		} else if len(s.waiting) < maxWaits {
			s.waiting = append(s.waiting, wait)
		}
	}
	if blamed <= 0 && !s.lingering {
		blamed = cmp.Or(s.main.waitsAt, Elsewhere)
	}
	m.record(protocol.Blocked, blamed, lang.Text{})
}

// linger follows a call that has returned. What the goroutines print is dropped, and so is a limit that they pass.
func (m *Machine) linger() (late bool) {
	s := m.scheduler
	if m.job.Linger == NotAtAll || m.job.Kept || len(s.alive) == 1 {
		return false
	}
	returned := m.outcome
	s.lingering, m.job.Stdout, m.job.Stderr, m.job.Steps = true, io.Discard, io.Discard, lingerSteps
	m.try(func() {
		m.startStage(false)
		m.park(protocol.Exiting, Elsewhere)
	})
	if ending := m.outcome.Ending; ending == protocol.Panicked || ending == protocol.Raced {
		returned.Ending, returned.Panic, late = ending, m.outcome.Panic, true
	} else {
		m.at = token.NoPos
	}
	m.outcome = returned
	return late
}

// tell completes the outcome of a case that had a scheduler.
func (m *Machine) tell() {
	s := m.scheduler
	c := &protocol.Concurrency{Schedule: m.job.Schedule, Hurried: s.ahead > tolerance, Interruptions: s.interruptions, Alive: len(s.alive)}
	c.Timed = len(s.pending) > 0 && s.busy > hurryEvery
	before, told := s.before, slices.Clone(s.turns)
	c.TurnsAfter, c.Last = s.after, m.introduce(cmp.Or(s.ender, s.main))
	if s.ender != nil { // it has left since
		c.Alive++
	}
	for _, at := range s.starts {
		c.Starts = append(c.Starts, m.cite(at))
	}
	if c.Late = m.outcome.Ending == protocol.Returned && m.linger(); c.Late {
		before, told, c.TurnsAfter, c.Last = s.before, s.turns, s.after, m.introduce(cmp.Or(s.ender, s.main))
	}
	for _, t := range told {
		c.Turns = append(c.Turns, protocol.Turn{Goroutine: m.introduce(t.goroutine), Stop: t.stop, At: m.cite(t.at), On: t.on})
	}
	c.TurnsBefore, c.Race, c.Waiting = before, s.race, s.waiting
	m.outcome.Concurrency = c
}
