package source

import (
	"cmp"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Students do not always keep go.mod and the folders, and they name their module as they
// please. So an import is matched to a package by names, and the first of these that fits decides:
//
//  1. Go's library has that path.
//  2. The exercise's vendor folder has it, or else the student's.
//  3. It is a folder of the exercise's module.
//  4. A package bears the last name of the path, in its clause or as its folder. Of
//     several, the one whose folder is the longest end of the path is taken.
//
// The exercise's own packages take their files first (place.go). The files that are left make
// one package for each folder and name, which is part of the program only if it is imported.

// An arranger sorts the files of a build into packages.
type arranger struct {
	*inputs
	known    []*goPackage          // those that an import may mean, but for the vendored ones
	vendored map[string]*goPackage // by import path; nil for a path that is not vendored
	wanted   map[string]bool       // the last names of the imports that are not Go's
	open     []*goPackage          // those whose imports are being followed
}

// arrange finds the packages of a program. It leaves in in.students only the files that are to be merged.
func arrange(in *inputs) {
	in.module = new(module)
	a := &arranger{inputs: in, vendored: map[string]*goPackage{}, wanted: map[string]bool{}}
	for _, f := range in.inOrder() {
		for _, i := range slices.Concat(f.imports, f.blankImports) {
			if !stdlib.Exists(i.path) {
				a.wanted[stdlib.Name(i.path)] = true
			}
		}
	}
	if in.build.Tests != nil {
		a.arrangeTests()
	} else {
		a.arrangeAroundMain()
	}
	for i, pkg := range a.packages {
		pkg.path = protocol.PackagePath(i)
		for _, f := range slices.Concat(pkg.files, pkg.tests) {
			f.pkg = pkg
		}
	}
	a.root.path = "main"
	for _, f := range []*file{in.reference, in.starter, in.driver} {
		f.pkg = a.root
	}
}

// arrangeAroundMain makes the root of all the files that nothing imports.
func (a *arranger) arrangeAroundMain() {
	a.root = &goPackage{name: "main", dir: ".", merged: true}
	a.known = a.groups(a.students)
	var imported []*file
	for _, f := range a.inOrder() {
		a.resolveImports(f)
		for _, pkg := range f.localImports() {
			imported = append(imported, pkg.files...)
		}
	}
	a.root.files = slices.DeleteFunc(slices.Clone(a.students), func(f *file) bool { return slices.Contains(imported, f) })
	for _, pkg := range a.known {
		if slices.Contains(imported, pkg.files[0]) && (len(a.root.files) == 0 || a.holdsAnswer(pkg)) {
			a.root.files = append(a.root.files, a.readAgain(pkg.files)...)
		}
	}
	a.students = a.root.files
	a.follow(a.root, a.inOrder())
}

// holdsAnswer reports whether a package declares a graded function that the root does not.
// Its files are then in both, since a question grades a function wherever it is written.
func (a *arranger) holdsAnswer(pkg *goPackage) bool {
	declares := func(files []*file, name string) bool {
		return slices.ContainsFunc(files, func(f *file) bool { d := f.function(name); return d != nil && !a.isStub(d) })
	}
	return slices.ContainsFunc(a.build.Graded, func(name string) bool { return declares(pkg.files, name) && !declares(a.root.files, name) })
}

// readAgain returns new copies of some of the student's files.
func (a *arranger) readAgain(files []*file) []*file {
	return a.readStudents(slices.DeleteFunc(slices.Clone(a.build.Files), func(text protocol.File) bool {
		return !slices.ContainsFunc(files, func(f *file) bool { return f.name == text.Name })
	}))
}

// groups makes a package of the files that share a folder and a name.
func (a *arranger) groups(files []*file) []*goPackage {
	if len(a.wanted) == 0 {
		return nil
	}
	var all []*goPackage
	for _, f := range files {
		dir, name := path.Dir(f.name), a.nameOf(f, files)
		i := slices.IndexFunc(all, func(pkg *goPackage) bool { return pkg.dir == dir && pkg.name == name })
		if i < 0 {
			i, all = len(all), append(all, &goPackage{name: name, dir: dir})
		}
		all[i].files = append(all[i].files, f)
	}
	return slices.DeleteFunc(all, func(pkg *goPackage) bool { return !isImportable(pkg.name) })
}

func isImportable(name string) bool { return token.IsIdentifier(name) && name != "main" && name != "_" }

// nameOf returns the name of a file's package. In a folder that is imported, a file
// that has no clause, or that says main and has no main, is taken to be like its neighbours.
func (a *arranger) nameOf(f *file, among []*file) string {
	dir := path.Dir(f.name)
	if f.hasOwnClause() || f.mainOf() != nil || !a.wanted[path.Base(dir)] {
		return cmp.Or(f.clause, "main")
	}
	name := path.Base(dir)
	for _, other := range among {
		switch {
		case path.Dir(other.name) != dir:
		case other.mainOf() != nil:
			return "main"
		case other.hasOwnClause():
			name = other.clause
		}
	}
	return name
}

func (f *file) hasOwnClause() bool { return isImportable(f.clause) }

// follow adds a package to the module, after all that its files import.
func (a *arranger) follow(pkg *goPackage, files []*file) {
	a.open = append(a.open, pkg)
	for _, f := range files {
		a.resolveImports(f)
		for _, i := range slices.Concat(f.imports, f.blankImports) {
			if i.cyclic = slices.Contains(a.open, i.pkg); i.pkg != nil && !i.cyclic && !slices.Contains(a.packages, i.pkg) {
				a.follow(i.pkg, slices.Concat(i.pkg.files, i.pkg.tests))
			}
		}
		pkg.imports = append(pkg.imports, f.localImports()...)
	}
	a.open, a.packages = a.open[:len(a.open)-1], append(a.packages, pkg)
}

// resolveImports finds the package of each import that is not Go's.
func (a *arranger) resolveImports(f *file) {
	for _, i := range slices.Concat(f.imports, f.blankImports) {
		if i.pkg != nil || i.syntaxError != nil || stdlib.Exists(i.path) {
			continue
		}
		if i.pkg = a.vendor(i.path); i.pkg == nil && !isVendored(f.name) {
			i.pkg = a.meantBy(i, f)
		}
		if i.pkg != nil && !i.renamed && !f.qualifies(i.name) {
			i.name = f.nameFor(i.pkg)
		}
	}
}

// nameFor returns the name by which a file knows a package. The student's clause may differ from the exercise's.
func (f *file) nameFor(pkg *goPackage) string {
	for _, own := range pkg.files {
		if f.origin == fromStudent && own.hasOwnClause() && f.qualifies(own.clause) && f.importNamed(own.clause) == nil {
			return own.clause
		}
	}
	return pkg.name
}

// meantBy returns the package that an import most likely means, or nil.
func (a *arranger) meantBy(i *imported, from *file) *goPackage {
	if tests := a.build.Tests; tests != nil && tests.Module != "" {
		if n := slices.IndexFunc(tests.Folders, func(f protocol.Folder) bool { return path.Join(tests.Module, f.Dir) == i.path }); n >= 0 {
			return a.known[n]
		}
	}
	name := stdlib.Name(i.path)
	named := func(pkg *goPackage) bool { return pkg.name == name || path.Base(pkg.dir) == name }
	candidates := slices.DeleteFunc(slices.Clone(a.known), func(pkg *goPackage) bool {
		// The package at the top of a module is imported by the module's name, which may be any.
		used := !i.renamed && !from.qualifies(name) && from.qualifies(pkg.name) && !a.wanted[pkg.name] && from.importNamed(pkg.name) == nil
		return slices.Contains(pkg.files, from) || !named(pkg) && !used
	})
	if len(candidates) == 0 {
		return nil
	}
	return slices.MinFunc(candidates, func(p, q *goPackage) int {
		return cmp.Or(prefer(named(p), named(q)), compareAttempts(p, q), sharedEnd(q.dir, i.path)-sharedEnd(p.dir, i.path))
	})
}

// compareAttempts orders two packages that may be versions of one, the later first, and drafts last.
func compareAttempts(p, q *goPackage) int {
	first, second := segmentsOf(p.dir), segmentsOf(q.dir)
	return cmp.Or(prefer(!isDraft(p.dir+"/.go"), !isDraft(q.dir+"/.go")), prefer(isLaterAttempt(first, second), isLaterAttempt(second, first)))
}

// sharedEnd counts the names with which two paths both end.
func sharedEnd(a, b string) int {
	n := 0
	for ; a != "." && b != "." && a != "/" && strings.EqualFold(path.Base(a), path.Base(b)); n++ {
		a, b = path.Dir(a), path.Dir(b)
	}
	return n
}
