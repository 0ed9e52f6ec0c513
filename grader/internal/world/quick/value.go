package quick

// Numbers are drawn in the order in which Go's package draws them, so a test that
// brings its own Rand is given the values that go test gives it.

import (
	"math"
	"math/rand"
	"reflect"
)

const (
	fullSize = 50 // bounds the length of a string, and the number of values inside another
	maxRune  = 0x10ffff
)

type Generator interface {
	Generate(rand *rand.Rand, size int) reflect.Value
}

func Value(t reflect.Type, rand *rand.Rand) (value reflect.Value, ok bool) {
	d := drawer{rand: rand}
	if value = d.value(t, fullSize); d.failed {
		return reflect.Value{}, false
	}
	return value, true
}

type drawer struct {
	rand   *rand.Rand
	failed bool // it has met a type of which it can make no value
}

func (d *drawer) value(t reflect.Type, size int) reflect.Value {
	if generator, ok := reflect.Zero(t).Interface().(Generator); ok {
		return generator.Generate(d.rand, size)
	}
	v := reflect.New(t).Elem()
	switch kind := t.Kind(); {
	case v.CanInt():
		v.SetInt(int64(d.rand.Uint64()))
	case v.CanUint():
		v.SetUint(d.rand.Uint64())
	case v.CanFloat():
		v.SetFloat(d.float(t.Bits()))
	case kind == reflect.Complex64 || kind == reflect.Complex128:
		v.SetComplex(complex(d.float(t.Bits()/2), d.float(t.Bits()/2)))
	case kind == reflect.Bool:
		v.SetBool(d.rand.Int()%2 == 0)
	case kind == reflect.String:
		runes := make([]rune, d.rand.Intn(fullSize))
		for i := range runes {
			runes[i] = rune(d.rand.Intn(maxRune))
		}
		v.SetString(string(runes))
	default:
		d.fill(v, size)
	}
	return v
}

func (d *drawer) float(bits int) float64 {
	largest := math.MaxFloat64
	if bits == 32 {
		largest = math.MaxFloat32
	}
	magnitude := d.rand.Float64() * largest
	if d.rand.Int()%2 == 1 {
		return -magnitude
	}
	return magnitude
}

// fill draws the parts of a value that has some.
func (d *drawer) fill(v reflect.Value, size int) {
	switch t := v.Type(); t.Kind() {
	case reflect.Pointer:
		if d.rand.Intn(size) > 0 {
			v.Set(reflect.New(t.Elem()))
			v.Elem().Set(d.value(t.Elem(), size))
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(t))
		for range d.rand.Intn(size) {
			v.SetMapIndex(d.value(t.Key(), size), d.value(t.Elem(), size))
		}
	case reflect.Slice:
		length := d.rand.Intn(size)
		v.Set(reflect.MakeSlice(t, length, length))
		d.fillElements(v, size-length)
	case reflect.Array:
		d.fillElements(v, size)
	case reflect.Struct:
		for i := range v.NumField() {
			v.Field(i).Set(d.value(t.Field(i).Type, max(size/v.NumField(), 1)))
		}
	default:
		d.failed = true
	}
}

func (d *drawer) fillElements(v reflect.Value, size int) {
	for i := range v.Len() {
		v.Index(i).Set(d.value(v.Type().Elem(), size))
	}
}
