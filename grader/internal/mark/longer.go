package mark

// The teacher's own files may need more than a long run to pass a Go test. It is then the test that is long,
// and no answer could pass it. Finding that out takes a minute, so it is left until nothing else has settled the test.

import (
	"context"
	"math"

	"github.com/bareme/bareme/grader/internal/plan"
)

// The teacher's files get up to longestModel steps, and a submission then up to longestRun.
const (
	longestModel = 5 * mostSteps
	longestRun   = 2 * longestModel
)

// runLonger runs again the tests that a long run has left undecided, if the teacher's own files pass only with a longer one.
func (t *tester) runLonger(ctx context.Context, a *Attempt) error {
	q, changed := a.Question, false
	for i, v := range a.Verdicts {
		if v.Ruling != Undecided || !v.Outcome.Overdrawn || q.Tests[0].Steps > 0 || t.gaveUp {
			continue
		}
		need, err := longerNeed(ctx, q)
		if need == 0 {
			return err
		}
		if a.Verdicts[i], err = t.judgeWithin(ctx, q, q.Tests[i].Subtest, allowance{min(headroom*need, longestRun), math.MaxInt32}); err != nil {
			return err
		}
		t.gaveUp, changed = a.Verdicts[i].Outcome.Overdrawn, true
	}
	if changed {
		entry := t.program.Entry(q.TestFunc.Target())
		a.chargeTheRest()
		a.requireGoroutine(entry)
		a.spare(entry.Doubt)
	}
	return nil
}

// longerNeed is NeedOfGoTest for files that pass only with more than a long run. It is 0 for any others.
func longerNeed(ctx context.Context, q *plan.Question) (int, error) {
	baseline := q.Tests[0].Baseline
	model, err := baseline.ModelOutcome(ctx, q)
	if model == nil || !model.Overdrawn || model.Endless {
		return 0, err
	}
	if model, err = baseline.ModelOutcomeWithin(ctx, q, longestModel); model == nil || JudgeGoTest(q.TestFunc, "", *model).Ruling != Won {
		return 0, err
	}
	return model.Cost, nil
}
