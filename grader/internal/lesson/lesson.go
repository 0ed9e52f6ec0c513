// Package lesson chooses what to tell of a question and how to word a picture, so
// that the terminal and the pages say the same.
package lesson

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// Lost returns the tests that are lost or pending. The one with the smallest
// visible case comes first, and the others keep their order.
func Lost(q result.QuestionResult) []result.TestResult {
	lost := slices.DeleteFunc(slices.Clone(q.Tests), func(t result.TestResult) bool { return t.Score >= t.Max && t.Failure == nil })
	if len(lost) > 1 && lost[0].Max == 0 && IsGoTest(lost[0]) && IsGoTest(lost[1]) {
		lost = lost[1:] // all the points of that test are on its subtests
	}
	first := 0
	for i, t := range lost {
		if size(t) < size(lost[first]) {
			first = i
		}
	}
	if first == 0 {
		return lost
	}
	return slices.Concat(lost[first:first+1], lost[:first], lost[first+1:])
}

// NotBegun reports whether there is nothing of an answer, not even under a name that is misspelt.
func NotBegun(q result.QuestionResult) bool {
	return q.Unwritten || q.Status == result.Missing && len(q.Tests) == 0 && len(q.Errors) == 0
}

// Outdated reports whether the teacher's mark has made a question's message untrue,
// because it says that the answer is still to be written or to be marked.
func Outdated(q result.QuestionResult) bool {
	return (q.Automatic != nil || q.Max == 0) && (q.Status == result.Manual || q.Status == result.Review) || q.Automatic != nil && NotBegun(q)
}

// IsGoTest reports whether a test has a failure that tells of a Go test.
func IsGoTest(t result.TestResult) bool {
	return t.Failure != nil && t.Failure.Launch != nil && t.Failure.Launch.Test
}

// NeedsNoName reports a Go test that is the whole of its question, whose heading names it already.
func NeedsNoName(q result.QuestionResult) bool {
	return len(q.Tests) == 1 && IsGoTest(q.Tests[0]) && q.Tests[0].Name == q.ID && !q.Tests[0].Hidden
}

// size measures what there is to read in a test's case.
func size(t result.TestResult) int {
	if t.Failure == nil || t.Hidden {
		return math.MaxInt
	}
	n := len(t.Failure.Call) + len(t.Failure.Input) + len(t.Failure.Got) + len(t.Failure.Want) + len(t.Failure.WantOutput)
	if p := t.Failure.Picture; p != nil && len(p.Grid) > 0 {
		n += len(p.Grid) * len(p.Grid[0])
	}
	if timeline := t.Failure.Timeline; timeline != nil {
		for _, e := range timeline.Events {
			n += len(e.Text)
		}
	}
	return n
}

// TimelineHasPlace reports whether a failure's timeline shows the line at which the call stopped.
func TimelineHasPlace(f result.Failure) bool {
	return f.Timeline != nil &&
		slices.ContainsFunc(f.Timeline.Events, func(e result.Event) bool { return e.Blamed && e.File == f.File && e.Line == f.Line })
}

// Hints returns the hint of the known mistake or, if there is none, those of the question and of the first test lost.
func Hints(q result.QuestionResult) []string {
	switch {
	case q.Status == result.CompileError: // a hint is about the method, which is not yet at issue
		return nil
	case q.Automatic != nil && NotBegun(q): // the teacher found an answer elsewhere, or asks for none
		return nil
	case q.Mistake != nil:
		return []string{cmp.Or(q.Mistake.Hint, q.Hint)}
	}
	hints, lost := []string{q.Hint}, Lost(q)
	if i := slices.IndexFunc(lost, func(t result.TestResult) bool { return t.Hint != "" }); i >= 0 && q.Status == result.Fail {
		hints = append(hints, lost[i].Hint)
	}
	return slices.DeleteFunc(slices.Compact(hints), func(hint string) bool { return hint == "" })
}

// Packed warns that an exercise is a student's copy.
func Packed() lang.Text {
	return lang.T("This copy of the exercise has only the visible tests: your teacher's run will try more cases.",
		"Cette copie de l'exercice n'a que les tests visibles : la correction de votre enseignant essaiera d'autres cas.")
}

// Arguments writes a program's arguments on one line, with quotes around those that need them.
func Arguments(launch *result.Launch) string {
	words := slices.Clone(launch.Argv)
	for i, word := range words {
		if quoted := strconv.Quote(word); word == "" || strings.Contains(word, " ") || quoted != `"`+word+`"` {
			words[i] = quoted
		}
	}
	return strings.Join(words, " ")
}
