package machine

import (
	"reflect"
	"unsafe"
)

const (
	wordSize = unsafe.Sizeof(uintptr(0))
	// A value of more than smallSize bytes is left to package reflect, whose time to start no longer matters.
	smallSize = 32 * wordSize
)

// A layout is what the host must know of a representation in order to copy and compare
// its values without package reflect.
type layout struct {
	repr     reflect.Type
	size     uintptr
	pointers uint32 // a bit for each word that holds one, if the value is small
	bitwise  bool   // it is small, and two values are equal exactly when their bytes are
}

func layoutOf(repr reflect.Type) layout {
	l := layout{repr: repr, size: repr.Size()}
	if l.size <= smallSize {
		l.bitwise = l.add(repr, 0) == l.size
	}
	return l
}

// add notes the pointers in a part of the value. It returns how many of its bytes == compares as they are.
func (l *layout) add(part reflect.Type, offset uintptr) (compared uintptr) {
	bit := uint32(1) << (offset / wordSize)
	switch part.Kind() {
	case reflect.Struct:
		for i := range part.NumField() {
			field := part.Field(i)
			compared += l.add(field.Type, offset+field.Offset)
		}
	case reflect.Array:
		for at := uintptr(0); at < part.Size(); at += part.Elem().Size() {
			compared += l.add(part.Elem(), offset+at)
		}
	case reflect.UnsafePointer, reflect.Pointer, reflect.Chan, reflect.Map, reflect.Func:
		l.pointers |= bit
		return wordSize
	case reflect.String, reflect.Slice:
		l.pointers |= bit
	case reflect.Interface:
		l.pointers |= bit | bit<<1
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
	default:
		return part.Size()
	}
	return compared
}

func (l *layout) holdsPointer(offset uintptr) bool { return l.pointers>>(offset/wordSize)&1 != 0 }

// copy copies a value. The collector must see each pointer being written as one.
// Two arrays may overlap, if they were converted from slices.
func (l *layout) copy(to, from unsafe.Pointer) {
	switch {
	case l.size > smallSize:
		reflect.NewAt(l.repr, to).Elem().Set(reflect.NewAt(l.repr, from).Elem())
	case l.size == wordSize && l.pointers == 0:
		*(*uintptr)(to) = *(*uintptr)(from)
	case l.pointers == 0:
		copy(unsafe.Slice((*byte)(to), l.size), l.bytes(from))
	default:
		backwards := uintptr(to)-uintptr(from) < l.size
		for done := uintptr(0); done < l.size; done += wordSize {
			at := done
			if backwards {
				at = l.size - wordSize - done
			}
			if l.holdsPointer(at) {
				*(*unsafe.Pointer)(unsafe.Add(to, at)) = *(*unsafe.Pointer)(unsafe.Add(from, at))
			} else {
				*(*uintptr)(unsafe.Add(to, at)) = *(*uintptr)(unsafe.Add(from, at))
			}
		}
	}
}

// bytes returns a view of a value's memory.
func (l *layout) bytes(value unsafe.Pointer) string { return unsafe.String((*byte)(value), l.size) }

// isBare reports whether values are known to hold no pointer. The collector ignores them, so they can be handled as bytes.
func (l *layout) isBare() bool { return l.pointers == 0 && 0 < l.size && l.size <= smallSize }

// allocate returns the address of n zero values in a row. Go aligns bytes as their number allows.
func (l *layout) allocate(n int) unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(make([]byte, n*int(l.size))))
}

// newValue returns the address of a zero value.
func (l *layout) newValue() unsafe.Pointer {
	if l.isBare() {
		return l.allocate(1)
	}
	return reflect.New(l.repr).UnsafePointer()
}

// copyAll is the built-in copy, for slices of bare values.
func (l *layout) copyAll(to, from sliceHeader) int {
	size := int(l.size)
	return copy(unsafe.Slice((*byte)(to.data), to.len*size), unsafe.Slice((*byte)(from.data), from.len*size)) / size
}
