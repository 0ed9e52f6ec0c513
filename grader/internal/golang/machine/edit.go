package machine

// This file lets a native build a program's values, as encoding/json does.

import (
	"go/token"
	"unsafe"
)

// Address returns a pointer to r. Its type must have a PointerTo.
func (r Ref) Address() Ref { return Ref{r.Type.PointerTo, unsafe.Pointer(&r.Ptr)} }

// NewValue allocates a zero value of the type, and charges for it.
func (m *Machine) NewValue(t *Type) Ref {
	m.Allocate(t.Size())
	return NewRef(t)
}

// PointToNew makes a pointer point to a new zero value.
func (m *Machine) PointToNew(r Ref) { *(*unsafe.Pointer)(r.Ptr) = m.NewValue(r.Type.Elem).Ptr }

// PointToSlice sets r to a new slice, and charges for it.
func (m *Machine) PointToSlice(r Ref, length, capacity int) {
	m.Allocate(min(capacity, m.maxMemory()+1) * r.Type.Elem.Size())
	r.makeSlice(length, capacity)
}

// SetLen gives a slice that length, growing it as one append after another would.
// The slice is then not nil.
func (m *Machine) SetLen(r Ref, n int) {
	if m.Allocate(n * r.Type.Elem.Size()); n == 0 {
		r.makeSlice(0, 0)
	}
	slice := r.slice()
	for slice.Cap() < n {
		slice.SetLen(slice.Cap())
		slice.Grow(1)
	}
	slice.SetLen(n)
}

// MakeEmptyMap sets r to a new map.
func (r Ref) MakeEmptyMap() { *(**table)(r.Ptr) = new(table) }

// SetMapIndex sets an entry of a map.
func (m *Machine) SetMapIndex(r, key, elem Ref) {
	m.update((*table)(r.Pointer()), key, elem, token.NoPos)
}

// DeleteMapIndex removes an entry of a map.
func (m *Machine) DeleteMapIndex(r, key Ref) { (*table)(r.Pointer()).remove(m.hash(key, token.NoPos)) }

// Assign sets dst to src, which has the same type unless dst is an interface.
func (m *Machine) Assign(dst, src Ref) {
	if dst.Type.Repr == IfaceRepr {
		*(*Iface)(dst.Ptr) = m.Box(src)
	} else {
		dst.Set(src)
	}
}
