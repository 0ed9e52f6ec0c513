package lower

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// byHost reports whether the host must compute the address of a field or an element.
// It must if the value is large, since yaegi would make room for a copy. It must also
// if the program keeps the address of an array's element: yaegi refuses to take such
// an address through a pointer.
func (f *function) byHost(address ssa.Value) bool {
	if f.large(pointee(address.Type())) {
		return true
	}
	element, ok := address.(*ssa.IndexAddr)
	if !ok || isSlice(element.X.Type()) {
		return false
	}
	kept := slices.ContainsFunc(f.users[address], func(user ssa.Instruction) bool {
		return !accesses(user, address) || isAddress(user) && f.byHost(user.(ssa.Value))
	})
	return kept || f.watches(address) || f.typeOf(pointee(element.X.Type())).Size() > largeSize*largeSize
}

func isSlice(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func (f *function) fieldAddress(instr *ssa.FieldAddr) {
	f.checkNil(instr.X, f.folded[instr])
	if f.byHost(instr) {
		f.callHost(f.m.FieldAddress(f.typeOf(pointee(instr.X.Type())), instr.Field), f.operand(instr.X))
		f.readResults(instr)
		return
	}
	f.places[instr] = field(f.place(instr.X), instr.Field)
}

func (f *function) indexAddress(instr *ssa.IndexAddr) {
	var of expr
	t := instr.X.Type()
	if isSlice(t) {
		of = f.elements(f.operand(instr.X))
	} else {
		f.checkNil(instr.X, f.folded[instr])
		t = pointee(t)
	}
	i := f.checkIndex(of, t, instr.Index, f.folded[instr])
	if f.byHost(instr) {
		f.callHost(f.m.ElementAddress(f.typeOf(instr.X.Type())), f.operand(instr.X), operand{i, intType})
		f.readResults(instr)
		return
	}
	if of == nil {
		of = f.place(instr.X)
		if _, ok := pointerOf(of); ok { // index the pointer, or yaegi would make room for the whole array
			of = callExpr{unaryExpr{token.MUL, f.typeExpr(f.typeOf(t).Repr)}, f.value(instr.X)}
		}
	}
	f.places[instr] = indexExpr{of, i}
}

// checkNil writes a test that panics if a pointer is nil. followed says that yaegi is
// about to follow the pointer, so that an unchecked program can do without the test.
func (f *function) checkNil(pointer ssa.Value, followed bool) {
	switch pointer.(type) {
	case *ssa.Alloc, *ssa.Global, *ssa.FieldAddr, *ssa.IndexAddr:
		return
	}
	dominates := func(block *ssa.BasicBlock) bool { return block.Dominates(f.block) }
	if followed && f.Unchecked || slices.ContainsFunc(f.checked[pointer], dominates) {
		return
	}
	f.checked[pointer] = append(f.checked[pointer], f.block)
	f.failIf(equals(f.value(pointer), nilIdent), f.m.RuntimeError(machine.NilPointer, f.pos))
}

// checkIndex checks an index in an array, a slice or a string, and returns it as an int.
func (f *function) checkIndex(of expr, t types.Type, index ssa.Value, followed bool) expr {
	length, i := expr(callExpr{ident("len"), of}), f.integer(index).expr
	n, small := smallConstant(index)
	array, fixed := t.Underlying().(*types.Array)
	if fixed {
		length = f.constant(intType, constant.MakeInt64(array.Len()))
	}
	safe := small && fixed && int64(n) < array.Len()
	if !safe && (!followed || !f.Unchecked) {
		outside := binaryExpr{i, token.GEQ, length}
		if !small {
			outside = binaryExpr{negative(i), token.LOR, outside}
		}
		f.failIf(outside, f.m.OutOfRange(is(index.Type(), types.IsUnsigned), f.pos), operand{i, intType}, operand{length, intType})
	}
	if safe || small && !fixed {
		return number(n)
	}
	return i
}
