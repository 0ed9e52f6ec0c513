package value

import (
	"errors"
	"reflect"
)

// Store sets the variable dst to v, which must have been fitted to its shape.
// It writes in place through a pointer or a map that is set and a slice of the
// right length, and otherwise allocates: dst shares nothing with v.
func Store(dst reflect.Value, v Value) {
	if v.Kind == Nil || v.Null && dst.Kind() != reflect.Pointer && dst.Kind() != reflect.Interface {
		dst.SetZero()
		return
	}
	switch kind := dst.Kind(); {
	case kind == reflect.Bool:
		dst.SetBool(v.Int != 0)
	case dst.CanInt():
		dst.SetInt(v.Int)
	case dst.CanUint():
		dst.SetUint(uint64(v.Int))
	case dst.CanFloat():
		dst.SetFloat(v.Float)
	case kind == reflect.String:
		dst.SetString(v.Text)
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice && (dst.IsNil() || dst.Len() != len(v.Items)) {
			dst.Set(reflect.MakeSlice(dst.Type(), len(v.Items), len(v.Items)))
		}
		for i, item := range v.Items {
			Store(dst.Index(i), item)
		}
	case kind == reflect.Map:
		storeMap(dst, v)
	case kind == reflect.Struct && structKind(dst.Type()) != Struct:
		storeLibrary(structKind(dst.Type()), dst.Addr().UnsafePointer(), v)
	case kind == reflect.Struct:
		for i, item := range v.Items {
			Store(exposed(dst.Field(i)), item)
		}
	case kind == reflect.Pointer:
		if dst.IsNil() {
			dst.Set(reflect.New(dst.Type().Elem()))
		}
		Store(dst.Elem(), v)
	case kind == reflect.Interface:
		if held := plain(v.Boxed()); held.IsValid() && held.Type().AssignableTo(dst.Type()) {
			dst.Set(held)
		}
	}
}

func storeMap(dst reflect.Value, v Value) {
	t := dst.Type()
	entries := make([]reflect.Value, len(v.Items))
	for i := 0; i < len(v.Items); i += 2 {
		key, elem := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		Store(key, v.Items[i])
		if !key.Comparable() {
			key.SetZero() // a collection under an interface, which no map can have as a key
			if key.Kind() == reflect.Interface && key.NumMethod() == 0 {
				key.Set(reflect.ValueOf(anything.Format(v.Items[i])))
			}
		}
		if old := dst.MapIndex(key); old.IsValid() {
			elem.Set(old)
		}
		Store(elem, v.Items[i+1])
		entries[i], entries[i+1] = key, elem
	}
	if dst.IsNil() {
		dst.Set(reflect.MakeMapWithSize(t, len(entries)/2))
	}
	dst.Clear()
	for i := 0; i < len(entries); i += 2 {
		dst.SetMapIndex(entries[i], entries[i+1])
	}
}

// plainTypes are the types that values take in an interface, having lost their own.
var plainTypes = map[Kind]reflect.Type{
	Bool:   reflect.TypeFor[bool](),
	Int:    reflect.TypeFor[int](),
	Uint:   reflect.TypeFor[uint64](),
	Float:  reflect.TypeFor[float64](),
	String: reflect.TypeFor[string](),
	List:   reflect.TypeFor[[]any](),
	Struct: reflect.TypeFor[[]any](),
	Map:    reflect.TypeFor[map[any]any](),
}

func plain(v Value) reflect.Value {
	if v.Kind == Error {
		return reflect.ValueOf(errors.New(v.Text))
	}
	t := plainTypes[v.Kind]
	if t == nil {
		return reflect.Value{}
	}
	held := reflect.New(t).Elem()
	Store(held, v)
	return held
}
