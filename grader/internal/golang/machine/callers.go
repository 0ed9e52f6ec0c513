package machine

// Only a program that uses runtime.Caller keeps a list of its calls in progress. Each
// function notes the list at its entry, adds to that for each call, and puts it back on returning.

import (
	"go/token"
	"unsafe"
)

// A caller is a call in progress. Its position is token.NoPos unless it is in a cited file.
type caller struct {
	at    token.Pos
	outer *caller
}

// Callers finds the calls in progress: nothing -> list.
func (m *Machine) Callers() Op {
	out := m.slot(0, PointerRepr)
	return func() { *out.pointer() = unsafe.Pointer(m.callers) }
}

// PushCaller comes before a call: list at the entry -> nothing.
func (m *Machine) PushCaller(at token.Pos) Op {
	in := m.slot(0, PointerRepr)
	return func() { m.callers = &caller{at, (*caller)(*in.pointer())} }
}

// PopCaller comes before a return: list at the entry -> nothing.
func (m *Machine) PopCaller() Op {
	in := m.slot(0, PointerRepr)
	return func() { m.callers = (*caller)(*in.pointer()) }
}

// CallerAbove returns the place of a call in progress, from 0 for the innermost. Where Go
// would cite its own library or runtime, as it does under a panic, it ends the case.
func (m *Machine) CallerAbove(skip int) token.Position {
	c := m.callers
	for ; c != nil && c.at.IsValid() && skip > 0; skip-- {
		c = c.outer
	}
	if c == nil || !c.at.IsValid() || skip < 0 {
		m.Decline("runtime.Caller")
	}
	return m.job.Positions.Position(c.at)
}
