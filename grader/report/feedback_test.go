package report_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report"
)

func failing(failures ...*grader.Failure) grader.QuestionResult {
	q := grader.QuestionResult{ID: "f", Status: grader.Fail, Points: grader.Points{Max: 1}, Hint: "In general."}
	for _, f := range failures {
		q.Tests = append(q.Tests, grader.TestResult{Name: f.Reason, Points: grader.Points{Max: 1}, Failure: f})
	}
	return q
}

func wantParts(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want:\n%s\nin:\n%s", part, got)
		}
	}
}

func TestDrawings(t *testing.T) {
	for want, picture := range map[string]grader.Picture{
		`
            0  1  2
         0  S  →  ↓
         1  E ███>█<
        S: start, E: exit
         →  your path: (0, 0) → (0, 1) → (0, 2) → (1, 2)
        > < it goes wrong here: (1, 2)
`: {Kind: "maze", Grid: [][]int{{2, 0, 0}, {3, 1, 1}}, Path: [][2]int{{0, 0}, {0, 1}, {0, 2}, {1, 2}}, PathRole: grader.Returned,
			Marks: []grader.Mark{{Row: 1, Column: 2, Role: grader.Faulty}}},
		`
            -1   0   1
         0 >  <[ 6] 14
`: {Kind: "board", Grid: [][]int{{6, 14}}, Path: [][2]int{{0, 0}, {0, -1}}, PathRole: grader.Returned,
			Marks: []grader.Mark{{Column: -1, Role: grader.Faulty}, {Row: 1 << 30, Role: grader.Faulty}}},
		`
           +---+---+
         0 |   |X  |
           +---+   +
         X  wrong: (0, 0)|(0, 1)
`: {Kind: "walls", Grid: [][]int{{15, 11}}, Marks: []grader.Mark{{Wall: 2, Role: grader.Faulty}}},
		"returned      1\n      Hint": {Kind: "maze", Grid: [][]int{{1}, {}}},
	} {
		q := failing(&grader.Failure{Call: "f()", Got: "1", Reason: "wrong", Picture: &picture})
		wantParts(t, feedback(t, student("ana", q.Points, q), "", english), want)
	}
}

func TestSmallestCaseComesFirstWithTheMistakesHint(t *testing.T) {
	q := failing(&grader.Failure{Call: "f(1000)", Reason: "long"}, &grader.Failure{Call: "f(1)", Reason: "short", Input: "a", WantOutput: "b"})
	q.Mistake, q.Compiler = &grader.Mistake{Name: "off by one", Hint: "In particular."}, grader.Settled
	settled := grader.QuestionResult{ID: "g", Status: grader.Pass, Compiler: grader.Settled, Message: "The compiler ran it."}
	s := student("ana", q.Points, q, settled)
	s.Exercises[0].Packed = true
	got := feedback(t, s, "", english)
	wantParts(t, got, "f(1)\n        input         a\n        should print  b\n      Also failed: “long”\n      Hint: In particular.\n",
		"the Go compiler did", "The compiler ran it.", "will try more")
	if strings.Contains(got, "In general") || strings.Contains(got, "f(1000)") {
		t.Error(got)
	}
}

func TestOnlyTheCommandPassesTheWidth(t *testing.T) {
	const width = 50
	q := failing(&grader.Failure{Call: "f()", Reason: "wrong", Got: strings.Repeat("(1, 2), ", 9), Output: strings.Repeat("é", 99)})
	command := strings.Repeat("run ", width)
	style := report.Style{Width: width, Replay: func(string, grader.Failure) string { return command }}
	got := feedback(t, student("ana", q.Points, q), "", style)
	for line := range strings.Lines(strings.Replace(got, command, "", 1)) {
		if utf8.RuneCountInString(line) > width {
			t.Errorf("too long: %s", line)
		}
	}
	if strings.Count(got, "(1, 2)") != 9 || strings.Count(got, "é") != 99 {
		t.Errorf("some text is lost or split:\n%s", got)
	}
}
