package machine

import (
	"reflect"
	"slices"
	"unsafe"
)

// A Place is a variable, or what it leads to through pointers, fields and indexes.
type Place struct {
	Repr reflect.Type

	base   *Var
	hops   []hop
	offset uintptr // from where the last hop lands
}

// A hop follows a pointer, or goes to an element.
type hop struct {
	offset uintptr // of the pointer, the array, the slice or the string

	index  *Var // nil for a pointer
	shift  int  // added to the index
	length int  // of an array, or else -1
	size   uintptr
}

// Place returns the variable as a place.
func (v *Var) Place() Place { return Place{Repr: v.Repr, base: v} }

// Part returns what lies at an offset in the place.
func (p Place) Part(repr reflect.Type, offset uintptr) Place {
	p.Repr, p.offset = repr, p.offset+offset
	return p
}

// Len returns the length of a slice or a string.
func (p Place) Len() Place {
	return p.Part(reflect.TypeFor[int](), unsafe.Offsetof(stringHeader{}.len))
}

// Pointee returns what a typed pointer points to.
func (p Place) Pointee() Place { return p.after(hop{}, p.Repr.Elem()) }

// Element returns an element of an array or a slice, or a byte of a string. Its number is that in index, plus shift.
func (p Place) Element(index *Var, shift int) Place {
	elem, length := reflect.TypeFor[byte](), -1
	if p.Repr.Kind() != reflect.String {
		elem = p.Repr.Elem()
	}
	if p.Repr.Kind() == reflect.Array {
		length = p.Repr.Len()
	}
	if index.constant {
		if n := *index.int() + shift; 0 <= n && n < length { // it is as good as a field
			return p.Part(elem, uintptr(n)*elem.Size())
		}
	}
	return p.after(hop{index: index, shift: shift, length: length, size: elem.Size()}, elem)
}

func (p Place) after(h hop, repr reflect.Type) Place {
	h.offset = p.offset
	return Place{Repr: repr, base: p.base, hops: append(slices.Clip(p.hops), h)}
}

// AddressInto sets a variable to the address of the place.
func (p Place) AddressInto(v *Var) Op { return func() { *v.pointer() = p.address() } }

// address finds the place. Like yaegi, it panics where a program that has its checks would not have come.
func (p *Place) address() unsafe.Pointer {
	at := p.base.ptr
	for i := range p.hops {
		h := &p.hops[i]
		switch at = unsafe.Add(at, h.offset); {
		case h.index == nil:
			at = pointee((*unsafe.Pointer)(at))
		case h.length < 0:
			at = element(*(*stringHeader)(at), *h.index.int()+h.shift, h.size)
		default:
			at = element(stringHeader{at, h.length}, *h.index.int()+h.shift, h.size)
		}
	}
	return unsafe.Add(at, p.offset)
}

func pointee(pointer *unsafe.Pointer) unsafe.Pointer {
	if *pointer == nil {
		panic("nil pointer")
	}
	return *pointer
}

func element(all stringHeader, n int, size uintptr) unsafe.Pointer {
	if uint(n) >= uint(all.len) {
		panic("index out of range")
	}
	return unsafe.Add(all.data, uintptr(n)*size)
}

// Most places that move are one hop from a variable. These two forms of them are quicker to find.
type (
	fieldPlace struct { // as in p.x
		pointer *unsafe.Pointer
		offset  uintptr
	}
	elementPlace struct { // as in s[i+1].x
		slice        *stringHeader
		index        *int
		shift        int
		size, offset uintptr
	}
)

func (p fieldPlace) address() unsafe.Pointer { return unsafe.Add(pointee(p.pointer), p.offset) }

func (p elementPlace) address() unsafe.Pointer {
	return unsafe.Add(element(*p.slice, *p.index+p.shift, p.size), p.offset)
}

func (p *Place) asField() (_ fieldPlace, ok bool) {
	if len(p.hops) != 1 || p.hops[0].index != nil {
		return fieldPlace{}, false
	}
	return fieldPlace{(*unsafe.Pointer)(unsafe.Add(p.base.ptr, p.hops[0].offset)), p.offset}, true
}

func (p *Place) asElement() (_ elementPlace, ok bool) {
	if len(p.hops) != 1 || p.hops[0].index == nil || p.hops[0].length >= 0 {
		return elementPlace{}, false
	}
	h := p.hops[0]
	return elementPlace{(*stringHeader)(unsafe.Add(p.base.ptr, h.offset)), h.index.int(), h.shift, h.size, p.offset}, true
}
