package mutate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

// mistakenFor lists what people write by mistake in place of an operator or a keyword.
// For <, that is <=, which is off by one, and >, which is the wrong way round.
func mistakenFor(op token.Token) []token.Token {
	return map[token.Token][]token.Token{
		token.LSS: {token.LEQ, token.GTR}, token.LEQ: {token.LSS, token.GEQ},
		token.GTR: {token.GEQ, token.LSS}, token.GEQ: {token.GTR, token.LEQ},
		token.EQL: {token.NEQ}, token.NEQ: {token.EQL},
		token.LAND: {token.LOR}, token.LOR: {token.LAND},
		token.ADD: {token.SUB}, token.SUB: {token.ADD},
		token.MUL: {token.ADD}, token.QUO: {token.MUL}, token.REM: {token.QUO},
		token.AND: {token.OR}, token.OR: {token.AND}, token.XOR: {token.OR},
		token.SHL: {token.SHR}, token.SHR: {token.SHL},
		token.ADD_ASSIGN: {token.SUB_ASSIGN, token.ASSIGN}, token.SUB_ASSIGN: {token.ADD_ASSIGN, token.ASSIGN},
		token.MUL_ASSIGN: {token.ADD_ASSIGN, token.ASSIGN}, token.QUO_ASSIGN: {token.MUL_ASSIGN},
		token.REM_ASSIGN: {token.QUO_ASSIGN},
		token.INC:        {token.DEC}, token.DEC: {token.INC},
		token.BREAK: {token.CONTINUE}, token.CONTINUE: {token.BREAK},
	}[op]
}

// visit adds the mutants of one node, and reports whether to go on to those inside it.
func (m *mutator) visit(n ast.Node, stack []ast.Node) bool {
	if m.cannotMatter(n, stack) {
		return false
	}
	switch n := n.(type) {
	case *ast.BinaryExpr:
		m.operator(n, n.OpPos, n.Op)
		if n.Op == token.LAND || n.Op == token.LOR {
			m.replace(n, n, m.source(n.X))
			m.replace(n, n, m.source(n.Y))
		}
	case *ast.UnaryExpr:
		if n.Op == token.NOT || n.Op == token.SUB {
			m.replace(n, n, m.source(n.X))
		}
	case *ast.AssignStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.IncDecStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.BranchStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.BasicLit, *ast.Ident:
		m.constant(surroundings(n, stack), n.(ast.Expr))
	case *ast.CallExpr:
		m.call(n, stack)
	case *ast.IndexExpr:
		if inner, ok := n.X.(*ast.IndexExpr); ok {
			m.swap(n, []ast.Expr{inner.Index, n.Index})
		}
	case *ast.CompositeLit:
		if len(n.Elts) == 2 {
			m.swap(n, n.Elts)
		}
	case *ast.ReturnStmt:
		m.swap(n, n.Results)
	case *ast.RangeStmt:
		m.shorten(n)
	case *ast.BlockStmt:
		m.drop(n.List)
	case *ast.CaseClause:
		m.drop(n.Body)
	case *ast.CommClause:
		m.drop(n.Body)
	}
	return true
}

// cannotMatter reports whether no case could tell a change to n: it is a type, the
// text of a panic, the capacity of a slice, or a result beside an error.
func (m *mutator) cannotMatter(n ast.Node, stack []ast.Node) bool {
	if e, ok := n.(ast.Expr); ok && m.info.Types[e].IsType() {
		return true
	}
	if len(stack) == 0 {
		return false
	}
	if r, ok := stack[len(stack)-1].(*ast.ReturnStmt); ok {
		last := r.Results[len(r.Results)-1]
		return n != last && m.isSurelyAnError(last)
	}
	call, ok := stack[len(stack)-1].(*ast.CallExpr)
	return ok && (m.builtin(call) == "panic" || m.builtin(call) == "make" && len(call.Args) == 3 && n == call.Args[2])
}

// isSurelyAnError reports whether e is a new error, or one of the package's variables.
func (m *mutator) isSurelyAnError(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		return slices.Contains([]string{"errors.New", "fmt.Errorf"}, m.source(e.Fun))
	case *ast.Ident:
		v, ok := m.info.Uses[e].(*types.Var)
		return ok && v.Kind() == types.PackageVar && v.Type() == types.Universe.Lookup("error").Type()
	}
	return false
}

// surroundings returns what is shown of a change to a small expression: the
// expression or the simple statement that holds it.
func surroundings(n ast.Node, stack []ast.Node) ast.Node {
	if len(stack) > 0 {
		switch parent := stack[len(stack)-1].(type) {
		case ast.Expr, *ast.AssignStmt, *ast.ReturnStmt, *ast.ValueSpec:
			return parent
		}
	}
	return n
}

func (m *mutator) builtin(call *ast.CallExpr) string {
	name, _ := call.Fun.(*ast.Ident)
	if builtin, ok := m.info.Uses[name].(*types.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

func (m *mutator) operator(n ast.Node, at token.Pos, op token.Token) {
	for _, other := range mistakenFor(op) {
		m.change(n, at, at+token.Pos(len(op.String())), other.String())
	}
}

// constant moves a number by one, negates a truth value and empties a text.
func (m *mutator) constant(shown ast.Node, n ast.Expr) {
	v := m.info.Types[n].Value
	if v == nil {
		return
	}
	switch v.Kind() {
	case constant.Bool:
		m.replace(shown, n, strconv.FormatBool(!constant.BoolVal(v)))
	case constant.String:
		m.replace(shown, n, `""`)
	case constant.Int, constant.Float:
		if whole, err := strconv.ParseInt(m.source(n), 0, 32); err == nil {
			m.replace(shown, n, number(whole+1))
			m.replace(shown, n, number(whole-1))
		} else {
			m.replace(shown, n, "("+m.source(n)+" + 1)")
			m.replace(shown, n, "("+m.source(n)+" - 1)")
		}
	}
}

// number writes n so that it can follow any operator.
func number(n int64) string {
	if n < 0 {
		return "(" + strconv.FormatInt(n, 10) + ")"
	}
	return strconv.FormatInt(n, 10)
}

func (m *mutator) call(n *ast.CallExpr, stack []ast.Node) {
	switch m.builtin(n) {
	case "min":
		m.replace(n, n.Fun, "max")
	case "max":
		m.replace(n, n.Fun, "min")
	case "len":
		m.replace(surroundings(n, stack), n, "("+m.source(n)+" - 1)")
	case "make":
	default:
		m.swap(n, n.Args)
	}
}

// swap exchanges each of list with the next that has the same type.
func (m *mutator) swap(shown ast.Node, list []ast.Expr) {
	for i, a := range list {
		t := m.info.TypeOf(a)
		j := slices.IndexFunc(list[i+1:], func(b ast.Expr) bool { return t != nil && types.Identical(t, m.info.TypeOf(b)) })
		if j >= 0 {
			b := list[i+1+j]
			m.change(shown, a.Pos(), b.End(), m.source(b)+m.between(a.End(), b.Pos())+m.source(a))
		}
	}
}

// A header is the part of a range statement from the keyword to its operand.
type header struct{ *ast.RangeStmt }

func (h header) Pos() token.Pos { return h.Range }
func (h header) End() token.Pos { return h.X.End() }

// shorten makes a range loop run one time less.
func (m *mutator) shorten(n *ast.RangeStmt) {
	t := m.info.TypeOf(n.X)
	if t == nil {
		return
	}
	operand := m.source(n.X)
	basic, _ := t.Underlying().(*types.Basic)
	_, slice := t.Underlying().(*types.Slice)
	switch {
	case basic != nil && basic.Info()&types.IsInteger != 0:
		if m.info.Types[n.X].Value == nil { // a constant has its own mutants
			m.replace(header{n}, n.X, operand+" - 1")
		}
	case slice || basic != nil:
		// Neither form panics on an empty operand, since a panic would make the mutant too easy to catch.
		m.replace(header{n}, n.X, operand+"[min(1, len("+operand+")):]")
		m.replace(header{n}, n.X, operand+"[:max(0, len("+operand+")-1)]")
	}
}

// drop removes each simple statement in turn. A compound statement is kept,
// since those inside it are removed in their turn.
func (m *mutator) drop(list []ast.Stmt) {
	for i, s := range list {
		m.dropLocking(list[i:])
		switch s := s.(type) {
		case *ast.AssignStmt:
			if s.Tok != token.DEFINE {
				m.replace(s, s, "")
			}
		case *ast.ExprStmt, *ast.IncDecStmt, *ast.BranchStmt, *ast.ReturnStmt, *ast.DeferStmt, *ast.SendStmt, *ast.GoStmt:
			m.replace(s, s, "")
		}
	}
}
