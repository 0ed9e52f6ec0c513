package lower

import (
	"go/constant"
	"go/types"
	"math"
	"reflect"
	"unsafe"

	"golang.org/x/tools/go/ssa"
)

// Constants are variables that the host sets, so that yaegi evaluates none.

type constantKey struct {
	repr    reflect.Type
	value   string
	address unsafe.Pointer
}

// constant returns the variable that holds c, or the zero of t if c is nil.
func (f *function) constant(t types.Type, c constant.Value) expr {
	key := constantKey{repr: f.storableRepr(t)}
	if c != nil {
		key.value = c.ExactString()
	}
	if f.constants[key] == nil {
		v := reflect.New(key.repr).Elem()
		if c != nil {
			setConstant(v, c)
		}
		f.constants[key] = variable{f.m.Constant(v)}
	}
	return f.constants[key]
}

// pointerConstant returns the variable that holds an address of the host's.
func (p *program) pointerConstant(address unsafe.Pointer) expr {
	key := constantKey{address: address}
	if p.constants[key] == nil {
		p.constants[key] = variable{p.m.Constant(reflect.ValueOf(address))}
	}
	return p.constants[key]
}

func setConstant(v reflect.Value, c constant.Value) {
	switch {
	case v.CanInt():
		n, _ := constant.Int64Val(constant.ToInt(c))
		v.SetInt(n)
	case v.CanUint():
		n, _ := constant.Uint64Val(constant.ToInt(c))
		v.SetUint(n)
	case v.CanFloat():
		v.SetFloat(float(c, v.Type().Bits()))
	case v.CanComplex():
		bits := v.Type().Bits() / 2
		v.SetComplex(complex(float(constant.Real(c), bits), float(constant.Imag(c), bits)))
	case v.Kind() == reflect.Bool:
		v.SetBool(constant.BoolVal(c))
	default:
		v.SetString(constant.StringVal(c))
	}
}

// float rounds c straight to the given size, since rounding twice can differ. It never
// returns -0, which no constant is.
func float(c constant.Value, bits int) float64 {
	x, _ := constant.Float64Val(c)
	if bits == 32 {
		small, _ := constant.Float32Val(c)
		x = float64(small)
	}
	if x == 0 {
		return 0
	}
	return x
}

// smallConstant returns the value of v if it is a small constant that is not negative.
func smallConstant(v ssa.Value) (int, bool) {
	c, ok := v.(*ssa.Const)
	if !ok || c.Value == nil || !is(c.Type(), types.IsInteger) {
		return 0, false
	}
	n, exact := constant.Int64Val(constant.ToInt(c.Value))
	return int(n), exact && n >= 0 && n <= math.MaxInt32
}

func isInt(v ssa.Value) bool { return types.Default(v.Type()).Underlying() == intType }

func isZero(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.Value == nil
}
