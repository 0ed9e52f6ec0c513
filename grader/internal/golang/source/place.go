package source

import (
	"cmp"
	"path"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
)

// This file finds the student's files for each package of an exercise that has Go tests.
//
// A clause that names one of the exercise's packages decides, unless it is main or several
// packages have that name. Then the folder does, and then a file that is named after it,
// as ex1.go is after ex1. So the files may be in their folders, or all in one.

// arrangeTests makes the packages that go test would: the tested one with its tests, the
// external tests, and what those import.
func (a *arranger) arrangeTests() {
	tests := a.build.Tests
	tested := &goPackage{name: "main", dir: tests.Tested}
	left := slices.Clone(a.students)
	for _, folder := range tests.Folders {
		pkg := &goPackage{name: folder.Name, dir: folder.Dir}
		if a.known = append(a.known, pkg); folder.Dir == tests.Tested {
			tested = pkg
		}
	}
	// The tested package chooses first among the files that would do for several.
	for _, pkg := range reach.From(append([]*goPackage{tested}, a.known...), importsOf) {
		pkg.files = a.filesFor(pkg, left)
		left = slices.DeleteFunc(left, func(f *file) bool { return slices.Contains(pkg.files, f) })
		for _, f := range a.given {
			if path.Dir(f.name) == pkg.dir {
				pkg.files = append(pkg.files, f)
			}
		}
	}
	a.known = append(a.known, a.groups(left)...)

	external := &goPackage{name: tested.name + "_test", dir: tested.dir}
	for _, f := range a.tests {
		if f.clause == external.name {
			external.tests = append(external.tests, f)
		} else {
			tested.tests = append(tested.tests, f)
		}
	}
	a.follow(tested, slices.Concat(tested.files, tested.tests))
	a.students, a.given, a.tests = nil, nil, nil
	if a.root = tested; len(external.tests) > 0 {
		a.follow(external, external.tests)
	} else if tested.name == "main" {
		return // Go cannot import it, and %T must still say main.
	}
	a.root = &goPackage{name: "main", imports: slices.Clone(a.packages), merged: true}
	a.packages = append(a.packages, a.root)
}

// A fit says how well a file's path and clause suit a package. The zero fit is not at all.
type fit struct {
	folders int  // with which the paths of both end
	titled  bool // a name in the file's path is that of the package's folder
	clause  bool
}

func fitOf(f *file, pkg *goPackage) fit {
	return fit{
		folders: sharedEnd(path.Dir(f.name), pkg.dir),
		titled:  pkg.dir != "." && likenessOf(f.name, path.Base(pkg.dir)).depth > 0,
		clause:  f.clause == pkg.name,
	}
}

// compare orders two fits, the better first.
func (a fit) compare(b fit) int {
	return cmp.Or(b.folders-a.folders, prefer(a.titled, b.titled), prefer(a.clause, b.clause))
}

// suits reports whether no other package of the exercise suits a file better.
func (a *arranger) suits(f *file, pkg *goPackage) bool {
	rivals := a.known
	if named := slices.DeleteFunc(slices.Clone(rivals), func(p *goPackage) bool { return p.name != f.clause }); f.hasOwnClause() && len(named) > 0 {
		rivals = named
	} else if f.hasOwnClause() && a.wanted[f.clause] {
		return false // it is a package of the student's own
	}
	own := fitOf(f, pkg)
	return slices.Contains(rivals, pkg) && !slices.ContainsFunc(rivals, func(p *goPackage) bool { return fitOf(f, p).compare(own) < 0 })
}

// filesFor returns those of some files that make up a package of the exercise.
func (a *arranger) filesFor(pkg *goPackage, files []*file) []*file {
	possible := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !a.suits(f, pkg) })
	found := slices.DeleteFunc(slices.Clone(possible), func(f *file) bool { return fitOf(f, pkg) == fit{} })
	if len(found) == 0 && len(a.known) == 1 { // whatever their clause, they can answer nothing else
		found = slices.DeleteFunc(slices.Clone(possible), func(f *file) bool { return a.claimOn(f) == anotherExercise })
	}
	if len(found) == 0 {
		return nil
	}
	compare := func(f, g *file) int {
		return cmp.Or(fitOf(f, pkg).compare(fitOf(g, pkg)), int(a.claimOn(g)-a.claimOn(f)))
	}
	best := slices.MinFunc(found, compare)
	found = slices.DeleteFunc(found, func(f *file) bool { return compare(f, best) > 0 })
	return slices.DeleteFunc(possible, func(f *file) bool { return !slices.Contains(found, f) && !a.goesWith(f, found, pkg) })
}

// goesWith reports whether a file belongs with those that suit a package best. Its clause may
// say so. Otherwise it must lie beside them, and be no program or package of its own.
func (a *arranger) goesWith(f *file, best []*file, pkg *goPackage) bool {
	beside := slices.ContainsFunc(best, func(g *file) bool { return path.Dir(g.name) == path.Dir(f.name) })
	if f.hasOwnClause() && f.clause == pkg.name {
		return beside || a.claimOn(f) != anotherExercise
	}
	onlyMain := pkg.name == "main" && !slices.ContainsFunc(best, func(g *file) bool { return g.mainOf() != nil })
	importsIt := slices.ContainsFunc(f.imports, func(i *imported) bool { return !stdlib.Exists(i.path) && i.name == pkg.name })
	return beside && !importsIt && (f.mainOf() == nil || onlyMain)
}

func (in *inputs) claimOn(f *file) claim { return claimOn(f.name, in.build.Exercise, in.build.Others) }
