package normal

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A function is code to walk at the place of a call.
type function struct {
	receiver  *ast.FieldList
	signature *ast.FuncType
	body      *ast.BlockStmt
	in        *source.Declaration
	scope     *scope // around a literal
}

func declared(d *source.Declaration) *function {
	return &function{receiver: d.Func.Recv, signature: d.Func.Type, body: d.Func.Body, in: d}
}

// A frame is the function that is being walked.
type frame struct {
	in      *source.Declaration
	scope   *scope
	results []*cell // if they have names
	count   int     // of its results
	deliver func(at ast.Node, results []*node)
}

// enter walks a function that the exercise asks for.
func (b *builder) enter(d *source.Declaration) {
	b.frame, b.isQuiet = frame{in: d}, d.Func.Type.Results.NumFields() > 0
	b.callback(d.Func, declared(d))
}

// callback walks a function that other code calls.
func (b *builder) callback(at ast.Node, f *function) *node {
	var arguments []*cell
	for i := range f.receiver.NumFields() + f.signature.Params.NumFields() {
		arguments = append(arguments, b.newCell(at, b.node(at, "argument "+strconv.Itoa(len(b.active))+"."+strconv.Itoa(i))))
	}
	b.walk(f, arguments, func(at ast.Node, results []*node) { b.effect(b.node(at, opReturn, results...)) })
	return b.node(at, "func")
}

// inline walks a helper with the arguments of a call. Its results go to deliver, unless that is nil.
func (b *builder) inline(call *ast.CallExpr, f *function, receiver ast.Expr, deliver func(ast.Node, []*node)) {
	list := call.Args
	if receiver != nil {
		list = append([]ast.Expr{receiver}, list...)
	}
	var arguments []*cell
	again := b.node(call, "recursion")
	for _, e := range list {
		c := b.argument(e)
		arguments, again.kids = append(arguments, c), append(again.kids, b.read(c))
	}
	if deliver == nil {
		deliver = func(ast.Node, []*node) {}
	}
	if !b.walk(f, arguments, deliver) {
		b.effect(again)
		deliver(call, spread(again, f.signature.Results.NumFields()))
	}
}

// argument returns what a helper's parameter stands for: the caller's own variable, if it gets its address.
func (b *builder) argument(e ast.Expr) *cell {
	if address, ok := e.(*ast.UnaryExpr); ok && address.Op == token.AND {
		if c := b.cellOf(address.X); c != nil {
			return c
		}
	}
	if f, receiver := b.callee(e); f != nil && receiver == nil {
		c := b.newCell(e, b.node(e, "func"))
		c.closure = f
		return c
	}
	return b.newCell(e, b.expr(e))
}

// walk reports false if the function is being walked already.
func (b *builder) walk(f *function, arguments []*cell, deliver func(ast.Node, []*node)) bool {
	if f.body == nil || slices.Contains(b.active, f.body) {
		return false
	}
	defer func(outer frame, under *guard) {
		b.frame, b.under, b.active = outer, under, b.active[:len(b.active)-1]
	}(b.frame, b.under)
	b.frame, b.active = frame{in: f.in, scope: f.scope, count: f.signature.Results.NumFields(), deliver: deliver}, append(b.active, f.body)
	i := 0
	for _, field := range slices.Concat(fieldsOf(f.receiver), fieldsOf(f.signature.Params)) {
		for j, name := range field.Names {
			if i+j < len(arguments) {
				b.bind(name.Name, arguments[i+j])
			} else {
				b.bind(name.Name, b.newCell(name, b.zero(name, field.Type)))
			}
		}
		i += max(1, len(field.Names))
	}
	for _, field := range fieldsOf(f.signature.Results) {
		for _, name := range field.Names {
			c := b.newCell(name, b.zero(name, field.Type))
			b.bind(name.Name, c)
			b.results = append(b.results, c)
		}
	}
	b.block(f.body.List)
	return true
}

func fieldsOf(list *ast.FieldList) []*ast.Field {
	if list == nil {
		return nil
	}
	return list.List
}

// leave walks a return. If it returns what a helper does, the helper's returns stand in its place.
func (b *builder) leave(s *ast.ReturnStmt) {
	if len(s.Results) == 1 {
		if call, ok := s.Results[0].(*ast.CallExpr); ok {
			if f, receiver := b.callee(call.Fun); f != nil {
				b.inline(call, f, receiver, b.deliver)
				return
			}
		}
	}
	results := b.values(s.Results, max(1, b.count))
	if len(results) == 0 {
		for _, c := range b.results {
			results = append(results, b.read(c))
		}
	}
	if len(results) > 0 {
		b.deliver(s, results)
	}
}

// callee returns the author's helper that e names, or nil. The receiver is nil unless it is a method.
func (b *builder) callee(e ast.Expr) (f *function, receiver ast.Expr) {
	var d *source.Declaration
	switch e := ast.Unparen(e).(type) {
	case *ast.FuncLit:
		return &function{signature: e.Type, body: e.Body, in: b.in, scope: b.scope}, nil
	case *ast.Ident:
		if c := b.scope.find(e.Name); c != nil {
			return c.closure, nil
		}
		d = b.find(e.Name, b.in)
	case *ast.SelectorExpr:
		if pkg := b.packageOf(e.X); pkg != "" {
			d = b.findIn(pkg, e.Sel.Name)
		} else if b.fields[e.Sel.Name] == nil {
			d, receiver = b.find("."+e.Sel.Name, b.in), e.X
		}
	}
	if d == nil || !b.isHelper(d) {
		return nil, nil
	}
	return declared(d), receiver
}

// nameClosure reports whether s gives a name to a function literal, which is then a helper like any other.
func (b *builder) nameClosure(s *ast.AssignStmt) bool {
	name, isName := s.Lhs[0].(*ast.Ident)
	literal, isLiteral := s.Rhs[0].(*ast.FuncLit)
	if !isName || !isLiteral || len(s.Lhs) > 1 {
		return false
	}
	c := b.scope.find(name.Name)
	if c == nil || s.Tok == token.DEFINE {
		c = b.newCell(name, b.node(name, "func"))
		b.bind(name.Name, c)
	}
	c.closure, _ = b.callee(literal)
	return true
}

// call returns as many results as are wanted.
func (b *builder) call(e *ast.CallExpr, wanted int) []*node {
	f, receiver := b.callee(e.Fun)
	if f == nil {
		return spread(b.foreignCall(e), wanted)
	}
	results := make([]*node, wanted)
	for i := range results {
		results[i] = b.variable(e)
		results[i].v.firstSeen = true
	}
	b.inline(e, f, receiver, func(at ast.Node, returned []*node) {
		for i, value := range returned[:min(wanted, len(returned))] {
			b.give(at, results[i], value)
		}
	})
	return results
}

func spread(n *node, count int) (values []*node) {
	for i := range count {
		values = append(values, nth(i, n))
	}
	return values
}

// foreignCall is a conversion, or a call of the library, of given code or of another question's function.
func (b *builder) foreignCall(e *ast.CallExpr) *node {
	f, arguments := b.expr(e.Fun), b.values(e.Args, 1)
	isEmpty := len(arguments) == 1 || len(arguments) > 1 && arguments[1].op == opNumber && arguments[1].number == 0
	switch {
	case (f.op == "make" || f.op == "new") && isEmpty:
		return b.zero(e, e.Args[0])
	case isNumeric(f.op) && len(arguments) == 1 && arguments[0].op == opNumber:
		return arguments[0]
	case f.op == opVariable || len(f.kids) > 0 && f.op[0] != '.':
		return b.node(e, "call", append([]*node{f}, arguments...)...)
	}
	n := b.node(e, f.op, slices.Concat(f.kids, arguments)...)
	if len(e.Args) > 0 && isAddress(e.Args[len(e.Args)-1]) {
		b.effect(n) // as fmt.Scan has, whether its results are used or not
	}
	return n
}

func isAddress(e ast.Expr) bool {
	address, ok := e.(*ast.UnaryExpr)
	return ok && address.Op == token.AND
}
