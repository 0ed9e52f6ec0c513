package mark

// A Go test first gets the usual budget, and then one long run. If that does not end either, the test is
// lost only where the teacher's own files need little, and nothing says that the code is merely slow:
// neither a large input, nor a long run of the same function that got somewhere.
//
// Such a run takes seconds, and an endless function is often met by many tests. So where those files show
// what is ample, a test gets no more than that if its inputs are small, or no smaller than those of a long run
// spent in vain. After a few such runs, the function's other tests get that much or are left pending.

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// mostLongRuns is how many a function may use up.
const mostLongRuns = 2

// A tester runs the Go tests of one program.
type tester struct {
	program *engine.Program
	// The rest is by the first function that a test reaches.
	spent map[string][]float64 // the sizes of the tests whose long run did not end
	slow  map[string]bool      // a long run got further than the usual budget

	gaveUp bool // a run that was longer still did not end
}

func newTester(p *engine.Program) *tester {
	return &tester{program: p, spent: map[string][]float64{}, slow: map[string]bool{}}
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
		if err == nil {
			err = t.widenCall(ctx, q, &whole)
		}
		if err != nil {
			return nil, err
		}
		a = &Attempt{Question: q, Verdicts: []Verdict{whole}}
		for _, part := range q.Tests[1:] {
			v := JudgeGoTest(q.TestFunc, part.Subtest, whole.Outcome)
			if v.Ruling != Won || whole.Ruling != Won && whole.Outcome.Concurrency != nil {
				if v, err = t.judge(ctx, q, part.Subtest); err != nil {
					return nil, err
				}
			}
			a.Verdicts = append(a.Verdicts, v)
		}
		a.chargeTheRest()
		a.Scheduled = entry.Scheduled
		a.requireGoroutine(entry)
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
	v, err := t.judgePatiently(ctx, q, subtest)
	if err != nil || v.Ruling != Lost || v.failedAnyway || !filledMemory(v.Outcome) {
		return v, err
	}
	// go test has no limit on memory, so ours costs a point only if the teacher's own files pass within it.
	need, err := NeedOfGoTest(ctx, q)
	if need == 0 {
		v.Ruling, v.Reason = Undecided, undecidedBecause(lang.T("it passes the limit on memory; it may be right but need more, or grow without end",
			"il dépasse la limite de mémoire ; il est peut-être juste mais gourmand, ou bien il grossit sans fin"))
	}
	return v, err
}

// judgePatiently gives a test the usual budget, and a long run if that is not enough.
func (t *tester) judgePatiently(ctx context.Context, q *plan.Question, subtest string) (Verdict, error) {
	v, err := t.judgeWithin(ctx, q, subtest, allowance{protocol.DefaultSteps, math.MaxInt32})
	if o := v.Outcome; err != nil || v.failedAnyway || v.Ruling == Won || o.Endless || !o.Overdrawn && o.Ending != protocol.TooDeep {
		return v, err
	}
	return t.judgeSlow(ctx, q, subtest, v)
}

// judgeSlow rules on a run that has passed the usual budget.
func (t *tester) judgeSlow(ctx context.Context, q *plan.Question, subtest string, first Verdict) (Verdict, error) {
	need, err := NeedOfGoTest(ctx, q)
	if err != nil {
		return first, err
	}
	entry, size, pace := t.program.Entry(q.TestFunc.Target()), q.Size(), usualPace
	function := entry.Spelling
	if t.slow[function] || size >= sizeForSteps {
		pace = slowPace
	}
	given, spent := pace.allow(plan.Case{}, need), t.spent[function]
	mayEnd := (size >= sizeForLongRun || entry.LargeConstant || isTimed(first.Outcome)) && (len(spent) == 0 || size < slices.Min(spent))
	switch measured := given.tolerated <= given.steps; {
	case first.Outcome.Ending == protocol.TooDeep, len(spent) < mostLongRuns && (mayEnd || !measured):
		given.steps = max(given.steps, mostSteps)
	case !measured:
		return first, nil
	}
	v, err := t.judgeAgain(ctx, q, subtest, first.Outcome, given)
	o := v.Outcome
	if v.Ruling == Won || !o.Endless && finishedIn(o) > finishedIn(first.Outcome) {
		t.slow[function] = true
	}
	if o.Overdrawn && given.steps >= mostSteps {
		t.spent[function] = append(spent, size)
	}
	switch tooDeep := o.Ending == protocol.TooDeep || first.Outcome.Ending == protocol.TooDeep && filledMemory(o); {
	case v.Ruling != Lost || v.failedAnyway || o.Endless:
	case tooDeep && (need >= protocol.LongDepth || size >= sizeForDepth):
		v.Ruling, v.Reason = Undecided, tooDeepToFollow()
	case o.Overdrawn && t.slow[function]:
		o.Ending = protocol.Unfinished
		undecided := JudgeGoTest(q.TestFunc, subtest, o)
		undecided.Case, undecided.random = v.Case, v.random
		v = undecided
	}
	return v, err
}

// NeedOfGoTest returns what a question's Go test costs the teacher's own files, in steps, or 0 unless they pass it.
func NeedOfGoTest(ctx context.Context, q *plan.Question) (int, error) {
	baseline := q.Tests[0].Baseline
	model, err := baseline.ModelOutcome(ctx, q)
	if model != nil && JudgeGoTest(q.TestFunc, "", *model).Ruling == Won {
		return model.Cost, nil
	}
	return baseline.StoredNeed(q), err
}

// finishedIn counts the subtests that a run took to their end.
func finishedIn(o protocol.Outcome) int { return len(slices.DeleteFunc(recordsOf(o), isRunning)) }

// widenCall makes a verdict name the whole test in place of a subtest that goes otherwise when
// it runs by itself, as one does that counts on those before it. The student is offered that name.
func (t *tester) widenCall(ctx context.Context, q *plan.Question, v *Verdict) error {
	subtest, found := strings.CutPrefix(v.Call, q.TestFunc.ID+"/")
	if !found || v.Outcome.Concurrency != nil {
		return nil
	}
	alone, err := t.program.Engine.Run(ctx, q.Request(t.program, subtest, protocol.DefaultSteps))
	name := q.TestFunc.Name + "/" + subtest
	before, after := recordsOf(v.Outcome).under(name), recordsOf(alone).under(name)
	if len(before) == 0 || len(after) == 0 || before[0].Finished != after[0].Finished || before[0].Failed != after[0].Failed ||
		!slices.Equal(before[0].Messages, after[0].Messages) || !before[0].Finished && alone.Panic != v.Outcome.Panic {
		v.Call = q.TestFunc.ID
	}
	return err
}

func (t *tester) judgeWithin(ctx context.Context, q *plan.Question, subtest string, given allowance) (Verdict, error) {
	request := q.Request(t.program, subtest, given.steps)
	request.Tolerated = given.tolerated
	outcome, err := t.program.Engine.Run(ctx, request)
	if err != nil {
		return Verdict{}, err
	}
	return t.judgeOutcome(ctx, q, request, outcome)
}

// judgeAgain is judgeWithin for a test that has used up the usual budget. If it gets no more, it would only end as it did.
func (t *tester) judgeAgain(ctx context.Context, q *plan.Question, subtest string, first protocol.Outcome, given allowance) (Verdict, error) {
	if given != (allowance{steps: protocol.DefaultSteps}) || first.Limit == protocol.Fault || first.Concurrency != nil {
		return t.judgeWithin(ctx, q, subtest, given)
	}
	first.Ending, first.Limit = first.Limit, protocol.Fault
	return t.judgeOutcome(ctx, q, q.Request(t.program, subtest, given.steps), first)
}

func (t *tester) judgeOutcome(ctx context.Context, q *plan.Question, request protocol.Case, outcome protocol.Outcome) (Verdict, error) {
	subtest := request.Subtests.Only
	v, err := rerun{t.program.Engine, request, func(o protocol.Outcome) (Verdict, error) { return judgeAlone(q.TestFunc, subtest, o), nil }}.judgeAll(ctx, outcome)
	v.Case.Seed, v.random = request.Seed, true // if only for the order of maps
	return v, err
}

// judgeAlone is JudgeGoTest for a run of that test or subtest and no other. What its goroutines do after it
// then counts against it. Their schedule is that of the whole run, so the verdict names no subtest within it.
func judgeAlone(test exercise.TestFunc, subtest string, o protocol.Outcome) Verdict {
	v := JudgeGoTest(test, subtest, o)
	if o.Concurrency == nil {
		return v
	}
	if v.Ruling == Won && (o.Ending == protocol.Raced || o.Concurrency.Late) {
		v = JudgeGoTest(test, "", o)
	}
	if v.Call != "" {
		v.Call = strings.TrimSuffix(test.ID+"/"+subtest, "/")
	}
	return v
}

// unsettled reports a run that the compiler may take further.
func (v Verdict) unsettled() bool {
	return v.Ruling == Undecided && v.Ran && (engine.IsOurs(v.Outcome.Ending) || v.Outcome.Ending == protocol.TooDeep)
}
