package source

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// A goPackage is one package of the program, apart from the library's.
type goPackage struct {
	name    string
	path    string  // its import path in the prepared program
	dir     string  // the folder of the exercise, or else of the student, that it stands for
	files   []*file // the given ones and the student's
	tests   []*file
	imports []*goPackage

	// merged marks the package main of a build without Go tests. The student's code is merged
	// there with the starter, the driver and the reference, and only what a target needs is initialised.
	merged bool

	// Set by check.
	types     *types.Package
	initOrder []*types.Initializer
}

func importsOf(pkg *goPackage) []*goPackage { return pkg.imports }

// localImports returns the packages of the program that the file imports.
func (f *file) localImports() []*goPackage {
	var found []*goPackage
	for _, i := range slices.Concat(f.imports, f.blankImports) {
		if i.pkg != nil && !i.cyclic {
			found = append(found, i.pkg)
		}
	}
	return found
}

// A module is the packages of a program. Most programs have only the root.
type module struct {
	root     *goPackage   // package main, which has the entries
	packages []*goPackage // each after those that it imports, so the root is last
}

// isOwn reports whether a package is the program's, and not the library's.
func (m *module) isOwn(pkg *types.Package) bool {
	return slices.ContainsFunc(m.packages, func(own *goPackage) bool { return own.types == pkg })
}

// libraries lists the packages of the library that the program needs, directly or not.
func (m *module) libraries() []*types.Package {
	var own []*types.Package
	for _, pkg := range m.packages {
		own = append(own, pkg.types)
	}
	return librariesOf(own...)
}

func librariesOf(own ...*types.Package) []*types.Package {
	return reach.From(own, (*types.Package).Imports)[len(own):]
}

// A checker checks the packages of a program in turn, and imports those that it has checked.
type checker struct {
	fset    *token.FileSet
	library types.Importer
	checked map[string]*types.Package // by path
	aliases map[string]string         // the path of a package, by the one that the code writes
	fault   error                     // why the library did not give a package
}

func newChecker(fset *token.FileSet, importer types.Importer, aliases map[string]string) *checker {
	return &checker{fset, importer, map[string]*types.Package{}, aliases, nil}
}

// Import implements types.Importer.
func (c *checker) Import(path string) (*types.Package, error) {
	if pkg := c.checked[cmp.Or(c.aliases[path], path)]; pkg != nil {
		return pkg, nil
	}
	pkg, err := c.library.Import(path)
	c.fault = cmp.Or(c.fault, err)
	return pkg, err
}

// withExcerpt has some files checked against the part of the library that they name, which is quick.
// If that finds errors, they are checked again against the whole, on which the words of an error may depend.
// It returns the importer of the last check, and its errors.
func withExcerpt(whole *library.Importer, files []*ast.File, detail library.Detail, check func(*library.Importer) []types.Error) (*library.Importer, []types.Error) {
	excerpt := whole.Excerpt(files, detail)
	if errs := check(excerpt); len(errs) == 0 || excerpt.Unused() {
		return excerpt, errs
	}
	return whole, check(whole)
}

// check returns the errors without their continuation lines.
func (c *checker) check(path string, files []*ast.File, info *types.Info) (*types.Package, []types.Error) {
	var found []types.Error
	config := types.Config{
		GoVersion: "go1.26",
		Sizes:     types.SizesFor("gc", "amd64"),
		Importer:  c,
		Error: func(err error) {
			if e, ok := errors.AsType[types.Error](err); ok && !strings.HasPrefix(e.Msg, "\t") {
				found = append(found, e)
			}
		},
	}
	c.checked[path], _ = config.Check(path, c.fset, files, info) // its error is the first of found
	return c.checked[path], found
}
