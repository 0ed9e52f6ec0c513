package source

// This file finds the package variables that a call may change. Where there is none,
// a function's second call is sure to be like its first.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// An access is what one mention of a variable may do to it.
type access int

const (
	onlyRead access = iota
	handedOn        // other code gets a way into it, and may change it
	assigned
)

// writes names the student's or the starter's package variables that decls may change.
// Those that are plainly assigned to come first.
func (p *typed) writes(decls []*decl) []string {
	if !slices.ContainsFunc(decls, isStudentsVariable) {
		return nil
	}
	found := map[access]map[string]bool{onlyRead: {}, handedOn: {}, assigned: {}}
	for _, d := range decls {
		if d == nil || d.node == nil {
			continue
		}
		ast.PreorderStack(d.node, nil, func(n ast.Node, above []ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && isStudentsVariable(p.owners[p.info.Uses[id]]) {
				for _, s := range p.owners[p.info.Uses[id]].symbols {
					if s.object == p.info.Uses[id] {
						found[p.accessOf(id, s.object.Type(), above)][s.name] = true
					}
				}
			}
			return true
		})
	}
	return append(sortedKeys(found[assigned]), slices.DeleteFunc(sortedKeys(found[handedOn]), func(name string) bool { return found[assigned][name] })...)
}

func isStudentsVariable(d *decl) bool {
	return d != nil && d.tok == token.VAR && (d.file.origin == fromStudent || d.file.origin == fromStarter)
}

// accessOf says what the nodes above it do with e, which is a variable or a part of one, of type t.
func (p *typed) accessOf(e ast.Expr, t types.Type, above []ast.Node) access {
	parent, rest := above[len(above)-1], above[:len(above)-1]
	switch parent := parent.(type) {
	case *ast.ParenExpr:
		return p.accessOf(parent, t, rest)
	case *ast.StarExpr:
		return p.accessOf(parent, deref(t.Underlying()), rest)
	case *ast.IndexExpr:
		if element := elementOf(t); parent.X == e && element != nil {
			return p.accessOf(parent, element, rest)
		}
	case *ast.SelectorExpr:
		if field, ok := p.info.Uses[parent.Sel].(*types.Var); ok {
			return p.accessOf(parent, field.Type(), rest)
		}
		return handedOn // to a method
	case *ast.AssignStmt:
		if slices.Contains(parent.Lhs, e) {
			return assigned
		}
	case *ast.IncDecStmt:
		return assigned
	case *ast.RangeStmt:
		if parent.X != e {
			return assigned
		}
		if _, isMap := t.Underlying().(*types.Map); !isMap && elementOf(t) != nil {
			t = elementOf(t)
		}
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			return handedOn
		}
	case *ast.SliceExpr:
		if _, isArray := t.Underlying().(*types.Array); isArray && parent.X == e {
			return handedOn
		}
	case *ast.TypeAssertExpr:
		return handedOn
	case *ast.BinaryExpr:
		return onlyRead
	case *ast.CallExpr:
		if name, ok := parent.Fun.(*ast.Ident); ok && (p.info.Uses[name] == types.Universe.Lookup("len") || p.info.Uses[name] == types.Universe.Lookup("cap")) {
			return onlyRead
		}
	}
	if shares(t) {
		return handedOn
	}
	return onlyRead
}

// elementOf returns the type of what indexing gives, or nil.
func elementOf(t types.Type) types.Type {
	switch t := deref(t.Underlying()).Underlying().(type) {
	case *types.Slice:
		return t.Elem()
	case *types.Array:
		return t.Elem()
	case *types.Map:
		return t.Elem()
	}
	return nil
}

// shares reports whether a copy of a value can be used to change the original. An error is taken not to change.
func shares(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Basic:
		return false
	case *types.Array:
		return shares(u.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(u.Fields()), func(f *types.Var) bool { return shares(f.Type()) })
	}
	return !types.Identical(t, errorType)
}
