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

// prepareMain keeps the files whole, as go run would. Only a wrong package clause is corrected.
func (r *Prepared) prepareMain(b protocol.Build) {
	var e protocol.Entry
	var found []blamed
	report := func(at token.Position, bad problem) {
		found = append(found, blamed{protocol.Diagnostic{At: protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}, Message: bad.message}, bad.blame})
	}
	var trees []*ast.File
	directive := newNamer(b).generatedDirective()
	for i, f := range b.Files {
		text, _ := uncomment(f.Text, false)
		out := protocol.File{Name: fmt.Sprintf("file%03d.go", i), Text: directive + "package main\n" + lineDirective(f.Name, 1, 1) + withoutClause(text)}
		r.Files, r.Program.Files = append(r.Files, out), append(r.Program.Files, f.Name)
		trees = append(trees, r.parseWhole(out, b.Files, report))
		for _, offset := range embedsIn(f.Text) {
			report(token.Position{Filename: f.Name, Line: 1 + strings.Count(f.Text[:offset], "\n")}, problem{message: lacksMember("//go:embed"), blame: gap})
		}
	}
	if len(found) == 0 {
		info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
		pkg, errs := typeCheck(r.fset, r.importer, trees, info)
		reader := newErrorReader(pkg, info, b.Files)
		for _, err := range errs {
			report(r.fset.Position(err.Pos), reader.read(err.Msg, importsAt(trees, err.Pos)))
		}
		if main := pkg.Scope().Lookup("main"); main != nil {
			at := r.fset.Position(main.Pos())
			e.Spelling, e.At = "main", protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}
		} else {
			e.Missing = len(errs) == 0
		}
	}
	e.Errors = settle(found)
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

// importsAt returns the imports of the file that holds a position.
func importsAt(trees []*ast.File, pos token.Pos) []*imported {
	var f file
	for _, tree := range trees {
		for _, spec := range tree.Imports {
			if tree.FileStart <= pos && pos <= tree.FileEnd {
				f.addImport(spec.Name.String(), spec.Path.Value, nil)
			}
		}
	}
	return f.imports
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

// parseWhole parses a file, and reports its syntax errors and the imports that the library lacks.
func (r *Prepared) parseWhole(f protocol.File, files []protocol.File, report func(token.Position, problem)) *ast.File {
	if offset, found := tooDeep(f.Text); found {
		file := r.fset.AddFile(f.Name, -1, len(f.Text))
		var s scanner.Scanner // it records lines and directives as it goes
		s.Init(file, []byte(f.Text), nil, 0)
		for pos, _, _ := s.Scan(); file.Offset(pos) < offset; pos, _, _ = s.Scan() {
			continue
		}
		report(file.Position(file.Pos(offset)), problem{message: nestedTooDeeply()})
		return nil
	}
	tree, err := parser.ParseFile(r.fset, f.Name, f.Text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		report(list[0].Pos, problem{message: lang.Same("syntax error: " + list[0].Msg)})
		return nil
	}
	for _, spec := range tree.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); !library.Allowed(path) {
			report(r.fset.Position(spec.Pos()), importProblem(path, files))
		}
	}
	for _, d := range tree.Decls {
		if fn, ok := d.(*ast.FuncDecl); ok && fn.Body == nil {
			report(r.fset.Position(fn.Pos()), problem{message: lang.Same("missing function body")})
		}
	}
	return tree
}
