package lower

// yaegi takes time for every statement and every variable, so fewer are written:
//
//   - A value that is used only once is folded: it is written as an expression
//     inside its user, provided that nothing between them writes to memory.
//   - An address stays an expression, such as V1[V2].F0.
//   - Variadic arguments often skip the array that go/ssa puts them in (variadic.go).

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// analyse finds the users of each value, and the values that can be folded.
func (f *function) analyse() {
	f.users = make(map[ssa.Value][]ssa.Instruction, len(f.positions))
	for _, block := range f.blocks {
		f.code[block] = f.dropVariadicArrays(f.code[block])
	}
	for _, block := range f.blocks {
		for _, instr := range f.code[block] {
			for _, operand := range f.operands(instr) {
				f.users[operand] = append(f.users[operand], instr)
			}
		}
	}
	for _, block := range f.blocks {
		f.fold(f.code[block])
	}
}

// operands returns what the lowered form of instr reads. A jump reads what it
// gives to the phis of its target.
func (f *function) operands(instr ssa.Instruction) []ssa.Value {
	switch instr := instr.(type) {
	case *ssa.Call:
		if element := f.appended[instr]; element != nil {
			return []ssa.Value{instr.Call.Args[0], element}
		}
	case *ssa.Slice:
		if elements := f.packed[instr]; elements != nil {
			return elements
		}
	case *ssa.Jump, *ssa.If:
		all := operands(instr)
		for _, target := range instr.Block().Succs {
			for _, source := range edge(instr.Block(), target) {
				all = append(all, source)
			}
		}
		return all
	}
	return operands(instr)
}

// fold marks the values of a block that can be folded. It goes backwards, and
// evaluated maps each instruction to the index of the statement that it ends up in.
func (f *function) fold(code []ssa.Instruction) {
	evaluated := make(map[ssa.Instruction]int, len(code))
	barrier := len(code) // the next instruction that may write to memory
	for i, instr := range slices.Backward(code) {
		evaluated[instr] = i
		if v, ok := instr.(ssa.Value); ok && len(f.users[v]) == 1 {
			user := f.users[v][0]
			if at, here := evaluated[user]; here && at <= barrier && f.foldable(v, user) {
				f.folded[v], evaluated[instr] = true, at
			}
		}
		if call, ok := instr.(*ssa.Call); ok && f.usedAtOnce(call, code[i+1:]) {
			f.folded[call] = true
		}
		if writes(instr) {
			barrier = i
		}
	}
}

// usedAtOnce reports whether the only user of a call's result is the next instruction.
// The result then needs no register.
func (f *function) usedAtOnce(call *ssa.Call, rest []ssa.Instruction) bool {
	if t := f.typeOfValue(call); t == nil || isOpaque(t) || f.large(call.Type()) || !slices.Equal(f.users[call], rest[:1]) {
		return false
	}
	called := builtinName(&call.Call) == "" && !f.listsCalls() // or else the slots may be used in between
	switch next := rest[0].(type) {
	case *ssa.BinOp:
		return called && is(call.Type(), types.IsNumeric) && (!f.folded[next] || endsWith(next, rest[1]))
	case *ssa.Jump:
		return f.appended[call] != nil
	}
	return called && endsWith(call, rest[0])
}

// endsWith reports whether an instruction is an if that tests v, or a return of v alone.
func endsWith(v ssa.Value, last ssa.Instruction) bool {
	switch last := last.(type) {
	case *ssa.If:
		return last.Cond == v
	case *ssa.Return:
		return slices.Equal(last.Results, []ssa.Value{v})
	}
	return false
}

// writes reports whether memory may change during an instruction. Other goroutines run during one on a channel.
func writes(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Call:
		if name := builtinName(&instr.Call); name != "len" && name != "cap" {
			return true
		}
		_, ofChannel := instr.Call.Args[0].Type().Underlying().(*types.Chan)
		return ofChannel
	case *ssa.UnOp:
		return instr.Op == token.ARROW
	case *ssa.Select:
		return true
	case ssa.Value:
		return false
	}
	return true
}

// foldable reports whether v can be written inside its only user.
func (f *function) foldable(v ssa.Value, user ssa.Instruction) bool {
	if isAddress(v) {
		return !f.byHost(v) && accesses(user, v) && (!isAddress(user) || f.folded[user.(ssa.Value)])
	}
	if t := f.typeOfValue(v); t == nil || f.large(v.Type()) || isOpaque(t) {
		return false
	}
	if branch, ok := user.(*ssa.If); ok {
		return branch.Cond == v && (isLoad(v) || f.isPlainComparison(v))
	}
	return (isLoad(v) || isArithmetic(v)) && f.readsOnce(user)
}

// readsOnce reports whether values can be folded into instr. Its statement must name
// each operand only once, in a place where yaegi accepts any expression.
func (f *function) readsOnce(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.IndexAddr, *ssa.FieldAddr:
		return f.Unchecked && f.folded[instr.(ssa.Value)]
	case *ssa.BinOp:
		return isArithmetic(instr) || f.isPlainComparison(instr)
	case *ssa.Call:
		name := builtinName(&instr.Call)
		return name == "" && !instr.Call.IsInvoke() || name == "len" || name == "append"
	case *ssa.Store:
		return isAddress(instr.Addr) || len(f.users[instr.Addr]) != 1
	case *ssa.Jump, *ssa.Return, *ssa.MapUpdate, *ssa.Lookup, *ssa.MakeInterface, *ssa.Slice:
		return true
	}
	return false
}

func isAddress(node any) bool {
	switch node.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return true
	}
	return false
}

// accesses reports whether instr uses an address only to reach what is there.
func accesses(instr ssa.Instruction, address ssa.Value) bool {
	switch instr := instr.(type) {
	case *ssa.Store:
		return instr.Val != address
	case *ssa.UnOp:
		return instr.Op == token.MUL
	}
	return isAddress(instr)
}

func isLoad(v ssa.Value) bool {
	load, ok := v.(*ssa.UnOp)
	return ok && load.Op == token.MUL
}

// isArithmetic reports whether v computes an int from ints or a float64 from float64s, and cannot panic.
// yaegi mistakes the type of other nested operations.
func isArithmetic(v ssa.Value) bool {
	switch v := v.(type) {
	case *ssa.BinOp:
		divisor, _ := smallConstant(v.Y)
		isFloat := v.Type().Underlying() == types.Typ[types.Float64]
		switch v.Op {
		case token.ADD, token.SUB, token.MUL:
			return isInt(v) || isFloat
		case token.QUO, token.REM:
			return isInt(v) && divisor > 0 || isFloat
		}
	case *ssa.Call:
		if builtinName(&v.Call) == "len" {
			return isSlice(v.Call.Args[0].Type())
		}
	}
	return false
}

// isPlainComparison reports whether v is a comparison that yaegi makes, and not the host.
func (f *function) isPlainComparison(v ssa.Value) bool {
	op, ok := v.(*ssa.BinOp)
	if !ok || !isComparison(op.Op) {
		return false
	}
	t := f.typeOf(op.X.Type())
	canBeNil := t.Repr == machine.PointerRepr || t.Repr == machine.IfaceRepr || t.Kind == reflect.Slice
	return is(op.X.Type(), types.IsNumeric|types.IsString) || canBeNil && (isZero(op.X) || isZero(op.Y))
}
