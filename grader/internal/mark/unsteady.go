package mark

// The teacher's own code may be right under some schedules only. What it is held
// against then says nothing sure of a student's, so the tests that are lost there are left pending.

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// tryFairly is Try for a student's function. Code with no goroutine is spared too, since
// it may give one of the reference's other answers. No such answer excuses a race, a deadlock or a panic.
func tryFairly(ctx context.Context, q *plan.Question, p *engine.Program) (*Attempt, error) {
	a, err := Try(ctx, q, p)
	if err != nil {
		return nil, err
	}
	for i := range a.Verdicts {
		v := &a.Verdicts[i]
		if v.Ruling != Lost || !v.Ran || v.metLimit() {
			continue
		}
		u, err := UnsteadinessOf(ctx, &q.Tests[i], v.Case)
		if err != nil {
			return nil, err
		}
		if u == plan.BreaksDown || u == plan.Varies && v.Outcome.Ending.RanToItsEnd() {
			v.spareAsUnsteady()
		}
	}
	return a, nil
}

// UnsteadinessOf tells how the reference fares on a case under many schedules.
func UnsteadinessOf(ctx context.Context, t *plan.Test, c plan.Case) (plan.Unsteadiness, error) {
	return t.Baseline.Unsteadiness(ctx, *t, c, func(reference *engine.Program, t *plan.Test) (u plan.Unsteadiness, err error) {
		entry := reference.Entry(t.Target)
		if c.Args, err = value.FitAll(entry.Signature.Params, c.Args); err != nil {
			return u, err
		}
		request := requestFor(reference, t, c)
		request.Steps, request.Search = max(request.Steps, mostSteps), t.Search()
		r := rerun{reference.Engine, request, func(o protocol.Outcome) (Verdict, error) { return judgeCase(ctx, t, entry, c, c.Args, o) }}
		first, err := reference.Engine.Run(ctx, request)
		if err != nil {
			return u, err
		}
		for _, o := range runsOf(&first) {
			switch v, err := r.judgeRun(ctx, o); {
			case err != nil:
				return u, err
			case !v.IsLost() || v.metLimit():
			case v.Outcome.Ending.RanToItsEnd():
				u = plan.Varies
			default:
				return plan.BreaksDown, nil
			}
		}
		return u, nil
	})
}

func (v *Verdict) spareAsUnsteady() {
	v.Ruling, v.Reason = Undecided, lang.T("The model answer too fails this test under some orders of the goroutines, so the teacher will decide.\n%s",
		"Le corrigé aussi échoue à ce test pour certains ordres des goroutines, l'enseignant tranchera.\n%s", v.Reason)
}

// spareWhereScheduleFails makes pending the tests that goroutines lose, where the fault may be the test's. So it may if
// the teacher's own files pass under some schedules and not under others. A race between two
// of the test's own lines counts only if those files show that it takes wrong code.
func spareWhereScheduleFails(ctx context.Context, a *Attempt) error {
	concurrent := func(v Verdict) bool { return v.lostByRunning() && v.Outcome.Concurrency != nil && !v.metLimit() }
	if !slices.ContainsFunc(a.Verdicts, concurrent) {
		return nil
	}
	passes, fails, err := tryModel(ctx, a.Question)
	for i := range a.Verdicts {
		switch v := &a.Verdicts[i]; {
		case !concurrent(*v):
		case passes && fails:
			v.spareAsUnsteady()
		case !passes && v.Outcome.Ending == protocol.Raced && !isStudents(v.Outcome.At):
			v.Ruling, v.Reason = Undecided, lang.T("The test passes, but has a data race between its own lines, so the teacher will decide.\n%s",
				"Le test réussit, mais a une situation de compétition entre ses propres lignes, l'enseignant tranchera.\n%s", v.Reason)
		}
	}
	return err
}

// tryModel reports whether the teacher's own files pass a Go test under some schedule, and whether they fail it under some.
func tryModel(ctx context.Context, q *plan.Question) (passes, fails bool, err error) {
	baseline := q.Tests[0].Baseline
	model, err := baseline.ModelOutcome(ctx, q)
	passes, fails = q.Unsteady || baseline.StoredNeed(q) > 0, q.Unsteady // all that a pack knows
	for _, o := range runsOf(model) {
		passes = passes || JudgeGoTest(q.TestFunc, "", o).Ruling == Won
		theirs := JudgeGoTest(q.TestFunc, "", o.EndedByRace())
		fails = fails || theirs.IsLost() && !theirs.metLimit()
	}
	return passes, fails, err
}

// IsUnsteady reports whether the teacher's own files pass a Go test under some schedules, and not under others.
func IsUnsteady(ctx context.Context, q *plan.Question) (bool, error) {
	passes, fails, err := tryModel(ctx, q)
	return passes && fails, err
}
