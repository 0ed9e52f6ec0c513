package mark

// What the reference needs is no measure for every right answer: a loop may stand for its
// formula, a recursion for its loop, a large sieve for a few divisions. So before a case is
// lost to steps, work or depth, it is run once with the largest budget. If it is then right,
// the code is known to be slow, and all the question's cases get that budget.
//
// Such a run takes seconds. So a question gets only one, and none if neither the case nor
// the code gives a reason for a long run, which is how most endless code is met.

import (
	"context"
	"math"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// The least sizes of an argument that may explain a long run, one that passes
// the largest budget, and one that passes the greatest depth.
const (
	sizeForLongRun = 20
	sizeForSteps   = mostSteps / 10
	sizeForDepth   = protocol.LongDepth / 10
)

// A pace is what an attempt has shown of how long the code runs.
type pace int

const (
	usualPace   pace = iota
	slowPace         // it was right on a case, but only with the largest budget
	endlessPace      // it has had its chance
)

// judge runs a test at the attempt's pace, which it may change.
func (a *Attempt) judge(ctx context.Context, t *plan.Test, p *engine.Program) (Verdict, error) {
	if a.pace == slowPace {
		t = a.relaxed(*t)
	}
	v, err := judge(ctx, t, p, a.pace)
	if err != nil || a.pace != usualPace || !v.ranOut() {
		return v, err
	}
	t = a.relaxed(*t)
	c := t.Cases[v.Rank]
	if c.Steps > 0 {
		return v, nil
	}
	a.pace = endlessPace
	if v.Outcome.Endless || v.Outcome.Ending == protocol.TooMuchOutput ||
		sizeOf(c.Args) < sizeForLongRun && !p.Entry(t.Target).LargeConstant && !isTimed(v.Outcome) {
		return v, nil
	}
	given := allowance{steps: mostSteps}
	if sizeOf(c.Args) >= sizeForSteps {
		given = slowPace.allow(c, 0)
	}
	if v, err = judgeWithin(ctx, t, p, v.Rank, given); err != nil || v.IsLost() {
		return v, err
	}
	a.pace = slowPace
	if v.Ruling == Undecided {
		return unlessLostLater(ctx, t, p, v)
	}
	return judge(ctx, t, p, slowPace)
}

// relaxed returns a test without the small budgets that its question does not require.
func (a *Attempt) relaxed(t plan.Test) *plan.Test {
	if a.Question.Lenient {
		t.Cases = slices.Clone(t.Cases)
		for i, c := range t.Cases {
			if c.Steps < mostSteps {
				t.Cases[i].Steps = 0
			}
		}
	}
	return &t
}

// paced returns the question with the budgets that the attempt's pace gives it.
func (a *Attempt) paced() *plan.Question {
	if a.pace != slowPace {
		return a.Question
	}
	q := *a.Question
	q.Tests = nil
	for _, t := range a.Question.Tests {
		q.Tests = append(q.Tests, *a.relaxed(t))
	}
	return &q
}

// ranOut reports a case lost to a limit on steps, work or depth. Only depth
// counts for compiled code, which has no steps and does far more within its first budget.
func (v Verdict) ranOut() bool {
	o := v.Outcome
	return v.Ruling == Lost && (o.Overdrawn && o.Steps > 0 || o.Ending == protocol.TooDeep)
}

// sizeOf returns the largest number, or length, among some values.
func sizeOf(values []value.Value) float64 {
	size := 0.0
	for _, v := range values {
		if v.Kind == value.Uint {
			return math.MaxUint64
		}
		size = max(size, math.Abs(float64(v.Int)), float64(len(v.Text)), float64(len(v.Items)), sizeOf(v.Items))
		if f := math.Abs(v.Float); f > size { // which NaN is not
			size = f
		}
	}
	return size
}

// judgePatiently runs a test on code that is known to be slow, and adds its answers to all.
func judgePatiently(ctx context.Context, t *plan.Test, p *engine.Program, all Verdict) (Verdict, error) {
	needs, err := t.Baseline.Needs(ctx, t)
	if err != nil {
		return Verdict{}, err
	}
	for i, c := range t.Cases {
		switch v, err := judgeWithin(ctx, t, p, i, slowPace.allow(c, needs[i])); {
		case err != nil || v.IsLost():
			return v, err
		case v.Ruling == Undecided:
			return unlessLostLater(ctx, t, p, v)
		default:
			all.Answers, all.signs = append(all.Answers, v.Answers...), all.with(v.signs)
		}
	}
	return all, nil
}

// judgeWithin rules on one case of a test, under an allowance.
func judgeWithin(ctx context.Context, t *plan.Test, p *engine.Program, rank int, given allowance) (Verdict, error) {
	c := t.Cases[rank]
	strict := c.Steps > 0
	c.Steps = given.steps
	series := Series{Program: p, Test: t, Entry: p.Entry(t.Target), Cases: []plan.Case{c}, tolerated: given.tolerated}
	v, err := series.JudgeNext(ctx)
	if v.Rank = rank; err != nil || strict || sizeOf(c.Args) < sizeForDepth {
		return v, err
	}
	depth := v // the run that tells how deep the code goes
	if filledMemory(v.Outcome) && given.steps > protocol.DefaultSteps {
		depth, err = judgeWithin(ctx, t, p, rank, allowance{steps: protocol.DefaultSteps})
	}
	if depth.Outcome.Ending == protocol.TooDeep {
		v.Ruling, v.Reason = Undecided, tooDeepToFollow()
	}
	return v, err
}

// filledMemory reports a run that had too much memory in use. In code that goes past the
// usual depth, the interpreter's own room for each call may be what took it.
func filledMemory(o protocol.Outcome) bool { return o.Ending == protocol.OutOfMemory && !o.Overdrawn }

// unlessLostLater returns an undecided verdict, unless a later case loses the test within its first budget.
func unlessLostLater(ctx context.Context, t *plan.Test, p *engine.Program, undecided Verdict) (Verdict, error) {
	for i := undecided.Rank + 1; i < len(t.Cases); i++ {
		c := t.Cases[i]
		v, err := judgeWithin(ctx, t, p, i, allowance{steps: c.Budget()})
		if spent := v.Outcome.Overdrawn || v.Outcome.Ending == protocol.TooDeep; err != nil || v.IsLost() && (!spent || c.Steps > 0) {
			return v, err
		}
	}
	return undecided, nil
}
