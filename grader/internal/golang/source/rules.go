package source

// This file finds the facts that a suite's rules ask about.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/stdlib"
)

// uses lists the members of packages and the built-in functions that decls name, and "for", "go" and
// "select" if they hold a loop, start a goroutine or select. A member is listed under its package's name, and under its path too if
// that differs. uses also reports whether any member is of a rand package.
func (p *typed) uses(decls []*decl) (names []string, random bool) {
	found := map[string]bool{}
	for _, d := range decls {
		for i, w := range d.words {
			if obj, builtIn := p.info.Uses[w.id].(*types.Builtin); builtIn {
				found[obj.Name()] = true
			} else if pkg := p.packageOf(d, i); pkg != "" {
				found[stdlib.Name(pkg)+"."+w.spelling], found[pkg+"."+w.spelling] = true, true
				random = random || pkg == "math/rand" || pkg == randPath
			}
		}
		p.concurrencyOf(d).keywords(found)
		if d.node != nil && loops(d.node) {
			found[token.FOR.String()] = true
		}
	}
	return sortedKeys(found), random
}

// packageOf returns the path of the package whose member is the i-th word of d, or "".
// It goes by the file's imports where the library lacks that package or that member.
func (p *typed) packageOf(d *decl, i int) string {
	w := d.words[i]
	if obj := p.info.Uses[w.id]; obj != nil {
		if obj.Pkg() == nil || p.isOwn(obj.Pkg()) || obj.Parent() != obj.Pkg().Scope() {
			return ""
		}
		return obj.Pkg().Path()
	}
	if !p.nearGap[d] || p.info.Defs[w.id] != nil {
		return ""
	}
	name := "."
	if w.role == selected && d.words[i-1].role == qualifier {
		before := d.words[i-1]
		if _, isVariable := p.info.Uses[before.id].(*types.Var); isVariable {
			return ""
		}
		name = before.spelling
	} else if w.role.isMember() || w.role == key {
		return ""
	}
	for _, imp := range d.file.imports {
		if imp.name == name && stdlib.Has(imp.path, w.spelling) {
			return imp.path
		}
	}
	return ""
}

// loops reports whether code holds a for statement, or a goto that jumps back.
func loops(code ast.Node) bool {
	labels := map[string]bool{}
	for n := range ast.Preorder(code) {
		switch n := n.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			return true
		case *ast.LabeledStmt:
			labels[n.Label.Name] = true
		case *ast.BranchStmt:
			if n.Tok == token.GOTO && n.Label != nil && labels[n.Label.Name] {
				return true
			}
		}
	}
	return false
}

// recursive reports whether decls hold a function that can call itself. A
// variable counts as the function literals that are assigned to it.
func (p *typed) recursive(decls []*decl) bool {
	calls := map[types.Object][]types.Object{}
	methods := map[string][]types.Object{}
	assign := func(to types.Object, code ast.Node) {
		ast.Inspect(code, func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && to != nil && p.info.Uses[id] != nil {
				calls[to] = append(calls[to], generic(p.info.Uses[id]))
			}
			return true
		})
	}
	for _, d := range decls {
		if d.node == nil {
			continue
		}
		ast.Inspect(d.node, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				if n.Body != nil {
					assign(p.info.Defs[n.Name], n.Body)
				}
				if n.Recv != nil {
					methods[n.Name.Name] = append(methods[n.Name.Name], p.info.Defs[n.Name])
				}
			case *ast.AssignStmt:
				for i, value := range n.Rhs {
					if lit, ok := value.(*ast.FuncLit); ok && i < len(n.Lhs) {
						assign(p.assignee(n.Lhs[i]), lit)
					}
				}
			case *ast.ValueSpec:
				for i, value := range n.Values {
					if lit, ok := value.(*ast.FuncLit); ok && i < len(n.Names) {
						assign(p.info.Defs[n.Names[i]], lit)
					}
				}
			}
			return true
		})
	}
	for _, d := range decls {
		for _, w := range d.words {
			if obj := p.info.Defs[w.id]; w.role == required && obj != nil {
				calls[obj] = methods[w.id.Name]
			}
		}
	}
	return cyclic(calls)
}

// assignee returns the variable or the field that e stores into, or nil.
func (p *typed) assignee(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return p.info.ObjectOf(e)
	case *ast.SelectorExpr:
		return p.info.ObjectOf(e.Sel)
	}
	return nil
}

func cyclic(edges map[types.Object][]types.Object) bool {
	open := map[types.Object]bool{} // false once left
	var visit func(types.Object) bool
	visit = func(obj types.Object) bool {
		if inside, seen := open[obj]; seen {
			return inside
		}
		open[obj] = true
		found := slices.ContainsFunc(edges[obj], visit)
		open[obj] = false
		return found
	}
	for obj := range edges {
		if visit(obj) {
			return true
		}
	}
	return false
}
