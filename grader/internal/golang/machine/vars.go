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
func (m *Machine) Slot(index int, t *Type) *Var { return m.slot(index, t.Repr) }

func (m *Machine) slot(index int, repr reflect.Type) *Var {
	key := slotKey{index, repr}
	v := m.slots[key]
	if v == nil {
		v = m.Variable("X"+strconv.Itoa(len(m.slots)), repr)
		v.attach(reflect.New(repr).Elem()) // the host may ask for a slot that the program never names
		m.slots[key] = v
	}
	return v
}

func (m *Machine) intSlot(index int) *Var  { return m.slot(index, reflect.TypeFor[int]()) }
func (m *Machine) boolSlot(index int) *Var { return m.slot(index, reflect.TypeFor[bool]()) }

// Vars returns the variables that the program must declare.
func (m *Machine) Vars() []*Var { return m.vars }

// Bind tells v where the interpreter keeps it.
func (v *Var) Bind(storage reflect.Value) {
	if v.constant {
		storage.Set(v.value)
	}
	v.attach(storage)
}

func (v *Var) attach(storage reflect.Value) {
	v.value, v.ptr = storage, storage.Addr().UnsafePointer()
}

func (v *Var) reset() {
	if !v.constant {
		v.value.SetZero()
	}
}

func (v *Var) ref(t *Type) Ref          { return Ref{t, v.ptr} }
func (v *Var) int() *int                { return (*int)(v.ptr) }
func (v *Var) bool() *bool              { return (*bool)(v.ptr) }
func (v *Var) string() *string          { return (*string)(v.ptr) }
func (v *Var) iface() *Iface            { return (*Iface)(v.ptr) }
func (v *Var) header() *sliceHeader     { return (*sliceHeader)(v.ptr) }
func (v *Var) pointer() *unsafe.Pointer { return (*unsafe.Pointer)(v.ptr) }
