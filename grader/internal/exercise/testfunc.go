package exercise

import (
	"errors"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A TestFunc is a function that go test runs: a test, a fuzz test, or an example that has an output comment.
type TestFunc struct {
	ID      string // its Name, after its package's and a dot if another has the same
	Name    string
	Package string            // as its file says, with _test if it is external
	At      protocol.Position // in one of GoTests.Files
	Example *Example          // nil unless it is one
}

// An Example holds what an example must print.
type Example struct {
	Output    string
	Unordered bool
}

// Dir returns the folder of its package.
func (t TestFunc) Dir() string { return path.Dir(t.At.File) }

// Target returns the way to run it, in a build of its folder's tests.
func (t TestFunc) Target() protocol.Target {
	return protocol.Target{Role: protocol.Test, Func: t.Name, External: strings.HasSuffix(t.Package, "_test")}
}

// FindTests lists the tests of some _test.go files, in order. Its errors cite the files under folder.
func FindTests(folder string, files []protocol.File) ([]TestFunc, error) {
	var tests []TestFunc
	for _, file := range files {
		found, err := testsOf(filepath.Join(folder, file.Name), file)
		if err != nil {
			return nil, err
		}
		for _, t := range found {
			if slices.ContainsFunc(tests, func(other TestFunc) bool { return other.Target() == t.Target() && other.Dir() == t.Dir() }) {
				return nil, suite.Position{File: filepath.Join(folder, file.Name), Line: t.At.Line}.Errorf("the test %s is declared twice", "le test %s est déclaré deux fois", t.Name)
			}
			tests = append(tests, t)
		}
	}
	// Each round names in a longer way those that still share an id.
	for _, qualifier := range []func(TestFunc) string{
		func(t TestFunc) string { return t.Package },
		func(t TestFunc) string { return strings.TrimLeft(strings.ReplaceAll(t.Dir(), "/", "."), ".") },
		func(t TestFunc) string {
			return strings.TrimLeft(strings.ReplaceAll(t.Dir(), "/", ".")+"."+t.Package, ".")
		},
	} {
		bearers := map[string]int{}
		for _, t := range tests {
			bearers[t.ID]++
		}
		for i, t := range tests {
			if bearers[t.ID] > 1 && qualifier(t) != "" {
				tests[i].ID = qualifier(t) + "." + t.Name
			}
		}
	}
	return tests, nil
}

func testsOf(shown string, file protocol.File) (tests []TestFunc, err error) {
	fset := token.NewFileSet()
	parsed, err := parser.ParseFile(fset, shown, file.Text, parser.ParseComments)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, suite.Position{File: shown, Line: list[0].Pos.Line}.Errorf("these tests do not compile: %s", "ces tests ne compilent pas : %s", lang.Same(list[0].Msg))
	} else if err != nil {
		return nil, err
	}
	examples := map[string]*Example{}
	for _, e := range doc.Examples(parsed) {
		if e.Output != "" || e.EmptyOutput {
			examples["Example"+e.Name] = &Example{Output: e.Output, Unordered: e.Unordered}
		}
	}
	for _, decl := range parsed.Decls {
		f, ok := decl.(*ast.FuncDecl)
		if !ok || f.Recv != nil {
			continue
		}
		name, line := f.Name.Name, fset.PositionFor(f.Pos(), false).Line
		switch param := parameterFor(name); {
		case name == "TestMain" && !takes(f, "T"), param == "" && examples[name] == nil:
		case param != "" && !takes(f, param):
			return nil, suite.Position{File: shown, Line: line}.Errorf("go test wants %s to take a *testing.%s and return nothing",
				"go test veut que %s prenne un *testing.%s et ne renvoie rien", name, param)
		default:
			tests = append(tests, TestFunc{ID: name, Name: name, Package: parsed.Name.Name, At: protocol.Position{File: file.Name, Line: line}, Example: examples[name]})
		}
	}
	return tests, nil
}

// parameterFor returns "T" for the name of a test, "F" for that of a fuzz test, and "" for any other, such as Testify.
func parameterFor(name string) string {
	for _, prefix := range []string{"Test", "Fuzz"} {
		rest, found := strings.CutPrefix(name, prefix)
		if next, _ := utf8.DecodeRuneInString(rest); found && !unicode.IsLower(next) {
			return prefix[:1]
		}
	}
	return ""
}

// takes reports whether a function has just one parameter, a pointer to a type of that name, and no result.
func takes(f *ast.FuncDecl, typeName string) bool {
	if f.Type.Params.NumFields() != 1 || f.Type.Results.NumFields()+f.Type.TypeParams.NumFields() > 0 {
		return false
	}
	pointer, ok := f.Type.Params.List[0].Type.(*ast.StarExpr)
	if !ok {
		return false
	}
	if qualified, ok := pointer.X.(*ast.SelectorExpr); ok {
		return qualified.Sel.Name == typeName
	}
	id, ok := pointer.X.(*ast.Ident)
	return ok && id.Name == typeName
}
