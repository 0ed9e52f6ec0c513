package grader

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/source"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// withMistake returns the reference as it would be with a mistake in it: each
// function that the mistake declares takes the place of the reference's. The
// mistake has the reference's imports beside its own, and is in a file named
// after the suite, so every position in the program is one that the teacher knows.
func (e *Exercise) withMistake(q suite.Question, m suite.Mistake) (files []protocol.File, err error) {
	const clause = "package main;"
	code := strings.Repeat("\n", max(m.CodeAt.Line-1, 0)) + m.Code
	wrong, err := parseGo(m.CodeAt.File, clause+code)
	if err != nil {
		return nil, err
	}
	declared := source.Declared(wrong.text)
	if !hasName(declared, q.Func.Text) {
		return nil, m.CodeAt.Errorf("the code of this mistake must declare %s", "le code de cette erreur connue doit déclarer %s", q.Func.Text)
	}
	right, err := parseGo(e.path(referenceFile), e.reference)
	if err != nil {
		return nil, err
	}
	header, reference := clause, e.reference
	for _, spec := range right.Imports {
		if !slices.ContainsFunc(wrong.Imports, func(own *ast.ImportSpec) bool { return importName(own) == importName(spec) }) {
			header += "import " + right.textOf(spec) + ";"
		}
	}
	for _, decl := range slices.Backward(right.Decls) {
		if f, ok := decl.(*ast.FuncDecl); ok && hasName(declared, funcName(f)) {
			start, end := right.span(f)
			reference = reference[:start] + strings.Repeat("\n", strings.Count(right.textOf(f), "\n")) + reference[end:]
		}
	}
	return []protocol.File{{Name: referenceFile, Text: reference}, {Name: suiteFile, Text: header + code}}, nil
}

// A goFile is some of the teacher's code, parsed without its comments.
type goFile struct {
	*ast.File
	fset *token.FileSet
	text string
}

// parseGo reports a syntax error at its line of the named file.
func parseGo(name, text string) (goFile, error) { return parseInto(token.NewFileSet(), name, text) }

func parseInto(fset *token.FileSet, name, text string) (goFile, error) {
	file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		at := suite.Position{File: name, Line: list[0].Pos.Line}
		return goFile{}, at.Errorf("this code does not compile: %s", "ce code ne compile pas : %s", lang.Same(list[0].Msg))
	}
	return goFile{file, fset, text}, err
}

func (f goFile) span(n ast.Node) (start, end int) {
	return int(n.Pos() - f.FileStart), int(n.End() - f.FileStart)
}

func (f goFile) textOf(n ast.Node) string {
	start, end := f.span(n)
	return f.text[start:end]
}

// importName is the name by which a file knows one of the allowed packages.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path.Base(strings.TrimSuffix(imported, "/v2"))
}

// funcName names a function as a suite does: "f" or "Type.method".
func funcName(f *ast.FuncDecl) string {
	if receiver := receiverName(f); receiver != "" {
		return receiver + "." + f.Name.Name
	}
	return f.Name.Name
}

// receiverName gives the type of a method, and "" for a function.
func receiverName(f *ast.FuncDecl) string {
	name := ""
	if f.Recv != nil && len(f.Recv.List) > 0 {
		for n := range ast.Preorder(f.Recv.List[0].Type) {
			if id, ok := n.(*ast.Ident); ok {
				name = cmp.Or(name, id.Name)
			}
		}
	}
	return name
}
