package machine

// A function's registers are package variables, so the calls of it that are in progress at
// once must take turns with them. A call that finds them in use pushes their values on its
// goroutine's stack, and puts them back on its way out. A goroutine that is about to wait
// does the same for each function that it is in, and so leaves them all free.

import (
	"reflect"
	"slices"
	"unsafe"
)

// Registers are those of one function.
type Registers struct {
	All  []*Var
	Kept []*Var // those whose values may be needed after a call, or a switch of goroutines

	// Watched says that the function has a loop. Each call then starts with nothing of another's
	// in its registers, which could be too large for a watch to read (see endless.go).
	Watched bool

	calls   int // in progress, in the running goroutine
	located bool
	kept    cells
	holders cells // the registers that can keep memory in use
}

// cells are some variables, taken apart so that they can be copied quickly.
type cells struct {
	pointers []*unsafe.Pointer
	words    []*uintptr
	bytes    []*byte
	large    []reflect.Value
}

func (c *cells) add(v *Var) {
	l := layoutOf(v.Repr)
	if l.size > smallSize {
		c.large = append(c.large, v.value)
		return
	}
	for at := uintptr(0); at < l.size; {
		switch cell := unsafe.Add(v.ptr, at); {
		case l.holdsPointer(at):
			c.pointers, at = append(c.pointers, (*unsafe.Pointer)(cell)), at+wordSize
		case l.size-at >= wordSize:
			c.words, at = append(c.words, (*uintptr)(cell)), at+wordSize
		default:
			c.bytes, at = append(c.bytes, (*byte)(cell)), at+1
		}
	}
}

// clear zeroes variables that hold pointers or are large, and so have no odd bytes.
func (c *cells) clear() {
	for _, cell := range c.pointers {
		*cell = nil
	}
	for _, cell := range c.words {
		*cell = 0
	}
	for _, v := range c.large {
		v.SetZero()
	}
}

// locate finds the cells, which cannot be done until the program is loaded.
func (r *Registers) locate() {
	for _, v := range r.Kept {
		r.kept.add(v)
	}
	for _, v := range r.All {
		if l := layoutOf(v.Repr); l.pointers != 0 || l.size > smallSize {
			r.holders.add(v)
		}
	}
	r.located = true
}

// A stack holds a goroutine's calls of the functions that take turns with their registers.
type stack struct {
	calls     []*Registers
	functions []*Registers // each of those once, in the order of their first calls

	pointers []unsafe.Pointer
	words    []uintptr
	large    []reflect.Value
}

func (s *stack) push(c *cells) {
	for _, cell := range c.pointers {
		s.pointers = append(s.pointers, *cell)
	}
	for _, cell := range c.words {
		s.words = append(s.words, *cell)
	}
	for _, cell := range c.bytes {
		s.words = append(s.words, uintptr(*cell))
	}
	for _, v := range c.large {
		saved := reflect.New(v.Type()).Elem()
		saved.Set(v)
		s.large = append(s.large, saved)
	}
}

func (s *stack) pop(c *cells) {
	for _, v := range slices.Backward(c.large) {
		v.Set(takeLast(&s.large))
	}
	for _, cell := range slices.Backward(c.bytes) {
		*cell = byte(takeLast(&s.words))
	}
	for _, cell := range slices.Backward(c.words) {
		*cell = takeLast(&s.words)
	}
	for _, cell := range slices.Backward(c.pointers) {
		*cell = takeLast(&s.pointers)
	}
}

// takeLast removes the last item of a slice, which then no longer keeps it in use.
func takeLast[T any](items *[]T) (last T) {
	n := len(*items) - 1
	last, (*items)[n] = (*items)[n], last
	*items = (*items)[:n]
	return last
}

// Enter begins a call, before any register is written: nothing -> nothing.
func (m *Machine) Enter(r *Registers) Op {
	m.registers = append(m.registers, r)
	s := &m.stack
	return func() {
		s.calls = append(s.calls, r)
		if r.calls++; r.calls > 1 {
			s.push(&r.kept)
		} else if s.functions = append(s.functions, r); !r.located {
			r.locate()
		}
		if r.Watched {
			r.holders.clear()
		}
	}
}

// Leave ends the last call that was entered: nothing -> nothing.
func (m *Machine) Leave() Op { return m.stack.leave }

func (s *stack) leave() {
	r := takeLast(&s.calls)
	if r.calls--; r.calls > 0 {
		s.pop(&r.kept)
		return
	}
	takeLast(&s.functions)
	r.holders.clear()
}

// leaveCalls ends the calls that a panic has cut short, all but the first few.
func (m *Machine) leaveCalls(kept int) {
	for !m.ended && len(m.stack.calls) > kept {
		m.stack.leave()
	}
}

// suspend frees the registers for other goroutines.
func (s *stack) suspend() {
	for _, r := range s.functions {
		s.push(&r.kept)
		s.words, r.calls = append(s.words, uintptr(r.calls)), 0
	}
}

// resume undoes suspend.
func (s *stack) resume() {
	for _, r := range slices.Backward(s.functions) {
		r.calls = int(takeLast(&s.words))
		s.pop(&r.kept)
	}
}
