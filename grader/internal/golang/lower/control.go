package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// orderBlocks returns the blocks in reverse postorder, in which a value is defined
// before it is used, and the set of those that begin a loop.
func orderBlocks(fn *ssa.Function) (blocks []*ssa.BasicBlock, loops map[*ssa.BasicBlock]bool) {
	loops = map[*ssa.BasicBlock]bool{}
	seen, done := make([]bool, len(fn.Blocks)), make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		seen[block.Index] = true
		for _, next := range slices.Backward(block.Succs) {
			if !seen[next.Index] {
				visit(next)
			} else if !done[next.Index] {
				loops[next] = true
			}
		}
		done[block.Index] = true
		blocks = append(blocks, block)
	}
	visit(fn.Blocks[0])
	slices.Reverse(blocks)
	return blocks, loops
}

func (f *function) label(block *ssa.BasicBlock) label {
	return label("B" + strconv.Itoa(block.Index) + f.name)
}

func (f *function) beginBlock() {
	f.emit(f.label(f.block))
	if f.loops[f.block] {
		f.loopTops[f.label(f.block)] = true
		f.moveTo(f.loopPosition())
		f.emit(hostStmt{f.m.Step(f.site(f.pos, &f.loop))})
	}
}

// site returns a new place at which the budget is tested. The loop is nil at the entry of the function.
func (f *function) site(pos token.Pos, loop *machine.Loop) *machine.Site {
	site := &machine.Site{Pos: pos, Loop: loop, Rank: f.rank, Interruptible: f.isExposed()} // rank updates the sites that are made before it runs
	f.sites = append(f.sites, site)
	return site
}

// loopPosition returns the position of the loop that the current block begins.
// Blocks have none, so it is the innermost loop around the first instruction
// that has one, or else the last loop with an empty body.
func (f *function) loopPosition() token.Pos {
	first := token.NoPos
	for _, block := range append([]*ssa.BasicBlock{f.block}, f.block.Succs[0]) {
		for _, instr := range f.code[block] {
			if !first.IsValid() {
				first = f.positions[instr]
			}
		}
	}
	if f.loopSyntax == nil {
		f.loopSyntax = sourceLoops(f.fn.Syntax())
	}
	all := f.loopSyntax
	if !first.IsValid() {
		for _, loop := range slices.Backward(all) {
			if plain, ok := loop.Node.(*ast.ForStmt); ok && len(plain.Body.List) == 0 {
				return loop.Pos()
			}
		}
	}
	after, _ := slices.BinarySearchFunc(all, first+1, func(loop sourceLoop, pos token.Pos) int { return int(loop.Pos() - pos) })
	for i := after - 1; i >= 0; i = all[i].outer {
		if within(first, all[i]) {
			return all[i].Pos()
		}
	}
	return first
}

// A sourceLoop is a for statement, with the index of the one around it, or -1.
type sourceLoop struct {
	ast.Node
	outer int
}

// sourceLoops returns the loops of a function, in order.
func sourceLoops(syntax ast.Node) (all []sourceLoop) {
	if syntax == nil {
		return nil
	}
	for node := range ast.Preorder(syntax) {
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			outer := len(all) - 1
			for outer >= 0 && !within(node.Pos(), all[outer]) {
				outer = all[outer].outer
			}
			all = append(all, sourceLoop{node, outer})
		}
	}
	return all
}

// edge yields each phi of the block to, with the value that it takes on arrival from the block from.
func edge(from, to *ssa.BasicBlock) iter.Seq2[*ssa.Phi, ssa.Value] {
	return func(yield func(*ssa.Phi, ssa.Value) bool) {
		index := slices.Index(to.Preds, from)
		for _, instr := range to.Instrs {
			if phi, ok := instr.(*ssa.Phi); !ok || !yield(phi, phi.Edges[index]) {
				return
			}
		}
	}
}

// A move gives a phi its value.
type move struct {
	to   variable
	from operand
}

// setPhis gives the phis of a block their values, on the way from the current block.
// They must all change at once, so each is set only after the moves that read it.
func (f *function) setPhis(to *ssa.BasicBlock) {
	var moves []move
	for phi, source := range edge(f.block, to) {
		if m := (move{f.value(phi).(variable), f.operand(source)}); m.to != m.from.expr {
			moves = append(moves, m)
		}
	}
	for len(moves) > 0 {
		free := slices.IndexFunc(moves, func(m move) bool {
			return !slices.ContainsFunc(moves, func(other move) bool { return other.to != m.to && uses(other.from.expr, m.to) })
		})
		if free < 0 { // the moves form a cycle, as in a swap
			for i, m := range moves {
				moves[i].from.expr = f.save(m.from.typ, m.from.expr)
			}
			continue
		}
		f.assign(moves[free].to, moves[free].from.expr)
		moves = slices.Delete(moves, free, free+1)
	}
}

func (f *function) goTo(to *ssa.BasicBlock) { f.emit(gotoStmt{f.label(to)}) }

func (f *function) jump(to *ssa.BasicBlock) {
	f.setPhis(to)
	if to != f.next {
		f.goTo(to)
	}
}

var opposites = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

// branch writes an if. Where it can, it negates the test so as to fall into the next block.
func (f *function) branch(instr *ssa.If) {
	condition, yes, no := f.value(instr.Cond), f.block.Succs[0], f.block.Succs[1]
	if test, ok := instr.Cond.(*ssa.BinOp); ok && yes == f.next && f.folded[test] && !is(test.X.Type(), types.IsFloat) {
		condition, yes, no = f.comparison(test, opposites[test.Op]), no, yes
	}
	f.emitIf(condition, func() {
		f.setPhis(yes)
		f.goTo(yes)
	})
	f.jump(no)
}
