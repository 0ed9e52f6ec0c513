package machine

// A send and a receive are each a select of one case.

import (
	"go/token"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// A Clause is one case of a select statement.
type Clause struct {
	Chan  *Type
	Sends bool
}

// An offer is a case whose operands have been evaluated.
type offer struct {
	channel *Channel
	value   Ref // to send, or the zero Ref
}

func (o offer) sends() bool { return o.value.Type != nil }

func (o offer) isReady() bool {
	if o.sends() {
		return o.channel.canSend()
	}
	return o.channel.canReceive()
}

// Send sends on a channel: channel, element -> nothing.
func (m *Machine) Send(t *Type, at token.Pos) Op {
	in, elem := m.Slot(0, t), m.Slot(1, t.Elem)
	return func() {
		m.choose([]offer{{(*Channel)(*in.pointer()), m.copyToSend(elem.ref(t.Elem), at)}}, true, protocol.Sending, at)
	}
}

func (m *Machine) copyToSend(value Ref, at token.Pos) Ref {
	m.allocate(value.Type.Size(), at)
	return value.Clone()
}

// Receive receives from a channel: channel -> element, ok.
func (m *Machine) Receive(t *Type, at token.Pos) Op {
	in, out, ok := m.Slot(0, t), m.Slot(0, t.Elem), m.boolSlot(1)
	return func() {
		_, received := m.choose([]offer{{channel: (*Channel)(*in.pointer())}}, true, protocol.Receiving, at)
		*ok.bool() = out.setOrZero(received)
	}
}

// setOrZero reports whether there is a value.
func (v *Var) setOrZero(value Ref) bool {
	if value.Type == nil {
		v.value.SetZero()
		return false
	}
	v.value.Set(value.Value())
	return true
}

// Select is a select statement. Clause i has its channel in slot 2i, and its element in slot 2i+1 if it
// sends. The results are the index of the chosen clause or -1, ok, and an element for each clause that receives.
func (m *Machine) Select(clauses []Clause, blocks bool, at token.Pos) Op {
	index, ok, results := m.intSlot(0), m.boolSlot(1), 2
	channels, elems := make([]*Var, len(clauses)), make([]*Var, len(clauses))
	for i, clause := range clauses {
		if channels[i] = m.Slot(2*i, clause.Chan); clause.Sends {
			elems[i] = m.Slot(2*i+1, clause.Chan.Elem)
		} else {
			elems[i], results = m.Slot(results, clause.Chan.Elem), results+1
		}
	}
	return func() {
		offers := make([]offer, len(clauses))
		for i, clause := range clauses {
			if offers[i].channel = (*Channel)(*channels[i].pointer()); clause.Sends {
				offers[i].value = m.copyToSend(elems[i].ref(clause.Chan.Elem), at)
			}
		}
		chosen, received := m.choose(offers, blocks, protocol.Selecting, at)
		*index.int(), *ok.bool() = chosen, chosen >= 0 && elems[chosen].setOrZero(received)
	}
}

// choose carries out one of the offers, and returns its index and what it received.
// If none is ready it waits, or returns -1 if it may not.
func (m *Machine) choose(offers []offer, blocks bool, operation protocol.Operation, at token.Pos) (int, Ref) {
	m.Point(operation, at)
	chosen, ready := -1, 0
	for i, o := range offers {
		if o.isReady() {
			if ready++; ready == 1 || m.scheduling().chance.IntN(ready) == 0 {
				chosen = i
			}
		}
	}
	var e *exchange
	switch {
	case chosen < 0 && !blocks:
		m.Poll(at)
		return -1, Ref{}
	case chosen < 0:
		e = m.await(offers, operation, at)
	case !offers[chosen].sends():
		received := m.receive(offers[chosen].channel)
		if received.Type == nil { // a loop may select a closed channel until another is ready
			m.Poll(at)
		}
		return chosen, received
	case !offers[chosen].channel.closed:
		m.send(offers[chosen].channel, offers[chosen].value)
		return chosen, Ref{}
	default:
		e = &exchange{chosen: chosen, closed: true}
	}
	if e.closed && offers[e.chosen].sends() {
		m.plainError("send on closed channel", at)
	}
	return e.chosen, e.received
}

// await waits until another goroutine, or a timer, takes up one of the offers.
func (m *Machine) await(offers []offer, operation protocol.Operation, at token.Pos) *exchange {
	e := &exchange{goroutine: m.scheduling().current, waiters: make([]waiter, 0, len(offers))}
	began := m.release()
	for i, o := range offers {
		if o.channel == nil {
			continue
		}
		e.waiters = append(e.waiters, waiter{exchange: e, index: i, message: message{o.value, began}, queue: &o.channel.receivers})
		w := &e.waiters[len(e.waiters)-1]
		if o.sends() {
			w.queue = &o.channel.senders
		}
		w.place = w.queue.PushBack(w)
	}
	switch {
	case len(offers) == 0:
		operation = protocol.EmptySelect
	case len(e.waiters) == 0:
		operation = protocol.NilChannel
	}
	m.park(operation, at)
	return e
}
