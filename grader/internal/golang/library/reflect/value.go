package reflect

import (
	"reflect"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

var (
	signed    = []reflect.Kind{reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64}
	unsigned  = []reflect.Kind{reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr}
	floats    = []reflect.Kind{reflect.Float32, reflect.Float64}
	complexes = []reflect.Kind{reflect.Complex64, reflect.Complex128}
)

// A Value is a value of the program's.
type Value struct {
	m           *machine.Machine
	ref         machine.Ref
	addressable bool
	hidden      bool // it was reached through an unexported field
	embedded    bool // it is an unexported embedded field, whose own fields may be exported
}

// ValueOf returns what i holds.
func ValueOf(m *machine.Machine, i machine.Iface) Value {
	if i.T == 0 {
		return Value{}
	}
	return Value{m: m, ref: m.Unbox(i)}
}

// Held returns what v stands for. Programs are not offered it.
func Held(v Value) machine.Ref { return v.ref }

// Indirect follows v if it is a pointer.
func Indirect(v Value) Value {
	if v.Kind() == reflect.Pointer {
		return v.Elem()
	}
	return v
}

// A misuse is the program's panic. A bare ValueError would be taken for a fault of ours.
type misuse struct{ *reflect.ValueError }

// need panics unless v has one of the kinds, or any kind if none is given. It returns v's representation.
func (v Value) need(method string, kinds ...reflect.Kind) reflect.Value {
	if !v.IsValid() || kinds != nil && !slices.Contains(kinds, v.Kind()) {
		panic(misuse{&reflect.ValueError{Method: "reflect.Value." + method, Kind: v.Kind()}})
	}
	return v.ref.Value()
}

func (v Value) readOnly() bool { return v.hidden || v.embedded }

// part returns a value that is reached from v.
func (v Value) part(ref machine.Ref, addressable bool) Value {
	if ref.Type == nil {
		return Value{}
	}
	return Value{m: v.m, ref: ref, addressable: addressable, hidden: v.readOnly()}
}

// IsValid reports whether v stands for a value.
func (v Value) IsValid() bool { return v.ref.Type != nil }

// Kind returns the kind of v's type, or Invalid.
func (v Value) Kind() reflect.Kind {
	if !v.IsValid() {
		return reflect.Invalid
	}
	return v.ref.Type.Kind
}

// Type returns v's type.
func (v Value) Type() reflect.Type {
	v.need("Type")
	return Describe(v.m, v.ref.Type)
}

// CanInt reports whether v is a signed integer.
func (v Value) CanInt() bool { return slices.Contains(signed, v.Kind()) }

// CanUint reports whether v is an unsigned integer.
func (v Value) CanUint() bool { return slices.Contains(unsigned, v.Kind()) }

// CanFloat reports whether v is a float.
func (v Value) CanFloat() bool { return slices.Contains(floats, v.Kind()) }

// Bool returns a boolean's value.
func (v Value) Bool() bool { return v.need("Bool", reflect.Bool).Bool() }

// Int returns a signed integer's value.
func (v Value) Int() int64 { return v.need("Int", signed...).Int() }

// Uint returns an unsigned integer's value.
func (v Value) Uint() uint64 { return v.need("Uint", unsigned...).Uint() }

// Float returns a float's value.
func (v Value) Float() float64 { return v.need("Float", floats...).Float() }

// Complex returns a complex number's value.
func (v Value) Complex() complex128 { return v.need("Complex", complexes...).Complex() }

// String returns a string's value, and describes any other.
func (v Value) String() string {
	if !v.IsValid() {
		return reflect.Value{}.String()
	}
	if v.Kind() == reflect.String {
		return v.ref.Value().String()
	}
	return "<" + v.ref.Type.Name + " Value>"
}

// IsZero reports whether v is its type's zero value.
func (v Value) IsZero() bool { return v.need("IsZero").IsZero() }

// IsNil reports whether v is nil.
func (v Value) IsNil() bool {
	v.need("IsNil", reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice)
	return v.ref.IsNil()
}

// CanInterface reports whether Interface may be called.
func (v Value) CanInterface() bool {
	v.need("CanInterface")
	return !v.readOnly()
}

// Interface returns a copy of v in an interface.
func (v Value) Interface() machine.Iface {
	if v.need("Interface"); v.readOnly() {
		v.m.PanicString("reflect.Value.Interface: cannot return value obtained from unexported field or method")
	}
	v.m.Allocate(v.ref.Type.Size())
	return v.m.Box(v.ref)
}

// Elem returns what a pointer points to, or what an interface holds.
func (v Value) Elem() Value {
	switch v.need("Elem", reflect.Interface, reflect.Pointer); {
	case v.ref.IsNil():
		return Value{}
	case v.Kind() == reflect.Interface:
		return v.part(v.m.Unbox(v.ref.Iface()), false)
	}
	v.ref, v.addressable = v.ref.Elem(), true
	return v
}

// Len returns v's length.
func (v Value) Len() int {
	if v.Kind() == reflect.Chan || v.Kind() == reflect.Pointer {
		v.m.Decline("reflect.Value.Len")
	}
	v.need("Len", reflect.Array, reflect.Map, reflect.Slice, reflect.String)
	return v.ref.Len()
}

// Cap returns the capacity of an array or a slice.
func (v Value) Cap() int {
	if v.Kind() == reflect.Chan || v.Kind() == reflect.Pointer {
		v.m.Decline("reflect.Value.Cap")
	}
	return v.need("Cap", reflect.Array, reflect.Slice).Cap()
}

// Pointer returns the address that v holds, or that of a function's code.
func (v Value) Pointer() uintptr {
	v.need("Pointer", reflect.Chan, reflect.Func, reflect.Map, reflect.Pointer, reflect.Slice, reflect.String)
	if v.Kind() == reflect.Func && !v.IsNil() {
		return reflect.ValueOf((*machine.Closure)(v.ref.Pointer()).Code).Pointer()
	}
	return uintptr(v.ref.Pointer())
}

// Index returns an element of an array, a slice or a string.
func (v Value) Index(i int) Value {
	repr := v.need("Index", reflect.Array, reflect.Slice, reflect.String)
	if i < 0 || i >= v.ref.Len() {
		v.m.PanicString("reflect: " + v.Kind().String() + " index out of range")
	}
	if v.Kind() == reflect.String {
		return v.part(v.m.Unbox(v.m.Import(repr.String()[i])), false)
	}
	return v.part(v.ref.Index(i), v.addressable || v.Kind() == reflect.Slice)
}

// NumField counts the fields of a struct.
func (v Value) NumField() int {
	v.need("NumField", reflect.Struct)
	return len(v.ref.Type.Fields)
}

// Field returns a field of a struct.
func (v Value) Field(i int) Value {
	if v.need("Field", reflect.Struct); i < 0 || i >= v.NumField() {
		v.m.PanicString("reflect: Field index out of range")
	}
	f := v.ref.Type.Fields[i]
	v.ref, v.hidden, v.embedded = v.ref.Field(i), v.hidden || !f.Exported && !f.Embedded, !f.Exported && f.Embedded
	return v
}

// FieldByName returns the field of that name, or the zero Value.
func (v Value) FieldByName(name string) Value {
	v.need("FieldByName", reflect.Struct)
	field, found := v.Type().FieldByName(name)
	if !found {
		return Value{}
	}
	return v.FieldByIndex(field.Index)
}

// FieldByIndex returns a field of a field, and so on.
func (v Value) FieldByIndex(index []int) Value {
	v.need("FieldByIndex", reflect.Struct)
	for _, i := range index {
		if v.Kind() == reflect.Pointer && v.IsNil() {
			v.m.PanicString("reflect: indirection through nil pointer to embedded struct")
		}
		v = Indirect(v).Field(i)
	}
	return v
}
