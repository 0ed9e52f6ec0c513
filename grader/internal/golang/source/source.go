// Package source turns a protocol.Build into clean Go that compiles, for either
// engine, and says what became of each target. A mistake in the student's code
// must cost only the targets that reach it, so the unit of work is the
// declaration, not the file.
//
// There are six stages. Each of the first five returns one small type, which holds
// the type of the stage before it and adds a few fields.
//
//  1. read (read.go) splits each file into declarations, whatever its syntax
//     errors. It returns the inputs.
//  2. choose (choose.go) picks one program among several (programs.go), and one
//     version of each function that the student wrote several times. It takes from
//     the starter the given code that is missing, and returns a selection: what each
//     of the student's names stands for.
//  3. link (link.go) renames declarations so that the student's code, the driver
//     and the reference fit in one package, and declares the bridges between them.
//     It returns linked: the declarations that are worth checking.
//  4. check (check.go) runs go/types, gives each error to the declaration that
//     holds it, and marks as broken all that reaches one. It returns typed.
//  5. start (start.go) finds the init functions and the initialisers to run before
//     each call. It returns the program.
//  6. write (entry.go, emit.go) describes each target, and prints the code that the
//     unbroken ones need, with a function that runs each. It fills in Prepared.
//
// Stages 1 to 5 are run again if the types show that linking should have gone otherwise (retry.go).
//
// A stage only reads the types of earlier stages. Files and declarations are
// shared, however, like the nodes of a syntax tree: stages 2 to 4 note on them what
// they find, in the fields marked with their names, and link edits the trees.
//
// All that is about the merged package main, which is the only one in most programs. A program
// may have others: the student's own, those that the exercise vendors, and with Go tests those of
// the exercise's module (tests.go). Read sorts the files into them (arrange.go), and link chooses
// and links each by itself (imported.go). Stages 4 to 6 take them all together, so that an
// error in one package costs only what reaches it in the others.
//
// A Main target skips the stages, since its files are kept whole (whole.go).
package source

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Prepared is a Build made ready for an engine.
type Prepared struct {
	Program protocol.Program

	// Source has a main function only if the target is Main. Line directives give the student's code
	// and the Go tests their own positions, and all other code a file name that is not among the Build's.
	protocol.Source

	names    namer
	aliases  map[string]string // in a Main target, the path of a package by the one that the code writes
	fset     *treeStore
	importer *library.Importer
}

// Checked is a Prepared program with its types, ready for go/ssa.
type Checked struct {
	Fset    *token.FileSet
	Library []*library.Package // those that it needs
	Own     []*library.Package // each after those that it imports, so main is last
}

// A Preparer checks each part of the library once, for all the builds that
// use the same. The zero Preparer is ready, and is not safe for concurrent use.
type Preparer struct {
	fset     *treeStore
	importer *library.Importer
}

// Prepare prepares one Build with a new Preparer.
func Prepare(b protocol.Build) *Prepared { return new(Preparer).Prepare(b) }

// Prepare makes a program of a Build. What is wrong with the code is in the entries.
func (s *Preparer) Prepare(b protocol.Build) *Prepared {
	if s.fset == nil {
		s.fset = newTreeStore()
		s.importer = library.NewImporter(s.fset.FileSet)
	}
	s.fset.takeBack()
	r := &Prepared{names: newNamer(b), fset: s.fset, importer: s.importer}
	if len(b.Targets) == 1 && b.Targets[0].Role == protocol.Main {
		r.prepareMain(b)
		return r
	}
	r.write(r.analyse(b))
	return r
}

// Unmangle gives the names in a text about the program as their authors wrote them.
func (r *Prepared) Unmangle(text string) string { return r.names.unmangle(text) }

// Check parses and type-checks Files. An error is a fault of ours. The types found
// earlier cannot be used again: Files also holds the code that write generated, and
// the interpreter must run the very text that the go engine compiles.
func (r *Prepared) Check() (*Checked, error) {
	out, sources := &Checked{Fset: r.fset.FileSet}, append(slices.Clip(r.Packages), protocol.Package{Path: "main", Files: r.Files})
	var trees []*ast.File
	for _, source := range sources {
		pkg := new(library.Package)
		for _, f := range source.Files {
			tree, err := parser.ParseFile(r.fset.FileSet, f.Name, f.Text, parser.SkipObjectResolution)
			if err != nil {
				return nil, fmt.Errorf("parsing the prepared program: %w", err)
			}
			pkg.Files = append(pkg.Files, tree)
		}
		out.Own, trees = append(out.Own, pkg), append(trees, pkg.Files...)
	}
	own := make([]*types.Package, len(sources))
	importer, errs := withExcerpt(r.importer, trees, library.Bodies, func(importer *library.Importer) (errs []types.Error) {
		checker := newChecker(r.fset.FileSet, importer, r.aliases)
		for i, pkg := range out.Own {
			pkg.Info = library.NewInfo(pkg.Files...)
			if pkg.Types, errs = checker.check(sources[i].Path, pkg.Files, pkg.Info); len(errs) > 0 {
				break
			}
			own[i] = pkg.Types
		}
		return errs
	})
	if len(errs) > 0 {
		return nil, fmt.Errorf("checking the prepared program: %w", errs[0])
	}
	needed := librariesOf(own...)
	out.Library = slices.DeleteFunc(importer.Packages(), func(pkg *library.Package) bool { return !slices.Contains(needed, pkg.Types) })
	return out, nil
}
