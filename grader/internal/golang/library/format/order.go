package format

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

type entry struct{ key, elem machine.Ref }

// sortedEntries returns a map's entries in the order in which fmt prints them.
func (h *Host) sortedEntries(r machine.Ref) []entry {
	h.m.Allocate(r.Len() * int(unsafe.Sizeof(entry{})))
	entries := make([]entry, 0, r.Len())
	for key, elem := range r.Entries() {
		entries = append(entries, entry{key, elem})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return h.compare(a.key, b.key) })
	return entries
}

// compare orders two keys of one type. Go orders pointers, and the types held
// by interfaces, by address: here they go by made-up address, and by name.
func (h *Host) compare(a, b machine.Ref) int {
	switch t := a.Type; t.Kind {
	case reflect.Interface:
		return h.compareHeld(h.m.Unbox(a.Iface()), h.m.Unbox(b.Iface()))
	case reflect.Pointer, reflect.Chan, reflect.UnsafePointer:
		second := h.address(b.Pointer()) // Sorting passes the earlier entry second.
		return cmp.Compare(h.address(a.Pointer()), second)
	case reflect.Struct:
		return h.compareParts(a, b, len(t.Fields), machine.Ref.Field)
	case reflect.Array:
		return h.compareParts(a, b, t.Len, machine.Ref.Index)
	}
	switch x, y := a.Value(), b.Value(); {
	case x.CanInt():
		return cmp.Compare(x.Int(), y.Int())
	case x.CanUint():
		return cmp.Compare(x.Uint(), y.Uint())
	case x.CanFloat():
		return cmp.Compare(x.Float(), y.Float())
	case x.CanComplex():
		return cmp.Or(cmp.Compare(real(x.Complex()), real(y.Complex())), cmp.Compare(imag(x.Complex()), imag(y.Complex())))
	case x.Kind() == reflect.String:
		return cmp.Compare(x.String(), y.String())
	default:
		return compareBools(x.Bool(), y.Bool())
	}
}

func (h *Host) compareHeld(a, b machine.Ref) int {
	switch {
	case a.Type == nil || b.Type == nil:
		return compareBools(a.Type != nil, b.Type != nil)
	case a.Type != b.Type:
		return cmp.Or(cmp.Compare(a.Type.Name, b.Type.Name), cmp.Compare(a.Type.ID, b.Type.ID))
	default:
		return h.compare(a, b)
	}
}

func (h *Host) compareParts(a, b machine.Ref, n int, part func(machine.Ref, int) machine.Ref) int {
	for i := range n {
		if order := h.compare(part(a, i), part(b, i)); order != 0 {
			return order
		}
	}
	return 0
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}
