package exercise

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
)

// SizeOf returns the largest number, or length, that a test may give to the code under test: one that is written in
// it, or in the declarations that it names, and that does not look like an expected answer.
func (g *GoTests) SizeOf(test TestFunc) float64 {
	s := sizer{unread: map[string][]ast.Node{}}
	for _, file := range g.Files {
		if path.Dir(file.Name) != test.Dir() {
			continue
		}
		if parsed, err := outline.Parse(file.Name, file.Text); err == nil {
			s.index(parsed.File)
		}
	}
	s.follow(test.Name)
	return s.largest
}

type sizer struct {
	unread  map[string][]ast.Node // the declarations of the tests, by name
	largest float64
}

func (s *sizer) index(file *ast.File) {
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			s.unread[n.Name.Name] = append(s.unread[n.Name.Name], n)
			return false
		case *ast.ValueSpec:
			for _, name := range n.Names {
				s.unread[name.Name] = append(s.unread[name.Name], n)
			}
		}
		return true
	})
}

func (s *sizer) follow(name string) {
	declarations := s.unread[name]
	delete(s.unread, name)
	for _, d := range declarations {
		ast.Inspect(d, s.visit)
	}
}

func (s *sizer) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Ident:
		s.follow(n.Name)
	case *ast.BasicLit:
		s.measure(n)
	case *ast.CallExpr:
		if isMessage(n) {
			for _, arg := range n.Args {
				s.visitBut(arg)
			}
			return false
		}
	case *ast.KeyValueExpr:
		return !namesAnswer(n.Key)
	case *ast.AssignStmt:
		return len(n.Lhs) > 1 || !namesAnswer(n.Lhs[0])
	case *ast.BinaryExpr:
		if n.Op == token.EQL || n.Op == token.NEQ {
			return s.visitBut(n.Y, n.X)
		}
		s.measure(n)
	case *ast.CompositeLit:
		s.largest = max(s.largest, float64(len(n.Elts)))
		if last := len(n.Elts) - 1; n.Type == nil && last > 0 { // a row of a table
			return s.visitBut(n.Elts[last], n.Elts[:last]...)
		}
	}
	return true
}

// visitBut visits some expressions, and also an answer unless it is a bare literal.
func (s *sizer) visitBut(answer ast.Expr, others ...ast.Expr) bool {
	if _, bare := answer.(*ast.BasicLit); !bare {
		ast.Inspect(answer, s.visit)
	}
	for _, e := range others {
		ast.Inspect(e, s.visit)
	}
	return false
}

// measure counts an expression if it is a text, or a number by itself, such as 1 << 20.
func (s *sizer) measure(e ast.Expr) {
	if lit, ok := e.(*ast.BasicLit); ok && lit.Kind != token.INT && lit.Kind != token.FLOAT {
		s.largest = max(s.largest, float64(len(lit.Value)-len(`""`)))
		return
	}
	if found, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(e)); err == nil && found.Value != nil {
		if number := constant.ToFloat(found.Value); number.Kind() == constant.Float {
			size, _ := constant.Float64Val(number)
			s.largest = max(s.largest, size)
		}
	}
}

// isMessage reports a call such as t.Errorf or t.Run, whose texts are not inputs.
func isMessage(call *ast.CallExpr) bool {
	method, ok := call.Fun.(*ast.SelectorExpr)
	return ok && types.ExprString(method.X) == "t"
}

func namesAnswer(e ast.Expr) bool {
	id, ok := e.(*ast.Ident)
	return ok && slices.ContainsFunc([]string{"want", "expect", "attendu"}, func(start string) bool { return strings.HasPrefix(strings.ToLower(id.Name), start) })
}
