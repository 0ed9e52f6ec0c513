package lower_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine/worker"
	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/lower"
	"github.com/bareme/bareme/grader/internal/protocol"
)

func build(t *testing.T, text string) *lower.Source {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "main.go", "package main; "+text, 0)
	if err != nil {
		t.Fatal(err)
	}
	importer := library.NewImporter(fset).Excerpt([]*ast.File{file}, library.Bodies)
	main := &library.Package{Files: []*ast.File{file}, Info: library.NewInfo()}
	if main.Types, err = (&types.Config{Importer: importer}).Check("main", fset, main.Files, main.Info); err != nil {
		t.Fatal(err)
	}
	return lower.Build(fset, importer.Packages(), []*library.Package{main})
}

// Each program has the variables below. Its lowered text, with ";" between lines and no number on an operation
// or a scratch variable, must hold want.
func TestForms(t *testing.T) {
	numbered := regexp.MustCompile(`\b([HS])\d+`)
	const variables = "var n int; var s []int; var p *struct{ a, b int }; "
	for _, c := range []struct {
		name, text string
		checked    bool
		want       string
	}{
		{"values used once are folded", "func main() { n = (n + 1) * n % 7 }", false, "G0 = (G0 + 1) * G0 % 7"},
		{"the host makes copies, all in one call", "func main() { s[n+1] = p.b; s = append(s, n) }", false, "{; Do(H); return; }"},
		{"the host counts", "func main() { n++; p.a = n - 1 }", false, "{; Do(H); return; }"},
		{"the host fetches operands", "func main() { n = s[n] * p.b }", false, "{; Do(H); G1 = S * S; return; }"},
		{"a checked index is computed once", "func main() { s[n*2] = n }", true, "V1F0 = G1 * 2; if V1F0 < 0 || V1F0 >= len(V0F0) {"},
		{"a pointer is checked once", "func main() { q := p; q.a = q.b }", true, "{; Do(H); if V0F0 == nil {; Do(H); }; Do(H); return; }"},
		{"a range counts in one register", "func main() { for i := range s { n = i } }", false, "var V0F0, V1F0 int; func"},
		{"a turn calls the host once", "func main() { for i := range s { n = i } }", false, "Past1:; if V1F0 >= V0F0 {; goto B3F0; } else {; Do(H); goto Past1"},
		{"a step waits for the next call to the host", "func main() { for i := 0; i < 9; i++ { s[i] = n } }", false, "B1F0:; if V0F0 >= 9 {; Do(H); goto B3F0; } else {; Do(H); goto B1F0"},
		{"a branch updates the loop's register", "func main() { k := 0; for i := 0; i < 9; i++ { if n > i { k += i } }; n = k }", false, "V0F0 += V1F0;"},
		{"a function with two callers is jumped to", "func main() { f(); f() }; func f() { n *= 2 }", false, "G0 = G0 * 2; Do(H); if From == 2 {"},
		{"so is a recursive one", "func main() { f() }; func f() { f() }", false, "F1start:; Do(H); goto F1start"},
		{"and a closure", "func main() { var f func(); f = func() { f() }; f() }", false, "if Door == 1 {; goto F1start"},
		{"a deferred function has a frame", "func main() { defer func() { n *= 2 }() }", false, "func F1() {; Do(H); G0 = G0 * 2"},
	} {
		options := lower.Options{Entries: []string{"main"}, Own: token.Pos.IsValid, Unchecked: !c.checked}
		program, err := lower.Lower(build(t, variables+c.text), options)
		if err != nil {
			t.Fatal(err)
		}
		if got := numbered.ReplaceAllString(strings.ReplaceAll(program.Text, "\n", "; "), "$1"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s\nwant in it: %s", c.name, got, c.want)
		}
	}
}

func TestUnusedLibraryIsPruned(t *testing.T) {
	main := build(t, `import "container/heap"; func main() { heap.Init(nil) }`)
	heap := main.Prog.ImportedPackage("container/heap")
	for _, name := range []string{"Init", "sink", "Push"} {
		if built := heap.Func(name) != nil; built != slices.Contains([]string{"Init", "sink"}, name) {
			t.Errorf("%s is built: %t", name, built)
		}
	}
}

// A step is a call, or an arrival at the top of a loop. A case that does not
// return must end on the line that has a comment.
func TestStepsAndLines(t *testing.T) {
	const budget = 100
	w := worker.New()
	defer w.Close()
	for _, c := range []struct {
		text   string
		ending protocol.Ending
		steps  int
	}{
		{"func main() {}", protocol.Returned, 1},
		{"func main() { for i := 0; i < 10; i++ { f() } }; func f() {}", protocol.Returned, 22},
		{"func main() { f(3) }; func f(n int) { if n > 0 { f(n - 1) } }", protocol.Returned, 5},
		{"func main() {\nfor { //\nf()\n} }\nfunc f() { for range 3 {} }", protocol.OutOfSteps, budget},
		{"func main() { f() }\nfunc f() { //\nfor range 3 {}\nf() }", protocol.OutOfSteps, budget},
		{"func main() { var s []int\nprint(1,\ns[2], //\n) }", protocol.Panicked, 1},
		{"func main() { f(0) }\nfunc f(n int) int {\nreturn 1 / n //\n}", protocol.Panicked, 2},
		{"import \"container/heap\"\nfunc main() {\nheap.Init(nil) //\n}", protocol.Panicked, 2},
		{"func main() { s := `a`; if false { print(cap([]byte(s))) }\nprint(cap([]byte(s))) //\n}", protocol.Declined, 1},
	} {
		files := []protocol.File{{Name: "main.go", Text: "package main; " + c.text}}
		if _, err := w.Build(t.Context(), protocol.Build{Files: files, Targets: []protocol.Target{{Role: protocol.Main}}}); err != nil {
			t.Fatal(err)
		}
		line := 1 + slices.IndexFunc(strings.Split(c.text, "\n"), func(line string) bool { return strings.HasSuffix(line, "//") })
		got, err := w.Run(t.Context(), protocol.Case{Steps: budget})
		if err != nil || got.Ending != c.ending || got.At.Line != line || min(got.Steps, budget) != c.steps {
			t.Errorf("%q: got %+v (error: %v), want ending %d on line %d after %d steps", c.text, got, err, c.ending, line, c.steps)
		}
	}
}
