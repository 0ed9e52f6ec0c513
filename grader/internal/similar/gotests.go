package similar

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// askTested notes, for each Go test, the student's functions and methods that it names,
// itself or through the tests' own helpers and tables.
func (t *topic) askTested(e *exercise.Exercise) {
	mentions := map[string][]string{}
	for _, d := range source.Declarations(protocol.Build{Files: e.GoTests.Files}) {
		mentions[bare(d.Name)] = append(mentions[bare(d.Name)], namesIn(d)...)
	}
	var declared []string
	for _, file := range e.GoTests.Model() {
		for _, name := range source.Declared(file.Text) {
			declared = append(declared, bare(name))
		}
	}
	called := e.CalledByGoTests()
	isAsked := func(name string) bool {
		if len(declared) > 0 {
			return slices.Contains(declared, name)
		}
		return slices.Contains(called, name) || token.IsExported(name) && mentions[name] == nil
	}
	for _, q := range e.Suite.Questions {
		test, found := e.GoTests.Find(q.GoTest.Text)
		if !found {
			continue
		}
		names := reach.From([]string{test.Name}, func(name string) []string { return mentions[name] })
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return !isAsked(name) }) {
			t.ask(name, q.ID)
		}
	}
}

// bare returns a method's name without its type's.
func bare(name string) string { return name[strings.IndexByte(name, '.')+1:] }

// namesIn lists those in a function or a value, but for the members of Go's library and of a test's t.
func namesIn(d *source.Declaration) (names []string) {
	visit := func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			names = append(names, n.Name)
		case *ast.SelectorExpr:
			x, ok := n.X.(*ast.Ident)
			return !ok || x.Name != "t" && !slices.Contains(stdlib.Paths(), d.Imports[x.Name])
		}
		return true
	}
	if d.Func != nil {
		ast.Inspect(d.Func, visit)
	} else if d.Value != nil {
		ast.Inspect(d.Value, visit)
	}
	return names
}
