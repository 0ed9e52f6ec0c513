package lower

import (
	"go/constant"
	"go/token"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func (f *function) callBuiltin(instr *ssa.Call, name string) {
	if element := f.appended[instr]; element != nil {
		f.callHost(f.m.AppendOne(f.typeOf(instr.Type())), f.operand(instr.Call.Args[0]), f.operand(element))
		f.define(instr, f.slot(0, instr.Type()))
		return
	}
	if name == "cap" && f.pos.IsValid() && comesFromString(instr.Call.Args[0]) {
		f.decline(machine.SpareCapacity())
	}
	if name == "ssa:wrapnilchk" {
		f.checkReceiver(instr)
		return
	}
	if result := f.builtin(name, f.arguments(instr.Call.Args...)); result != nil {
		f.define(instr, result)
	}
}

// checkReceiver panics if a method with a value receiver is called on a nil pointer.
func (f *function) checkReceiver(instr *ssa.Call) {
	args := instr.Call.Args
	t := pointee(args[0].Type())
	method := constant.StringVal(args[2].(*ssa.Const).Value)
	short := typeName(t)
	if named, ok := types.Unalias(t).(*types.Named); ok {
		short = named.Obj().Name()
	}
	message := "value method " + typeName(t) + "." + method + " called using nil *" + short + " pointer"
	f.failIf(equals(f.value(args[0]), nilIdent), f.m.PlainError(message, f.pos))
	f.values[instr] = f.value(args[0])
}

// builtin calls a built-in function. It returns the expression for the result, or nil.
// That expression is valid only until the slots are next used.
func (f *function) builtin(name string, args []operand) expr {
	switch name {
	case "print", "println":
		var all []*machine.Type
		for _, arg := range args {
			all = append(all, f.typeOf(arg.typ))
		}
		f.callHost(f.m.Print(all, name == "println", f.pos), args...)
		return nil
	case "recover":
		f.recovers = true
		f.callHost(f.m.Recover())
		return f.slot(0, anyType)
	case "ssa:deferstack":
		f.callHost(f.m.Frame())
		return f.slot(0, pointerType)
	}
	first := f.typeOf(args[0].typ)
	switch name {
	case "len", "cap":
		return f.lenOrCap(name, args[0])
	case "min", "max":
		return f.minOrMax(args, name == "max")
	case "append":
		f.callHost(f.m.Append(first, f.pos), f.asBytes(args)...)
		return f.slot(0, args[0].typ)
	case "copy":
		f.callHost(f.m.Copy(first, f.pos), f.asBytes(args)...)
		return f.slot(0, intType)
	case "complex":
		whole := types.Typ[types.Complex64]
		if first.Kind == reflect.Float64 {
			whole = types.Typ[types.Complex128]
		}
		f.callHost(f.m.Complex(first, f.typeOf(whole)), args...)
		return f.slot(0, whole)
	case "real", "imag":
		return f.complexPart(args[0], name == "imag")
	case "clear":
		f.callHost(f.m.Clear(first, f.pos), args...)
	case "delete":
		f.callHost(f.m.Delete(first, f.pos), args...)
	case "close":
		f.callHost(f.m.Close(f.origin()), args...)
	case "panic":
		f.callHost(f.m.Panic(f.pos), args...)
	default:
		panic("no form for the built-in " + name)
	}
	return nil
}

// asBytes passes a second argument that is a string as a slice of bytes.
func (f *function) asBytes(args []operand) []operand {
	if !is(args[1].typ, types.IsString) {
		return args
	}
	f.callHost(f.m.StringBytes(), operand{}, args[1])
	return args[:1]
}

func (f *function) lenOrCap(name string, of operand) expr {
	switch t := f.typeOf(of.typ); t.Kind {
	case reflect.Map:
		f.callHost(f.m.MapLen(), of)
		return f.slot(0, intType)
	case reflect.Chan:
		f.callHost(f.m.ChanSize(f.origin()), of)
		if name == "cap" {
			return f.slot(1, intType)
		}
		return f.slot(0, intType)
	case reflect.Pointer:
		return f.constant(intType, constant.MakeInt64(int64(t.Elem.Len)))
	default:
		return callExpr{ident(name), of.expr}
	}
}

func (f *function) minOrMax(args []operand, greatest bool) expr {
	t := args[0].typ
	best, beats := f.save(t, args[0].expr), token.LSS
	if greatest {
		beats = token.GTR
	}
	for _, arg := range args[1:] {
		if is(t, types.IsFloat) {
			f.callHost(f.m.MinOrMax(f.typeOf(t), greatest), operand{best, t}, arg)
			f.assign(best, f.slot(0, t))
		} else {
			f.emitIf(binaryExpr{arg.expr, beats, best}, func() { f.assign(best, arg.expr) })
		}
	}
	return best
}

func (f *function) complexPart(of operand, imaginary bool) expr {
	whole, part := f.typeOf(of.typ), types.Typ[types.Float32]
	if whole.Kind == reflect.Complex128 {
		part = types.Typ[types.Float64]
	}
	f.callHost(f.m.ComplexParts(f.typeOf(part), whole), of)
	if imaginary {
		return f.slot(1, part)
	}
	return f.slot(0, part)
}
