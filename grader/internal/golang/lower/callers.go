package lower

import (
	"go/token"

	"golang.org/x/tools/go/ssa"
)

// listsCalls reports whether the function keeps up the list that runtime.Caller reads. As in Go, a wrapper is not in it.
func (f *function) listsCalls() bool { return f.usesCaller && f.fn.Syntax() != nil }

// keepCallers notes the list at the entry of the function.
func (f *function) keepCallers() {
	if f.listsCalls() {
		f.callHost(f.m.Callers())
		f.callers = operand{f.save(pointerType, f.slot(0, pointerType)), pointerType}
	}
}

// listCall writes what an instruction does to the list.
func (f *function) listCall(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Call:
		if builtinName(&instr.Call) == "" {
			f.callHost(f.m.PushCaller(f.pos), f.callers)
		}
	case *ssa.RunDefers:
		f.callHost(f.m.PushCaller(token.NoPos), f.callers)
	case *ssa.Return:
		f.callHost(f.m.PopCaller(), f.callers)
	}
}
