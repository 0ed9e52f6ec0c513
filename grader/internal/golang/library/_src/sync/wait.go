package sync

import (
	"internal/scheduler"
	"unsafe"
)

type WaitGroup struct {
	_     struct{}
	tasks struct {
		_, _ struct{}
		n    int
	}
	_ uint32
}

func (wg *WaitGroup) Add(delta int) {
	if scheduler.Point(scheduler.GroupCounting); delta < 0 {
		scheduler.Release(unsafe.Pointer(wg))
	}
	if wg.tasks.n += delta; wg.tasks.n < 0 {
		panic("sync: negative WaitGroup counter")
	}
	if wg.tasks.n == 0 {
		scheduler.Wake(unsafe.Pointer(wg), scheduler.Everybody)
	}
}

func (wg *WaitGroup) Done() { wg.Add(-1) }

// Go does not count a task that panics as done, or the program might end before the panic does.
func (wg *WaitGroup) Go(f func()) {
	wg.Add(1)
	go wg.run(f)
}

func (wg *WaitGroup) run(f func()) {
	scheduler.AtGoexit(wg.Done)
	f()
	wg.Done()
}

func (wg *WaitGroup) Wait() {
	if scheduler.Point(scheduler.GroupWaiting); wg.tasks.n > 0 {
		if scheduler.Wait(unsafe.Pointer(wg), scheduler.GroupWaiting); wg.tasks.n != 0 {
			panic("sync: WaitGroup is reused before previous Wait has returned")
		}
	}
	scheduler.Acquire(unsafe.Pointer(wg))
}

type Cond struct {
	L           Locker
	first, last *sleeper
}

type sleeper struct {
	next  *sleeper
	woken bool // which it may be while L is being unlocked
}

func NewCond(l Locker) *Cond { return &Cond{L: l} }

func (c *Cond) Wait() {
	scheduler.Point(scheduler.CondWaiting)
	s := new(sleeper)
	if c.first == nil {
		c.first = s
	} else {
		c.last.next = s
	}
	c.last = s
	if c.L.Unlock(); !s.woken {
		scheduler.Wait(unsafe.Pointer(s), scheduler.CondWaiting)
	}
	scheduler.Acquire(unsafe.Pointer(s))
	c.L.Lock()
}

func (c *Cond) Signal()    { c.wake(1) }
func (c *Cond) Broadcast() { c.wake(scheduler.Everybody) }

func (c *Cond) wake(n int) {
	for scheduler.Point(0); n > 0 && c.first != nil; n-- {
		s := c.first
		c.first, s.woken = s.next, true
		scheduler.Release(unsafe.Pointer(s))
		scheduler.Wake(unsafe.Pointer(s), 1)
	}
}
