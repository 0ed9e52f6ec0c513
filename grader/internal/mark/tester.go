package mark

// A Go test first gets the usual budget, and then one long run. Such a run takes seconds, and
// an endless function is often met by many tests. So once long runs have been spent on a function
// in vain, its other tests get only what the teacher's own files show to be ample, or are left pending.

import (
	"context"
	"math"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// mostLongRuns is how many a function may use up, when nothing says what its tests need.
const mostLongRuns = 2

// A tester runs the Go tests of one program.
type tester struct {
	program *engine.Program
	spent   map[string]int // the long runs that did not end, by the first function that their test reaches
}

// try runs a question's Go test, then by itself each subtest with points that did not pass in that run.
func (t *tester) try(ctx context.Context, q *plan.Question) (*Attempt, error) {
	if t.program.Faulty() {
		return Ruled(q, Undecided, undecidedBecause(wording.ClipText(t.program.Fault))), nil
	}
	entry := t.program.Entry(q.TestFunc.Target())
	a := withoutRunning(q, entry)
	if a == nil {
		whole, err := t.judge(ctx, q, "")
		if err != nil {
			return nil, err
		}
		a = &Attempt{Question: q, Verdicts: []Verdict{whole}}
		for _, part := range q.Tests[1:] {
			v := JudgeGoTest(q.TestFunc, part.Subtest, whole.Outcome)
			if v.Ruling != Won {
				if v, err = t.judge(ctx, q, part.Subtest); err != nil {
					return nil, err
				}
			}
			a.Verdicts = append(a.Verdicts, v)
		}
		a.chargeTheRest()
	}
	a.At = entry.At
	a.spare(entry.Doubt)
	return a, nil
}

// withoutRunning returns the attempt at a Go test that cannot or need not be run, and nil for any other.
func withoutRunning(q *plan.Question, entry protocol.Entry) *Attempt {
	hidden := q.Tests[0].Hidden
	switch broken := BrokenRule(q, entry); {
	case len(q.Flaws) > 0 && (entry.Missing || len(entry.Errors) > 0):
		return Ruled(q, Undecided, undecidedInTest(q.Flaws[0], hidden))
	case entry.Missing:
		return absent(q, wording.NamesNotFound(entry.Absent, entry.Nearest))
	case broken != (lang.Text{}) && (len(entry.Errors) == 0 || entry.Declined()):
		return Ruled(q, Lost, broken)
	case entry.Declined():
		return Ruled(q, Undecided, undecidedInTest(entry.Errors[0], hidden))
	case len(entry.Errors) > 0:
		v := Verdict{Ruling: Uncompiled}
		for _, e := range entry.Errors {
			if hidden && e.InTest.Line > 0 && v.Call == "" { // for the teacher alone
				v.Call, v.Reason = q.TestFunc.ID, inTest(e, false).Message
			}
			v.Errors = append(v.Errors, inTest(e, hidden))
		}
		return &Attempt{Question: q, Verdicts: slices.Repeat([]Verdict{v}, len(q.Tests))}
	}
	return nil
}

// chargeTheRest makes a test that fails outside its listed subtests cost something even if
// all its points are on those: the cheapest of them shares the verdict of the whole.
func (a *Attempt) chargeTheRest() {
	tests, cheapest := a.Question.Tests, 0
	if points := a.Points(); points.Score < points.Max {
		return
	}
	for i, t := range tests {
		if t.Points > 0 && (cheapest == 0 || t.Points < tests[cheapest].Points) {
			cheapest = i
		}
	}
	if a.Verdicts[0].Ruling != Won {
		a.Verdicts[cheapest] = a.Verdicts[0]
	}
}

// judge runs a Go test, or one of its subtests, with the budget that it turns out to call for.
func (t *tester) judge(ctx context.Context, q *plan.Question, subtest string) (Verdict, error) {
	if steps := q.Tests[0].Steps; steps > 0 {
		return t.judgeWithin(ctx, q, subtest, allowance{steps: steps})
	}
	v, err := t.judgeWithin(ctx, q, subtest, allowance{protocol.DefaultSteps, math.MaxInt32})
	if o := v.Outcome; err != nil || v.failedAnyway || v.Ruling == Won || o.Endless || !o.Overdrawn && o.Ending != protocol.TooDeep {
		return v, err
	}
	need, err := NeedOfGoTest(ctx, q)
	if err != nil {
		return v, err
	}
	function, given := t.program.Entry(q.TestFunc.Target()).Spelling, usualPace.allow(plan.Case{}, need)
	switch measured := given.tolerated <= given.steps; {
	case t.spent[function] == 0 || v.Outcome.Ending == protocol.TooDeep:
		given.steps = max(given.steps, mostSteps)
	case t.spent[function] >= mostLongRuns && !measured:
		return v, nil
	}
	if v, err = t.judgeWithin(ctx, q, subtest, given); v.Outcome.Overdrawn {
		if t.spent == nil {
			t.spent = map[string]int{}
		}
		t.spent[function]++
	}
	if v.Outcome.Ending == protocol.TooDeep && !v.failedAnyway && need >= protocol.LongDepth {
		v.Ruling, v.Reason = Undecided, tooDeepToFollow()
	}
	return v, err
}

// NeedOfGoTest returns what a question's Go test costs the teacher's own files, in steps, or 0 unless they pass it.
func NeedOfGoTest(ctx context.Context, q *plan.Question) (int, error) {
	return q.Tests[0].Baseline.NeedOfGoTest(ctx, q, func(o protocol.Outcome) bool { return JudgeGoTest(q.TestFunc, "", o).Ruling == Won })
}

func (t *tester) judgeWithin(ctx context.Context, q *plan.Question, subtest string, given allowance) (Verdict, error) {
	request := q.Request(t.program, subtest, given.steps)
	request.Tolerated = given.tolerated
	outcome, err := t.program.Engine.Run(ctx, request)
	v := JudgeGoTest(q.TestFunc, subtest, outcome)
	v.Case.Seed, v.random = request.Seed, true // if only for the order of maps
	return v, err
}

// unsettled reports a run that the compiler may take further.
func (v Verdict) unsettled() bool {
	return v.Ruling == Undecided && v.Ran && (engine.IsOurs(v.Outcome.Ending) || v.Outcome.Ending == protocol.TooDeep)
}
