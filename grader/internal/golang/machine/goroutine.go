package machine

// Each goroutine of the program runs on one of the host's, so it can wait anywhere, even under
// a native. Only one runs at a time: to switch, it wakes the next and waits to be woken itself.
// What is its own of the machine's state stays on its stack meanwhile. The slots are not kept, so
// an operation reads them before it may switch, and writes them after.
//
// A case that starts no goroutine and never waits has no scheduler.

import (
	"go/token"
	"maps"
	"runtime"
	"slices"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Starting a goroutine, and switching to one, count as the steps that take as long.
// A budget then ends code that does little else as soon as any other.
const (
	startSteps  = 24
	switchSteps = 6
)

type goroutine struct {
	race.Thread
	start    token.Pos
	body     func() // nil once it has run
	wake     chan struct{}
	priority uint32
	atGoexit func()

	waitsOn protocol.Operation
	waitsAt token.Pos
}

type scheduler struct {
	main, current *goroutine
	alive         map[int]*goroutine // by number
	started       int

	ready   []*goroutine // those that can run, the one that has waited longest first
	yielded []*goroutine // those that can too, but let the others go first
	queues  map[unsafe.Pointer][]*goroutine
	readers []pipeReader

	policy
	turnEnd int // in steps
	polls   int // by the current goroutine, in this turn
	timers
	story
	detector *detector // nil until a second goroutine may run
}

// A pipeReader waits for the world to close a channel.
type pipeReader struct {
	*goroutine
	ready <-chan struct{}
}

// private is the part of the machine's state that belongs to the running goroutine.
type private struct {
	stack     stack
	frame     *frame
	panic     *panicking
	callers   *caller
	callbacks int // calls from the host to interpreted code in progress
	nesting   int // see nest
}

// scheduling returns the scheduler, which it makes on first use.
func (m *Machine) scheduling() *scheduler {
	if m.scheduler == nil {
		main := &goroutine{Thread: race.NewThread(1, race.Clock{}), wake: make(chan struct{}, 1)}
		m.scheduler = &scheduler{
			main: main, current: main, alive: map[int]*goroutine{1: main}, started: 1,
			queues: map[unsafe.Pointer][]*goroutine{}, policy: newPolicy(m.job.Seed, m.job.Schedule.Order()),
		}
		main.priority = m.scheduler.drawPriority()
		m.startQuantum()
		m.grantSteps()
	}
	return m.scheduler
}

// Go starts a goroutine: arguments -> nothing. Its callee is as for Defer.
func (m *Machine) Go(params []*Type, method string, at token.Pos) Op {
	prepare := m.putOff(params, method, at)
	site := &Site{Pos: max(at, token.NoPos), Interruptible: true} // each goroutine may start the next, with no loop
	return func() {
		if method == "" && *m.Env.pointer() == nil {
			m.Fatal("go of nil func value", at)
		}
		call := prepare()
		m.watchRaces()
		if *m.Steps.int() -= startSteps; *m.Steps.int() < 0 {
			m.moreSteps(site)
		}
		s := m.scheduler
		if len(s.alive) >= protocol.MaxGoroutines*(m.maxMemory()>>20)/(protocol.MaxMemory>>20) {
			m.endAt(protocol.TooManyGoroutines, at, lang.Text{})
		}
		child := m.spawn(call, m.origin(at), m.release())
		if s.crowded() || s.prefersChild() {
			s.ready = s.ready[:len(s.ready)-1]
			m.interrupt(child, protocol.Starting, at)
		} else {
			m.Point(protocol.Starting, at)
		}
	}
}

// spawn adds a goroutine that is ready to run.
func (m *Machine) spawn(body func(), start token.Pos, after race.Clock) *goroutine {
	s := m.scheduler
	s.started++
	g := &goroutine{Thread: race.NewThread(s.started, after), start: start, body: body, wake: make(chan struct{}, 1), priority: s.drawPriority()}
	s.alive[s.started], s.ready = g, append(s.ready, g)
	s.noteStart(start)
	return g
}

// Goroutines returns how many exist.
func (m *Machine) Goroutines() int {
	if m.scheduler == nil {
		return 1
	}
	return len(m.scheduler.alive)
}

// switchTo lets another goroutine run, and returns when it is the caller's turn again.
func (m *Machine) switchTo(next *goroutine) {
	self := m.scheduler.current
	if next == self {
		return
	}
	*m.Steps.int() -= switchSteps
	m.keepingPrivate(func() {
		m.handOver(next)
		<-self.wake
	})
}

// keepingPrivate calls wait, during which other goroutines run. It does not return if the case has ended meanwhile.
func (m *Machine) keepingPrivate(wait func()) {
	m.stack.suspend()
	own, depth, line := m.private, *m.Depth.int(), *m.Line.int()
	if wait(); m.ended {
		runtime.Goexit()
	}
	m.private, *m.Depth.int(), *m.Line.int() = own, depth, line
	m.stack.resume()
}

// handOver starts a goroutine's turn. The caller must then leave the machine alone.
func (m *Machine) handOver(next *goroutine) {
	m.scheduler.current, m.scheduler.polls = next, 0
	if body := next.body; body != nil {
		next.body = nil
		go m.runGoroutine(next, body)
	} else {
		next.wake <- struct{}{}
	}
}

func (m *Machine) runGoroutine(g *goroutine, body func()) {
	m.private, *m.Depth.int(), *m.Line.int() = private{}, protocol.DepthFor(m.job.Steps), int(g.start)
	m.stacks++
	defer m.leave(g)
	defer m.recordFault()
	m.checkStacks()
	body()
}

// AtGoexit has f called if runtime.Goexit ends the goroutine, which must not be the first.
func (m *Machine) AtGoexit(f func()) { m.scheduler.current.atGoexit = f }

// leave follows the end of a goroutine, however that came. Once the case has ended, the turn goes to the first goroutine.
func (m *Machine) leave(g *goroutine) {
	s := m.scheduler
	m.leaveCalls(0)
	m.unwindTo(nil)
	if !m.ended && m.panic != nil && m.panic.isExit() && g.atGoexit != nil {
		m.try(g.atGoexit)
	}
	if !m.ended && m.panic != nil && !m.panic.isExit() {
		m.reportPanic()
	}
	m.stacks--
	delete(s.alive, g.Number())
	next := s.main
	if !m.ended {
		s.noteTurn(protocol.Ends, protocol.Computing, token.NoPos)
		next = m.next()
	} else if s.ender == nil {
		s.ender = g
	}
	m.handOver(next)
}

// park makes the current goroutine wait until unpark is called on it.
func (m *Machine) park(on protocol.Operation, at token.Pos) {
	s := m.scheduling()
	m.effects++
	s.current.waitsOn, s.current.waitsAt = on, m.origin(at)
	s.noteTurn(protocol.Waits, on, s.current.waitsAt)
	next := m.next()
	if m.ended { // in a deadlock
		runtime.Goexit()
	}
	m.switchTo(next)
}

func (m *Machine) unpark(g *goroutine) { m.scheduler.ready = append(m.scheduler.ready, g) }

// next takes the goroutine that is to run, now that the current one cannot. If
// none ever will, it records that as the end of the case, and returns the first one.
func (m *Machine) next() *goroutine {
	s := m.scheduler
	for m.wakeReaders(); len(s.ready)+len(s.yielded) == 0; {
		if !m.skipToTimer() {
			m.recordDeadlock()
			return s.main
		}
	}
	if len(s.ready) == 0 {
		s.ready, s.yielded = s.yielded, nil
	}
	return s.take(s.pick())
}

// take removes a goroutine from those that are ready. It must be near either end.
func (s *scheduler) take(i int) *goroutine {
	g := s.ready[i]
	if i < len(s.ready)/2 {
		copy(s.ready[1:], s.ready[:i])
		s.ready = s.ready[1:]
	} else {
		s.ready = slices.Delete(s.ready, i, i+1)
	}
	return g
}

func (m *Machine) wakeReaders() {
	m.scheduler.readers = slices.DeleteFunc(m.scheduler.readers, func(r pipeReader) bool {
		select {
		case <-r.ready:
			m.unpark(r.goroutine)
			return true
		default:
			return false
		}
	})
}

// abandonGoroutines unwinds those that are left when the case has ended, one at a time.
func (m *Machine) abandonGoroutines() {
	s := m.scheduler
	for _, g := range slices.Collect(maps.Values(s.alive)) {
		if g != s.main && g.body == nil {
			m.handOver(g)
			<-s.main.wake
		}
	}
}
