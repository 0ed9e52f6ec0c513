package lower

// A phi is a variable that takes a value from each block that jumps to its own.
// Giving every value a register would cost a copy for each phi on each turn of a
// loop. This file finds two cases in which a pair of values is never needed at
// the same time, and can share a register.

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// updatedPhi returns the phi whose register v can share, or nil. v must be the only
// reader of that phi and its value on the next turn, as i+1 is for the counter of a
// range.
func (f *function) updatedPhi(v ssa.Value) *ssa.Phi {
	next, ok := v.(*ssa.BinOp)
	if !ok {
		return nil
	}
	phi, ok := next.X.(*ssa.Phi)
	if !ok || phi.Block() != next.Block() || len(f.users[phi]) != 1 || !types.Identical(phi.Type(), next.Type()) {
		return nil
	}
	for i, from := range phi.Block().Preds {
		if phi.Block().Dominates(from) && phi.Edges[i] != v {
			return nil
		}
	}
	return phi
}

// nextPhi returns the phi whose register this one can share, or nil. This one must be
// in the last block of a loop's body, and serve only to set a phi at the top of the
// loop, whose old value that block does not read.
func (f *function) nextPhi(phi *ssa.Phi) *ssa.Phi {
	block := phi.Block()
	if len(block.Succs) != 1 || len(f.users[phi]) != 1 || f.loops[block] || !f.loops[block.Succs[0]] || !block.Succs[0].Dominates(block) {
		return nil
	}
	for next, source := range edge(block, block.Succs[0]) {
		if source == phi && !slices.ContainsFunc(f.code[block], func(instr ssa.Instruction) bool { return f.mayRead(instr, next) }) {
			return next
		}
	}
	return nil
}

// mayRead reports whether the statement for instr may read v's register, directly or
// through an operand that has no register of its own.
func (f *function) mayRead(instr ssa.Instruction, v ssa.Value) bool {
	return slices.ContainsFunc(f.operands(instr), func(operand ssa.Value) bool {
		switch operand := operand.(type) {
		case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.Convert, *ssa.Call, *ssa.Range:
			return f.mayRead(operand.(ssa.Instruction), v)
		}
		return operand == v
	})
}
