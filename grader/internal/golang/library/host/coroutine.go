package host

import (
	"runtime"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// coroutineSize is about what a goroutine's stack costs.
const coroutineSize = 16 << 10

// A coroutine runs the sequence of an iter.Pull on a goroutine of its own,
// which takes turns with the program: only one of them runs at any time.
type coroutine struct {
	m    *machine.Machine
	body func() // nil once started
	turn chan struct{}

	thrown   machine.Iface // what the body panicked with
	panicked bool
	ended    bool // the case is over
}

func newCoroutine(m *machine.Machine, body func()) *coroutine {
	m.Allocate(coroutineSize)
	return &coroutine{m: m, body: body, turn: make(chan struct{})}
}

// resume runs the body until it suspends or is over.
func (c *coroutine) resume() {
	c.keepingState(func() {
		if body := c.body; body != nil {
			c.body = nil
			go c.run(body)
		} else {
			c.turn <- struct{}{}
		}
		<-c.turn
	})
	switch {
	case c.ended:
		runtime.Goexit()
	case c.panicked:
		c.m.PanicWith(c.thrown)
	}
}

func (c *coroutine) run(body func()) {
	returned, cancel := false, c.m.Cleanup(c.abandon)
	defer func() {
		cancel()
		c.ended = !returned
		close(c.turn)
	}()
	c.thrown, c.panicked = c.m.Catch(body)
	returned = true
}

// suspend is called by the body, and returns when it is resumed.
func (c *coroutine) suspend() {
	c.keepingState(func() {
		c.turn <- struct{}{}
		if <-c.turn; c.ended {
			runtime.Goexit()
		}
	})
}

// abandon unwinds a body that is still suspended when the case is over.
func (c *coroutine) abandon() {
	c.ended = true
	c.turn <- struct{}{}
	<-c.turn
}

// keepingState calls wait, during which the other goroutine runs. It then restores
// this goroutine's depth and deferred calls, as the machine does for a function that
// defers.
func (c *coroutine) keepingState(wait func()) { c.m.CallWithDefers(&machine.Code{Run: wait}, 0)() }
