package machine

// A Coroutine runs a function of the program's on a goroutine of its own, which
// takes turns with whoever resumes it: only one of them runs at any time. To the
// scheduler, it is a part of the goroutine that has resumed it.
type Coroutine struct {
	m    *Machine
	body func() // nil once started
	turn chan struct{}

	over bool
	left *panicking // the panic or the Goexit that ended the body
}

// NewCoroutine returns a coroutine that has not started.
func (m *Machine) NewCoroutine(body func()) *Coroutine {
	return &Coroutine{m: m, body: body, turn: make(chan struct{})}
}

// Resume runs the body until it suspends itself or is over. Its panic, or its Goexit, becomes the caller's.
func (c *Coroutine) Resume() {
	switch left := c.resume(); {
	case left == nil:
	case left.isExit():
		c.m.Goexit()
	default:
		c.m.raise(left.value, left.at)
	}
}

func (c *Coroutine) resume() (left *panicking) {
	c.giveWay(func() {
		if body := c.body; body != nil {
			c.body = nil
			go c.run(body)
		} else {
			c.turn <- struct{}{}
		}
	})
	return c.left
}

// Suspend is called by the body, and returns when it is resumed.
func (c *Coroutine) Suspend() { c.giveWay(func() { c.turn <- struct{}{} }) }

// giveWay calls wake, which lets the other goroutine run, and waits for its own turn.
func (c *Coroutine) giveWay(wake func()) {
	c.m.keepingPrivate(func() {
		wake()
		<-c.turn
	})
}

func (c *Coroutine) run(body func()) {
	m := c.m
	cancel := m.Cleanup(c.abandon)
	m.stack, m.frame, m.panic, m.callers = stack{}, nil, nil, nil
	m.stacks++
	defer func() {
		m.leaveCalls(0)
		m.unwindTo(nil)
		cancel()
		m.stacks--
		c.over, c.left = true, m.panic
		close(c.turn)
	}()
	defer m.recordFault()
	m.checkStacks()
	body()
}

// abandon unwinds a body that is still suspended when the case is over.
func (c *Coroutine) abandon() {
	c.turn <- struct{}{}
	<-c.turn
}
