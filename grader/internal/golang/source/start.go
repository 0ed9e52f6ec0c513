package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/lang"
)

// A program is the typed code, and what must run before a call into it.
type program struct {
	*typed
	inits        []*decl        // the init functions to run
	initialisers []initialiser  // in the order in which they run
	used         map[*decl]bool // what a graded function, a target or one of inits may reach
}

// start is the fifth stage.
func start(code *typed) *program {
	p := &program{typed: code}
	p.findInits()
	p.orderInitialisers()
	return p
}

// findInits decides which init functions run. A student may hand in other programs
// beside the exercise, and their init functions must not run.
//
// An init function runs if its file is the teacher's, is the student's only file, holds a graded
// function, or is a member of a graded program. It also runs if something in its file is used and that
// file has no main. Otherwise it runs only if it reaches a variable that is used.
// Each one that runs makes more code used, so the search repeats until it adds none.
func (p *program) findInits() {
	roots := append(p.roots(), slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool { return !d.startsPackage() })...)
	always := map[*file]bool{p.starter: true, p.driver: true, p.reference: true}
	for _, d := range roots {
		if d != nil && d.file.pkg.merged {
			always[d.file] = true
		}
	}
	for _, f := range p.files {
		always[f] = always[f] || f.membership == member
	}
	for n := -1; n != len(p.inits); {
		n = len(p.inits)
		p.used = setOf(reach.From(slices.Concat(roots, p.inits), mayRun))
		inUse := p.filesInUse()
		p.inits = slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool {
			f := d.file
			runs := d.isInit() && (always[f] || len(f.pkg.files) == 1 || inUse[f] && f.function("main") == nil || p.reachesUsedVariable(d))
			return !runs
		})
	}
}

// before returns what must be there before a target is called, whether or not it refers to it.
func (p *program) before(t *target) []*decl {
	all := append(p.beforeInRoot(t), t.main)
	for _, pkg := range p.packagesFor(append(all, t.subject, t.called)) {
		all = append(all, p.startOf(pkg)...)
	}
	return all
}

// beforeInRoot is the part of that which is in the merged package. A graded main runs the
// init functions of another program only if it uses that program's code.
func (p *program) beforeInRoot(t *target) []*decl {
	inits := slices.DeleteFunc(slices.Clone(p.inits), func(d *decl) bool { return !d.file.pkg.merged })
	if t.subject == nil || t.subject.graded != "main" {
		return append(inits, t.receiver)
	}
	inUse := map[*file]bool{}
	for _, d := range reach.From(append([]*decl{t.subject}, t.variables...), mayRun) {
		inUse[d.file] = true
	}
	inits = slices.DeleteFunc(inits, func(d *decl) bool { return d.file.membership == stranger && !inUse[d.file] })
	return slices.Concat(t.variables, inits)
}

// reachesUsedVariable reports whether d reaches a variable that is used. One in
// another file does not count if d's file declares the same name.
func (p *program) reachesUsedVariable(d *decl) bool {
	return slices.ContainsFunc(reach.From([]*decl{d}, refersTo), func(v *decl) bool {
		return v.tok == token.VAR && p.used[v] && len(v.symbols) > 0 && (v.file == d.file || d.file.own[v.symbols[0].name] == nil)
	})
}

func (p *program) filesInUse() map[*file]bool {
	inUse := map[*file]bool{}
	for d := range p.used {
		inUse[d.file] = true
	}
	return inUse
}

// An initialiser gives some package variables their first value.
type initialiser struct {
	name  string // of its function
	decl  *decl
	lhs   []*types.Var
	value span
}

// orderInitialisers lists the initialisers as Go orders them, except that the
// reference's come first and the driver's last: the type checker does not see
// the bridges between them.
func (p *program) orderInitialisers() {
	var all []*types.Initializer
	for _, pkg := range p.packages {
		all = append(all, pkg.initOrder...)
	}
	for i, init := range all {
		d := p.owners[init.Lhs[0]]
		if d == nil || d.file.membership != member && !slices.ContainsFunc(init.Lhs, func(v *types.Var) bool { return v.Name() != "_" }) {
			continue
		}
		value := d.values[slices.Index(d.node.(*ast.ValueSpec).Values, init.Rhs)]
		p.initialisers = append(p.initialisers, initialiser{p.numbered("v", i), d, init.Lhs, value})
	}
	stage := func(i initialiser) origin {
		if i.decl.file.origin == fromStarter || i.decl.file.comesWithTests() {
			return fromStudent
		}
		return i.decl.file.origin
	}
	slices.SortStableFunc(p.initialisers, func(a, b initialiser) int { return cmp.Compare(stage(a), stage(b)) })
}

// brokenTargets counts the targets that reach an error.
func (p *program) brokenTargets() int {
	n := 0
	for _, t := range p.targets {
		if slices.ContainsFunc(append([]*decl{t.subject, t.called}, p.before(t)...), func(d *decl) bool { return d != nil && d.broken }) {
			n++
		}
	}
	return n
}

// fault returns what is wrong on our side or the teacher's, or the zero Text.
func (p *program) fault() lang.Text {
	for _, d := range slices.Backward(p.decls) {
		if d.file == p.reference && d.bridge == nil && p.used[d] && len(d.problems) > 0 {
			return lang.T("the reference does not compile: %s", "la référence ne compile pas : %s", d.problems[0].message)
		}
	}
	return cmp.Or(p.importFault, p.linkFault)
}
