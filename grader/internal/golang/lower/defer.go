package lower

import (
	"go/types"
	"slices"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// beginDefers readies a function that defers. Only if it may recover does the machine have to call its body.
func (f *function) beginDefers() {
	switch {
	case f.fn.Recover == nil:
	case hasInstruction(f.fn, f.mayRecover):
		f.body = new(machine.Code)
	default:
		f.callHost(f.m.PushFrame())
	}
}

func hasInstruction(fn *ssa.Function, is func(ssa.Instruction) bool) bool {
	return slices.ContainsFunc(fn.Blocks, func(block *ssa.BasicBlock) bool { return slices.ContainsFunc(block.Instrs, is) })
}

func callsBuiltin(instr ssa.Instruction, name string) bool {
	call, ok := instr.(ssa.CallInstruction)
	return ok && builtinName(call.Common()) == name
}

// mayRecover reports whether an instruction defers a call that may recover, or lets the body of a range over a function do so.
func (f *function) mayRecover(instr ssa.Instruction) bool {
	deferred, ok := instr.(*ssa.Defer)
	if !ok {
		return callsBuiltin(instr, "ssa:deferstack")
	}
	callee := deferred.Call.StaticCallee()
	if callee == nil || callee.Synthetic != "" { // the library hands out no function that recovers
		return f.ownRecover
	}
	return hasInstruction(callee, func(instr ssa.Instruction) bool { return callsBuiltin(instr, "recover") })
}

func namesRecover(pkg *library.Package) bool {
	builtin := types.Universe.Lookup("recover")
	for _, object := range pkg.Info.Uses {
		if object == builtin {
			return true
		}
	}
	return false
}

func (f *function) runDefers() {
	if f.fn.Recover != nil {
		f.dynamic = true
		f.callHost(f.m.RunDefers(f.body == nil))
	}
}

func (f *function) deferCall(instr *ssa.Defer) {
	frame := operand{f.constant(pointerType, nil), pointerType}
	if instr.DeferStack != nil {
		frame.expr = f.value(instr.DeferStack)
	}
	params, method, args := f.callToPutOff(&instr.Call)
	f.dynamic = true
	f.callHost(f.m.Defer(params, method, f.callSite()), append(args, frame)...)
}

// callToPutOff evaluates the operands of a defer or a go. It sets Env to the callee, unless that is a method of the first argument.
func (f *function) callToPutOff(call *ssa.CallCommon) (params []*machine.Type, method string, args []operand) {
	args = f.callArguments(call)
	for _, arg := range args {
		params = append(params, f.typeOf(arg.typ))
	}
	switch name := builtinName(call); {
	case name != "":
		f.assign(variable{f.m.Env}, f.wrapBuiltin(name, args))
	case call.IsInvoke():
		method = call.Method.Name()
	default:
		f.assign(variable{f.m.Env}, f.value(call.Value))
	}
	f.notePutOff(call)
	return params, method, args
}

// wrapBuiltin returns a function that calls a built-in with arguments of the same types as like.
func (f *function) wrapBuiltin(name string, like []operand) expr {
	wrapper := f.newFunction(nil)
	wrapper.pos, wrapper.threaded = f.pos, f.concurrent
	args := make([]operand, len(like))
	for i, arg := range like {
		t := types.Default(arg.typ)
		args[i] = operand{wrapper.save(t, wrapper.slot(i, t)), t}
	}
	wrapper.builtin(name, args)
	wrapper.emit(returnStmt{})
	return f.pointerConstant(unsafe.Pointer(wrapper.closure))
}
