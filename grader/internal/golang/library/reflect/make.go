package reflect

import (
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// typeFor returns the type that a function has been given, and declines one of another kind than it needs.
func typeFor(m *machine.Machine, function string, typ reflect.Type, kind reflect.Kind) *machine.Type {
	r, ours := typ.(*rtype)
	if !ours || kind != anyKind && kind != r.t.Kind {
		m.Decline("reflect." + function)
	}
	return r.t
}

const anyKind = reflect.Invalid

// Zero returns the zero value of a type.
func Zero(m *machine.Machine, typ reflect.Type) Value {
	return Value{m: m, ref: m.NewValue(typeFor(m, "Zero", typ, anyKind))}
}

// New returns a pointer to a new zero value.
func New(m *machine.Machine, typ reflect.Type) Value {
	pointer := machine.NewRef(m.PointerTo(typeFor(m, "New", typ, anyKind)))
	m.PointToNew(pointer)
	return Value{m: m, ref: pointer}
}

// MakeMap returns a new map.
func MakeMap(m *machine.Machine, typ reflect.Type) Value {
	made := m.NewValue(typeFor(m, "MakeMap", typ, reflect.Map))
	made.MakeEmptyMap()
	return Value{m: m, ref: made}
}

// MakeSlice returns a new slice.
func MakeSlice(m *machine.Machine, typ reflect.Type, length, capacity int) Value {
	made := m.NewValue(typeFor(m, "MakeSlice", typ, reflect.Slice))
	if length < 0 || length > capacity {
		m.Decline("reflect.MakeSlice")
	}
	m.PointToSlice(made, length, capacity)
	return Value{m: m, ref: made}
}
