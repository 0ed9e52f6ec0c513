package lower

import (
	"go/token"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// An expr is an expression of the core. It has no parentheses: the printer adds them.
type expr interface {
	print(*printer)
	uses(variable) bool
}

type (
	variable struct{ *machine.Var } // a register, a slot, a constant or a package variable
	ident    string                 // a type, a built-in function, or nil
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
	indexExpr  struct{ x, index expr }
	callExpr   struct{ fun, x expr } // a conversion, new, len or cap
	appendExpr struct{ slice, element expr }
)

func (e variable) uses(v variable) bool   { return e == v }
func (ident) uses(variable) bool          { return false }
func (number) uses(variable) bool         { return false }
func (e unaryExpr) uses(v variable) bool  { return e.x.uses(v) }
func (e binaryExpr) uses(v variable) bool { return e.x.uses(v) || e.y.uses(v) }
func (e fieldExpr) uses(v variable) bool  { return e.x.uses(v) }
func (e indexExpr) uses(v variable) bool  { return e.x.uses(v) || e.index.uses(v) }
func (e callExpr) uses(v variable) bool   { return e.x.uses(v) }
func (e appendExpr) uses(v variable) bool { return e.slice.uses(v) || e.element.uses(v) }

const untypedPointer, nilIdent ident = "U", "nil"

// A stmt is a statement or a declaration of the core.
type stmt interface{ printLine(*printer) }

type (
	assignStmt struct{ to, from expr }
	incStmt    struct{ x variable }
	decStmt    struct{ x variable }
	label      string
	gotoStmt   struct{ to label }
	returnStmt struct{}

	// The body of an ifStmt has no label, no return and no call with a callee,
	// so the passes that look for those need not enter it.
	ifStmt struct {
		condition expr
		body      []stmt
	}
	callStmt struct {
		name   string
		callee *function // nil unless it is one of the program's functions
	}
	varDecl struct {
		names []string
		typ   expr
	}
	funcDecl struct {
		name string
		body []stmt
	}
)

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
