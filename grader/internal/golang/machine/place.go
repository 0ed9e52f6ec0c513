package machine

import (
	"reflect"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// A Place is a variable, or what it leads to through pointers, fields and indexes.
type Place struct {
	Repr reflect.Type

	base   *Var
	find   func() unsafe.Pointer // takes the place of base, if it is set
	offset uintptr
}

// Place returns the variable as a place.
func (v *Var) Place() Place { return Place{Repr: v.Repr, base: v} }

func (p *Place) address() unsafe.Pointer {
	if p.find != nil {
		return unsafe.Add(p.find(), p.offset)
	}
	return unsafe.Add(p.base.ptr, p.offset)
}

// Part returns what lies at an offset in the place.
func (p Place) Part(repr reflect.Type, offset uintptr) Place {
	p.Repr, p.offset = repr, p.offset+offset
	return p
}

// Len returns the length of a slice or a string.
func (p Place) Len() Place {
	return p.Part(reflect.TypeFor[int](), unsafe.Offsetof(sliceHeader{}.len))
}

// Pointee returns what a typed pointer points to.
func (m *Machine) Pointee(pointer Place) Place {
	return Place{Repr: pointer.Repr.Elem(), find: func() unsafe.Pointer {
		to := *(*unsafe.Pointer)(pointer.address())
		if to == nil {
			m.missCheck()
		}
		return to
	}}
}

// Element returns an element of an array or a slice, or a byte of a string. Its number is that in index, plus shift.
func (m *Machine) Element(of, index Place, shift int) Place {
	elem := reflect.TypeFor[byte]()
	if of.Repr.Kind() != reflect.String {
		elem = of.Repr.Elem()
	}
	size, fixed := elem.Size(), -1
	if of.Repr.Kind() == reflect.Array {
		fixed = of.Repr.Len()
	}
	return Place{Repr: elem, find: func() unsafe.Pointer {
		all := stringHeader{of.address(), fixed}
		if fixed < 0 {
			all = *(*stringHeader)(all.data)
		}
		i := uint(*(*int)(index.address()) + shift)
		if i >= uint(all.len) {
			m.missCheck()
		}
		return unsafe.Add(all.data, uintptr(i)*size)
	}}
}

// missCheck ends the case where a program that has its checks would have panicked.
func (m *Machine) missCheck() {
	m.End(protocol.Fault, FaultText("a nil pointer or an index out of range"))
}

// Assign copies the value in one place to another.
func Assign(to, from Place) Op {
	l := layoutOf(to.Repr)
	switch {
	case l.size == 1:
		return assign[byte](to, from)
	case l.size == 4 && l.pointers == 0:
		return assign[[4]byte](to, from)
	case l.size == wordSize && l.pointers == 0:
		return assign[uintptr](to, from)
	case l.size == wordSize:
		return assign[unsafe.Pointer](to, from)
	case l.size == 2*wordSize && l.pointers == 0:
		return assign[[2]uintptr](to, from)
	case l.size == 2*wordSize && l.pointers == 0b01:
		return assign[stringHeader](to, from)
	case l.size == 2*wordSize && l.pointers == 0b10:
		return assign[Iface](to, from)
	case l.size == 3*wordSize && l.pointers == 0b001:
		return assign[sliceHeader](to, from)
	}
	return func() { l.copy(to.address(), from.address()) }
}

// assign is Assign for values that have the layout of a T.
func assign[T any](to, from Place) Op {
	if to.find == nil && from.find == nil && to.offset == 0 && from.offset == 0 {
		to, from := to.base, from.base
		return func() { *(*T)(to.ptr) = *(*T)(from.ptr) }
	}
	return func() { *(*T)(to.address()) = *(*T)(from.address()) }
}
