package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// A package that is not merged is linked by itself, and is checked and initialised whole, as
// Go would. Where its files declare one name twice, each keeps its own, and the other files get that of the best:
//
//  1. A given file is better than the student's, even in the file that declares the name.
//  2. A file that go build would take is better than one that its constraints leave out.
//  3. Then comes the later attempt, the file that is not named like a draft, the one
//     in which more functions are written, and the last by path.

// linkPackages adds to the root's linked code that of the packages that are not merged.
func (p *linked) linkPackages() {
	var files []*file
	var decls []*decl
	for _, pkg := range p.packages {
		if pkg.merged {
			continue
		}
		l := link(p.choosePackage(pkg), linkOptions{shadowBuiltins: true})
		files, decls = slices.Concat(files, pkg.files, pkg.tests), append(decls, l.decls...)
		p.choices = append(p.choices, l.choices...)
	}
	p.files, p.decls = append(files, p.files...), append(decls, p.decls...)
}

// choosePackage is choose for a package that is not merged.
func (in *inputs) choosePackage(pkg *goPackage) *selection {
	sel := newSelection(&inputs{
		namer: in.namer, fset: in.fset, fields: in.fields, students: pkg.files, tests: pkg.tests,
		reference: new(file), starter: new(file), driver: new(file),
	})
	sel.whole = true
	for _, f := range pkg.files {
		f.primary, f.answers = true, len(slices.DeleteFunc(slices.Clone(f.decls), func(d *decl) bool { return !d.isWritten() }))
	}
	later := laterAttempts(pkg.files)
	sel.ranked = lastFirst(pkg.files)
	slices.SortStableFunc(sel.ranked, func(a, b *file) int {
		return cmp.Or(prefer(a.origin == fromGiven, b.origin == fromGiven), prefer(!a.excluded, !b.excluded),
			prefer(a.answers > 0, b.answers > 0), len(later[a])-len(later[b]), prefer(!isDraft(a.name), !isDraft(b.name)), b.answers-a.answers)
	})
	sel.declare()
	for _, f := range sel.ranked {
		if !f.excluded && len(later[f]) == 0 || len(pkg.files) == 1 {
			f.membership = member
		}
		for s := range f.topLevel {
			best := sel.scope[s.name]
			if sel.noteChoice(s, best); best.decl.file.origin == fromGiven {
				sel.bindEverywhere(best)
			} else if best.decl.file != f {
				f.membership = helper
			}
		}
	}
	for _, f := range pkg.tests {
		f.membership = member
	}
	return sel
}

// isWritten reports whether d is a function that does more than a stub, which only panics or returns constants.
func (d *decl) isWritten() bool {
	fn, ok := d.node.(*ast.FuncDecl)
	if !ok || fn.Body == nil {
		return d.tok == token.FUNC
	}
	return slices.ContainsFunc(wordsOf(fn.Body), func(w word) bool { return !predeclared(w.spelling) })
}

// startOf returns what must run before any code of a package that is not merged: its init
// functions, and the initialisers that compile. One that does not costs only what reaches it.
func (p *program) startOf(pkg *goPackage) []*decl {
	return slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool {
		return d.file.pkg != pkg || !slices.Contains(p.inits, d) && !d.startsPackage()
	})
}

func (d *decl) startsPackage() bool {
	return d.tok == token.VAR && len(d.values) > 0 && !d.broken && d.file.membership == member && !d.file.pkg.merged
}

// packagesFor lists the packages that are not merged and that must be started before some code runs.
func (p *program) packagesFor(code []*decl) []*goPackage {
	needed := p.packages
	if p.build.Tests == nil && len(needed) > 1 {
		var imported []*goPackage
		for _, d := range reach.From(code, mayRun) {
			imported = append(imported, d.file.localImports()...)
		}
		needed = reach.From(imported, importsOf)
	}
	return slices.DeleteFunc(slices.Clone(p.packages), func(pkg *goPackage) bool { return pkg.merged || !slices.Contains(needed, pkg) })
}
