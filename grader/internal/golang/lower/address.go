package lower

import (
	"go/constant"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// byHost reports whether the host computes the address of a field or an element.
// It does if yaegi would make room for a large value, and for an element that is
// reached through a pointer and whose address is kept, which yaegi refuses.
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
	return kept || f.typeOf(pointee(element.X.Type())).Size() > largeSize*largeSize
}

func isSlice(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func (f *function) fieldAddress(instr *ssa.FieldAddr) {
	f.checkNil(instr.X, f.folded[instr])
	if f.byHost(instr) {
		f.ask(f.m.FieldAddress(f.typeOf(pointee(instr.X.Type())), instr.Field), f.operand(instr.X))
		f.results(instr)
		return
	}
	f.locate(instr, field(f.place(instr.X), instr.Field))
}

func (f *function) indexAddress(instr *ssa.IndexAddr) {
	var of string
	t := instr.X.Type()
	if isSlice(t) {
		of = f.elements(f.operand(instr.X))
	} else {
		f.checkNil(instr.X, f.folded[instr])
		t = pointee(t)
	}
	i := f.checkIndex(of, t, instr.Index, f.folded[instr])
	if f.byHost(instr) {
		f.ask(f.m.ElementAddress(f.typeOf(instr.X.Type())), f.operand(instr.X), operand{i, intType})
		f.results(instr)
		return
	}
	if of == "" {
		if of = f.place(instr.X); of[0] == '*' { // indexing the pointer spares the room for a whole array
			of = "(*" + f.spell(f.typeOf(t).Repr) + ")(" + f.value(instr.X) + ")"
		}
	}
	f.locate(instr, parenthesise(of)+"["+i+"]")
}

// checkNil panics if a pointer is nil. touched says that yaegi is about to follow it.
func (f *function) checkNil(pointer ssa.Value, touched bool) {
	switch pointer.(type) {
	case *ssa.Alloc, *ssa.Global, *ssa.FieldAddr, *ssa.IndexAddr:
		return
	}
	dominates := func(block *ssa.BasicBlock) bool { return block.Dominates(f.block) }
	if touched && f.Unchecked || slices.ContainsFunc(f.checked[pointer], dominates) {
		return
	}
	f.checked[pointer] = append(f.checked[pointer], f.block)
	f.failIf(parenthesise(f.value(pointer))+" == nil", f.m.RuntimeError(machine.NilPointer, f.pos))
}

// checkIndex checks an index in an array, a slice or a string, and returns it as an int.
func (f *function) checkIndex(of string, t types.Type, index ssa.Value, touched bool) string {
	length, i := "len("+of+")", f.integer(index).text
	n, small := natural(index)
	array, fixed := t.Underlying().(*types.Array)
	if fixed {
		length = f.constant(intType, constant.MakeInt64(array.Len()))
	}
	safe := small && fixed && int64(n) < array.Len()
	if !safe && (!touched || !f.Unchecked) {
		outside := i + " >= " + length
		if !small {
			outside = i + " < 0 || " + outside
		}
		f.failIf(outside, f.m.OutOfRange(is(index.Type(), types.IsUnsigned), f.pos), operand{i, intType}, operand{length, intType})
	}
	if safe || small && !fixed {
		return strconv.Itoa(n)
	}
	return i
}
