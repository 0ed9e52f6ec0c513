package machine

import (
	"iter"
	"reflect"
	"unsafe"
)

// A Ref is the address of a value, with its type. It is to lowered programs what
// an addressable reflect.Value is to compiled ones. The zero Ref is the content
// of a nil interface.
type Ref struct {
	Type *Type
	Ptr  unsafe.Pointer
}

type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// A stringHeader is the beginning of a sliceHeader too.
type stringHeader struct {
	data unsafe.Pointer
	len  int
}

// NewRef allocates a zero value of the type.
func NewRef(t *Type) Ref { return Ref{t, t.layout.newValue()} }

// Value returns the value in its representation. It can be set.
func (r Ref) Value() reflect.Value { return reflect.NewAt(r.Type.Repr, r.Ptr).Elem() }

// Set copies src, which has the same representation, to r.
func (r Ref) Set(src Ref) { r.Type.layout.copy(r.Ptr, src.Ptr) }

// Clone returns a copy of r in new memory.
func (r Ref) Clone() Ref {
	clone := NewRef(r.Type)
	clone.Set(r)
	return clone
}

// Pointer returns the address held by a pointer, a map, a channel or a function, or
// the address of a slice's first element.
func (r Ref) Pointer() unsafe.Pointer { return *(*unsafe.Pointer)(r.Ptr) }

// Iface returns the value of an interface.
func (r Ref) Iface() Iface { return *(*Iface)(r.Ptr) }

// IsNil reports whether the value is nil. Its type must be one that can be nil.
func (r Ref) IsNil() bool {
	if r.Type.Kind == reflect.Interface {
		return r.Iface().T == 0
	}
	return r.Pointer() == nil
}

// Elem returns what a pointer, which must not be nil, points to.
func (r Ref) Elem() Ref { return Ref{r.Type.Elem, r.Pointer()} }

// Field returns a field of a struct.
func (r Ref) Field(i int) Ref {
	field := &r.Type.Fields[i]
	return Ref{field.Type, unsafe.Add(r.Ptr, field.Offset)}
}

// Len returns the length of an array, a slice, a string or a map.
func (r Ref) Len() int {
	switch r.Type.Kind {
	case reflect.Array:
		return r.Type.Len
	case reflect.Map:
		return (*table)(r.Pointer()).len()
	case reflect.String:
		return len(*(*string)(r.Ptr))
	default:
		return (*sliceHeader)(r.Ptr).len
	}
}

// Index returns an element of an array or a slice. It does not check i.
func (r Ref) Index(i int) Ref {
	base := r.Ptr
	if r.Type.Kind == reflect.Slice {
		base = r.Pointer()
	}
	return Ref{r.Type.Elem, unsafe.Add(base, i*r.Type.Elem.Size())}
}

// Entries yields the keys and the values of a map, in the order of insertion.
func (r Ref) Entries() iter.Seq2[Ref, Ref] {
	return func(yield func(key, elem Ref) bool) {
		if r.IsNil() {
			return
		}
		for _, e := range (*table)(r.Pointer()).entries {
			if !e.deleted && !yield(Ref{r.Type.Key, e.key}, Ref{r.Type.Elem, e.elem}) {
				return
			}
		}
	}
}

// slice returns a slice with its real element type, which OpaqueSlice hides.
func (r Ref) slice() reflect.Value {
	repr := r.Type.Repr
	if repr == OpaqueSlice {
		repr = reflect.SliceOf(r.Type.Elem.Repr)
	}
	return reflect.NewAt(repr, r.Ptr).Elem()
}
