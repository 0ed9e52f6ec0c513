package grader

import (
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code, expr          string
		ending              Ending
		stdout, stderr, why string
	}{
		{"import \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n + 1); print(`e`) }", "", Finished, "42\n", "e", ""},
		{"func main() { for range 3_000_000 {} }", "", Finished, "", "", ""},
		{rightTotal + greedy, "change_of_last_digits(108)", Finished, "[1, 2, 5]\n", "", ""},
		{"func f() ([2]int, string) { return [2]int{5}, `a` }", "f()", Finished, "(5, 0), \"a\"\n", "", ""},
		{"func f() string { return \"+-+\\n| |\\n\" }", "f()", Finished, "+-+\n| |\n", "", ""},
		{"func main() {\n\tx := 1\n}", "", Failed, "", "", "s.go:3:2: declared and not used: x"},
		{"func main() { panic(`no`) }", "", Failed, "", "", "panic: no"},
		{"func main() { main() }", "", Failed, "", "", "calls are in progress"},
		{rightTotal, "", Failed, "", "", "main"},
		{rightTotal, "totl(nil)", Failed, "", "", "totl"},
		{"func main() { print(cap([]byte(`a`))) }", "", Declined, "", "", "s.go:2"},
	} {
		var stdout, stderr strings.Builder
		ending, why, err := Run(t.Context(), Program{
			Files: answer(c.code).Files, Expr: c.expr, Exercise: sample(t),
			Stdin: strings.NewReader("41\n"), Stdout: &stdout, Stderr: &stderr,
		})
		if err != nil || ending != c.ending || stdout.String() != c.stdout || stderr.String() != c.stderr || !strings.Contains(why.En, c.why) {
			t.Errorf("%s %s: ending %d, %q, %q, %q, %v", c.code, c.expr, ending, stdout.String(), stderr.String(), why, err)
		}
	}
}

func TestFailingCallCanBePasted(t *testing.T) {
	t.Parallel()
	const code = "type Pile []int8\ntype span struct{ low, high int8 }\nfunc Extremes(p Pile) span { return span{p[0], p[0]} }"
	failure := questionOf(t, grade(t, newGrader(t, sample(t), Options{}), code), "extremes").Tests[0].Failure
	var stdout strings.Builder
	_, why, err := Run(t.Context(), Program{Files: answer(code).Files, Expr: failure.Call, Stdout: &stdout})
	if failure.Got != "(3, 3)" || stdout.String() != "{low: 3, high: 3}\n" {
		t.Errorf("%+v gives %q, %q, %v", failure, stdout.String(), why, err)
	}
}
