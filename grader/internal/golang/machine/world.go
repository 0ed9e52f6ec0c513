package machine

import (
	"go/token"
	"io"
	"runtime"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/world"
)

// World returns the case's world, which is made on first use.
func (m *Machine) World() *world.World {
	if m.world == nil {
		m.world = world.New(worldHost{m}, m.job.World)
	}
	return m.world
}

// Caller returns the line from which the student's code last called other code.
func (m *Machine) Caller() token.Position { return m.job.Positions.Position(m.position(token.NoPos)) }

// worldHost is the machine as a world.Host.
type worldHost struct{ *Machine }

func (h worldHost) Stderr() io.Writer { return output{h.Machine, h.job.Stderr} }

func (h worldHost) End(outcome protocol.Outcome) { h.endAt(outcome, token.NoPos) }

func (h worldHost) endAt(outcome protocol.Outcome, at token.Pos) {
	h.record(outcome.Ending, at, outcome.Reason)
	h.outcome.Status, h.outcome.Panic = outcome.Status, outcome.Panic
	runtime.Goexit()
}

func (h worldHost) Wait(ready <-chan struct{}) {
	s := h.scheduling()
	s.readers = append(s.readers, pipeReader{s.current, ready})
	h.park(protocol.ReadingPipe, token.NoPos)
}

func (h worldHost) CallSite() protocol.Position { return h.cite(h.origin(token.NoPos)) }

func (h worldHost) NewThread(body func()) world.Thread { return thread{h.NewCoroutine(body)} }

// A thread is a coroutine that keeps its panic, or its Goexit, from whoever resumed it.
type thread struct{ *Coroutine }

func (t thread) Resume() (over bool) {
	if left := t.resume(); left != nil && !left.isExit() {
		t.m.panic = left
		t.m.reportPanic()
		runtime.Goexit()
	}
	return t.over
}
