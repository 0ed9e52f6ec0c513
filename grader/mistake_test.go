package grader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// withMistakes lists mistakes, each a name and its code, before a line of the sample suite.
func withMistakes(before string, mistakes ...string) edit {
	list := "    mistakes:\n"
	for i := 0; i < len(mistakes); i += 2 {
		list += fmt.Sprintf("      - {name: %s, hint: Look at %[1]s., code: %q}\n", mistakes[i], mistakes[i+1])
	}
	return edit{exercise.SuiteFile, before, list + before}
}

func sampleWithMistakes() []edit {
	return []edit{
		withMistakes("  - func: change\n",
			"unparsed", "func total(",
			"uncompiled", "func total(p []int) int { return nothing }",
			"double", "func total(p []int) int { return twice(p) }; func twice(p []int) (s int) { for _, c := range p { s += 2 * c }; return }",
			"count", "func total(p []int) int { return len(p) }",
			"count", `import "math"; func total(p []int) int { return int(math.Abs(float64(len(p)))) }`,
			"seven", "func total(p []int) int { return 7 }",
			"at least seven", "func total(p []int) int { return max(7, len(p)) }",
			"first", "func total(p []int) int { return p[0] }",
			"past the end", "func total(p []int) int { return p[len(p)] }",
			"nothing", "func total(p []int) int { return 0 }",
			"endless", "func total(p []int) int { for {} }"),
		withMistakes("  - func: largest\n", "extra", "func change(n int) []int { return []int{n, 0} }"),
	}
}

func TestKnownMistakes(t *testing.T) {
	t.Parallel()
	g, plain := newGrader(t, sample(t, sampleWithMistakes()...), Options{}), newGrader(t, sample(t), Options{})
	for _, c := range []struct{ name, id, code, want string }{
		{"the same answers from other code", "total", wrongTotal, "double"},
		{"two versions under one name", "total", "func total(p []int) int { return len(p) }", "count"},
		{"two names for the same answers", "total", "func total(p []int) int { return 7 }", ""},
		{"other answers on the same cases", "total", "func total(p []int) int { return 3 * len(p) }", ""},
		{"one more case lost", "total", "func total(p []int) int { return max(1, len(p)) }", ""},
		{"a panic beside a wrong answer", "total", `func total(p []int) int { if len(p) == 0 { panic("empty") }; return p[0] }`, "first"},
		{"the same panics", "total", "func total(p []int) (s int) { for i := range len(p) + 1 { s += p[i] }; return }", "past the end"},
		{"other panics", "total", `func total(p []int) int { panic("no") }`, ""},
		{"one blank answer", "total", "func total(p []int) int { return len(p) * 0 }", ""},
		{"never ending", "total", "func total(p []int) int { for {} }", ""},
		{"right", "total", rightTotal, ""},
		{"any order, and another type", "change", "func change(n int) [2]int64 { return [2]int64{0, int64(n)} }", "extra"},
	} {
		got, name := questionOf(t, grade(t, g, c.code), c.id), ""
		if got.Mistake != nil {
			name = got.Mistake.Name
		}
		if name != c.want || name != "" && got.Mistake.Hint != "Look at "+name+"." {
			t.Errorf("%s: got %+v, want %q", c.name, got.Mistake, c.want)
		}
		got.Mistake = nil
		if want := questionOf(t, grade(t, plain, c.code), c.id); asJSON(t, got) != asJSON(t, want) {
			t.Errorf("%s: listing mistakes changes the result to %s", c.name, asJSON(t, got))
		}
	}
}

func TestMistakesRunOnlyForFailedQuestions(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t, sampleWithMistakes()...), Options{})
	grade(t, g, wrongTotal+greedy)
	if traces := g.plans[0].Catalogue.Traces; len(traces) != 1 || traces["total"] == nil {
		t.Errorf("traced %v, want only total", traces)
	}
}

func TestStoredTracesHoldForOneSuiteAndSeed(t *testing.T) {
	t.Parallel()
	e := sample(t, sampleWithMistakes()...)
	stored, err := TraceMistakes(t.Context(), e, 1)
	if err != nil {
		t.Fatal(err)
	}
	edited := sample(t)
	e.loaded.Traces, edited.loaded.Traces = string(stored), string(stored)
	known := func(e *Exercise, seed uint64) int {
		return len(newGrader(t, e, Options{Seed: seed}).plans[0].Catalogue.Traces)
	}
	if known(e, 1) == 0 || known(e, 2) > 0 || known(edited, 1) > 0 {
		t.Error("stored traces must serve their own suite and seed, and no other")
	}
}

func TestBrokenMistakeIsReportedAtItsLine(t *testing.T) {
	for code, want := range map[string]string{
		"\nfunc total(]":          "suite.yaml:14: this code does not compile",
		"func sum() int {return}": "suite.yaml:13: the code of this mistake must declare total",
	} {
		e := sample(t, withMistakes("  - func: change\n", "broken", code))
		q := e.loaded.Suite.Questions[0]
		if _, err := e.loaded.WithMistake(q, q.Mistakes[0]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
