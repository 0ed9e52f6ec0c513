package lower

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// Two values that are never live together share a register, which spares a copy on each turn of a loop.

// advances returns the phi that v is the next value of, if nothing else reads
// that phi, as with the counter of a range. The two can then be one register.
func (f *function) advances(v ssa.Value) *ssa.Phi {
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

// passesTo returns the phi of a loop that another only goes on to, from the end
// of a turn where the first is no longer read. The two can then be one register.
func (f *function) passesTo(phi *ssa.Phi) *ssa.Phi {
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

// mayRead reports whether the form of instr may name v's register, itself or
// within an operand that has none of its own.
func (f *function) mayRead(instr ssa.Instruction, v ssa.Value) bool {
	return slices.ContainsFunc(f.operands(instr), func(operand ssa.Value) bool {
		switch operand := operand.(type) {
		case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.Convert, *ssa.Call, *ssa.Range:
			return f.mayRead(operand.(ssa.Instruction), v)
		}
		return operand == v
	})
}
