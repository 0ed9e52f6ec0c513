package machine

import (
	"container/list"
	"go/token"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A Channel is what a channel value points to. It orders goroutines as Go's memory model says.
// A send comes before its receive, and a close before a receive that sees it. With a
// capacity of C, receive number k also comes before the end of send number k+C.
type Channel struct {
	elem     *Type
	capacity int
	queue    []message
	unused   int          // places of the buffer that have never held a message
	freed    []race.Clock // of the receives that have made room for the sends after those
	closed   bool
	closing  race.Clock
	timer    *Timer // that sends on it

	senders, receivers list.List // of *waiter
}

type message struct {
	value Ref
	sent  race.Clock
}

// A waiter is one case of a goroutine that waits on channels.
type waiter struct {
	*exchange
	index   int
	message // to send; of a receiver, only the clock
	queue   *list.List
	place   *list.Element
}

// An exchange is what becomes of the cases of a select, or of a lone send or receive.
type exchange struct {
	goroutine *goroutine
	waiters   []waiter

	chosen   int
	received Ref  // the zero Ref if there is none
	closed   bool // the chosen channel is
}

// MakeChan makes a channel: capacity -> channel.
func (m *Machine) MakeChan(t *Type, at token.Pos) Op {
	in, out := m.intSlot(0), m.Slot(0, t)
	return func() {
		n := *in.int()
		if n < 0 || n > maxAlloc/max(t.Elem.Size(), 1) {
			m.plainError("makechan: size out of range", at)
		}
		m.allocate(int(unsafe.Sizeof(Channel{}))+n*t.Elem.Size(), at)
		*out.pointer() = unsafe.Pointer(&Channel{elem: t.Elem, capacity: n, unused: n})
	}
}

// ChanSize measures a channel: channel -> length, capacity.
func (m *Machine) ChanSize(at token.Pos) Op {
	in, length, capacity := m.slot(0, PointerRepr), m.intSlot(0), m.intSlot(1)
	return func() {
		c := (*Channel)(*in.pointer())
		m.Point(protocol.Computing, at)
		m.Poll(at)
		*length.int(), *capacity.int() = c.Size()
	}
}

// Size returns the length and the capacity of a channel, which may be nil. That of a timer seems to have no buffer.
func (c *Channel) Size() (length, capacity int) {
	if c == nil || c.timer != nil {
		return 0, 0
	}
	return len(c.queue), c.capacity
}

func (c *Channel) canSend() bool {
	return c != nil && (c.closed || len(c.queue) < c.capacity || c.receivers.Len() > 0)
}

func (c *Channel) canReceive() bool {
	return c != nil && (c.closed || len(c.queue) > 0 || c.senders.Len() > 0)
}

// send sends on a channel that is open, and that canSend.
func (m *Machine) send(c *Channel, value Ref) {
	sent := message{value, m.release()}
	if c.capacity == 0 {
		m.acquire(c.receivers.Front().Value.(*waiter).sent)
	} else {
		m.acquire(c.takePlace())
	}
	m.deliver(c, sent)
}

// takePlace returns the clock of the receive that made room for a send.
func (c *Channel) takePlace() (freed race.Clock) {
	if c.unused > 0 {
		c.unused--
	} else {
		freed, c.freed = c.freed[0], c.freed[1:]
	}
	return freed
}

// deliver gives a message to the first receiver that waits, or else to the buffer.
func (m *Machine) deliver(c *Channel, sent message) {
	if c.receivers.Len() == 0 {
		c.queue = append(c.queue, sent)
		return
	}
	receiver := m.resolve(&c.receivers)
	receiver.received = sent.value
	receiver.goroutine.Acquire(sent.sent)
	m.freePlace(c, receiver.sent)
}

func (m *Machine) freePlace(c *Channel, received race.Clock) {
	if m.tickTaken(c.timer); c.capacity > 0 && c.timer == nil {
		c.freed = append(c.freed, received)
	}
}

// receive receives from a channel that canReceive. It returns the zero Ref if that is closed and empty.
func (m *Machine) receive(c *Channel) Ref {
	if len(c.queue) == 0 && c.closed {
		m.acquire(c.closing)
		return Ref{}
	}
	received := m.release()
	m.freePlace(c, received)
	if c.senders.Len() > 0 {
		sender := m.resolve(&c.senders)
		if c.queue = append(c.queue, sender.message); c.capacity > 0 {
			received = c.takePlace()
		}
		sender.goroutine.Acquire(received)
	}
	first := c.queue[0]
	c.queue[0], c.queue = message{}, c.queue[1:]
	m.acquire(first.sent)
	return first.value
}

// resolve chooses the case of the first waiter in a queue, and lets its goroutine go on.
func (m *Machine) resolve(queue *list.List) *waiter {
	w := queue.Front().Value.(*waiter)
	for _, other := range w.waiters {
		other.queue.Remove(other.place)
	}
	w.chosen = w.index
	m.unpark(w.goroutine)
	return w
}

// Close closes a channel: channel -> nothing.
func (m *Machine) Close(at token.Pos) Op {
	in := m.slot(0, PointerRepr)
	return func() {
		c := (*Channel)(*in.pointer())
		switch m.Point(protocol.Closing, at); {
		case c == nil:
			m.plainError("close of nil channel", at)
		case c.closed:
			m.plainError("close of closed channel", at)
		}
		c.closed, c.closing = true, m.release()
		for _, queue := range []*list.List{&c.receivers, &c.senders} {
			for queue.Len() > 0 {
				w := m.resolve(queue)
				w.closed = true
				w.goroutine.Acquire(c.closing)
			}
		}
	}
}
