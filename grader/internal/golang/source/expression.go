package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/lang"
)

// addExpression makes a file of an expression, and returns the function whose
// only statement it is. It has the student's imports, and any allowed package
// that it names in full.
func (l *linker) addExpression(text string) *decl {
	name := l.numbered("x", len(l.files))
	f := split(l.fset, l.prefix+"expression.go", "package main; var _ = "+text+"\n", fromExpression)
	found := f.decls
	lead := "package main; func " + name + "() { _ = "
	switch {
	case len(found) == 1 && len(found[0].values) == 1 && len(found[0].problems)+len(f.ignored) == 0:
		if _, ok := ast.Unparen(found[0].node.(*ast.ValueSpec).Values[0]).(*ast.CallExpr); ok {
			lead = "package main; func " + name + "() { " // it may have any number of results
		}
		value := found[0].values[0]
		f = split(l.fset, f.name, lead+f.text[value.start:value.end]+" }", fromExpression)
	default:
		bad := problem{message: lang.T("this is not one Go expression", "ce n'est pas une expression Go")}
		if len(found) > 0 && len(found[0].problems) > 0 {
			bad.message = found[0].problems[0].message
		}
		f = split(l.fset, f.name, lead+"0 }", fromExpression)
		f.decls[0].problems = []problem{bad}
	}
	f.pkg = l.root
	for _, other := range append(slices.Clone(l.students), l.driver) {
		for _, i := range other.imports {
			if i.syntaxError == nil && l.scope[i.name] == nil && (i.name == "." || f.importNamed(i.name) == nil) {
				f.imports = append(f.imports, i)
			}
		}
	}
	for w := range f.words {
		if w.role == qualifier && library.Allowed(w.spelling) && l.scope[w.spelling] == nil {
			f.addImport(w.spelling, strconv.Quote(w.spelling), nil)
		}
	}
	l.files = append(l.files, f)
	return f.decls[0]
}

// expressionOf returns the expression in a function made by addExpression.
func expressionOf(d *decl) ast.Expr {
	statement := d.node.(*ast.FuncDecl).Body.List[0]
	if assign, ok := statement.(*ast.AssignStmt); ok {
		return assign.Rhs[0]
	}
	return statement.(*ast.ExprStmt).X
}

// expressionCallee returns the function that writeExpression writes.
func (p *typed) expressionCallee(d *decl) callee {
	t := p.info.TypeOf(expressionOf(d))
	results, ok := t.(*types.Tuple)
	if !ok {
		results = types.NewTuple(types.NewVar(token.NoPos, p.root.types, "", types.Default(t)))
	}
	return callee{name: d.symbols[0].final, sig: types.NewSignatureType(nil, nil, nil, nil, results, false)}
}

// writeExpression writes a function that returns the expression's values.
func (o *output) writeExpression(d *decl) {
	c := o.p.expressionCallee(d)
	o.printf("func %s() (%s) {", c.name, o.typeList(typesOf(c.sig.Results())))
	value := span{d.offset(expressionOf(d).Pos()), d.end - 1}
	if c.sig.Results().Len() == 0 {
		o.quote(d, value)
		o.printf("}\n")
		return
	}
	o.printf(" return (") // a line directive comes next
	o.quote(d, value)
	o.printf(") }\n")
}
