package lower

// A test's message has the line that Line holds when package testing is called. If it comes
// from a function that calls t.Helper, it must have that of the function's caller. So Line is
// set before a helper is called, as it is for the library, and the helper puts that value
// back whenever it calls package testing or hands the test on.

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// isHelper reports whether fn is the student's or a test's, and calls t.Helper.
func (p *program) isHelper(fn *ssa.Function) bool {
	helps, known := p.helpers[fn]
	if !known {
		helps = hasInstruction(fn, callsHelper)
		p.helpers[fn] = helps
	}
	return helps
}

func callsHelper(instr ssa.Instruction) bool {
	call, ok := instr.(*ssa.Call)
	if !ok {
		return false
	}
	var callee types.Object
	if call.Call.IsInvoke() {
		callee = call.Call.Method
	} else if static := call.Call.StaticCallee(); static != nil {
		callee = static.Object()
	}
	return callee != nil && callee.Name() == "Helper" && inTesting(callee)
}

func inTesting(object types.Object) bool {
	return object.Pkg() != nil && object.Pkg().Path() == "testing"
}

// isTest reports whether v is of a type of package testing, or points to one.
func isTest(v ssa.Value) bool {
	t := types.Unalias(v.Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	named, ok := t.(*types.Named)
	return ok && inTesting(named.Obj())
}

// keepCaller notes, at the entry of a helper, the line from which it was called.
func (f *function) keepCaller() {
	if f.pos.IsValid() && f.isHelper(f.fn) {
		f.calledFrom = f.save(intType, variable{f.m.Line})
	}
}

// setLine sets Line before a call, unless nothing will read it.
func (f *function) setLine(call *ssa.CallCommon) {
	if f.callSite() == token.NoPos {
		return
	}
	static := call.StaticCallee()
	own := static != nil && static.Syntax() != nil && f.Own(static.Pos())
	switch {
	case own && !f.isHelper(static):
	case f.calledFrom != nil && (own || isTest(call.Value) || slices.ContainsFunc(call.Args, isTest)):
		f.assign(variable{f.m.Line}, f.calledFrom)
	default:
		f.assign(variable{f.m.Line}, number(f.callSite()))
	}
}
