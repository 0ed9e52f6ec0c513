package harness

import (
	"io"
	"runtime"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/world"
)

// host is the current run as a world.Host.
type host struct{}

func (host) Stdin() io.Reader             { return current.input }
func (host) Stdout() io.Writer            { return output{&current.stdout} }
func (host) Stderr() io.Writer            { return output{&current.stderr} }
func (host) Charge(int)                   {} // processor time stands for work
func (host) Wait(ready <-chan struct{})   { <-ready }
func (host) End(outcome protocol.Outcome) { current.endHere(outcome) }
func (host) Goexit()                      { runtime.Goexit() }
func (host) CallSite() protocol.Position  { return world.CallSite() }

func (host) NewThread(body func()) world.Thread {
	return &thread{body: body, resumed: make(chan struct{}), over: make(chan bool)}
}

// A thread is a goroutine that takes turns with the one that resumes it.
type thread struct {
	body    func() // nil once started
	resumed chan struct{}
	over    chan bool
}

func (t *thread) Resume() (over bool) {
	if body := t.body; body != nil {
		t.body = nil
		go t.run(body)
	} else {
		t.resumed <- struct{}{}
	}
	return <-t.over
}

func (t *thread) Suspend() {
	t.over <- false
	<-t.resumed
}

func (t *thread) run(body func()) {
	defer func() {
		if thrown := recover(); thrown != nil {
			End(panicked(thrown))
		}
		t.over <- true
	}()
	body()
}

// printed returns the length of the standard output so far.
func (r *run) printed() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.stdout)
}
