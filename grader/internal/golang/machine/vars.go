package machine

import (
	"reflect"
	"strconv"
	"unsafe"
)

// A Var is a package variable of the lowered program, which the host shares.
type Var struct {
	Name string
	Repr reflect.Type
	Type *Type // of a register or a package variable

	IsGlobal bool // it is one of the program's own package variables

	ptr      unsafe.Pointer
	value    reflect.Value
	constant bool
}

type slotKey struct {
	index int
	repr  reflect.Type
}

// Variable adds a variable that is zero at the start of each case.
func (m *Machine) Variable(name string, repr reflect.Type) *Var {
	v := &Var{Name: name, Repr: repr}
	m.Declare(v)
	return v
}

// Declare adds variables that the caller has made, as Variable does.
func (m *Machine) Declare(vars ...*Var) { m.vars = append(m.vars, vars...) }

// Constant adds a variable that always holds v.
func (m *Machine) Constant(v reflect.Value) *Var {
	k := m.Variable("K"+strconv.Itoa(len(m.vars)), v.Type())
	k.attach(reflect.New(k.Repr).Elem())
	k.value.Set(v)
	k.constant = true
	return k
}

// Slot returns the variable that carries argument or result number index.
func (m *Machine) Slot(index int, t *Type) *Var {
	for len(t.slots) <= index {
		t.slots = append(t.slots, nil)
	}
	if t.slots[index] == nil {
		t.slots[index] = m.slot(index, t.Repr)
	}
	return t.slots[index]
}

func (m *Machine) slot(index int, repr reflect.Type) *Var {
	key := slotKey{index, repr}
	v := m.slots[key]
	if v == nil {
		v = m.Variable("X"+strconv.Itoa(len(m.slots)), repr)
		v.attach(reflect.New(repr).Elem()) // the host may ask for a slot once the program is running
		m.slots[key] = v
	}
	return v
}

func (m *Machine) intSlot(index int) *Var  { return m.slot(index, reflect.TypeFor[int]()) }
func (m *Machine) boolSlot(index int) *Var { return m.slot(index, reflect.TypeFor[bool]()) }

// Vars returns all the variables.
func (m *Machine) Vars() []*Var { return m.vars }

// Bind tells v where the interpreter keeps it. That is the zero Value if only the host uses v.
func (v *Var) Bind(storage reflect.Value) {
	switch {
	case storage.IsValid():
		if v.constant {
			storage.Set(v.value)
		}
		v.attach(storage)
	case v.ptr == nil:
		v.attach(reflect.New(v.Repr).Elem())
	}
}

func (v *Var) attach(storage reflect.Value) {
	v.value, v.ptr = storage, storage.Addr().UnsafePointer()
}

func (v *Var) reset() {
	if !v.constant {
		v.value.SetZero()
	}
}

// slice is v.ref(t).slice(), only quicker.
func (v *Var) slice(t *Type) reflect.Value {
	if v.Repr == OpaqueSlice {
		return v.ref(t).slice()
	}
	return v.value
}

func (v *Var) ref(t *Type) Ref          { return Ref{t, v.ptr} }
func (v *Var) int() *int                { return (*int)(v.ptr) }
func (v *Var) bool() *bool              { return (*bool)(v.ptr) }
func (v *Var) string() *string          { return (*string)(v.ptr) }
func (v *Var) iface() *Iface            { return (*Iface)(v.ptr) }
func (v *Var) header() *sliceHeader     { return (*sliceHeader)(v.ptr) }
func (v *Var) pointer() *unsafe.Pointer { return (*unsafe.Pointer)(v.ptr) }
