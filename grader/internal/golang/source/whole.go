package source

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A wholeProgram is the files of a Main target, as go run would take them. Only a wrong package clause is corrected.
type wholeProgram struct {
	*inputs
	out   *Prepared
	trees map[*goPackage][]*ast.File
	found []blamed
}

func (w *wholeProgram) report(at token.Position, bad problem) {
	w.found = append(w.found, blamed{protocol.Diagnostic{At: positionOf(at), Message: bad.message}, bad.blame})
}

func positionOf(at token.Position) protocol.Position {
	return protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}
}

// sourcesOf returns the files of a package. In a module, those of another package, or that
// go build would leave out, are no part of main.
func (w *wholeProgram) sourcesOf(pkg *goPackage) []protocol.File {
	files := pkg.files
	if len(w.packages) > 1 {
		files = slices.DeleteFunc(slices.Clone(files), func(f *file) bool {
			return f.excluded && len(files) > 1 || pkg.merged && f.hasOwnClause() && f.mainOf() == nil
		})
	}
	var sources []protocol.File
	for _, f := range files {
		all := w.build.Files
		if f.origin == fromGiven {
			all = w.build.Vendor
		}
		sources = append(sources, protocol.File{Name: f.name, Text: textOf(all, f.name)})
	}
	return slices.Compact(sources) // a file may have several sections
}

// add parses the files of a package, and returns them as the engine is to read them.
func (w *wholeProgram) add(pkg *goPackage) []protocol.File {
	var files []protocol.File
	for i, f := range w.sourcesOf(pkg) {
		text, unfilled := embed(w.build, f)
		for _, bad := range unfilled {
			w.report(token.Position{Filename: f.Name, Line: 1 + strings.Count(text[:bad.offset], "\n")}, bad)
		}
		text, _ = uncomment(text, false)
		head := w.generatedDirective() + "package " + pkg.name + "\n" + lineDirective(f.Name, 1, 1)
		files = append(files, protocol.File{Name: fmt.Sprintf("file%03d.go", i), Text: head + withoutClause(text)})
		w.out.Program.Files, w.trees[pkg] = append(w.out.Program.Files, f.Name), append(w.trees[pkg], w.parse(files[i], f.Name))
	}
	return files
}

// check returns the entry of a program that parses, but for its errors.
func (w *wholeProgram) check() (e protocol.Entry) {
	var trees []*ast.File
	for _, pkg := range w.packages {
		trees = append(trees, w.trees[pkg]...)
	}
	var info *types.Info
	_, all := withExcerpt(w.out.importer, trees, library.Headers, func(importer *library.Importer) (all []types.Error) {
		info = &types.Info{Defs: map[*ast.Ident]types.Object{}}
		checker := newChecker(w.fset.FileSet, importer, w.out.aliases)
		for _, pkg := range w.packages {
			var errs []types.Error
			pkg.types, errs = checker.check(pkg.path, w.trees[pkg], info)
			all = append(all, errs...)
		}
		return all
	})
	reader := newErrorReader(w.libraries, info, w.build.Files)
	for _, err := range all {
		at := err.Fset.Position(err.Pos)
		w.report(at, reader.read(err.Msg, w.importsIn(at.Filename)))
	}
	main := w.root.types.Scope().Lookup("main")
	if main == nil {
		return protocol.Entry{Missing: len(all) == 0}
	}
	return protocol.Entry{Spelling: "main", At: positionOf(w.fset.Position(main.Pos()))}
}

// importsIn returns the imports of the file of that name.
func (w *wholeProgram) importsIn(name string) []*imported {
	var all []*imported
	for _, pkg := range w.packages {
		for _, f := range pkg.files {
			if f.name == name {
				all = slices.Concat(all, f.imports, f.blankImports)
			}
		}
	}
	return all
}

// prepareMain fills in r for a Main target.
func (r *Prepared) prepareMain(b protocol.Build) {
	w := &wholeProgram{out: r, inputs: read(r.fset, b), trees: map[*goPackage][]*ast.File{}}
	r.aliases = map[string]string{}
	for _, pkg := range w.packages[:len(w.packages)-1] {
		r.Packages = append(r.Packages, protocol.Package{Path: pkg.path, Files: w.add(pkg)})
	}
	r.Files = w.add(w.root)
	var e protocol.Entry
	if len(w.found) == 0 {
		e = w.check()
	}
	e.Errors = settle(w.found)
	slices.SortStableFunc(e.Errors, func(a, b protocol.Diagnostic) int {
		if a.At.File != b.At.File {
			return slices.Index(r.Program.Files, a.At.File) - slices.Index(r.Program.Files, b.At.File)
		}
		return a.At.Line - b.At.Line
	})
	r.Program.Entries, r.Funcs = []protocol.Entry{e}, []string{"main"}
	if e.Missing || len(e.Errors) > 0 {
		r.Source = protocol.Source{Funcs: []string{""}, Files: []protocol.File{{Name: "file000.go", Text: w.generatedDirective() + "package main\n"}}}
	}
}

// withoutClause blanks the package clause of a text that has no comment.
func withoutClause(text string) string {
	out, n := []byte(text), 0
	for l := range lexemes(text) {
		if n == 3 || l.tok != []token.Token{token.PACKAGE, token.IDENT, token.SEMICOLON}[n] {
			break
		}
		blank(out[l.offset:min(l.offset+len(l.text), len(out))])
		n++
	}
	return string(out)
}

// parse parses a file, and reports its syntax errors and the imports that cannot be met.
func (w *wholeProgram) parse(f protocol.File, name string) *ast.File {
	if offset, found := tooDeep(f.Text); found {
		file := w.fset.AddFile(f.Name, -1, len(f.Text))
		var s scanner.Scanner // it records lines and directives as it goes
		s.Init(file, []byte(f.Text), nil, 0)
		for pos, _, _ := s.Scan(); file.Offset(pos) < offset; pos, _, _ = s.Scan() {
			continue
		}
		w.report(file.Position(file.Pos(offset)), problem{message: nestedTooDeeply()})
		return nil
	}
	tree, err := parser.ParseFile(w.fset.FileSet, f.Name, f.Text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		w.report(list[0].Pos, problem{message: lang.Same("syntax error: " + list[0].Msg)})
		return nil
	}
	for _, spec := range tree.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		imports := w.importsIn(name)
		switch i := slices.IndexFunc(imports, func(i *imported) bool { return i.path == path && i.pkg != nil }); {
		case i >= 0 && imports[i].cyclic:
			w.report(w.fset.Position(spec.Pos()), problem{message: importCycle(path)})
		case i >= 0:
			w.out.aliases[path] = imports[i].pkg.path
		case !library.Allowed(path):
			w.report(w.fset.Position(spec.Pos()), importProblem(path, w.build.Files))
		}
	}
	for _, d := range tree.Decls {
		if fn, ok := d.(*ast.FuncDecl); ok && fn.Body == nil {
			w.report(w.fset.Position(fn.Pos()), problem{message: lang.Same("missing function body")})
		}
	}
	return tree
}
