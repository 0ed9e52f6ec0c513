package source

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// prepareMain keeps the files whole, as go run would. Only a wrong package clause is corrected.
func (r *Prepared) prepareMain(b protocol.Build) {
	var e protocol.Entry
	report := func(at token.Position, message lang.Text) {
		if len(e.Errors) < maxErrors {
			e.Errors = append(e.Errors, protocol.Diagnostic{At: protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}, Message: message})
		}
	}
	var trees []*ast.File
	directive := newNamer(b).generatedDirective()
	for i, f := range b.Files {
		text, _ := uncomment(f.Text, false)
		out := protocol.File{Name: fmt.Sprintf("file%03d.go", i), Text: directive + "package main\n" + lineDirective(f.Name, 1, 1) + withoutClause(text)}
		r.Files, r.Program.Files = append(r.Files, out), append(r.Program.Files, f.Name)
		trees = append(trees, r.parseWhole(out, report))
	}
	if len(e.Errors) == 0 {
		pkg, errs := typeCheck(r.fset, r.importer, trees, nil)
		for _, err := range errs {
			report(r.fset.Position(err.Pos), compilerMessage(err.Msg))
		}
		if main := pkg.Scope().Lookup("main"); main != nil {
			at := r.fset.Position(main.Pos())
			e.Spelling, e.At = "main", protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}
		} else {
			e.Missing = len(errs) == 0
		}
	}
	slices.SortStableFunc(e.Errors, func(a, b protocol.Diagnostic) int {
		if a.At.File != b.At.File {
			return slices.Index(r.Program.Files, a.At.File) - slices.Index(r.Program.Files, b.At.File)
		}
		return a.At.Line - b.At.Line
	})
	r.Program.Entries, r.Funcs = []protocol.Entry{e}, []string{"main"}
	if e.Missing || len(e.Errors) > 0 {
		r.Funcs[0], r.Files = "", []protocol.File{{Name: "file000.go", Text: directive + "package main\n"}}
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

// parseWhole parses a file, and reports its syntax errors and forbidden imports.
func (r *Prepared) parseWhole(f protocol.File, report func(token.Position, lang.Text)) *ast.File {
	if offset, found := tooDeep(f.Text); found {
		file := r.fset.AddFile(f.Name, -1, len(f.Text))
		var s scanner.Scanner // it records lines and directives as it goes
		s.Init(file, []byte(f.Text), nil, 0)
		for pos, _, _ := s.Scan(); file.Offset(pos) < offset; pos, _, _ = s.Scan() {
			continue
		}
		report(file.Position(file.Pos(offset)), nestedTooDeeply())
		return nil
	}
	tree, err := parser.ParseFile(r.fset, f.Name, f.Text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		report(list[0].Pos, lang.Same("syntax error: "+list[0].Msg))
		return nil
	}
	for _, spec := range tree.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); !library.Allowed(path) {
			report(r.fset.Position(spec.Pos()), notAllowed(path))
		}
	}
	for _, d := range tree.Decls {
		if fn, ok := d.(*ast.FuncDecl); ok && fn.Body == nil {
			report(r.fset.Position(fn.Pos()), lang.Same("missing function body"))
		}
	}
	return tree
}
