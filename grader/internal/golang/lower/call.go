package lower

import (
	"reflect"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func builtinName(call *ssa.CallCommon) string {
	if builtin, ok := call.Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

// callArguments returns a call's arguments, the receiver first.
func (f *function) callArguments(call *ssa.CallCommon) []operand {
	args := f.arguments(call.Args...)
	for _, arg := range args {
		f.chargeCopy(arg.typ)
	}
	if !call.IsInvoke() {
		return args
	}
	f.invoked[call.Method.Name()] = true
	return append([]operand{f.operand(call.Value)}, args...)
}

func (f *function) call(instr *ssa.Call) {
	call := &instr.Call
	if name := builtinName(call); name != "" {
		f.callBuiltin(instr, name)
		return
	}
	if f.fillTable(instr) {
		return
	}
	args, static := f.callArguments(call), call.StaticCallee()
	f.setLine(call)
	if _, plain := call.Value.(*ssa.Function); !plain && !call.IsInvoke() {
		f.assign(variable{f.m.Env}, f.value(call.Value))
	}
	f.pass(args...)
	switch {
	case static == nil:
		f.dynamic = true
		f.emit(dynamicStmt{f.kindOf(call), f.pos})
	case static.Blocks == nil:
		f.callNative(static)
	case !initialisesNothing(static):
		callee := f.function(static)
		f.callees = append(f.callees, callee)
		f.emit(callStmt{callee})
	}
	f.readResults(instr)
}

// initialisesNothing reports whether fn is a package initialiser with no work to do,
// either in its own package or in those that it imports.
func initialisesNothing(fn *ssa.Function) bool {
	if fn.Synthetic != "package initializer" {
		return false
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			switch instr := instr.(type) {
			case *ssa.Call:
				if callee := instr.Call.StaticCallee(); callee == nil || !initialisesNothing(callee) {
					return false
				}
			case *ssa.Store:
				if instr.Addr.Name() != "init$guard" {
					return false
				}
			}
		}
	}
	return true
}

// callNative calls a function of the library that the host supplies.
func (f *function) callNative(fn *ssa.Function) {
	name := fn.String()
	host, ok := library.Native(name)
	if !ok {
		panic("no native function " + name)
	}
	f.dynamic, f.metCaller = true, f.metCaller || name == "runtime.Caller"
	signature := f.typeOf(fn.Signature)
	params := signature.Params
	if receiver := fn.Signature.Recv(); receiver != nil {
		params = append([]*machine.Type{f.typeOf(receiver.Type())}, params...)
	}
	f.crossNative(name, host.Type())
	f.noteCallbacks(fn.Signature)
	if f.startsAny = f.startsAny || library.StartsGoroutines(name); f.concurrent {
		f.watchNative(name, host.Type(), params)
	}
	op := f.m.Native(host, f.m.Library.Cost(name), params, signature.Results)
	if !hasNoEffect(name, host.Type()) {
		op = f.m.Affecting(op)
	}
	f.callHost(op)
}

// environment returns the layout of fn's closures: the code, then what is captured.
func environment(fn *ssa.Function) reflect.Type {
	fields := []reflect.Type{machine.PointerRepr}
	for _, captured := range fn.FreeVars {
		fields = append(fields, reprOf(captured.Type()))
	}
	return structOf(fields)
}

func (f *function) makeClosure(instr *ssa.MakeClosure) {
	fn := instr.Fn.(*ssa.Function)
	layout, captured := environment(fn), f.arguments(instr.Bindings...)
	f.define(instr, f.newVariable(layout))
	closure := f.deref(layout, f.value(instr))
	f.assign(field(closure, 0), f.pointerConstant(unsafe.Pointer(f.funcValue(fn, "").Code)))
	for i, binding := range captured {
		f.assign(field(closure, i+1), binding.expr)
	}
}
