package context

import (
	"internal/scheduler"
	"time"
)

type (
	CancelFunc      func()
	CancelCauseFunc func(cause error)
)

// nearestCancellable is the key under which a cancellable gives itself as a value.
type nearestCancellable struct{}

type cancellable struct {
	Context
	done     chan struct{}
	deadline *time.Time // if it has one of its own

	mutex      int32 // guards the rest; err and cause may be read once done is closed
	err, cause error
	timer      *scheduler.Timer
	then       func()       // is started in a goroutine, if the parent cancels it
	above      *cancellable // which has it among its children
	children   map[*cancellable]bool
}

func newCancellable(parent Context) *cancellable {
	return &cancellable{Context: checked(parent), done: make(chan struct{})}
}

// follow has c cancelled when its parent is.
func (c *cancellable) follow() {
	parent := c.Context
	above, _ := parent.Value(nearestCancellable{}).(*cancellable)
	switch done := parent.Done(); {
	case done == nil:
	case parent.Err() != nil:
		c.cancel(parent.Err(), Cause(parent))
	case above == nil || above.done != done:
		scheduler.ResetTimer(scheduler.FuncTimer(c.watchParent, false), 0, 0)
	case !above.adopt(c):
		c.cancel(above.err, above.cause)
	}
}

// watchParent follows a context of the program's own making.
func (c *cancellable) watchParent() {
	select {
	case <-c.Context.Done():
		c.cancel(c.Context.Err(), Cause(c.Context))
	case <-c.done:
	}
}

func (c *cancellable) adopt(child *cancellable) (adopted bool) {
	scheduler.Lock(&c.mutex)
	if adopted = c.err == nil; adopted {
		if c.children == nil {
			c.children = map[*cancellable]bool{}
		}
		c.children[child], child.above = true, c
	}
	scheduler.Unlock(&c.mutex)
	return adopted
}

// cancel reports whether it is the first call.
func (c *cancellable) cancel(err, cause error) (first bool) {
	scheduler.Lock(&c.mutex)
	if first = c.err == nil; first {
		if c.err, c.cause = err, cause; cause == nil {
			c.cause = err
		}
		close(c.done)
		c.passOn()
	}
	scheduler.Unlock(&c.mutex)
	return first
}

func (c *cancellable) passOn() {
	if c.above != nil {
		delete(c.above.children, c)
	}
	if c.timer != nil {
		scheduler.StopTimer(c.timer)
	}
	for child := range c.children {
		child.cancel(c.err, c.cause)
	}
	if c.then != nil {
		go c.then()
	}
}

func (c *cancellable) Done() <-chan struct{} { return c.done }

func (c *cancellable) Err() error {
	select {
	case <-c.done:
		return c.err
	default:
		return nil
	}
}

func (c *cancellable) Deadline() (deadline time.Time, ok bool) {
	if c.deadline == nil {
		return c.Context.Deadline()
	}
	return *c.deadline, true
}

func (c *cancellable) Value(key any) any {
	if key == (nearestCancellable{}) {
		return c
	}
	return c.Context.Value(key)
}

func (c *cancellable) String() string {
	if c.deadline == nil {
		return describe(c.Context) + ".WithCancel"
	}
	return describe(c.Context) + ".WithDeadline(" + c.deadline.String() + " [" + time.Until(*c.deadline).String() + "])"
}

func Cause(c Context) error {
	err := c.Err()
	if nearest, _ := c.Value(nearestCancellable{}).(*cancellable); err != nil && nearest != nil && nearest.Err() != nil {
		return nearest.cause
	}
	return err
}

func WithCancelCause(parent Context) (ctx Context, cancel CancelCauseFunc) {
	c := newCancellable(parent)
	c.follow()
	return c, func(cause error) { c.cancel(Canceled, cause) }
}

func WithCancel(parent Context) (ctx Context, cancel CancelFunc) {
	ctx, withCause := WithCancelCause(parent)
	return ctx, func() { withCause(nil) }
}

func WithDeadlineCause(parent Context, d time.Time, cause error) (Context, CancelFunc) {
	if theirs, ok := checked(parent).Deadline(); ok && theirs.Before(d) {
		return WithCancel(parent)
	}
	c := newCancellable(parent)
	c.deadline = &d
	c.follow()
	expire := func() { c.cancel(DeadlineExceeded, cause) }
	if left := time.Until(d); left > 0 {
		c.setTimer(left, expire)
	} else {
		expire()
	}
	return c, func() { c.cancel(Canceled, nil) }
}

func (c *cancellable) setTimer(d time.Duration, expire func()) {
	if scheduler.Lock(&c.mutex); c.err == nil {
		c.timer = scheduler.FuncTimer(expire, false)
		scheduler.ResetTimer(c.timer, int64(d), 0)
	}
	scheduler.Unlock(&c.mutex)
}

func WithDeadline(parent Context, d time.Time) (Context, CancelFunc) {
	return WithDeadlineCause(parent, d, nil)
}

func WithTimeout(parent Context, timeout time.Duration) (Context, CancelFunc) {
	return WithDeadlineCause(parent, time.Now().Add(timeout), nil)
}

func WithTimeoutCause(parent Context, timeout time.Duration, cause error) (Context, CancelFunc) {
	return WithDeadlineCause(parent, time.Now().Add(timeout), cause)
}

func AfterFunc(ctx Context, f func()) (stop func() bool) {
	c := newCancellable(ctx)
	c.then = f
	c.follow()
	return func() bool {
		scheduler.Lock(&c.mutex)
		stopped := c.err == nil && c.then != nil
		c.then = nil
		scheduler.Unlock(&c.mutex)
		c.cancel(Canceled, nil)
		return stopped
	}
}
