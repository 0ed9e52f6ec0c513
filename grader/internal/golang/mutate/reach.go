package mutate

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A Decl is a function, a method, or one specification of types, variables or constants.
type Decl struct {
	Name    string // "f" or "Type.method"; of several names, the first
	node    ast.Node
	names   []*ast.Ident
	owner   string // a method's type
	mutable bool
}

func (p *Program) declare(own, given, driver *ast.File, graded []string) {
	p.decls = declarations(own)
	supplied := declarations(given)
	isGraded := func(d *Decl) bool { return slices.ContainsFunc(graded, d.is) }
	for _, d := range p.decls {
		d.mutable = isGraded(d) || !slices.ContainsFunc(supplied, d.sameName)
	}
	for _, d := range slices.Concat(supplied, declarations(driver)) {
		if !isGraded(d) && !slices.ContainsFunc(p.decls, d.sameName) {
			p.decls = append(p.decls, d)
		}
	}
}

func declarations(file *ast.File) []*Decl {
	var all []*Decl
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			all = append(all, &Decl{Name: outline.FuncName(decl), node: decl, names: []*ast.Ident{decl.Name}, owner: outline.ReceiverName(decl)})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					all = append(all, &Decl{Name: spec.Names[0].Name, node: spec, names: spec.Names})
				case *ast.TypeSpec:
					all = append(all, &Decl{Name: spec.Name.Name, node: spec, names: []*ast.Ident{spec.Name}})
				}
			}
		}
	}
	return all
}

func (d *Decl) sameName(other *Decl) bool { return d.Name == other.Name }

func (d *Decl) is(name string) bool { return source.Key(d.Name) == source.Key(name) }

// find matches a name as a suite does: exactly, or else without case or underscores.
func find(decls []*Decl, name string) *Decl {
	var found *Decl
	for _, d := range decls {
		if d.Name == name {
			return d
		}
		if found == nil && d.is(name) {
			found = d
		}
	}
	return found
}

// Reach returns the named declarations and the init functions, with all that they may use.
func (p *Program) Reach(names ...string) []*Decl {
	var roots []*Decl
	for _, name := range names {
		roots = append(roots, find(p.decls, name))
	}
	for _, d := range p.decls {
		if d.Name == "init" {
			roots = append(roots, d)
		}
	}
	implicit := (reach.Anyone &^ reach.Verdict).Methods() // checkers are not mutated
	return reach.From(roots, func(from *Decl) (next []*Decl) {
		for _, id := range outline.IdentsIn(from.node) {
			for _, d := range p.decls {
				if used := p.info.Uses[id]; used != nil && d.isReachedBy(used, implicit) {
					next = append(next, d)
				}
			}
		}
		return next
	})
}

// isReachedBy reports whether code that names an object may run or read d.
// Naming a type reaches those of its methods that are listed in implicit.
func (d *Decl) isReachedBy(used types.Object, implicit []string) bool {
	if slices.ContainsFunc(d.names, func(name *ast.Ident) bool { return name.Pos() == used.Pos() }) {
		return true
	}
	method := d.names[0].Name
	if _, isType := used.(*types.TypeName); isType {
		return d.owner == used.Name() && slices.Contains(implicit, method)
	}
	return d.owner != "" && method == used.Name() && outline.IsInterfaceMethod(used)
}
