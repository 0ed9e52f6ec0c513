package machine

import "unsafe"

// A Copy sets one place to the value in another.
type Copy struct {
	To, From Place
	plus     int // added to an int: see Count
}

// Count returns the action that sets one int variable to another, plus a constant.
func Count(to, from *Var, plus int) Action {
	return Action{Copy: &Copy{to.Place(), from.Place(), plus}}
}

// isPlain reports whether the copy is of a few whole words, between places that never move.
func (c *Copy) isPlain() bool {
	size := c.To.Repr.Size()
	return c.To.hops == nil && c.From.hops == nil && size <= smallSize && (size|c.To.offset|c.From.offset)%wordSize == 0
}

// wordCopies are plain copies, taken apart. A word either always holds a pointer or never
// does, so the order matters only among those of one sort.
type wordCopies struct {
	pointers []pointerCopy
	others   []wordCopy
}

type (
	pointerCopy struct{ to, from *unsafe.Pointer }
	wordCopy    struct {
		to, from *int
		plus     int
	}
)

func (w *wordCopies) add(c *Copy) {
	l := layoutOf(c.To.Repr)
	for at := uintptr(0); at < l.size; at += wordSize {
		if to, from := unsafe.Add(c.To.address(), at), unsafe.Add(c.From.address(), at); l.holdsPointer(at) {
			w.pointers = append(w.pointers, pointerCopy{(*unsafe.Pointer)(to), (*unsafe.Pointer)(from)})
		} else {
			w.others = append(w.others, wordCopy{(*int)(to), (*int)(from), c.plus})
		}
	}
}

func (w *wordCopies) carryOut() {
	for _, c := range w.pointers {
		*c.to = *c.from
	}
	for _, c := range w.others {
		*c.to = *c.from + c.plus
	}
}

func (c *Copy) operation() Op {
	l := layoutOf(c.To.Repr)
	switch {
	case l.size == 1:
		return copyAs[byte](c)
	case l.size == 4 && l.pointers == 0:
		return copyAs[[4]byte](c)
	case l.size == wordSize && l.pointers == 0:
		return copyAs[uintptr](c)
	case l.size == wordSize:
		return copyAs[unsafe.Pointer](c)
	case l.size == 2*wordSize && l.pointers == 0:
		return copyAs[[2]uintptr](c)
	case l.size == 2*wordSize && l.pointers == 0b01:
		return copyAs[stringHeader](c)
	case l.size == 2*wordSize && l.pointers == 0b10:
		return copyAs[Iface](c)
	case l.size == 3*wordSize && l.pointers == 0b001:
		return copyAs[sliceHeader](c)
	}
	return func() { l.copy(c.To.address(), c.From.address()) }
}

// copyAs returns the operation for values that have the layout of a T.
func copyAs[T any](c *Copy) Op {
	switch to, from := &c.To, &c.From; {
	case to.hops == nil && from.hops == nil:
		to, from := (*T)(to.address()), (*T)(from.address())
		return func() { *to = *from }
	case to.hops == nil:
		return loadInto((*T)(to.address()), from)
	case from.hops == nil:
		return storeFrom((*T)(from.address()), to)
	default:
		return func() { *(*T)(to.address()) = *(*T)(from.address()) }
	}
}

func loadInto[T any](to *T, from *Place) Op {
	if from, ok := from.asField(); ok {
		return func() { *to = *(*T)(from.address()) }
	}
	if from, ok := from.asElement(); ok {
		return func() { *to = *(*T)(from.address()) }
	}
	return func() { *to = *(*T)(from.address()) }
}

func storeFrom[T any](from *T, to *Place) Op {
	if to, ok := to.asField(); ok {
		return func() { *(*T)(to.address()) = *from }
	}
	if to, ok := to.asElement(); ok {
		return func() { *(*T)(to.address()) = *from }
	}
	return func() { *(*T)(to.address()) = *from }
}
