package lower

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func (f *function) unary(instr *ssa.UnOp) {
	switch instr.Op {
	case token.MUL:
		f.load(instr)
	case token.ARROW:
		f.callHost(f.m.Receive(f.typeOf(instr.X.Type()), f.origin()), f.operand(instr.X))
		f.readResults(instr)
	default:
		f.define(instr, unaryExpr{instr.Op, f.value(instr.X)})
	}
}

func (f *function) binary(instr *ssa.BinOp) {
	t := instr.X.Type()
	n, small := smallConstant(instr.Y)
	switch instr.Op {
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		f.define(instr, f.comparison(instr, instr.Op))
		return
	case token.ADD:
		if is(t, types.IsString) {
			f.callHost(f.m.Concat(f.typeOf(t), f.pos), f.arguments(instr.X, instr.Y)...)
			f.readResults(instr)
			return
		}
	case token.QUO, token.REM:
		if is(t, types.IsInteger) && (!small || n == 0) {
			f.failIf(equals(f.value(instr.Y), number(0)), f.m.RuntimeError("integer divide by zero", f.pos))
		}
	case token.SHL, token.SHR:
		if !small && !is(instr.Y.Type(), types.IsUnsigned) {
			f.failIf(negative(f.value(instr.Y)), f.m.RuntimeError("negative shift amount", f.pos))
		}
	}
	f.define(instr, f.infix(instr, instr.Op))
}

// infix writes a constant as a number where it can, because yaegi reads that faster than a variable. It
// never writes two, which yaegi would work out for itself.
func (f *function) infix(instr *ssa.BinOp, op token.Token) expr {
	x, y := instr.X, instr.Y
	if _, ok := x.(*ssa.Const); ok && isInt(instr) && (op == token.ADD || op == token.MUL) {
		x, y = y, x
	}
	if n, ok := smallConstant(y); ok && (isComparison(op) || n > 0 && isInt(y)) {
		return binaryExpr{f.value(x), op, number(n)}
	}
	return binaryExpr{f.value(x), op, f.value(y)}
}

func isComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

// comparison returns the expression that compares the operands of instr with op.
func (f *function) comparison(instr *ssa.BinOp, op token.Token) expr {
	x, y := instr.X, instr.Y
	if isZero(x) {
		x, y = y, x
	}
	t := f.typeOf(x.Type())
	f.chargeCopy(x.Type())
	switch {
	case isZero(y) && t.Repr == machine.IfaceRepr:
		return binaryExpr{fieldExpr{f.value(x), "T"}, op, number(0)}
	case isZero(y) && (t.Repr == machine.PointerRepr || !t.Comparable):
		return binaryExpr{f.value(x), op, nilIdent}
	case is(x.Type(), types.IsNumeric|types.IsString): // yaegi compares anything else as interfaces, which allocates
		return f.infix(instr, op)
	}
	f.callHost(f.m.Compare(t, f.pos), f.arguments(instr.X, instr.Y)...)
	if op == token.NEQ {
		return unaryExpr{token.NOT, f.slot(0, boolType)}
	}
	return f.slot(0, boolType)
}

func (f *function) convert(instr *ssa.Convert) {
	from, to := f.typeOf(instr.X.Type()), f.typeOf(instr.Type())
	switch {
	case from.Repr == to.Repr:
		f.values[instr] = f.value(instr.X)
	case is(instr.Type(), types.IsNumeric):
		f.define(instr, callExpr{f.typeExpr(to.Repr), f.value(instr.X)})
	default:
		f.callHost(f.m.ConvertText(from, to, f.pos), f.operand(instr.X))
		f.readResults(instr)
	}
}
