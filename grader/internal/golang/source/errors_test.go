package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"
)

// poorLibrary has one package, whose types lack some of their real methods and fields.
type poorLibrary struct{ pkg *types.Package }

func (l poorLibrary) Import(string) (*types.Package, error) { return l.pkg, nil }

func TestMissingMethodsAndFields(t *testing.T) {
	fset := token.NewFileSet()
	parse := func(text string) []*ast.File {
		tree, err := parser.ParseFile(fset, "", text, 0)
		if err != nil {
			t.Fatal(err)
		}
		return []*ast.File{tree}
	}
	poor, err := new(types.Config).Check("encoding/csv", fset, parse("package csv; type Reader struct{ Comma rune }; type Writer struct{}; func (*Writer) Flush() {}"), nil)
	if err != nil {
		t.Fatal(err)
	}
	for code, want := range map[string]string{
		"var _ = new(csv.Reader).ReadAll":                             "csv.Reader.ReadAll",
		"var _ = (*csv.Reader).ReadAll":                               "csv.Reader.ReadAll",
		"var _ = csv.Reader{}.LazyQuotes":                             "csv.Reader.LazyQuotes",
		"var _ = csv.Reader{LazyQuotes: true}":                        "csv.Reader.LazyQuotes",
		"var _ interface{ Error() error } = new(csv.Writer)":          "csv.Writer.Error",
		"type T struct{ *csv.Reader }; var _ = T{}.ReadAll":           "csv.Reader.ReadAll",
		"type T = csv.Reader; var _ = new(T).ReadAll":                 "csv.Reader.ReadAll",
		"var _ = new(csv.Reader).Readall":                             "",
		"var _ = new(csv.Writer).ReadAll":                             "",
		"type T struct{ r *csv.Reader }; var _ = T{}.ReadAll":         "",
		"var _ interface{ Flush(); Close() error } = new(csv.Writer)": "",
	} {
		info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
		pkg, errs := newChecker(fset, poorLibrary{poor}, nil).check("main", parse(`package main; import "encoding/csv"; `+code), info)
		if len(errs) != 1 {
			t.Fatalf("%s: got %v", code, errs)
		}
		got := newErrorReader(pkg.Imports, info, nil).read(errs[0].Msg, nil)
		if (got.blame == gap) != (want != "") || want != "" && got.message != lacksMember(want) {
			t.Errorf("%s: got %+v, want a gap at %q", code, got, want)
		}
	}
}
