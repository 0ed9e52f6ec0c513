package machine

import (
	"go/token"
	"reflect"
	"unicode/utf8"
	"unsafe"
)

// maxAlloc is the size beyond which Go's make panics, without trying.
const maxAlloc = 1 << 48

// MakeSlice allocates a slice: length, capacity -> slice.
func (m *Machine) MakeSlice(t *Type, at token.Pos) Op {
	length, capacity, out := m.intSlot(0), m.intSlot(1), m.Slot(0, t)
	size := t.Elem.Size()
	most := maxAlloc / max(size, 1)
	if size == 0 {
		most = int(^uint(0) >> 1)
	}
	return func() {
		n, c := *length.int(), *capacity.int()
		if n < 0 || n > most {
			m.runtimeError("makeslice: len out of range", at)
		}
		if c < n || c > most {
			m.runtimeError("makeslice: cap out of range", at)
		}
		m.allocate(c*size, at)
		out.ref(t).makeSlice(n, c)
	}
}

func (r Ref) makeSlice(length, capacity int) {
	if l := &r.Type.Elem.layout; l.isBare() && capacity > 0 {
		*(*sliceHeader)(r.Ptr) = sliceHeader{l.allocate(capacity), length, capacity}
		return
	}
	slice := r.slice()
	slice.Set(reflect.MakeSlice(slice.Type(), length, capacity))
}

// copySlice is the built-in copy, between two slots that hold slices of type t.
func copySlice(t *Type, to, from *Var) int {
	if l := &t.Elem.layout; l.isBare() {
		return l.copyAll(*to.header(), *from.header())
	}
	return reflect.Copy(to.slice(t), from.slice(t))
}

// Append appends one slice to another: slice, slice -> slice. The capacity grows as in
// Go, so that a student's aliasing mistakes have the same effect.
func (m *Machine) Append(t *Type, at token.Pos) Op {
	to, from := m.Slot(0, t), m.Slot(1, t)
	size := t.Elem.Size()
	return func() {
		h, n := to.header(), from.header().len
		if h.len+n < 0 {
			m.runtimeError("growslice: len out of range", at)
		}
		if n > h.cap-h.len {
			m.allocate(max(h.len+n, h.cap+h.cap/4)*size, at)
			to.slice(t).Grow(n)
		}
		if n > 0 {
			m.charge(n*size, at)
			whole := sliceHeader{h.data, h.len + n, h.cap}
			*h = sliceHeader{unsafe.Add(h.data, h.len*size), n, n}
			copySlice(t, to, from)
			*h = whole
		}
	}
}

// AppendOne appends an element: slice, element -> slice. Its memory is found when that is next measured.
func (m *Machine) AppendOne(t *Type) Op {
	to, element := m.Slot(0, t), m.Slot(1, t.Elem)
	l := &t.Elem.layout
	return func() {
		h := to.header()
		if h.len == h.cap {
			to.slice(t).Grow(1)
		}
		l.copy(unsafe.Add(h.data, uintptr(h.len)*l.size), element.ptr)
		h.len++
	}
}

// Copy copies elements: destination, source -> count.
func (m *Machine) Copy(t *Type, at token.Pos) Op {
	to, from, out := m.Slot(0, t), m.Slot(1, t), m.intSlot(0)
	return func() {
		*out.int() = copySlice(t, to, from)
		m.charge(*out.int()*t.Elem.Size(), at)
	}
}

// StringBytes readies a string for Append or Copy: _, string -> _, bytes.
func (m *Machine) StringBytes() Op {
	in, out := m.slot(1, reflect.TypeFor[string]()), m.slot(1, reflect.TypeFor[[]byte]())
	return func() {
		s := *in.string()
		*out.header() = sliceHeader{unsafe.Pointer(unsafe.StringData(s)), len(s), len(s)}
	}
}

// Clear zeroes a slice or empties a map: slice or map -> nothing.
func (m *Machine) Clear(t *Type, at token.Pos) Op {
	in := m.Slot(0, t)
	if t.Kind == reflect.Map {
		return func() { (*table)(*in.pointer()).clear() }
	}
	return func() {
		m.charge(in.header().len*t.Elem.Size(), at)
		in.slice(t).Clear()
	}
}

// Bounds says which of x[low:high:max] are written.
type Bounds struct {
	Low, High, Max bool
	Appended       func() bool // whether x may come from an append in the same function; nil if not
}

// Slice is a slice expression on a slice, a string or the address of an array:
// operand, low, high, max -> slice or string.
func (m *Machine) Slice(from, to *Type, given Bounds, at token.Pos) Op {
	in, out := m.Slot(0, from), m.Slot(0, to)
	lowSlot, highSlot, maxSlot := m.intSlot(1), m.intSlot(2), m.intSlot(3)
	size, limit := 1, "length"
	if to.Kind == reflect.Slice {
		size = to.Elem.Size()
	}
	if from.Kind == reflect.Slice {
		limit = "capacity"
	}
	return func() {
		h := m.sliceable(in.ref(from), at)
		low, high, top := 0, h.len, h.cap
		if given.Low {
			low = *lowSlot.int()
		}
		if given.High {
			high = *highSlot.int()
		}
		if given.Max {
			top = *maxSlot.int()
		}
		if low < 0 || low > high || high > top || top > h.cap {
			if from.Kind == reflect.Slice && 0 <= low && low <= high && (high <= top || !given.Max) {
				m.declineIfSpare(to.Elem, max(high, top), h.cap > 0 && given.Appended != nil && given.Appended(), at)
			}
			m.badBounds(low, high, top, h.cap, given.Max, limit, at)
		}
		if top > low { // else the address would lead past the array
			h.data = unsafe.Add(h.data, low*size)
		}
		if to.Kind == reflect.String {
			*out.string() = unsafe.String((*byte)(h.data), high-low)
		} else {
			*out.header() = sliceHeader{h.data, high - low, top - low}
		}
	}
}

func (m *Machine) sliceable(r Ref, at token.Pos) sliceHeader {
	switch r.Type.Kind {
	case reflect.Slice:
		return *(*sliceHeader)(r.Ptr)
	case reflect.String:
		return sliceHeader{r.Pointer(), r.Len(), r.Len()}
	default:
		if r.IsNil() {
			m.nilDereference(at)
		}
		return sliceHeader{r.Pointer(), r.Type.Elem.Len, r.Type.Elem.Len}
	}
}

// badBounds panics with the message that Go gives, which names the last bound that is wrong.
func (m *Machine) badBounds(low, high, top, capacity int, three bool, limit string, at token.Pos) {
	const text = "slice bounds out of range "
	third := ""
	if three {
		third = ":"
	}
	switch {
	case top < 0:
		m.boundsError(at, text+"[::%d]", top)
	case top > capacity:
		m.boundsError(at, text+"[::%d] with %s %d", top, limit, capacity)
	case high < 0:
		m.boundsError(at, text+"[:%d%s]", high, third)
	case high > top && three:
		m.boundsError(at, text+"[:%d:%d]", high, top)
	case high > top:
		m.boundsError(at, text+"[:%d] with %s %d", high, limit, capacity)
	case low < 0:
		m.boundsError(at, text+"[%d:%s]", low, third)
	default:
		m.boundsError(at, text+"[%d:%d%s]", low, high, third)
	}
}

// ArrayPointer converts: slice -> address of an array of that length.
func (m *Machine) ArrayPointer(from *Type, length int, at token.Pos) Op {
	in, out := m.Slot(0, from), m.slot(0, PointerRepr)
	return func() {
		h := in.header()
		if h.len < length {
			m.boundsError(at, "cannot convert slice with length %d to array or pointer to array with length %d", h.len, length)
		}
		*out.pointer() = h.data
	}
}

// Concat joins two strings: string, string -> string.
func (m *Machine) Concat(t *Type, at token.Pos) Op {
	a, b := m.Slot(0, t), m.Slot(1, t)
	return func() {
		m.allocate(len(*a.string())+len(*b.string()), at)
		*a.string() += *b.string()
	}
}

// ConvertText converts between a string and bytes or runes, or from a number
// to a string: value -> value.
func (m *Machine) ConvertText(from, to *Type, at token.Pos) Op {
	in, out := m.Slot(0, from), m.Slot(0, to)
	convert := textConversion(in, out)
	return func() {
		switch from.Kind {
		case reflect.String:
			m.allocate(in.ref(from).Len()*to.Elem.Size(), at)
			if at.IsValid() {
				*m.converted.to(to.Elem) = true
			}
		case reflect.Slice:
			m.allocate(in.ref(from).Len(), at)
		}
		convert()
	}
}

func textConversion(in, out *Var) Op {
	switch bytes, runes := reflect.TypeFor[[]byte](), reflect.TypeFor[[]rune](); {
	case out.Repr == bytes:
		return func() { *(*[]byte)(out.ptr) = []byte(*in.string()) }
	case out.Repr == runes:
		return func() { *(*[]rune)(out.ptr) = []rune(*in.string()) }
	case in.Repr == bytes:
		return func() { *out.string() = string(*(*[]byte)(in.ptr)) }
	case in.Repr == runes:
		return func() { *out.string() = string(*(*[]rune)(in.ptr)) }
	case in.Repr == runes.Elem():
		return func() { *out.string() = string(*(*rune)(in.ptr)) }
	case in.Repr == bytes.Elem():
		return func() { *out.string() = string(rune(*(*byte)(in.ptr))) }
	}
	return func() { out.value.Set(in.value.Convert(out.Repr)) }
}

// NextRune moves along a string: string, offset -> ok, offset, rune, next offset.
func (m *Machine) NextRune() Op {
	in, offset := m.slot(0, reflect.TypeFor[string]()), m.intSlot(1)
	ok, char, next := m.boolSlot(0), m.slot(2, reflect.TypeFor[rune]()), m.intSlot(3)
	return func() {
		r, size := utf8.DecodeRuneInString((*in.string())[*offset.int():])
		*ok.bool(), *(*rune)(char.ptr), *next.int() = size > 0, r, *offset.int()+size
	}
}
