package lower

import (
	"fmt"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// instruction writes the statements for one instruction.
func (f *function) instruction(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Alloc:
		f.alloc(instr)
	case *ssa.Store:
		f.store(instr)
	case *ssa.FieldAddr:
		f.fieldAddress(instr)
	case *ssa.IndexAddr:
		f.indexAddress(instr)
	case *ssa.Field:
		f.define(instr, field(f.value(instr.X), instr.Field))
	case *ssa.Index:
		f.define(instr, indexExpr{f.value(instr.X), f.checkIndex(f.value(instr.X), instr.X.Type(), instr.Index, true)})
	case *ssa.UnOp:
		f.unary(instr)
	case *ssa.BinOp:
		f.binary(instr)
	case *ssa.Convert:
		f.convert(instr)
	case *ssa.ChangeType:
		f.values[instr] = f.value(instr.X)
	case *ssa.ChangeInterface:
		f.values[instr] = f.value(instr.X)
	case *ssa.Extract:
		f.values[instr] = f.tuples[instr.Tuple][instr.Index]

	case *ssa.Jump:
		f.jump(f.block.Succs[0])
	case *ssa.If:
		f.branch(instr)
	case *ssa.Return:
		f.pass(f.arguments(instr.Results...)...)
		f.emit(returnStmt{})
	case *ssa.Panic:
		f.panic(instr)
	case *ssa.Call:
		f.call(instr)
	case *ssa.MakeClosure:
		f.makeClosure(instr)
	case *ssa.Defer:
		f.deferCall(instr)
	case *ssa.RunDefers:
		f.runDefers()
	case *ssa.MapUpdate:
		f.callHost(f.m.MapUpdate(f.typeOf(instr.Map.Type()), f.pos), f.arguments(instr.Map, instr.Key, instr.Value)...)
	case *ssa.Send:
		f.callHost(f.m.Send(f.typeOf(instr.Chan.Type()), f.origin()), f.arguments(instr.Chan, instr.X)...)
	case *ssa.Range:
		f.rangeOver(instr)
	case *ssa.Go:
		f.goCall(instr)
	case ssa.Value:
		f.hostValue(instr)
		f.readResults(instr)
	default:
		panic(fmt.Sprintf("no form for %T", instr))
	}
}

// hostValue has the host compute a value, and leave it in the slots.
func (f *function) hostValue(v ssa.Value) {
	switch v := v.(type) {
	case *ssa.MakeInterface:
		f.callHost(f.m.MakeInterface(f.boxedType(v.X.Type()), f.pos), f.operand(v.X))
	case *ssa.TypeAssert:
		f.storableRepr(v.AssertedType)
		f.callHost(f.m.Assert(f.typeOf(v.X.Type()), f.typeOf(v.AssertedType), v.CommaOk, f.pos), f.operand(v.X))
	case *ssa.MakeSlice:
		f.callHost(f.m.MakeSlice(f.typeOf(v.Type()), f.pos), f.integer(v.Len), f.integer(v.Cap))
	case *ssa.Slice:
		f.slice(v)
	case *ssa.SliceToArrayPointer:
		f.callHost(f.m.ArrayPointer(f.typeOf(v.X.Type()), f.typeOf(v.Type()).Elem.Len, f.pos), f.operand(v.X))
	case *ssa.MakeMap:
		f.callHost(f.m.MakeMap())
	case *ssa.Lookup:
		f.callHost(f.m.Lookup(f.typeOf(v.X.Type()), f.pos), f.arguments(v.X, v.Index)...)
	case *ssa.MakeChan:
		f.callHost(f.m.MakeChan(f.typeOf(v.Type()), f.pos), f.integer(v.Size))
	case *ssa.Next:
		f.nextInRange(v)
	case *ssa.Select:
		f.selectCase(v)
	default:
		panic(fmt.Sprintf("no form for %T", v))
	}
}

// decline ends the case if it reaches this instruction. A case that does not is run as usual.
func (f *function) decline(construct lang.Text) {
	f.callHost(f.m.Trap(protocol.Declined, f.pos, construct))
}

// panic writes a panic. go/ssa adds some of its own to a range over a function, and
// those are given the messages that Go's runtime has for them.
func (f *function) panic(instr *ssa.Panic) {
	switch added := !instr.Pos().IsValid(); {
	case added && f.block.Comment == "rangefunc.resume.busy":
		f.callHost(f.m.RuntimeError("range function recovered a loop body panic and did not resume panicking", f.pos))
	case added && f.block.Comment == "yield-invalid":
		// The body has just tested the loop's state: -1 while it runs, -2 once the loop is over.
		const text = "range function continued iteration after "
		f.moveTo(f.fn.Pos())
		code := f.block.Preds[0].Instrs
		test := code[len(code)-1].(*ssa.If).Cond.(*ssa.BinOp)
		state := f.place(test.X.(*ssa.UnOp).X)
		f.failIf(equals(state, number(-1)), f.m.RuntimeError(text+"loop body panic", f.pos))
		f.failIf(equals(state, number(-2)), f.m.RuntimeError(text+"whole loop exit", f.pos))
		f.callHost(f.m.RuntimeError(text+"function for loop body returned false", f.pos))
	default:
		f.callHost(f.m.Panic(f.pos), f.operand(instr.X))
	}
	f.emit(returnStmt{})
}

// rangeOver starts a range. Its state is a cursor over a map, or an offset in a string.
func (f *function) rangeOver(instr *ssa.Range) {
	if is(instr.X.Type(), types.IsString) {
		f.values[instr] = f.save(intType, f.constant(intType, nil))
		return
	}
	f.callHost(f.m.RangeMap(), f.operand(instr.X))
	f.values[instr] = f.save(pointerType, f.slot(0, pointerType))
}

func (f *function) nextInRange(next *ssa.Next) {
	over, state := next.Iter.(*ssa.Range).X, f.value(next.Iter)
	if !next.IsString {
		f.callHost(f.m.NextEntry(f.typeOf(over.Type())), operand{state, pointerType})
		return
	}
	f.callHost(f.m.NextRune(), f.operand(over), operand{state, intType})
	f.assign(state, f.slot(3, intType))
}
