// Package mutate makes small changes to Go source, of the kinds that people make
// by mistake. A suite that fails none of its cases on such a mutant has a gap,
// unless the change makes no difference.
//
// Types serve only to follow names and to skip changes that cannot compile: whether a
// mutant compiles is for the caller to find out.
package mutate

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
)

// A Program is a file to mutate, and the code that is built with it.
type Program struct {
	text  string
	file  *token.File
	info  *types.Info
	decls []*Decl
}

// A Mutant is the file with one change.
type Mutant struct {
	In           *Decl
	Line, Column int
	// Before and After show the change on one line, with what is around it.
	// After is empty if a statement is dropped.
	Before, After string

	text string // the original
	edit edit
}

// An edit replaces the bytes from start to end.
type edit struct {
	start, end int
	with       string
}

// Text returns the whole changed file.
func (m Mutant) Text() string { return m.text[:m.edit.start] + m.edit.with + m.text[m.edit.end:] }

// Parse reads the file to mutate. given is the starter: it supplies what text lacks,
// and nothing that it declares is mutated, except the graded functions. The driver
// may be empty. Code that does not parse is ignored.
func Parse(text, given, driver string, graded []string) *Program {
	p, files := check(text, given, driver)
	p.declare(files[0], files[1], files[2], graded)
	return p
}

// InPackage lists the mutants of every declaration in a file, which is built with some others.
func InPackage(text string, others ...string) []Mutant {
	p, files := check(append([]string{text}, others...)...)
	p.decls = declarations(files[0])
	for _, d := range p.decls {
		d.mutable = true
	}
	return p.Mutants(p.decls)
}

// check resolves the names of some files. The first is the one to mutate.
func check(texts ...string) (*Program, []*ast.File) {
	fset := token.NewFileSet()
	p := &Program{text: texts[0], info: library.NewInfo()}
	var files []*ast.File
	for _, text := range texts {
		file, _ := parser.ParseFile(fset, "", text, parser.SkipObjectResolution)
		file.Name.Name = "main"
		files = append(files, file)
	}
	p.file = fset.File(files[0].FileStart)
	// If a name is declared twice, the first declaration counts. Errors are ignored.
	config := types.Config{Importer: library.NewImporter(fset), Error: func(error) {}}
	_, _ = config.Check("main", fset, files, p.info)
	return p, files
}

// Mutants lists the mutants of those of decls that may change, in the order of the file.
func (p *Program) Mutants(decls []*Decl) []Mutant {
	var all []Mutant
	for _, d := range p.decls {
		if d.mutable && slices.Contains(decls, d) {
			m := mutator{Program: p, decl: d}
			ast.PreorderStack(d.node, nil, m.visit)
			all = append(all, m.mutants...)
		}
	}
	slices.SortStableFunc(all, func(a, b Mutant) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return all
}

// A mutator gathers the mutants of one declaration.
type mutator struct {
	*Program
	decl    *Decl
	mutants []Mutant
}

func (m *mutator) source(n ast.Node) string { return m.between(n.Pos(), n.End()) }

func (m *mutator) between(start, end token.Pos) string {
	return m.text[m.file.Offset(start):m.file.Offset(end)]
}

// change adds the mutant in which the text from start to end, inside shown, is replaced.
func (m *mutator) change(shown ast.Node, start, end token.Pos, with string) {
	if oneLine(with) == oneLine(m.between(start, end)) {
		return
	}
	at := m.file.PositionFor(start, false)
	m.mutants = append(m.mutants, Mutant{
		In: m.decl, Line: at.Line, Column: at.Column,
		Before: oneLine(m.source(shown)),
		After:  oneLine(m.between(shown.Pos(), start) + with + m.between(end, shown.End())),
		text:   m.text, edit: edit{m.file.Offset(start), m.file.Offset(end), with},
	})
}

// replace adds the mutant in which n, inside shown, is replaced.
func (m *mutator) replace(shown, n ast.Node, with string) { m.change(shown, n.Pos(), n.End(), with) }

func oneLine(code string) string { return strings.Join(strings.Fields(code), " ") }
