package machine

// This file shows package race what the program reads and writes, and how it synchronises.
// Nothing is shown before a second goroutine may run, since all that comes before that one.

import (
	"go/token"
	"reflect"
	"runtime"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The detector holds on to garbage, and takes memory itself. So it forgets all once
// it has seen that many words, or once the program has allocated that many bytes.
const (
	mostWords     = 1 << 17
	mostAllocated = 32 << 20
)

// A Use is a place in the code that reads or writes memory.
type Use struct {
	Pos  token.Pos
	Name string // of the variable, if it has one
	Kind race.Kind

	result bool // see protocol.Access
}

// An occurrence is one run of a Use.
type occurrence struct {
	*Use
	at    token.Pos
	start token.Pos // of the goroutine
}

type detector struct {
	race.Memory[occurrence]
	allocated int
	written   bool // see PollIfIdle
}

// watchRaces starts the detector.
func (m *Machine) watchRaces() {
	if s := m.scheduling(); s.detector == nil {
		s.detector, *m.Racing.bool() = new(detector), true
	}
}

// Watching reports whether races are being looked for.
func (m *Machine) Watching() bool { return m.scheduler != nil && m.scheduler.detector != nil }

// forgetRaces lets go of what the detector holds.
func (m *Machine) forgetRaces() {
	if m.Watching() {
		m.scheduler.detector.Forget()
		m.scheduler.detector.allocated = 0
	}
}

func (m *Machine) release() race.Clock {
	if !m.Watching() {
		return race.Clock{}
	}
	return m.scheduler.current.Release()
}

func (m *Machine) acquire(c race.Clock) {
	if m.Watching() {
		m.scheduler.current.Acquire(c)
	}
}

// Release puts what the goroutine has done so far before the later calls of Acquire on a variable.
func (m *Machine) Release(variable unsafe.Pointer) {
	if m.Watching() {
		m.makeRoom().Release(&m.scheduler.current.Thread, variable)
	}
}

// Acquire is the other half of Release.
func (m *Machine) Acquire(variable unsafe.Pointer) {
	if m.Watching() {
		m.scheduler.detector.Acquire(&m.scheduler.current.Thread, variable)
	}
}

func (m *Machine) makeRoom() *detector {
	d := m.scheduler.detector
	if d.Size() > mostWords || d.allocated > mostAllocated {
		m.forgetRaces()
	}
	return d
}

// Touch notes an access to some bytes, and ends the case if that is a race in the student's code.
func (m *Machine) Touch(start unsafe.Pointer, size int, use *Use) {
	if start == nil || !m.Watching() {
		return
	}
	s := m.scheduler
	s.detector.written = s.detector.written || use.Kind&race.Write != 0
	here := occurrence{use, m.origin(use.Pos), s.current.start}
	earlier := m.makeRoom().Touch(&s.current.Thread, start, size, use.Kind, here)
	if earlier == nil {
		return
	}
	found := m.describeRace(earlier.Label, earlier.Thread, here)
	blamed := token.NoPos
	for _, at := range []token.Pos{earlier.Label.at, here.at} {
		if at > 0 && m.job.IsStudents(m.job.Positions.Position(at).Filename) {
			blamed = at
		}
	}
	if s.race == nil || blamed.IsValid() {
		s.race = found
	}
	if blamed.IsValid() {
		m.record(protocol.Raced, blamed, lang.Text{})
		runtime.Goexit()
	}
}

// The uses that natives make of memory, on behalf of the line that called them.
var (
	NativeRead  = &Use{}
	NativeWrite = &Use{Kind: race.Write}
)

// TouchContents is Touch for the elements of a slice, the entries of a map, or what a pointer points to.
func (m *Machine) TouchContents(r Ref, use *Use) {
	if !m.Watching() {
		return
	}
	switch r.Type.Kind {
	case reflect.Slice:
		m.Touch(r.Pointer(), r.Len()*r.Type.Elem.Size(), use)
	case reflect.Map:
		m.Touch(r.Pointer(), 1, use)
	case reflect.Pointer:
		m.Touch(r.Pointer(), r.Type.Elem.Size(), use)
	}
}

// Reorder calls sort, which reads some bytes, and writes them unless they are in order already.
func (m *Machine) Reorder(start unsafe.Pointer, size int, sort func()) {
	if !m.Watching() {
		sort()
		return
	}
	bytes := unsafe.Slice((*byte)(start), size)
	before, use := string(bytes), NativeRead
	if sort(); before != string(bytes) {
		use = NativeWrite
	}
	m.Touch(start, size, use)
}

// Access notes a use of the bytes at an offset from an address: address -> nothing.
func (m *Machine) Access(offset, size int, use Use) Op {
	in := m.slot(0, PointerRepr)
	return func() {
		if p := *in.pointer(); p != nil && size > 0 {
			m.Touch(unsafe.Add(p, offset), size, &use)
		}
	}
}

// AccessContents notes a use of all that a slice or a map holds: slice or map -> nothing.
func (m *Machine) AccessContents(t *Type, use Use) Op {
	in := m.Slot(0, t)
	return func() { m.TouchContents(in.ref(t), &use) }
}

// AccessCopy notes what a copy is about to do: destination, source or nothing, length of the source -> nothing.
func (m *Machine) AccessCopy(t *Type, write, read Use, fromSlice bool) Op {
	to, from, length := m.Slot(0, t), m.Slot(1, t), m.intSlot(2)
	return func() {
		size := min(to.header().len, *length.int()) * t.Elem.Size()
		if fromSlice {
			m.Touch(from.header().data, size, &read)
		}
		m.Touch(to.header().data, size, &write)
	}
}

// AccessAppend notes what an append is about to do to its first operand: slice, _, number of elements -> nothing.
func (m *Machine) AccessAppend(t *Type, use Use) Op {
	to, count, size := m.Slot(0, t), m.intSlot(2), t.Elem.Size()
	read, write := use, use
	read.Kind, write.Kind = 0, race.Write
	return func() {
		switch h, n := to.header(), *count.int(); {
		case n > h.cap-h.len:
			m.Touch(h.data, h.len*size, &read)
		case n*size > 0:
			m.Touch(unsafe.Add(h.data, h.len*size), n*size, &write)
		}
	}
}
