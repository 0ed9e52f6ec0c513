package machine

// This file holds the places at which a goroutine that could go on may lose its turn, and
// the waiting on which package sync is built.

import (
	"go/token"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	// quantum is the number of steps after which the goroutine that has waited longest gets a turn, whatever the schedule.
	quantum = 1000
	// maxPolls is how often a goroutine may poll in one turn.
	maxPolls = 16
)

// Elsewhere is the position of the teacher's code that the student does not see. Unlike
// token.NoPos, it does not stand for the position in Line.
const Elsewhere token.Pos = -1

// origin returns the place that an operation is made for, which may be Elsewhere.
func (m *Machine) origin(at token.Pos) token.Pos {
	if at != token.NoPos {
		return at
	}
	return token.Pos(*m.Line.int())
}

// Point comes just before an operation whose order matters. The schedule may let other goroutines run first.
func (m *Machine) Point(before protocol.Operation, at token.Pos) {
	m.effects++
	s := m.scheduler
	if s == nil || len(s.ready) == 0 || m.ended {
		return
	}
	if i, ok := s.interrupts(before); ok {
		m.interrupt(s.take(i), before, at)
	}
}

// interrupt gives the turn to a goroutine that has been taken from those that are ready.
func (m *Machine) interrupt(next *goroutine, before protocol.Operation, at token.Pos) {
	s := m.scheduler
	s.noteTurn(protocol.Interrupted, before, m.origin(at))
	s.ready = append(s.ready, s.current)
	m.switchTo(next)
}

// Poll follows an operation that may be part of a loop that waits: it only looks, or it found nothing to do.
func (m *Machine) Poll(at token.Pos) {
	if s := m.scheduler; s != nil {
		m.passTime(0, 1)
		if s.polls++; s.polls > maxPolls {
			m.giveWay(at)
		}
	}
}

// PollIfIdle is Poll for a lock, which is only polled if nothing has been written since the last one.
func (m *Machine) PollIfIdle() {
	if !m.Watching() {
		return
	}
	if d := m.scheduler.detector; d.written {
		d.written = false
	} else {
		m.Poll(token.NoPos)
	}
}

// Gosched lets the other goroutines run until they wait, or the quantum is over.
func (m *Machine) Gosched() {
	if m.effects++; m.scheduler != nil {
		m.passTime(0, 1)
		m.giveWay(token.NoPos)
	}
}

func (m *Machine) giveWay(at token.Pos) {
	s := m.scheduler
	if m.wakeReaders(); len(s.ready)+len(s.yielded) > 0 {
		s.noteTurn(protocol.GivesWay, protocol.Computing, m.origin(at))
		self := s.current
		next := m.next()
		s.yielded = append(s.yielded, self)
		m.switchTo(next)
	}
}

func (m *Machine) startQuantum() { m.scheduler.turnEnd = m.stepsUsed() + quantum }

// checkQuantum is called at the top of a loop, or at the entry of a function. It sees that no goroutine starves.
func (m *Machine) checkQuantum(site *Site) {
	s := m.scheduler
	if s == nil || !site.Interruptible || m.stepsUsed() <= s.turnEnd {
		return
	}
	m.startQuantum()
	m.passTime(quantum, 0)
	m.wakeReaders()
	if s.ready, s.yielded = append(s.ready, s.yielded...), nil; len(s.ready) > 0 {
		s.demote(s.current)
		m.grantSteps()
		m.interrupt(s.take(0), protocol.Computing, site.Pos)
	}
}

// isAlone reports whether nothing can happen but what the current goroutine does.
func (m *Machine) isAlone() bool {
	s := m.scheduler
	return s == nil || len(s.ready)+len(s.yielded)+len(s.readers)+len(s.pending) == 0
}

// Wait makes the goroutine wait until Wake is called on a variable.
func (m *Machine) Wait(variable unsafe.Pointer, on protocol.Operation) {
	s := m.scheduling()
	s.queues[variable] = append(s.queues[variable], s.current)
	m.park(on, token.NoPos)
}

// Wake ends the wait of at most n goroutines, those that came first. It returns how many there were.
func (m *Machine) Wake(variable unsafe.Pointer, n int) int {
	s := m.scheduler
	if s == nil {
		return 0
	}
	queue := s.queues[variable]
	n = min(n, len(queue))
	if s.ready = append(s.ready, queue[:n]...); n == len(queue) {
		delete(s.queues, variable)
	} else {
		s.queues[variable] = queue[n:]
	}
	return n
}

// Fatal ends the case with one of the runtime's errors that nothing can recover. It does not return.
func (m *Machine) Fatal(text string, at token.Pos) {
	worldHost{m}.endAt(protocol.Outcome{Ending: protocol.Panicked, Panic: "fatal error: " + text}, at)
}
