package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A look is how a verdict is shown: never by its colour alone.
type look struct {
	Class  string
	Symbol string
	Word   lang.Text
}

var (
	right      = look{"right", "✓", lang.Text{En: "correct", Fr: "correct"}}
	carried    = look{"carried", "↳", lang.Text{En: "carried", Fr: "erreur reportée"}}
	partial    = look{"partial", "◐", lang.Text{En: "partly correct", Fr: "en partie correct"}}
	wrong      = look{"wrong", "✗", lang.Text{En: "failed", Fr: "échec"}}
	uncompiled = look{"wrong", "!", lang.Text{En: "does not compile", Fr: "ne compile pas"}}
	missing    = look{"missing", "–", lang.Text{En: "missing", Fr: "manquante"}}
	uncounted  = look{"missing", "·", lang.Text{En: "not counted", Fr: "ne compte pas"}}
	pending    = look{"pending", "?", lang.Text{En: "pending", Fr: "en attente"}}
)

// lookOf goes by the points first, since they may be the teacher's.
func lookOf(q result.QuestionResult) look {
	automatic := q.Automatic == nil
	if tried := triedPoints(q); automatic && tried.Max > 0 {
		q.Points = tried
	}
	switch {
	case q.Max == 0 && (q.Status == result.Manual || q.Status == result.Review):
		return uncounted
	case q.Pending > 0, automatic && (q.Status == result.Manual || q.Status == result.Review):
		return pending
	case automatic && q.Status == result.Carried:
		return carried
	case q.Score >= q.Max && (!automatic || q.Status == result.Pass):
		return right
	case q.Score > 0:
		return partial
	case q.Status == result.CompileError:
		return uncompiled
	case q.Status == result.Missing, q.Unwritten:
		return missing
	}
	return wrong
}

// triedPoints leaves out the tests that a student's copy of the exercise does not have.
func triedPoints(q result.QuestionResult) result.Points {
	points := q.Points
	for _, t := range q.Tests {
		if t.Withheld {
			points.Pending, points.Max = book.Tidy(points.Pending-t.Pending), book.Tidy(points.Max-t.Max)
		}
	}
	return points
}

// A question is one student's result on it, as both pages show it.
type question struct {
	result.QuestionResult
	Anchor   string
	Change   string // the URL at which the teacher changes the mark, if there is one
	Code     string // the URL of its declaration, on the pages that offer it in words
	Look     look
	Declared *spot
	Summary  string // the Message, unless what follows says it better
	Compile  []diagnostic
	Lost     []lostTest
	Hints    []string
}

type diagnostic struct {
	Message, Explanation string
	At                   *spot
}

// A lostTest is one whose points are lost or pending.
type lostTest struct {
	result.TestResult
	Undecided bool
	Case      *failure // nil if there is none that the reader may see
}

type failure struct {
	result.Failure
	At     *spot
	Replay *int // see Feedback
	// Only the first case is drawn: the others most often have the same cause.
	Figure *figure
	Lanes  *lanes
}

// ShowsAt says whether the line at which the call stopped needs a place of its own.
func (f *failure) ShowsAt() bool { return f.Lanes == nil || !lesson.TimelineHasPlace(f.Failure) }

// Blamed returns the lines at which the call stopped: for a race or a deadlock, there are several.
func (f *failure) Blamed() []*spot {
	if f.ShowsAt() || f.Timeline.Kind == result.Turns {
		return []*spot{f.At}
	}
	var spots []*spot
	for _, row := range f.Lanes.Rows {
		spots = append(spots, row.At)
	}
	return spots
}

func newQuestion(q result.QuestionResult, anchor string, code source) *question {
	view := &question{QuestionResult: q, Anchor: anchor, Look: lookOf(q), Declared: code.spot(q.Place)}
	for _, e := range q.Errors {
		view.Compile = append(view.Compile, diagnostic{e.Message, e.Explanation, code.spot(e.Place)})
	}
	lost, hasCase := lostTests(q, code)
	// When one cause loses every test without a call to show, such as a stub, the message says it all.
	if hasCase || q.Status == result.Fail && len(lost) < len(q.Tests) {
		view.Lost = lost
	}
	repeated := slices.ContainsFunc(view.Lost, func(t lostTest) bool { return t.Case != nil && t.Case.Reason == q.Message }) ||
		q.Status == result.CompileError && len(q.Errors) > 0
	if !repeated {
		view.Summary = view.Told()
	}
	if view.Look != right {
		view.Hints = lesson.Hints(q)
	}
	return view
}

func lostTests(q result.QuestionResult, code source) (lost []lostTest, hasCase bool) {
	for _, t := range lesson.Lost(q) {
		if t.Withheld {
			continue
		}
		test := lostTest{TestResult: t, Undecided: t.Pending > 0}
		if t.Failure != nil {
			test.Case = &failure{Failure: *t.Failure, At: code.spot(t.Failure.Place)}
			if lesson.IsGoTest(t) && t.Failure.Call == t.Name {
				test.Case.Call = "" // a heading has it
			}
			if slices.ContainsFunc(lost, func(before lostTest) bool {
				return before.Case != nil && before.Case.Explanation == t.Failure.Explanation
			}) {
				test.Case.Explanation = "" // once is enough
			}
			if !hasCase {
				test.Case.Figure, test.Case.Lanes, hasCase = newFigure(t.Failure.Picture), newLanes(t.Failure.Timeline, code), true
			}
		}
		lost = append(lost, test)
	}
	return lost, hasCase
}

// Won says whether the question has all its points.
func (q *question) Won() bool { return q.Look == right || q.Look == carried }

// Plain says whether the question is right, with nothing to add.
func (q *question) Plain() bool {
	return q.Look == right && q.Automatic == nil && !q.Withheld() && len(q.Lost) == 0 && q.Comment+q.Summary+q.Answer == ""
}

// Told returns the Message, unless the teacher's mark has made it untrue.
func (q *question) Told() string {
	if lesson.Outdated(q.QuestionResult) {
		return ""
	}
	return q.Message
}

// Overridden says whether the teacher's points replace some that had been decided.
func (q *question) Overridden() bool { return q.Automatic != nil && q.Automatic.Pending == 0 }

// Withheld says whether some of the points are pending only because the teacher has the tests.
func (q *question) Withheld() bool {
	return q.Pending > triedPoints(q.QuestionResult).Pending && q.Look != pending
}

// NamesTests says whether each lost test has a heading.
func (q *question) NamesTests() bool { return !lesson.NeedsNoName(q.QuestionResult) }

// Borrowed says whether the question failed even with functions of the reference.
func (q *question) Borrowed() bool { return q.Status == result.Fail && len(q.Replaced) > 0 }
