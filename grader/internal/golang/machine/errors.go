package machine

import (
	"fmt"
	"go/token"
	"reflect"
	"unsafe"
)

// runtimeTypes are the types of the errors that Go's runtime panics with.
// Here each is represented by its message.
type runtimeTypes struct {
	general, plain, bounds, assertion, nilPanic *Type
}

func (m *Machine) addRuntimeTypes() {
	text := &Type{Kind: reflect.String, Name: "string", Repr: reflect.TypeFor[string]()}
	text.layout = layoutOf(text.Repr)
	// The receiver and the message share a slot, so neither method has anything to do.
	identity := &Closure{&Code{Run: func() {}}}
	methods := []Method{
		{"Error", &Type{Kind: reflect.Func, Name: "func() string", Results: []*Type{text}}, identity},
		{"RuntimeError", &Type{Kind: reflect.Func, Name: "func()"}, identity},
	}
	add := func(name string) *Type {
		return m.AddType(&Type{Kind: text.Kind, Name: name, Repr: text.Repr, Methods: methods, Comparable: true, Flat: true})
	}
	m.runtime = runtimeTypes{
		general:   add("runtime.errorString"),
		plain:     add("runtime.plainError"),
		bounds:    add("runtime.boundsError"),
		assertion: add("*runtime.TypeAssertionError"),
		nilPanic:  add("*runtime.PanicNilError"),
	}
}

func (m *Machine) raiseError(t *Type, message string, at token.Pos) {
	m.raise(Iface{t.ID, unsafe.Pointer(&message)}, at)
}

func (m *Machine) runtimeError(message string, at token.Pos) {
	m.raiseError(m.runtime.general, "runtime error: "+message, at)
}

func (m *Machine) plainError(message string, at token.Pos) {
	m.raiseError(m.runtime.plain, message, at)
}

func (m *Machine) boundsError(at token.Pos, format string, args ...any) {
	m.raiseError(m.runtime.bounds, "runtime error: "+fmt.Sprintf(format, args...), at)
}

// NilPointer is the run-time error of a nil dereference.
const NilPointer = "invalid memory address or nil pointer dereference"

func (m *Machine) nilDereference(at token.Pos) { m.runtimeError(NilPointer, at) }

// RuntimeError panics with "runtime error: " and the message.
func (m *Machine) RuntimeError(message string, at token.Pos) Op {
	return func() { m.runtimeError(message, at) }
}

// PlainError panics with a run-time error that has no prefix.
func (m *Machine) PlainError(message string, at token.Pos) Op {
	return func() { m.plainError(message, at) }
}

// OutOfRange panics over an index: index, length -> does not return.
func (m *Machine) OutOfRange(unsigned bool, at token.Pos) Op {
	index, length := m.intSlot(0), m.intSlot(1)
	return func() {
		i := *index.int()
		if i < 0 && !unsigned {
			m.boundsError(at, "index out of range [%d]", i)
		}
		m.boundsError(at, "index out of range [%d] with length %d", uint(i), *length.int())
	}
}
