package machine

import (
	"reflect"
	"unsafe"
)

// MinOrMax is min or max on floats, which mind NaN and the sign of zero: a, b -> one of them.
func (m *Machine) MinOrMax(t *Type, greatest bool) Op {
	a, b := m.Slot(0, t), m.Slot(1, t)
	if greatest {
		return func() { a.value.SetFloat(max(a.value.Float(), b.value.Float())) }
	}
	return func() { a.value.SetFloat(min(a.value.Float(), b.value.Float())) }
}

// Complex makes a complex number: real part, imaginary part -> complex number.
func (m *Machine) Complex(part, whole *Type) Op {
	re, im, out := m.Slot(0, part), m.Slot(1, part), m.Slot(0, whole)
	return func() { out.value.SetComplex(complex(re.value.Float(), im.value.Float())) }
}

// ComplexParts splits a complex number: complex number -> real part, imaginary part.
func (m *Machine) ComplexParts(part, whole *Type) Op {
	in, re, im := m.Slot(0, whole), m.Slot(0, part), m.Slot(1, part)
	return func() {
		re.value.SetFloat(real(in.value.Complex()))
		im.value.SetFloat(imag(in.value.Complex()))
	}
}

// ConvertNumber sets one variable to the number in another. Neither is complex.
func ConvertNumber(to, from *Var) Op {
	convert := Conversion(from.Repr, to.Repr)
	return func() { convert(from.value, to.value) }
}

// Conversion returns the function that makes a conversion of the core language,
// or nil where package reflect does it right.
func Conversion(from, to reflect.Type) func(src, dst reflect.Value) {
	source, target := reflect.Zero(from), reflect.Zero(to)
	switch {
	case from == reflect.TypeFor[Trigger]():
		return pull
	case from == PointerRepr || to == PointerRepr:
		return func(src, dst reflect.Value) {
			*(*unsafe.Pointer)(unsafe.Pointer(dst.UnsafeAddr())) = src.UnsafePointer()
		}
	case source.CanInt():
		return conversion(reflect.Value.Int, target)
	case source.CanUint():
		return conversion(reflect.Value.Uint, target)
	case source.CanFloat():
		return conversion(reflect.Value.Float, target)
	}
	return nil
}

// conversion goes straight to the target type: a stop at 64 bits would round a
// float32 twice, and would change what a float that is out of range becomes.
func conversion[N int64 | uint64 | float64](get func(reflect.Value) N, target reflect.Value) func(src, dst reflect.Value) {
	switch kind := target.Kind(); {
	case kind == reflect.Float32:
		return func(src, dst reflect.Value) { dst.SetFloat(float64(float32(get(src)))) }
	case kind == reflect.Float64:
		return func(src, dst reflect.Value) { dst.SetFloat(float64(get(src))) }
	case target.Type().Size() < 4 && target.CanUint():
		return func(src, dst reflect.Value) { dst.SetUint(uint64(int32(get(src)))) }
	case target.CanUint():
		return func(src, dst reflect.Value) { dst.SetUint(uint64(get(src))) }
	case target.Type().Size() < 8:
		return func(src, dst reflect.Value) { dst.SetInt(int64(int32(get(src)))) }
	default:
		return func(src, dst reflect.Value) { dst.SetInt(int64(get(src))) }
	}
}
