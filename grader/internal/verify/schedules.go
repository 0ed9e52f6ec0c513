package verify

// The teacher's code must be right under more schedules than students meet, since another seed draws others.

import (
	"context"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// tryThoroughly is mark.Try, which it does again under many more schedules if the code has passed and has any.
func tryThoroughly(ctx context.Context, q *plan.Question, p *engine.Program) (*mark.Attempt, error) {
	a, err := mark.Try(ctx, q, p)
	if err != nil || !a.All(mark.Won) || !a.Scheduled {
		return a, err
	}
	thorough := q.Thorough()
	again, err := mark.Try(ctx, &thorough, p)
	if err != nil || again.All(mark.Won) {
		return a, err
	}
	again.Question = q
	return again, nil
}

// retryGoTests runs again, under many more schedules, the Go tests that some files have passed with goroutines.
func (v *verifier) retryGoTests(ctx context.Context, files []protocol.File, attempts []*mark.Attempt) error {
	thorough := *v.plan
	thorough.Questions = nil
	var places []int // in attempts, which are in the order of the folders already
	for i, a := range attempts {
		if a.Scheduled && a.All(mark.Won) {
			thorough.Questions, places = append(thorough.Questions, a.Question.Thorough()), append(places, i)
		}
	}
	again, err := mark.TryGoTests(ctx, &thorough, v.engines[0], files)
	for i, a := range again {
		if !a.All(mark.Won) {
			attempts[places[i]] = a
		}
	}
	return err
}

// withSchedule adds to a finding on a case how to run it again in the same way, if it had goroutines.
func withSchedule(finding lang.Text, verdict mark.Verdict) lang.Text {
	c := verdict.Outcome.Concurrency
	if c == nil {
		return finding
	}
	return lang.T("%s (bareme run replays it with --seed %d --schedule %d)", "%s (bareme run le rejoue avec --seed %d --schedule %d)",
		finding, verdict.Case.Seed, c.Schedule)
}

// dependsOnSchedule explains a reference that returns another answer under another schedule, or returns the zero Text.
func dependsOnSchedule(t *plan.Test, verdict mark.Verdict) lang.Text {
	if !verdict.RightOnce || !verdict.Outcome.Ending.RanToItsEnd() || t.Checker != nil {
		return lang.Text{}
	}
	cure := lang.T("use `order: any` or a checker", "utilisez `order: any` ou un vérificateur")
	if t.AnyOrder || t.Output {
		cure = lang.T("use a checker", "utilisez un vérificateur")
	}
	return lang.T("the reference's answer to %s depends on the order of the goroutines, so right code would lose points. If every such answer is right, %s; if not, mend the reference. %s",
		"la réponse de la référence à %s dépend de l'ordre des goroutines, donc un code juste perdrait des points. Si toutes ces réponses sont justes, %s ; sinon, corrigez la référence. %s",
		wording.Clip(verdict.Call, wording.MaxBrief), cure, verdict.Reason)
}
