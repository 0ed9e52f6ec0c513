package reflect

import (
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// CanAddr reports whether v is a variable.
func (v Value) CanAddr() bool { return v.addressable }

// CanSet reports whether v may be changed.
func (v Value) CanSet() bool { return v.addressable && !v.readOnly() }

// settable is need for a value that is about to be changed.
func (v Value) settable(method string, kinds ...reflect.Kind) reflect.Value {
	switch v.need(method); {
	case v.readOnly():
		v.m.PanicString("reflect: reflect.Value." + method + " using value obtained using unexported field")
	case !v.addressable:
		v.m.PanicString("reflect: reflect.Value." + method + " using unaddressable value")
	}
	return v.need(method, kinds...)
}

// assign declines all but the plain cases of Go's assignability.
func (v Value) assign(method string, dst machine.Ref, src Value) {
	from := src.ref.Type
	if from == nil || from != dst.Type && (dst.Type.Kind != reflect.Interface || !from.Implements(dst.Type)) {
		v.m.Decline("reflect.Value." + method)
	}
	v.m.Charge(from.Size())
	v.m.Assign(dst, src.ref)
}

// Set assigns x to v.
func (v Value) Set(x Value) {
	if v.settable("Set"); x.readOnly() {
		v.m.PanicString("reflect: reflect.Value.Set using value obtained using unexported field")
	}
	v.assign("Set", v.ref, x)
}

// SetBool sets a boolean.
func (v Value) SetBool(x bool) { v.settable("SetBool", reflect.Bool).SetBool(x) }

// SetInt sets a signed integer.
func (v Value) SetInt(x int64) { v.settable("SetInt", signed...).SetInt(x) }

// SetUint sets an unsigned integer.
func (v Value) SetUint(x uint64) { v.settable("SetUint", unsigned...).SetUint(x) }

// SetFloat sets a float.
func (v Value) SetFloat(x float64) { v.settable("SetFloat", floats...).SetFloat(x) }

// SetComplex sets a complex number.
func (v Value) SetComplex(x complex128) { v.settable("SetComplex", complexes...).SetComplex(x) }

// SetZero sets v to its type's zero value.
func (v Value) SetZero() { v.settable("SetZero").SetZero() }

// SetString sets a string.
func (v Value) SetString(x string) { v.settable("SetString", reflect.String).SetString(x) }
