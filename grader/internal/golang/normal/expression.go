package normal

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"
	"path"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// expr returns the value of e, which is not nil.
func (b *builder) expr(e ast.Expr) *node {
	if b.nodes > maxNodes {
		return b.node(e, "unknown")
	}
	if f, _ := b.callee(e); f != nil {
		return b.callback(e, f)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return b.expr(e.X)
	case *ast.StarExpr:
		return b.expr(e.X)
	case *ast.BasicLit:
		return b.constant(e)
	case *ast.Ident:
		if c := b.cellOf(e); c != nil {
			return b.read(c)
		}
		return b.node(e, b.shape(e, 0))
	case *ast.SelectorExpr:
		return b.selector(e)
	case *ast.CallExpr:
		return b.call(e, 1)[0]
	case *ast.UnaryExpr:
		return b.unary(e)
	case *ast.BinaryExpr:
		return b.binary(e, e.Op.String(), b.expr(e.X), b.expr(e.Y))
	case *ast.IndexExpr:
		return b.node(e, "index", b.expr(e.X), b.expr(e.Index))
	case *ast.SliceExpr:
		return b.slice(e)
	case *ast.TypeAssertExpr:
		return b.node(e, "as "+b.shape(e.Type, 0), b.expr(e.X))
	case *ast.CompositeLit:
		return b.composite(e)
	}
	return b.node(e, b.shape(e, 0))
}

// values returns those of a list, in which one expression may stand for all that are wanted.
func (b *builder) values(list []ast.Expr, wanted int) (values []*node) {
	if len(list) == 1 {
		if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
			return b.call(call, wanted)
		}
	}
	for _, e := range list {
		values = append(values, b.expr(e))
	}
	for len(list) == 1 && len(values) < wanted {
		values = append(values, nth(len(values), values[0]))
	}
	return values
}

func (b *builder) constant(e *ast.BasicLit) *node {
	text, _ := strconv.Unquote(e.Value) // one that is not closed counts as empty
	if e.Kind == token.CHAR && text != "" {
		return b.number(e, int64([]rune(text)[0]))
	}
	if whole, err := strconv.ParseInt(e.Value, 0, 64); err == nil {
		return b.number(e, whole)
	}
	if x, err := strconv.ParseFloat(e.Value, 64); err == nil {
		if x == math.Trunc(x) && x < math.MaxInt32 {
			return b.number(e, int64(x))
		}
		text = strconv.FormatFloat(x, 'g', -1, 64)
	}
	n := b.node(e, opText)
	n.text = text
	return n
}

func (b *builder) unary(e *ast.UnaryExpr) *node {
	x := b.expr(e.X)
	switch e.Op {
	case token.AND:
		if c := b.cellOf(e.X); c != nil && c.value.v.isConstant() { // it would be taken for that constant
			b.give(e, c.value, b.node(e, "through a pointer"))
		}
		return x
	case token.SUB:
		return b.node(e, "-", b.number(e, 0), x)
	}
	return b.node(e, e.Op.String(), x)
}

// binary writes every comparison with < or ==.
func (b *builder) binary(at ast.Node, operator string, x, y *node) *node {
	switch operator {
	case ">":
		return b.node(at, opLess, y, x)
	case ">=":
		return b.node(at, opNot, b.node(at, opLess, x, y))
	case "<=":
		return b.node(at, opNot, b.node(at, opLess, y, x))
	case "!=":
		return b.node(at, opNot, b.node(at, opEqual, x, y))
	}
	return b.node(at, operator, x, y)
}

func (b *builder) slice(e *ast.SliceExpr) *node {
	x := b.expr(e.X)
	low, high := b.number(e, 0), b.node(e, opLen, x)
	if e.Low != nil {
		low = b.expr(e.Low)
	}
	if e.High != nil {
		high = b.expr(e.High)
	}
	return b.node(e, "slice", x, low, high)
}

// selector knows a field of the author's by its type alone.
func (b *builder) selector(e *ast.SelectorExpr) *node {
	if pkg := b.packageOf(e.X); pkg != "" {
		if c := b.global(b.findIn(pkg, e.Sel.Name)); c != nil {
			return b.read(c)
		}
		return b.node(e, pkg+"."+e.Sel.Name)
	}
	if t, isOwn := b.fields[e.Sel.Name]; isOwn {
		return b.node(e.Sel, "field "+b.shape(t, 0), b.expr(e.X))
	}
	return b.node(e.Sel, "."+e.Sel.Name, b.expr(e.X))
}

// packageOf returns the name of the package that e stands for, whether it is imported or not, or "".
func (b *builder) packageOf(e ast.Expr) string {
	name, ok := e.(*ast.Ident)
	if !ok || b.scope.find(name.Name) != nil || b.named[name.Name] != nil && b.in.Imports[name.Name] == "" {
		return ""
	}
	return path.Base(cmp.Or(b.in.Imports[name.Name], name.Name))
}

// composite leaves out the types of the literals inside, which need not be written.
func (b *builder) composite(e *ast.CompositeLit) *node {
	if len(e.Elts) == 0 {
		return b.zero(e, e.Type)
	}
	n := b.node(e, opLiteral)
	for _, element := range e.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			n.kids = append(n.kids, b.expr(element))
		} else if key, ok := pair.Key.(*ast.Ident); ok && b.fields[key.Name] != nil {
			n.kids = append(n.kids, b.expr(pair.Value))
		} else {
			n.kids = append(n.kids, b.node(pair, opLiteral, b.expr(pair.Key), b.expr(pair.Value)))
		}
	}
	return n
}

// global returns the cell of a package's variable or constant, or nil if d is neither.
func (b *builder) global(d *source.Declaration) *cell {
	if d == nil || d.Kind != token.VAR && d.Kind != token.CONST {
		return nil
	}
	if c := b.globals[d]; c != nil {
		return c
	}
	defer func(outer frame, under *guard) { b.frame, b.under = outer, under }(b.frame, b.under)
	b.frame, b.under = frame{in: d}, nil
	at := &ast.Ident{}
	c := &cell{value: b.variable(at), isGlobal: true}
	b.globals[d], c.value.v.firstSeen = c, true
	b.bind("iota", b.newCell(at, b.number(at, int64(d.Iota))))
	if d.Value == nil {
		b.give(at, c.value, b.zero(at, d.Type))
	} else {
		b.give(at, c.value, b.expr(d.Value))
	}
	return c
}
