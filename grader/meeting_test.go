package grader

import (
	"context"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/value"
)

// These tests are about the places where two features meet.

// graderOf grades against an exercise that is given in full, but for its package clauses.
func graderOf(t *testing.T, suite, starter, reference, driver string) *Grader {
	t.Helper()
	const clause = "package main\n"
	e, err := Load(folderOf(map[string]string{
		exercise.StatementFile: "", exercise.SuiteFile: suite, exercise.StarterFile: clause + starter, exercise.ReferenceFile: clause + reference, exercise.DriverFile: clause + driver,
	}), "x")
	if err != nil {
		t.Fatal(err)
	}
	return newGrader(t, e, Options{})
}

func TestRulesAndCarrying(t *testing.T) {
	t.Parallel()
	const (
		suite = `questions:
  - {func: sum, tests: [{cases: [{args: [3]}]}]}
  - {func: twice, rules: {recursive: true}, tests: [{cases: [{args: [3]}]}]}`
		recursive = "func sum(n int) int { if n == 0 { return 0 }; return n + sum(n-1) }\n"
		direct    = "func sum(n int) int { return n * (n + 1) / 2 }\n"
		twice     = "func twice(n int) int { return 2 * sum(n) }\n"
	)
	wrong := strings.NewReplacer("n + sum", "1 + sum", "/ 2", "/ 3").Replace
	g := graderOf(t, suite, "", recursive+twice, "")
	marking{code: wrong(recursive) + twice, question: "twice", status: Carried, score: 1}.check(t, g)
	marking{code: twice, question: "twice", status: Carried, score: 1}.check(t, g)
	marking{code: direct + twice, question: "twice", status: Fail, contains: "must be recursive"}.check(t, g)

	g = graderOf(t, suite, "", direct+"func twice(n int) int { if n == 0 { return 0 }; return 2*n + twice(n-1) }", "")
	marking{code: wrong(recursive) + twice, question: "twice", status: Carried, score: 1}.check(t, g)
	marking{code: wrong(direct) + twice, question: "twice", status: Fail, contains: "must be recursive"}.check(t, g)
}

func TestACarriedQuestionNamesOnlyTheWrongFunctions(t *testing.T) {
	t.Parallel()
	const (
		suite = `questions:
  - {func: one, tests: [{cases: [{args: []}]}]}
  - {func: two, tests: [{cases: [{args: []}]}]}
  - {func: four, tests: [{cases: [{args: []}]}]}
  - {func: five, tests: [{cases: [{args: []}]}]}`
		right = "func one() int { return 1 }\nfunc four() int { return 2 * two() }\nfunc five() int { return four() + one() }\n"
	)
	g := graderOf(t, suite, "", right+"func two() int { return 2 }", "")
	for _, text := range []string{`"replaced":["two"]`, "answer's two in place"} {
		marking{code: right + "func two() int { return 3 }", question: "five", status: Carried, score: 1, contains: text}.check(t, g)
	}
}

func TestARuleHoldsWhenOneTestDoesNotCompile(t *testing.T) {
	t.Parallel()
	const suite = `questions:
  - {func: top, rules: {forbid: [max]}, tests: [{via: both, cases: [{args: [1, 2]}]}, {cases: [{args: [1, 2]}]}]}
  - {func: low, tests: [{cases: [{args: [1, 2]}]}]}`
	g := graderOf(t, suite, "func top(a, b int) int { return 0 }\nfunc low(a, b int) int { return 0 }",
		"func top(a, b int) int { return a + b - low(a, b) }\nfunc low(a, b int) int { return min(a, b) }",
		"func both(a, b int) int { return top(a, b) - low(a, b) }")
	marking{code: "func top(a, b int) int { return max(a, b) }\nfunc low(a, b int) int { return c }", question: "top", status: Fail}.check(t, g)
}

func TestACrashWinsNoTestOfPanics(t *testing.T) {
	t.Parallel()
	const suite = `questions:
  - func: first
    tests: [{cases: [{args: [[]], panics: true}]}, {cases: [{args: [[]], panics: true}, {args: [[4]]}]}]`
	g := graderOf(t, suite, "", "func first(p []int) int { return p[0] }", "")
	marking{code: "func first(p []int) int { return p[9] }", question: "first", status: Fail}.check(t, g)
	marking{code: "func first(p []int) int { return -p[0] }", question: "first", status: Fail, score: 1}.check(t, g)
}

func TestOnlyThePlaceholderIsNoAnswer(t *testing.T) {
	t.Parallel()
	const (
		stub    = "func cost() string { return reply }\n"
		starter = "const linear = `O(n)`\nconst reply = `Your ` + `answer.`\n" + stub
	)
	g := graderOf(t, "questions: [{func: cost, manual: true}]", starter, "", "")
	for _, m := range []marking{
		{"untouched", starter, "cost", Missing, 0, 0, ""},
		{"a text that the starter has elsewhere", "func cost() string { return linear }", "cost", Manual, 0, 1, `"answer":"O(n)"`},
		{"part of the placeholder", "const reply = `n`\n" + stub, "cost", Manual, 0, 1, `"answer":"n"`},
		{"printed beside it", "func cost() string { print(`n log n`); return reply }", "cost", Manual, 0, 1, `"answer":"n log n"`},
		{"in a constant that does not compile", "const reply = linear + quadratic\n" + stub, "cost", Manual, 0, 1, "quadratic"},
	} {
		t.Run(m.name, func(t *testing.T) { m.check(t, g) })
	}
}

// The checkers' worker is shared by all the calls to Grade.
func TestACancelledCheckSpoilsNoOther(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t), Options{})
	checked := g.plans[0].Questions[2].Tests[0]
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := checked.Checker.Check(ctx, checked.Cases[0].CheckArgs, value.Tuple{checked.Cases[0].Want[0]}, 0); err == nil {
		t.Error("the check outlives its context")
	}
	marking{code: "func largest(p []int) int { return len(p) - 1 }", question: "largest", status: Pass, score: 1}.check(t, g)
}

// The compiler may find that the function always crashes, and it may only settle what is pending.
func TestATestOfPanicsWaitsForTheUndecided(t *testing.T) {
	t.Parallel()
	g := graderOf(t, "questions: [{func: first, tests: [{cases: [{args: [[]], panics: true}]}, {cases: [{args: [[4]]}]}]}]",
		"", "func first(p []int) int { return p[0] }", "")
	marking{code: "func first(p []int) int { if len(p) > 0 { print(cap([]byte(`a`))) }; return p[9] }", question: "first", status: Review, pending: 2}.check(t, g)
}
