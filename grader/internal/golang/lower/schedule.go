package lower

// Go leaves open whether `return n, bump()` reads n before the call or after.
// go/ssa reads first. The compiler makes a statement's calls first, and students
// have only ever seen the compiler, so this file follows it.
//
// Within a statement, the instructions that only read or compute are held back.
// They are let out, in their first order, when another instruction needs their
// result, when memory is written, or when the statement ends.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// maxHeld bounds the instructions that are searched for each call. Only a very large literal
// holds back more, and Go allows either order.
const maxHeld = 500

// sourceStatements returns the simple statements of a function, and the expressions
// at the head of its compound ones, in order.
func sourceStatements(syntax ast.Node) []ast.Node {
	if syntax == nil {
		return nil
	}
	if literal, ok := syntax.(*ast.FuncLit); ok {
		syntax = literal.Body
	}
	var all []ast.Node
	ast.Inspect(syntax, func(node ast.Node) bool {
		switch node.(type) {
		case ast.Expr, *ast.AssignStmt, *ast.ReturnStmt, *ast.SendStmt, *ast.ValueSpec:
			all = append(all, node)
			return false
		}
		return true
	})
	return all
}

// statementAt returns the index of the statement that holds pos, or -1.
func statementAt(all []ast.Node, pos token.Pos) int {
	i, _ := slices.BinarySearchFunc(all, pos, func(node ast.Node, pos token.Pos) int { return int(node.End() - 1 - pos) })
	if i == len(all) || all[i].Pos() > pos {
		return -1
	}
	return i
}

// schedule puts a block's instructions in the compiler's order, without the
// debugging ones, and records their positions. What f.code holds for the block
// so far has been held back by an earlier one.
func (f *function) schedule(block *ssa.BasicBlock, all []ast.Node) {
	out := make([]ssa.Instruction, 0, len(block.Instrs))
	held, pos := f.code[block], token.NoPos
	if len(held) > 0 {
		pos = f.positions[held[0]]
	}
	statement := statementAt(all, pos)
	instrs := operandsFirst(block.Instrs)
	for i, instr := range instrs {
		if _, ok := instr.(*ssa.Phi); ok {
			continue
		}
		if known := position(instrs[i:]); known.IsValid() {
			pos = known
		}
		if next := statementAt(all, pos); next != statement {
			out, held, statement = append(out, held...), nil, next
		}
		f.positions[instr] = pos
		first := held
		switch instr := instr.(type) {
		case *ssa.DebugRef: // the end of an expression
			if copiedToBeBoxed(instr.X) {
				first, held = f.neededBy(instr, held)
				out = append(out, first...)
			}
			continue
		case ssa.Value, *ssa.Store, *ssa.MapUpdate:
			if statement >= 0 && canWait(instr) {
				held = append(held, instr)
				continue
			}
			first, held = f.neededBy(instr, held)
		case *ssa.If:
			for _, rest := range block.Dominees() {
				// The statement may go on after an && or an ||, whose value is a phi.
				if rest.Comment == "binop.done" && statementAt(all, rest.Instrs[0].Pos()) == statement {
					first, f.code[rest] = f.neededBy(instr, held)
				}
			}
		default:
			held = nil
		}
		out = append(append(out, first...), instr)
	}
	f.code[block] = out
}

// position returns the position of the first instruction. The load of a variable has
// none, so it takes that of the DebugRef that follows it.
func position(instrs []ssa.Instruction) token.Pos {
	if pos := instrs[0].Pos(); pos.IsValid() || len(instrs) == 1 {
		return pos
	}
	if v, ok := instrs[0].(ssa.Value); ok {
		if ref, ok := instrs[1].(*ssa.DebugRef); ok && ref.X == v {
			return ref.Pos()
		}
	}
	return token.NoPos
}

// canWait reports whether the compiler leaves an instruction until after the calls.
func canWait(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.UnOp:
		return instr.Op != token.ARROW
	case *ssa.Store:
		return literalAt(instr.Addr) != nil
	case *ssa.Slice:
		return literalAt(instr.X) != nil
	case *ssa.Convert:
		return !isSlice(instr.Type())
	case *ssa.BinOp, *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Field, *ssa.Index, *ssa.Lookup, *ssa.Extract,
		*ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface, *ssa.SliceToArrayPointer, *ssa.MakeClosure:
		return true
	}
	return false
}

// copiedToBeBoxed reports whether the compiler copies v before putting it in an
// interface. It makes that copy in source order, like a call, so v cannot be held
// back.
func copiedToBeBoxed(v ssa.Value) bool {
	if load, ok := v.(*ssa.UnOp); v.Referrers() == nil || ok && isLoad(load) && literalAt(load.X) == nil {
		return false
	}
	boxed := false
	for _, user := range *v.Referrers() {
		switch user := user.(type) {
		case *ssa.MakeInterface:
			boxed = true
		case *ssa.DebugRef:
			if user.Object() != nil {
				return false // it is a variable that is boxed, later on
			}
		}
	}
	return boxed && !boxedByValue(v.Type())
}

// boxedByValue reports whether the compiler puts a value in an interface without
// first giving it an address: a string, a slice, a number of 2 to 8 bytes, or a
// struct or an array that is just one of these.
func boxedByValue(t types.Type) bool {
	if inside := parts(t); !isSlice(t) && len(inside) == 1 && reprOf(inside[0]).Size() == reprOf(t).Size() {
		return boxedByValue(inside[0])
	}
	if is(t, types.IsInteger|types.IsFloat) {
		return reprOf(t).Size() > 1
	}
	return isSlice(t) || is(t, types.IsString)
}

// literalAt returns the composite literal that an address lies in, or nil.
func literalAt(address ssa.Value) ssa.Value {
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return literalAt(address.X)
	case *ssa.IndexAddr:
		return literalAt(address.X)
	case *ssa.Alloc:
		if address.Comment == "complit" || address.Comment == "slicelit" || address.Comment == "varargs" {
			return address
		}
	}
	return nil
}

// neededBy splits held into what must come before instr, and the rest.
func (f *function) neededBy(instr ssa.Instruction, held []ssa.Instruction) (first, rest []ssa.Instruction) {
	// An assignment could change what the held instructions read, so they all come first.
	if len(held) == 0 || len(held) > maxHeld || f.assigns(instr) {
		return held, nil
	}
	needed := map[ssa.Value]bool{}
	for _, operand := range operands(instr) {
		needed[operand] = true
	}
	for _, h := range slices.Backward(held) {
		provides, _ := h.(ssa.Value)
		if store, ok := h.(*ssa.Store); ok {
			provides = literalAt(store.Addr)
		}
		if !needed[provides] {
			rest = append(rest, h)
			continue
		}
		first = append(first, h)
		for _, operand := range operands(h) {
			needed[operand] = true
		}
	}
	slices.Reverse(first)
	slices.Reverse(rest)
	return first, rest
}

// assigns reports whether instr writes to memory, other than for new(x) or for
// an entry of a map literal.
func (f *function) assigns(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Store:
		variable, ok := instr.Addr.(*ssa.Alloc)
		return !ok || variable.Comment != "new" || variable.Pos() != instr.Pos()
	case *ssa.MapUpdate:
		literal, ok := instr.Map.(*ssa.MakeMap)
		return !ok || f.syntaxOf(literal) == nil || !within(instr.Pos(), f.syntaxOf(literal))
	}
	return false
}

// syntaxOf returns the expression that makes a map, or nil.
func (f *function) syntaxOf(made *ssa.MakeMap) ast.Expr {
	syntax, known := f.mapSyntax[made]
	if known {
		return syntax
	}
	for _, user := range *made.Referrers() {
		if ref, ok := user.(*ssa.DebugRef); ok && ref.Object() == nil {
			syntax = ref.Expr
			break
		}
	}
	if f.mapSyntax == nil {
		f.mapSyntax = map[*ssa.MakeMap]ast.Expr{}
	}
	f.mapSyntax[made] = syntax
	return syntax
}

func within(pos token.Pos, node ast.Node) bool { return node.Pos() <= pos && pos < node.End() }

// operandsFirst corrects the order of f()[g()] on a string or an array, where go/ssa calls g first.
func operandsFirst(instrs []ssa.Instruction) []ssa.Instruction {
	instrs = slices.Clone(instrs)
	for end := 1; end < len(instrs); end++ {
		ref, ok := instrs[end].(*ssa.DebugRef)
		if _, indexes := instrs[end-1].(*ssa.Index); !ok || !indexes {
			continue
		}
		expr, ok := ref.Expr.(*ast.IndexExpr)
		if !ok {
			continue
		}
		// Going back: the operand's instructions, then the index's, which end in a DebugRef.
		middle := end - 1
		for middle > 0 && (!instrs[middle-1].Pos().IsValid() || within(instrs[middle-1].Pos(), expr.X)) {
			middle--
		}
		if middle == 0 || !within(instrs[middle-1].Pos(), expr.Index) {
			continue
		}
		start := middle
		for i := middle - 1; i >= 0; i-- {
			if pos := position(instrs[i:]); within(pos, expr.Index) {
				start = i
			} else if pos.IsValid() {
				break
			}
		}
		copy(instrs[start:], slices.Concat(instrs[middle:end-1], instrs[start:middle]))
	}
	return instrs
}

func operands(instr ssa.Instruction) []ssa.Value {
	pointers := instr.Operands(make([]*ssa.Value, 0, 4))
	all := make([]ssa.Value, 0, len(pointers))
	for _, operand := range pointers {
		if *operand != nil {
			all = append(all, *operand)
		}
	}
	return all
}
