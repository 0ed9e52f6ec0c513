package machine

import (
	"go/token"
	"reflect"
	"unsafe"
)

// An Iface is an interface value: the ID of a type, 0 for nil, and the address
// of a copy of the value, which never changes.
type Iface struct {
	T int
	P unsafe.Pointer
}

// Box returns an interface that holds a copy of r, or what r holds if it is one.
func (m *Machine) Box(r Ref) Iface {
	if r.Type.Kind == reflect.Interface {
		return r.Iface()
	}
	return Iface{r.Type.ID, r.Clone().Ptr}
}

// Unbox returns what x holds, which must not be changed.
func (m *Machine) Unbox(x Iface) Ref { return Ref{m.types[x.T], x.P} }

// MakeInterface puts a copy of a value in an interface: value -> interface.
func (m *Machine) MakeInterface(t *Type, at token.Pos) Op {
	in, out := m.Slot(0, t), m.slot(0, IfaceRepr)
	return func() {
		m.allocate(t.Size(), at)
		*out.iface() = Iface{t.ID, in.ref(t).Clone().Ptr}
	}
}

// MakeInterfaces packs variadic arguments: values -> slice of interfaces.
func (m *Machine) MakeInterfaces(elements []*Type, slice *Type, at token.Pos) Op {
	out := m.Slot(0, slice)
	return func() {
		all := make([]Iface, len(elements))
		for i, t := range elements {
			m.allocate(t.Size(), at)
			all[i] = m.Box(m.Slot(i, t).ref(t))
		}
		*(*[]Iface)(out.ptr) = all
	}
}

// Assert is a type assertion: interface -> value, ok. Without commaOk, a
// failure panics.
func (m *Machine) Assert(from, to *Type, commaOk bool, at token.Pos) Op {
	in, out, ok := m.Slot(0, from), m.Slot(0, to), m.boolSlot(1)
	return func() {
		x := *in.iface()
		held := m.Unbox(x)
		*ok.bool() = true
		switch {
		case held.Type == to:
			out.ref(to).Set(held)
		case held.Type != nil && to.Kind == reflect.Interface && held.Type.Implements(to):
			*out.iface() = x
		case commaOk:
			out.value.SetZero()
			*ok.bool() = false
		default:
			m.raiseError(m.runtime.assertion, "interface conversion: "+assertionText(from, held.Type, to), at)
		}
	}
}

func assertionText(from, held, to *Type) string {
	switch {
	case held == nil && to.Kind == reflect.Interface:
		return "interface is nil, not " + to.Name
	case held == nil:
		return from.Name + " is nil, not " + to.Name
	case to.Kind == reflect.Interface:
		return held.Name + " is not " + to.Name + ": missing method " + held.missingMethod(to)
	case held.Name == to.Name:
		return from.Name + " is " + held.Name + ", not " + to.Name + " (types from different scopes)"
	default:
		return from.Name + " is " + held.Name + ", not " + to.Name
	}
}

// Compare is ==: a, b -> equal.
func (m *Machine) Compare(t *Type, at token.Pos) Op {
	a, b, out := m.Slot(0, t), m.Slot(1, t), m.boolSlot(0)
	if t.Flat {
		return func() { *out.bool() = equalFlat(a.ref(t), b.ref(t)) }
	}
	return func() { *out.bool() = m.equal(a.ref(t), b.ref(t), at) }
}

// Equal is == on two values of one type. It panics as Go does.
func (m *Machine) Equal(a, b Ref) bool { return m.equal(a, b, token.NoPos) }

func (m *Machine) equal(a, b Ref, at token.Pos) bool {
	m.nest(at)
	defer m.unnest()
	t := a.Type
	switch {
	case !t.Comparable:
		m.runtimeError("comparing uncomparable type "+t.Name, at)
	case t.Flat:
		return equalFlat(a, b)
	case t.Kind == reflect.Interface:
		x, y := a.Iface(), b.Iface()
		return x.T == y.T && (x.T == 0 || m.equal(m.Unbox(x), m.Unbox(y), at))
	}
	for i := range t.Len {
		if !m.equal(a.Index(i), b.Index(i), at) {
			return false
		}
	}
	for i, field := range t.Fields {
		if field.Name != "_" && !m.equal(a.Field(i), b.Field(i), at) {
			return false
		}
	}
	return true
}

func equalFlat(a, b Ref) bool {
	if l := &a.Type.layout; l.bitwise {
		return l.bytes(a.Ptr) == l.bytes(b.Ptr)
	}
	return a.Value().Equal(b.Value())
}
