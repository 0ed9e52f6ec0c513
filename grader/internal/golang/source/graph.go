package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
)

func setOf(decls []*decl) map[*decl]bool {
	set := make(map[*decl]bool, len(decls))
	for _, d := range decls {
		set[d] = true
	}
	return set
}

// only returns those of decls that are in set.
func only(decls []*decl, set map[*decl]bool) []*decl {
	return slices.DeleteFunc(slices.Clone(decls), func(d *decl) bool { return !set[d] })
}

// named leads to what a declaration refers to.
func named(d *decl) []*decl { return d.refs }

// possible also leads to the methods that an interface may call.
func possible(d *decl) []*decl { return slices.Concat(d.refs, d.methods) }

// written is like possible, but stays out of the reference.
func written(d *decl) []*decl {
	return slices.DeleteFunc(possible(d), func(r *decl) bool { return r.file.origin == fromReference })
}

// needed leads to what the output must hold for a declaration's sake. An
// unsound method is a stub there, or is left out if not even its header is sound.
func needed(d *decl) []*decl {
	if d.unsound {
		return d.header
	}
	return slices.DeleteFunc(possible(d), func(m *decl) bool { return m.unsound && !m.headerSound() })
}

func (d *decl) headerSound() bool {
	return d.node != nil &&
		!slices.ContainsFunc(d.problems, func(p problem) bool { return p.offset < d.body }) &&
		!slices.ContainsFunc(d.header, func(h *decl) bool { return h.unsound })
}

// generic returns the declared object of which obj may be an instance.
func generic(obj types.Object) types.Object {
	if fn, ok := obj.(*types.Func); ok {
		return fn.Origin()
	}
	return obj
}

// connect builds the graph of references.
func (p *program) connect() {
	p.owners, p.unparsed = map[types.Object]*decl{}, map[string][]*decl{}
	for _, d := range p.decls {
		for _, s := range d.symbols {
			if s.object = p.info.Defs[s.ident]; s.object != nil {
				p.owners[s.object] = d
			} else if d.node == nil {
				p.unparsed[s.final] = append(p.unparsed[s.final], d)
			}
		}
	}
	dynamic := p.interfaceMethods()
	for _, d := range p.decls {
		p.connectDecl(d)
		if d.recv == "" || !dynamic[d.symbols[0].final] {
			continue
		}
		if sig := signatureOf(d); sig != nil && sig.Recv() != nil {
			if t, ok := types.Unalias(deref(sig.Recv().Type())).(*types.Named); ok && p.owners[t.Obj()] != nil {
				owner := p.owners[t.Obj()]
				owner.methods = append(owner.methods, d)
			}
		}
	}
}

func (p *program) connectDecl(d *decl) {
	seen := map[*decl]bool{nil: true}
	refer := func(to *decl, inHeader bool) {
		if !seen[to] {
			seen[to] = true
			d.refs = append(d.refs, to)
			if inHeader && to != d {
				d.header = append(d.header, to)
			}
		}
	}
	for _, w := range d.words {
		inHeader := d.offset(w.id.Pos()) < d.body
		if obj := p.info.Uses[w.id]; obj != nil {
			refer(p.owners[generic(obj)], inHeader)
		} else if _, defines := p.info.Defs[w.id]; !defines {
			for _, to := range p.shapeless(w) {
				refer(to, inHeader)
			}
			d.wants = append(d.wants, p.gradedLike(w)...)
		}
	}
	refer(d.repeats, true)
	if d.bridge != nil {
		refer(d.bridge.to, false)
	}
}

// shapeless returns what an unresolved word may mean, among the declarations
// too broken to be shown to the type checker.
func (p *program) shapeless(w word) []*decl {
	return slices.DeleteFunc(slices.Clone(p.unparsed[w.id.Name]), func(d *decl) bool {
		return (d.recv != "") != (w.role == selected)
	})
}

// gradedLike returns the graded functions that an unresolved word may mean.
func (p *program) gradedLike(w word) []string {
	var names []string
	for _, name := range p.build.Graded {
		if recv, short := splitName(name); (recv != "") == (w.role == selected) && Key(short) == Key(w.was) {
			names = append(names, name)
		}
	}
	return names
}

// interfaceMethods returns the names of the methods that can be called without being named.
func (p *program) interfaceMethods() map[string]bool {
	callers := reach.Assertion // those of reach.Interface count only once their package is loaded: see below
	if slices.ContainsFunc(p.targets, func(t *target) bool { return t.Role == protocol.Checker }) {
		callers |= reach.Verdict
	}
	names := map[string]bool{}
	for _, name := range callers.Methods() {
		names[name] = true
	}
	for _, d := range p.decls {
		for _, w := range d.words {
			if w.role == required {
				names[w.id.Name] = true
			}
		}
	}
	for _, pkg := range p.importer.Packages() {
		scope := pkg.Types.Scope()
		for _, name := range scope.Names() {
			if t, ok := scope.Lookup(name).Type().Underlying().(*types.Interface); ok {
				for m := range t.Methods() {
					names[m.Name()] = true
				}
			}
		}
	}
	return names
}

// spread marks as unsound whatever reaches a problem, and reports whether there is any.
func (p *program) spread() bool {
	var broken []*decl
	users := map[*decl][]*decl{}
	for _, d := range p.decls {
		if len(d.problems) > 0 {
			broken = append(broken, d)
		}
		for _, r := range d.refs {
			users[r] = append(users[r], d)
		}
	}
	for _, d := range reach.From(broken, func(d *decl) []*decl { return users[d] }) {
		d.unsound = true
	}
	return len(broken) > 0
}

// activate finds the init functions that count, and the files in use.
//
// Those of a file count if it has a chosen function, or if it supplies
// something and is not a program of its own. Any other counts if it touches a
// variable in use that is not a mere namesake of one of its own.
func (p *program) activate(roots []*decl) {
	homes := map[*file]bool{p.starter: true, p.driver: true, p.reference: true}
	for _, d := range roots {
		if d != nil {
			homes[d.file] = true
		}
	}
	for n := -1; n != len(p.inits); {
		n = len(p.inits)
		p.used = setOf(reach.From(slices.Concat(roots, p.inits), possible))
		suppliers := map[*file]bool{}
		for d := range p.used {
			suppliers[d.file] = true
		}
		p.inits = slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool {
			f := d.file
			if !d.isInit() {
				return true
			}
			if homes[f] || len(p.students) == 1 || suppliers[f] && f.function("main") == nil {
				return false
			}
			return !slices.ContainsFunc(reach.From([]*decl{d}, named), func(v *decl) bool {
				return v.tok == token.VAR && p.used[v] && len(v.symbols) > 0 && (v.file == f || f.own[v.symbols[0].name] == nil)
			})
		})
	}
}

// uses lists the members of the library and the built-in functions that decls
// name, and "for" if they hold a loop. It also reports whether any member is of a rand package.
func (p *program) uses(decls []*decl) (names []string, random bool) {
	found := map[string]bool{}
	for _, d := range decls {
		for _, w := range d.words {
			obj := p.info.Uses[w.id]
			if _, builtIn := obj.(*types.Builtin); builtIn {
				found[obj.Name()] = true
			} else if obj != nil && obj.Pkg() != nil && obj.Pkg() != p.pkg && obj.Parent() == obj.Pkg().Scope() {
				found[obj.Pkg().Name()+"."+obj.Name()] = true
				random = random || obj.Pkg().Path() == "math/rand" || obj.Pkg().Path() == randPath
			}
		}
		if d.node != nil && loops(d.node) {
			found[token.FOR.String()] = true
		}
	}
	return sortedKeys(found), random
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
func (p *program) recursive(decls []*decl) bool {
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
func (p *program) assignee(e ast.Expr) types.Object {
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
