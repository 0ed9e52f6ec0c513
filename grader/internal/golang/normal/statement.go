package normal

import (
	"go/ast"
	"go/token"
	"slices"
)

// block walks statements in a scope of their own, and reports whether they never reach their end.
func (b *builder) block(list []ast.Stmt) (leaves bool) {
	defer func(outer *scope) { b.scope = outer }(b.scope)
	for _, s := range list {
		if _, isLabelled := s.(*ast.LabeledStmt); !leaves || isLabelled {
			leaves = b.statement(s)
		}
	}
	return leaves
}

// statement reports whether the next one cannot be reached from s, which may be nil.
func (b *builder) statement(s ast.Stmt) (leaves bool) {
	if b.nodes > maxNodes {
		return false
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		return b.block(s.List)
	case *ast.LabeledStmt:
		return b.statement(s.Stmt)
	case *ast.ExprStmt:
		return b.evaluate(s.X)
	case *ast.DeclStmt:
		b.declare(s)
	case *ast.AssignStmt:
		b.assignment(s)
	case *ast.IncDecStmt:
		b.assign(s.X, b.binary(s, s.Tok.String()[:1], b.expr(s.X), b.number(s, 1)))
	case *ast.SendStmt:
		b.effect(b.node(s, "send", b.expr(s.Chan), b.expr(s.Value)))
	case *ast.GoStmt:
		b.effect(b.node(s, "go", b.expr(s.Call)))
	case *ast.DeferStmt:
		b.effect(b.node(s, "defer", b.expr(s.Call)))
	case *ast.ReturnStmt:
		b.leave(s)
		return true
	case *ast.BranchStmt:
		if s.Tok != token.CONTINUE {
			b.effect(b.node(s, s.Tok.String()))
		}
		return true
	default:
		return b.control(s)
	}
	return false
}

// evaluate walks an expression whose value is not used, and reports whether it ends the program.
func (b *builder) evaluate(e ast.Expr) (leaves bool) {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		if f, receiver := b.callee(call.Fun); f != nil {
			b.inline(call, f, receiver, nil)
			return false
		}
	}
	n := b.expr(e)
	if !b.isQuiet || !slices.Contains([]string{"print", "println", "fmt.Print", "fmt.Println", "fmt.Printf", "log.Print", "log.Println", "log.Printf"}, n.op) {
		b.effect(n)
	}
	return slices.Contains([]string{"panic", "os.Exit", "log.Fatal", "log.Fatalf", "log.Fatalln"}, n.op)
}

func (b *builder) declare(s *ast.DeclStmt) {
	group, ok := s.Decl.(*ast.GenDecl)
	if !ok {
		return
	}
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			b.noteFields(spec.Type)
			b.bind(spec.Name.Name, b.newCell(spec, b.node(spec, b.shape(spec.Type, 0))))
		case *ast.ValueSpec:
			values := b.values(spec.Values, len(spec.Names))
			for i, name := range spec.Names {
				if i >= len(values) {
					values = append(values, b.zero(name, spec.Type))
				}
				b.bind(name.Name, b.newCell(name, values[i]))
			}
		}
	}
}

func (b *builder) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		operator := s.Tok.String()
		b.assign(s.Lhs[0], b.binary(s, operator[:len(operator)-1], b.expr(s.Lhs[0]), b.expr(s.Rhs[0])))
		return
	}
	if b.nameClosure(s) {
		return
	}
	values := b.values(s.Rhs, len(s.Lhs))
	for i, target := range s.Lhs[:min(len(s.Lhs), len(values))] {
		if name, ok := target.(*ast.Ident); ok && s.Tok == token.DEFINE {
			b.bind(name.Name, b.newCell(name, values[i]))
		} else {
			b.assign(target, values[i])
		}
	}
}

func (b *builder) assign(target ast.Expr, value *node) {
	if c := b.cellOf(target); c != nil {
		b.set(target, c, value)
	} else if name, ok := target.(*ast.Ident); !ok {
		b.effect(b.node(target, "store", b.expr(target), value))
	} else if name.Name != "_" { // it should have been declared
		b.bind(name.Name, b.newCell(name, value))
	}
}

// cellOf returns the variable that an expression names, or nil. A pointer is taken for what it points to.
func (b *builder) cellOf(e ast.Expr) *cell {
	switch e := ast.Unparen(e).(type) {
	case *ast.StarExpr:
		return b.cellOf(e.X)
	case *ast.Ident:
		if c := b.scope.find(e.Name); c != nil {
			return c
		}
		return b.global(b.find(e.Name, b.in))
	}
	return nil
}
