package grader

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/exercise"
)

const (
	unsureReference = `func colour() string { return "red" }
type unsure bool
func (unsure) Error() string { return "not red" }
func (u unsure) Undecided() bool { return bool(u) }
func is_red(s string) error { if s == "red" { return nil }; return unsure(s != "blue") }`
	unclearColour = `func colour() string { return "crimson" }`
)

func TestACheckerThatCannotTellDoesSoInAPack(t *testing.T) {
	t.Parallel()
	e, err := Load(folderOf(map[string]string{
		exercise.StatementFile: "", exercise.StarterFile: "package main\n", exercise.ReferenceFile: "package main\n" + unsureReference,
		exercise.SuiteFile: "questions: [{func: colour, check: is_red, tests: [{cases: [{args: []}]}]}]",
	}), "x")
	if err != nil {
		t.Fatal(err)
	}
	files, _, err := e.Pack(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	packed, err := Load(folderOf(files), "x")
	if err != nil {
		t.Fatal(err)
	}
	g := newGrader(t, packed, Options{})
	marking{code: unclearColour, question: "colour", status: Review, pending: 1, contains: "could not be judged: not red"}.check(t, g)
	marking{code: `func colour() string { return "blue" }`, question: "colour", status: Fail, contains: "Wrong answer: not red"}.check(t, g)
}

func TestAHiddenAnswerThatCannotBeReadIsToldWithoutTheCheckersWords(t *testing.T) {
	t.Parallel()
	g := graderOf(t, "questions: [{func: colour, check: is_red, tests: [{hidden: true, cases: [{args: []}]}]}]", "", unsureReference, "")
	q := questionOf(t, grade(t, g, unclearColour), "colour")
	if q.Status != Review || !strings.Contains(q.Message, "could not read your answer") || strings.Contains(q.Message, "not red") {
		t.Errorf("%s: %s", q.Status, q.Message)
	}
}
