package source

import (
	"go/types"
	"slices"
	"sync"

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

// refersTo leads to what a declaration refers to.
func refersTo(d *decl) []*decl { return d.refs }

// mayRun leads to that too, and to the methods that can be called without being named.
func mayRun(d *decl) []*decl { return slices.Concat(d.refs, d.methods) }

// mayRunOutsideReference leaves out the exercise's vendored packages too.
func mayRunOutsideReference(d *decl) []*decl {
	return slices.DeleteFunc(mayRun(d), func(r *decl) bool { return r.file.origin == fromReference || r.file.origin == fromGiven })
}

// needed leads to what must be written out with a declaration. A broken method is
// written without its body, or left out if its header does not compile either.
func needed(d *decl) []*decl {
	if d.broken {
		return d.header
	}
	return slices.DeleteFunc(mayRun(d), func(m *decl) bool { return m.broken && !m.headerCompiles() })
}

func (d *decl) headerCompiles() bool {
	return d.node != nil &&
		!slices.ContainsFunc(d.problems, func(p problem) bool { return p.offset < d.body }) &&
		!slices.ContainsFunc(d.header, func(h *decl) bool { return h.broken })
}

// generic returns the generic function of which obj is an instance, or else obj.
func generic(obj types.Object) types.Object {
	if fn, ok := obj.(*types.Func); ok {
		return fn.Origin()
	}
	return obj
}

// connect builds the graph of references.
func (c *typeChecker) connect() {
	c.owners, c.unparsed = map[types.Object]*decl{}, map[string][]*decl{}
	for _, d := range c.decls {
		for _, s := range d.symbols {
			if s.object = c.info.Defs[s.ident]; s.object != nil {
				c.owners[s.object] = d
			} else if d.node == nil {
				c.unparsed[s.final] = append(c.unparsed[s.final], d)
			}
		}
	}
	implicit := sync.OnceValue(c.interfaceMethods) // it reads every imported package, and most code has no method
	for _, d := range c.decls {
		c.connectDecl(d)
		if d.recv == "" || !implicit()[d.symbols[0].final] {
			continue
		}
		if sig := signatureOf(d); sig != nil && sig.Recv() != nil {
			if t, ok := types.Unalias(deref(sig.Recv().Type())).(*types.Named); ok && c.owners[t.Obj()] != nil {
				owner := c.owners[t.Obj()]
				owner.methods = append(owner.methods, d)
			}
		}
	}
}

func (c *typeChecker) connectDecl(d *decl) {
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
	for i, w := range d.words {
		inHeader := d.offset(w.id.Pos()) < d.body
		if obj := c.info.Uses[w.id]; obj != nil {
			refer(c.owners[generic(obj)], inHeader)
		} else if _, defines := c.info.Defs[w.id]; !defines || w.role == embedded {
			for _, to := range c.unparsedNamed(d, i) {
				refer(to, inHeader)
			}
			d.missing = append(d.missing, c.gradedLike(w)...)
		}
	}
	refer(d.repeats, true)
	if d.bridge != nil {
		refer(d.bridge.to, false)
	}
}

// unparsedNamed returns the declarations that the i-th word of d may mean, if it is unresolved,
// among those that the type checker did not see because they do not parse.
func (c *typeChecker) unparsedNamed(d *decl, i int) []*decl {
	w, imp := d.words[i], d.importBefore(i)
	return slices.DeleteFunc(slices.Clone(c.unparsed[w.id.Name]), func(to *decl) bool {
		switch pkg := to.file.pkg; {
		case imp != nil && imp.pkg != nil:
			return to.recv != "" || pkg != imp.pkg
		case w.role == selected:
			return to.recv == ""
		default:
			dotted := slices.ContainsFunc(d.file.imports, func(i *imported) bool { return i.name == "." && i.pkg == pkg })
			return to.recv != "" || pkg != d.file.pkg && !dotted
		}
	})
}

// gradedLike returns the graded functions that an unresolved word may mean.
func (in *inputs) gradedLike(w word) []string {
	var names []string
	for _, name := range in.build.Graded {
		if recv, short := splitName(name); (recv != "") == (w.role == selected) && Key(short) == Key(w.spelling) {
			names = append(names, name)
		}
	}
	return names
}

// interfaceMethods returns the names of the methods that can be called without being named.
func (c *typeChecker) interfaceMethods() map[string]bool {
	callers := reach.Assertion // those of reach.Interface count only if their package is imported: see below
	if slices.ContainsFunc(c.targets, func(t *target) bool { return t.Role == protocol.Checker }) {
		callers |= reach.Verdict
	}
	names := map[string]bool{}
	for _, name := range callers.Methods() {
		names[name] = true
	}
	for _, d := range c.decls {
		for _, w := range d.words {
			if w.role == required {
				names[w.id.Name] = true
			}
		}
	}
	for _, name := range c.importer.InterfaceMethods(c.libraries()) {
		names[name] = true
	}
	return names
}

// markBroken marks as broken whatever reaches a problem, and reports whether there is any.
func (c *typeChecker) markBroken() bool {
	var broken []*decl
	users := map[*decl][]*decl{}
	for _, d := range c.decls {
		if len(d.problems) > 0 {
			broken = append(broken, d)
		}
		for _, r := range d.refs {
			users[r] = append(users[r], d)
		}
	}
	for _, d := range reach.From(broken, func(d *decl) []*decl { return users[d] }) {
		d.broken = true
	}
	return len(broken) > 0
}
