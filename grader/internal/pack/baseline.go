package pack

import (
	"context"

	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// storeBaseline adds to a test what only the reference can tell.
func (run *packedRun) storeBaseline(ctx context.Context, q *plan.Question, t *plan.Test) error {
	needs, err := t.Baseline.Needs(ctx, t)
	if err != nil {
		return err
	}
	for i, need := range needs {
		run.Cases[i].Need = need
		if run.Cases[i].Unsteady, err = mark.UnsteadinessOf(ctx, t, t.Cases[i]); err != nil {
			return err
		}
	}
	run.Repeats, err = mark.ReferenceRepeats(ctx, q, t.Target)
	return err
}

// restoreBaseline tells a baseline what storeBaseline stored, and gives it to the test.
func (run *packedRun) restoreBaseline(b *plan.Baseline, question string, t *plan.Test) {
	t.Baseline = b
	b.SetRepeats(plan.Repetition{Question: question, Target: t.Target}, run.Repeats)
	for i, c := range t.Cases {
		b.SetNeed(c, run.Cases[i].Need)
		b.SetUnsteadiness(c, run.Cases[i].Unsteady)
	}
}

// writtenSteps returns the budget that the teacher wrote, or 0. The first packs do not
// say which they are, but any other than the default must be.
func (c packedCase) writtenSteps() int {
	if c.Steps == protocol.DefaultSteps && !c.Strict {
		return 0
	}
	return c.Steps
}
