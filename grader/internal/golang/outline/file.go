package outline

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A File is some of the teacher's code, parsed without its comments.
type File struct {
	*ast.File
	Fset *token.FileSet
	Text string
}

// Parse reports a syntax error at its line of the named file.
func Parse(name, text string) (File, error) { return parseInto(token.NewFileSet(), name, text) }

func parseInto(fset *token.FileSet, name, text string) (File, error) {
	file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		at := suite.Position{File: name, Line: list[0].Pos.Line}
		return File{}, at.Errorf("this code does not compile: %s", "ce code ne compile pas : %s", lang.Same(list[0].Msg))
	}
	return File{file, fset, text}, err
}

// Span gives the offsets of a node in Text.
func (f File) Span(n ast.Node) (start, end int) {
	return int(n.Pos() - f.FileStart), int(n.End() - f.FileStart)
}

// TextOf gives a node as it is written.
func (f File) TextOf(n ast.Node) string {
	start, end := f.Span(n)
	return f.Text[start:end]
}

// ImportName is the name by which a file knows one of the allowed packages.
func ImportName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path.Base(strings.TrimSuffix(imported, "/v2"))
}

// FuncName names a function as a suite does: "f" or "Type.method".
func FuncName(f *ast.FuncDecl) string {
	if receiver := ReceiverName(f); receiver != "" {
		return receiver + "." + f.Name.Name
	}
	return f.Name.Name
}

// ReceiverName gives the type of a method, and "" for a function.
func ReceiverName(f *ast.FuncDecl) string {
	if f.Recv != nil && len(f.Recv.List) > 0 {
		if names := IdentsIn(f.Recv.List[0].Type); len(names) > 0 {
			return names[0].Name
		}
	}
	return ""
}
