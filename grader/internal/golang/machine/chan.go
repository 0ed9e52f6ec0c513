package machine

import (
	"go/token"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A channel is a queue. There is one goroutine, so whatever waits on it waits for ever.
type channel struct {
	queue    []Ref
	capacity int
	closed   bool
}

// MakeChan makes a channel: capacity -> channel.
func (m *Machine) MakeChan(t *Type, at token.Pos) Op {
	in, out := m.intSlot(0), m.Slot(0, t)
	return func() {
		n := *in.int()
		if n < 0 || n > maxAlloc/max(t.Elem.Size(), 1) {
			m.plainError("makechan: size out of range", at)
		}
		m.allocate(n*t.Elem.Size(), at)
		*out.pointer() = unsafe.Pointer(&channel{capacity: n})
	}
}

// ChanSize measures a channel: channel -> length, capacity.
func (m *Machine) ChanSize() Op {
	in, length, capacity := m.slot(0, PointerRepr), m.intSlot(0), m.intSlot(1)
	return func() {
		*length.int(), *capacity.int() = 0, 0
		if c := (*channel)(*in.pointer()); c != nil {
			*length.int(), *capacity.int() = len(c.queue), c.capacity
		}
	}
}

func (c *channel) canSend() bool    { return c != nil && (c.closed || len(c.queue) < c.capacity) }
func (c *channel) canReceive() bool { return c != nil && (c.closed || len(c.queue) > 0) }

// Send sends on a channel: channel, element -> nothing.
func (m *Machine) Send(t *Type, at token.Pos) Op {
	in, elem := m.Slot(0, t), m.Slot(1, t.Elem)
	return func() {
		c := (*channel)(*in.pointer())
		if !c.canSend() {
			m.endAt(protocol.Blocked, at, lang.Text{})
		}
		if c.closed {
			m.plainError("send on closed channel", at)
		}
		c.queue = append(c.queue, elem.ref(t.Elem).Clone())
	}
}

// Receive receives from a channel: channel -> element, ok.
func (m *Machine) Receive(t *Type, at token.Pos) Op {
	in, out, ok := m.Slot(0, t), m.Slot(0, t.Elem), m.boolSlot(1)
	return func() {
		c := (*channel)(*in.pointer())
		if !c.canReceive() {
			m.endAt(protocol.Blocked, at, lang.Text{})
		}
		if *ok.bool() = len(c.queue) > 0; *ok.bool() {
			out.value.Set(c.queue[0].Value())
			c.queue = c.queue[1:]
		} else {
			out.value.SetZero()
		}
	}
}

// Close closes a channel: channel -> nothing.
func (m *Machine) Close(at token.Pos) Op {
	in := m.slot(0, PointerRepr)
	return func() {
		switch c := (*channel)(*in.pointer()); {
		case c == nil:
			m.plainError("close of nil channel", at)
		case c.closed:
			m.plainError("close of closed channel", at)
		default:
			c.closed = true
		}
	}
}
