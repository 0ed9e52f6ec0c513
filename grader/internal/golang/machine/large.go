package machine

// On each call, yaegi allocates room for the value of every expression in the
// function. So large values are handled here, by their address.

import (
	"go/token"
	"reflect"
	"strconv"
)

// New allocates a large value: nothing -> address.
func (m *Machine) New(t *Type, at token.Pos) Op {
	out := m.slot(0, PointerRepr)
	return func() {
		m.allocate(t.Size(), at)
		*out.pointer() = NewRef(t).Ptr
	}
}

// NewUncharged allocates a value whose memory is found when that is next measured. It leaves the address in Made, and the slots alone.
func (m *Machine) NewUncharged(repr reflect.Type) Op {
	l := layoutOf(repr)
	return func() { *m.Made.pointer() = l.newValue() }
}

// Zero clears a large value: address -> nothing.
func (m *Machine) Zero(t *Type, at token.Pos) Op {
	in := m.slot(0, PointerRepr)
	return func() {
		m.charge(t.Size(), at)
		Ref{t, *in.pointer()}.Value().SetZero()
	}
}

// LargeGlobal finds a large package variable: nothing -> address. It is
// allocated on first use, so that it costs only the cases that touch it.
func (m *Machine) LargeGlobal(name string, t *Type, at token.Pos) Op {
	if m.large[name] == nil {
		m.large[name] = m.Variable("L"+strconv.Itoa(len(m.large)), PointerRepr)
	}
	address, out := m.large[name], m.slot(0, PointerRepr)
	return func() {
		if *address.pointer() == nil {
			m.allocate(t.Size(), at)
			*address.pointer() = NewRef(t).Ptr
			m.largeInOrder = append(m.largeInOrder, Ref{t, *address.pointer()})
		}
		*out.pointer() = *address.pointer()
	}
}

// Move copies a large value: destination, source -> nothing.
func (m *Machine) Move(t *Type, at token.Pos) Op {
	to, from := m.slot(0, PointerRepr), m.slot(1, PointerRepr)
	return func() {
		m.charge(t.Size()/copiesPerValue, at)
		Ref{t, *to.pointer()}.Set(Ref{t, *from.pointer()})
	}
}

// FieldAddress finds a large field: address of a struct -> address.
func (m *Machine) FieldAddress(t *Type, field int) Op {
	slot := m.slot(0, PointerRepr)
	return func() { *slot.pointer() = Ref{t, *slot.pointer()}.Field(field).Ptr }
}

// ElementAddress finds a large element: slice or address of an array, index -> address.
func (m *Machine) ElementAddress(t *Type) Op {
	in, index, out := m.Slot(0, t), m.intSlot(1), m.slot(0, PointerRepr)
	return func() {
		of := in.ref(t)
		if t.Kind == reflect.Pointer {
			of = of.Elem()
		}
		*out.pointer() = of.Index(*index.int()).Ptr
	}
}
