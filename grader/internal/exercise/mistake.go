package exercise

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
)

// WithMistake returns the reference as it would be with a mistake in it: each
// function that the mistake declares takes the place of the reference's. The
// mistake has the reference's imports beside its own, and is in a file named
// after the suite, so every position in the program is one that the teacher knows.
func (e *Exercise) WithMistake(q suite.Question, m suite.Mistake) (files []protocol.File, err error) {
	const clause = "package main;"
	code := strings.Repeat("\n", max(m.CodeAt.Line-1, 0)) + m.Code
	wrong, err := outline.Parse(m.CodeAt.File, clause+code)
	if err != nil {
		return nil, err
	}
	declared := source.Declared(wrong.Text)
	if !source.HasName(declared, q.Func.Text) {
		return nil, m.CodeAt.Errorf("the code of this mistake must declare %s", "le code de cette erreur connue doit déclarer %s", q.Func.Text)
	}
	right, err := outline.Parse(e.Path(ReferenceFile), e.Reference)
	if err != nil {
		return nil, err
	}
	header, reference := clause, e.Reference
	for _, spec := range right.Imports {
		if !slices.ContainsFunc(wrong.Imports, func(own *ast.ImportSpec) bool { return outline.ImportName(own) == outline.ImportName(spec) }) {
			header += "import " + right.TextOf(spec) + ";"
		}
	}
	for _, decl := range slices.Backward(right.Decls) {
		if f, ok := decl.(*ast.FuncDecl); ok && source.HasName(declared, outline.FuncName(f)) {
			start, end := right.Span(f)
			reference = reference[:start] + strings.Repeat("\n", strings.Count(right.TextOf(f), "\n")) + reference[end:]
		}
	}
	return []protocol.File{{Name: ReferenceFile, Text: reference}, {Name: SuiteFile, Text: header + code}}, nil
}
