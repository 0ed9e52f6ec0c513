// Package source turns a protocol.Build into clean Go that compiles, for either
// engine, and says what became of each target.
//
// It splits the files into declarations, whatever their syntax errors (section.go,
// file.go, salvage.go); sets aside those too large to check (expansion.go);
// chooses among versions and supplies given code (choose.go);
// renames the student's code, the driver and the reference apart (link.go);
// type-checks them together and gives each error to its declaration (check.go);
// and writes out only what the sound targets reach (graph.go, emit.go).
package source

import (
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Prepared is a Build made ready for an engine.
type Prepared struct {
	Program protocol.Program

	// Files is package main, without a main function unless the target is Main.
	// Line directives give the student's code its own positions, and all other
	// code a file name that is not among the Build's.
	Files []protocol.File

	// Funcs names, for each target, the func() that runs it from a fresh start.
	// It is "" for one that cannot be run.
	Funcs []string

	fset     *token.FileSet
	importer *library.Importer
}

// Checked is a Prepared program with its types, ready for go/ssa.
type Checked struct {
	Fset     *token.FileSet
	Packages []*library.Package // those of the library that it needs, then main
}

// A Preparer checks each package of the library once, for all the builds that
// import it. The zero Preparer is ready, and is not safe for concurrent use.
type Preparer struct {
	fset     *token.FileSet
	importer *library.Importer
}

// Prepare is that of a new Preparer.
func Prepare(b protocol.Build) *Prepared { return new(Preparer).Prepare(b) }

// Prepare makes a program of a Build. What is wrong with the code is in the entries.
func (s *Preparer) Prepare(b protocol.Build) *Prepared {
	if s.fset == nil {
		s.fset = token.NewFileSet()
		s.importer = library.NewImporter(s.fset)
	}
	r := &Prepared{fset: s.fset, importer: s.importer}
	if len(b.Targets) == 1 && b.Targets[0].Role == protocol.Main {
		r.prepareMain(b)
		return r
	}
	p := r.analyse(b, options{})
	if len(p.misfits) > 0 {
		standard := map[string]bool{}
		for _, name := range p.misfits {
			standard[name] = true
		}
		p = r.analyse(b, options{standard: standard})
	}
	if p.couldBorrow && p.brokenTargets() > 0 {
		if other := r.analyse(b, options{standard: p.standard, borrow: true}); other.brokenTargets() < p.brokenTargets() {
			p = other
		}
	}
	r.write(p)
	return r
}

// write fills in r from an analysed program.
func (r *Prepared) write(p *program) {
	generated, kept := p.newOutput(), map[*decl]bool{}
	r.Funcs = make([]string, len(p.targets))
	for i, t := range p.targets {
		e := p.describe(t)
		if !e.Missing && len(e.Errors) == 0 && p.fault == (lang.Text{}) {
			if c, why := p.prepareCall(t); why != (lang.Text{}) {
				e.Errors = []protocol.Diagnostic{{At: e.At, Message: why}}
			} else {
				roots := append([]*decl{t.called}, p.inits...)
				if len(c.typeArgs) > 0 {
					roots = append(roots, p.adapters[t.called].header...)
				}
				reached := reach.From(roots, needed)
				for _, d := range reached {
					kept[d] = true
				}
				r.Funcs[i] = p.numbered("entry", i)
				e.Signature = generated.writeEntry(r.Funcs[i], t.Role, c, reached)
			}
		}
		r.Program.Entries = append(r.Program.Entries, e)
	}
	r.Files = p.emit(kept, generated)
	r.Program.Files, r.Program.Notes = p.report()
	r.Program.Fault = p.fault
}

// Check parses and type-checks Files. An error is a fault of ours.
func (r *Prepared) Check() (*Checked, error) {
	main := &library.Package{Info: library.NewInfo()}
	for _, f := range r.Files {
		tree, err := parser.ParseFile(r.fset, f.Name, f.Text, parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("parsing the prepared program: %w", err)
		}
		main.Files = append(main.Files, tree)
	}
	var errs []types.Error
	if main.Types, errs = typeCheck(r.fset, r.importer, main.Files, main.Info); len(errs) > 0 {
		return nil, fmt.Errorf("checking the prepared program: %w", errs[0])
	}
	imported := reach.From(main.Types.Imports(), (*types.Package).Imports)
	packages := slices.DeleteFunc(r.importer.Packages(), func(pkg *library.Package) bool { return !slices.Contains(imported, pkg.Types) })
	return &Checked{Fset: r.fset, Packages: append(packages, main)}, nil
}
