package host

import (
	"reflect"
	"sort"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// sortBy serves sort and slices alike, since they share their algorithms.
func sortBy(n int, less func(i, j int) bool, swap func(i, j int), stable bool) {
	if stable {
		sort.Stable(sortable{n, less, swap})
	} else {
		sort.Sort(sortable{n, less, swap})
	}
}

type sortable struct {
	n    int
	less func(i, j int) bool
	swap func(i, j int)
}

func (s sortable) Len() int           { return s.n }
func (s sortable) Less(i, j int) bool { return s.less(i, j) }
func (s sortable) Swap(i, j int)      { s.swap(i, j) }

// sortSlice adapts sort.Slice or sort.SliceStable to a program's slice.
func sortSlice(inner func(any, func(i, j int) bool)) any {
	return func(m *machine.Machine, x machine.Iface, less func(i, j int) bool) {
		r := m.Unbox(x)
		if r.Type == nil || r.Type.Kind != reflect.Slice {
			wrongKind(m, "Swapper", r)
		}
		m.Charge(r.Len() * r.Type.Elem.Size())
		m.Reorder(r.Pointer(), r.Len()*r.Type.Elem.Size(), func() {
			inner(reflect.NewAt(reflect.SliceOf(r.Type.Elem.Repr), r.Ptr).Elem().Interface(), less)
		})
	}
}

// sorting shows the race detector what sort.Ints, or its like, does.
func sorting[E any](inner func([]E)) func(*machine.Machine, []E) {
	return func(m *machine.Machine, s []E) {
		m.Reorder(unsafe.Pointer(unsafe.SliceData(s)), len(s)*int(unsafe.Sizeof(s[0])), func() { inner(s) })
	}
}

func length(m *machine.Machine, x machine.Iface) int {
	r := m.Unbox(x)
	if r.Type == nil || !hasLength(r.Type.Kind) {
		wrongKind(m, "reflect.Value.Len", r)
	}
	return r.Len()
}

func hasLength(kind reflect.Kind) bool {
	return kind == reflect.Slice || kind == reflect.Array || kind == reflect.String || kind == reflect.Map
}

// wrongKind panics with the text that the real package sort gets from reflect.
func wrongKind(m *machine.Machine, method string, r machine.Ref) {
	err := &reflect.ValueError{Method: method}
	if r.Type != nil {
		err.Kind = r.Type.Kind
	}
	m.PanicString(err.Error())
}
