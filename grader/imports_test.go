package grader

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bareme/bareme/grader/submission"
)

const (
	lackedTotal = "import \"go/token\"\nfunc total(p []int) int { return int(token.ADD) }\n"
	// Only a pile that is not empty gets to the method.
	lackedMethod = "import \"go/token\"\ntype T int\nfunc (T) sum() int { return int(token.ADD) }\n" +
		"func total(p []int) int { if len(p) == 0 { return 0 }; return interface{ sum() int }(T(0)).sum() }\n"
)

func TestImports(t *testing.T) {
	checkAll(t, []marking{
		{"lacked package", lackedTotal, "total", Review, 0, 0.3, `cannot run the package \"go/token\" (s.go, line 3)`},
		{"reached", lackedTotal + greedy, "change", Review, 0, 3, "go/token"},
		{"not reached", lackedTotal + "func extremes(p []int) (a, b int) { a, b = p[0], p[0]; for _, n := range p { a, b = min(a, n), max(b, n) }; return }", "extremes", Pass, 1, 0, ""},
		{"behind an interface", lackedMethod, "total", Review, 0.1, 0.2, "go/token"},
		{"refused", "import \"net\"\nfunc total(p []int) int { return net.IPv4len }", "total", CompileError, 0, 0, "it is made for the network"},
		{"misspelt", "import \"strngs\"\nfunc total(p []int) int { return strngs.Count(``, ``) }", "total", CompileError, 0, 0, `did you mean \"strings\"`},
	})
}

func exerciseOf(t *testing.T, name, suite, starter, reference string) *Exercise {
	t.Helper()
	e, err := Load(fstest.MapFS{
		"suite.yaml": {Data: []byte(suite)}, "statement.md": {Data: []byte("See the starter.")},
		"starter.go": {Data: []byte("package main\n" + starter)}, "reference.go": {Data: []byte("package main\n" + reference)},
	}, name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestForbidBitesOnWhatWeLack(t *testing.T) {
	t.Parallel()
	for rule, want := range map[string]Status{"token": Fail, "go/token": Fail, "token.ADD": Fail, "token.A*": Fail, "go*": Review, "token.SUB": Review, "net/http": Review} {
		suite := "questions: [{func: total, rules: {forbid: [" + rule + "]}, tests: [{cases: [{args: [[1]]}]}]}]"
		e := exerciseOf(t, "sum", suite, "func total(p []int) int { return 0 }", rightTotal)
		if q := questionOf(t, grade(t, newGrader(t, e, Options{}), lackedTotal), "total"); q.Status != want {
			t.Errorf("forbid %s: got %s, want %s: %s", rule, q.Status, want, q.Message)
		}
	}
}

func TestEachProgramAnswersItsOwnExercise(t *testing.T) {
	t.Parallel()
	printing := func(word string) string { return "import \"fmt\"\nfunc main() { fmt.Println(`" + word + "`) }" }
	var exercises []*Exercise
	for _, name := range []string{"hello", "bye"} {
		exercises = append(exercises, exerciseOf(t, name, "questions: [{func: main, output: true, tests: [{cases: [{input: x}]}]}]", "func main() {}", printing(name)))
	}
	g, err := New(t.Context(), exercises, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	for files, want := range map[string][2]Status{
		"Bye.go=bye hello/main.go=hello": {Pass, Pass},
		"Bye.go=hello":                   {Missing, Fail},
		"a.go=hello b.go=bye":            {Review, Pass},
	} {
		var sub submission.Submission
		for file := range strings.FieldsSeq(files) {
			name, word, _ := strings.Cut(file, "=")
			sub.Files = append(sub.Files, submission.File{Name: name, Text: "package main\n" + printing(word)})
		}
		result, err := g.Grade(t.Context(), sub)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]Status{result.Exercises[0].Questions[0].Status, result.Exercises[1].Questions[0].Status}; got != want {
			t.Errorf("%s: got %v, want %v", files, got, want)
		}
	}
}
