package grader

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// manyQuestions returns an exercise of n questions, and an answer in which only the first function is wrong.
// Each of the others calls the one that callee gives.
func manyQuestions(tb testing.TB, n int, callee func(int) int) (*Exercise, string) {
	var suite, starter, functions strings.Builder
	for i := range n {
		fmt.Fprintf(&suite, "  - {func: f%d, tests: [{cases: [{args: [1]}]}]}\n", i)
		fmt.Fprintf(&starter, "func f%d(n int) int { return 0 }\n", i)
		if i > 0 {
			fmt.Fprintf(&functions, "func f%d(n int) int { return f%d(n) + 1 }\n", i, callee(i))
		}
	}
	e, err := Load(fstest.MapFS{
		"suite.yaml":   {Data: []byte("questions:\n" + suite.String())},
		"statement.md": {Data: []byte("Add.")},
		"starter.go":   {Data: []byte("package main\n" + starter.String())},
		"reference.go": {Data: []byte("package main\nfunc f0(n int) int { return n }\n" + functions.String())},
	}, "many")
	if err != nil {
		tb.Fatal(err)
	}
	return e, "func f0(n int) int { return -n }\n" + functions.String()
}

var callees = map[string]func(int) int{
	"first":    func(int) int { return 0 },
	"previous": func(i int) int { return i - 1 },
	"half":     func(i int) int { return i / 2 },
}

func TestManyCarriedQuestions(t *testing.T) {
	t.Parallel()
	for name, callee := range callees {
		e, code := manyQuestions(t, 12, callee)
		for _, q := range grade(t, newGrader(t, e, Options{}), code).Exercises[0].Questions[1:] {
			if q.Status != Carried || strings.Join(q.Replaced, " ") != "f0" {
				t.Errorf("%s: %s is %s, with %v", name, q.ID, q.Status, q.Replaced)
			}
		}
	}
}

// BenchmarkCarrying should take about ten times as long for ten times the questions.
func BenchmarkCarrying(b *testing.B) {
	for name, callee := range callees {
		for _, n := range []int{40, 400} {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				e, code := manyQuestions(b, n, callee)
				g, err := New(b.Context(), []*Exercise{e}, Options{})
				if err != nil {
					b.Fatal(err)
				}
				defer g.Close()
				for b.Loop() {
					if r, err := g.Grade(b.Context(), answer(code)); err != nil || r.Score != float64(n-1) {
						b.Fatal(r.Score, err)
					}
				}
			})
		}
	}
}
