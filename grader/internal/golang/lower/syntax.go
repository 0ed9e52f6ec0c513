package lower

import (
	"go/token"
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// An expr is an expression of the core. It has no parentheses: the printer adds them.
type expr interface {
	print(*printer)
	variables(yield func(variable))
}

type (
	variable struct{ *machine.Var } // a register, a slot, a constant or a package variable
	ident    string                 // a basic type, a built-in function, or nil
	number   int

	unaryExpr struct {
		op token.Token
		x  expr
	}
	binaryExpr struct {
		x  expr
		op token.Token
		y  expr
	}
	fieldExpr struct {
		x    expr
		name string
	}
	indexExpr struct{ x, index expr }
	callExpr  struct{ fun, x expr } // a conversion, len or cap
	reprExpr  struct {              // a type that the host exports
		ident
		repr reflect.Type
	}
)

func (e variable) variables(yield func(variable))   { yield(e) }
func (ident) variables(func(variable))              {}
func (number) variables(func(variable))             {}
func (e unaryExpr) variables(yield func(variable))  { e.x.variables(yield) }
func (e binaryExpr) variables(yield func(variable)) { e.x.variables(yield); e.y.variables(yield) }
func (e fieldExpr) variables(yield func(variable))  { e.x.variables(yield) }
func (e indexExpr) variables(yield func(variable))  { e.x.variables(yield); e.index.variables(yield) }
func (e callExpr) variables(yield func(variable))   { e.x.variables(yield) }

func uses(e expr, v variable) (found bool) {
	e.variables(func(other variable) { found = found || other == v })
	return found
}

const untypedPointer, nilIdent ident = "U", "nil"

// A stmt is a statement of the core.
type stmt interface{ isStmt() }

type (
	assignStmt struct{ to, from expr }
	hostStmt   []machine.Action // carried out in order
	label      string
	gotoStmt   struct{ to label }
	returnStmt struct{}

	// The body of an ifStmt has no label, no return and no call,
	// so the passes that look for those need not enter it.
	ifStmt struct {
		condition expr
		body      []stmt
	}
	callStmt struct{ callee *function }
	// A dynamicStmt calls the function value in Env, or a method of the interface in the first slot.
	dynamicStmt struct {
		callKind
		pos token.Pos
	}
)

func (assignStmt) isStmt()  {}
func (hostStmt) isStmt()    {}
func (label) isStmt()       {}
func (gotoStmt) isStmt()    {}
func (returnStmt) isStmt()  {}
func (ifStmt) isStmt()      {}
func (callStmt) isStmt()    {}
func (dynamicStmt) isStmt() {}

func ask(op machine.Op) hostStmt { return hostStmt{{Op: op}} }

// pointerOf returns p if e is *p.
func pointerOf(e expr) (p expr, ok bool) {
	star, ok := e.(unaryExpr)
	return star.x, ok && star.op == token.MUL
}

// field selects a field. As in Go, a pointer need not be dereferenced first.
func field(of expr, index int) expr {
	if pointer, ok := pointerOf(of); ok {
		of = pointer
	}
	return fieldExpr{of, fieldName(index)}
}

func addressOf(place expr) operand {
	return operand{callExpr{untypedPointer, unaryExpr{token.AND, place}}, pointerType}
}

func equals(x, y expr) expr { return binaryExpr{x, token.EQL, y} }
func negative(x expr) expr  { return binaryExpr{x, token.LSS, number(0)} }

// isSimple reports whether e is a variable or a number.
func isSimple(e expr) bool {
	switch e.(type) {
	case variable, number:
		return true
	}
	return false
}
