package verify

import (
	"cmp"
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// An exercise comes with answers whose marks are known: the reference gets every
// point, the starter none, and each known mistake loses some.

// budgetMargin is how many times the reference's steps a case must allow.
const budgetMargin = 20

// A trial is one case of a plan, with the steps that the reference takes on it.
type trial struct {
	question *plan.Question
	test     *plan.Test
	rank     int // among the test's cases
	used     int
}

// budget returns the steps that the teacher allows, or 0.
func (t trial) budget() int { return t.test.Cases[t.rank].Steps }

// referenceScores marks the reference as a submission, reports whether it gets every
// point, and measures it on each case.
func (v *verifier) referenceScores(ctx context.Context) (trials []trial, right bool, err error) {
	p, err := v.submit(ctx, exercise.ReferenceFile, v.Reference)
	if err != nil {
		return nil, false, err
	}
	right = true
	for _, q := range v.automatic() {
		a, err := tryThoroughly(ctx, q, p)
		if err != nil {
			return nil, false, err
		}
		right = right && a.All(mark.Won)
		for i, verdict := range a.Verdicts {
			t := &q.Tests[i]
			overdrawn := verdict.Outcome.Ending == protocol.OutOfSteps
			if verdict.Ruling != mark.Won && !overdrawn {
				v.referenceLoses(a, i)
				continue
			}
			measured, err := measure(ctx, p, q, t)
			if err != nil {
				return nil, false, err
			}
			v.checkBudgets(measured)
			trials = append(trials, measured...)
		}
	}
	return trials, right, nil
}

func (v *verifier) referenceLoses(a *mark.Attempt, i int) {
	t, verdict := &a.Question.Tests[i], a.Verdicts[i]
	switch {
	case verdict.Call != "":
		fails := lang.T("the reference, graded as a submission, fails on %s. %s",
			"la référence, corrigée comme un rendu, échoue sur %s. %s", wording.Clip(verdict.Call, wording.MaxBrief), verdict.InFull())
		v.fail(position(t, verdict.Rank), withSchedule(cmp.Or(dependsOnSchedule(t, verdict), fails), verdict))
	case verdict.Ruling == mark.Uncompiled:
		v.fail(v.inReference(cmp.Or(verdict.Errors[0].At, a.At).Line), lang.T("the reference, graded as a submission, does not compile: %s",
			"la référence, corrigée comme un rendu, ne compile pas : %s", verdict.Errors[0].Message))
	default:
		v.fail(a.Question.Func.At, lang.T("the reference, graded as a submission, loses points on %s. %s",
			"la référence, corrigée comme un rendu, perd des points à %s. %s", a.Question.ID, verdict.Remark))
	}
}

// measure runs each case of a test with an oracle's budget, so as to see by how
// much a student's falls short.
func measure(ctx context.Context, p *engine.Program, q *plan.Question, t *plan.Test) ([]trial, error) {
	var trials []trial
	for rank, c := range t.Cases {
		outcome, err := p.Run(ctx, t.Target, c.Input, plan.OracleMargin*max(c.Steps, protocol.DefaultSteps))
		if err != nil {
			return nil, err
		}
		trials = append(trials, trial{q, t, rank, outcome.Steps})
	}
	return trials, nil
}

// checkBudgets reports, for each budget that the teacher wrote in a test, the case that strains it most.
func (v *verifier) checkBudgets(trials []trial) {
	for _, t := range trials {
		worse := func(other trial) bool {
			return other.budget() == t.budget() && cmp.Or(other.used-t.used, t.rank-other.rank) > 0
		}
		if needed := budgetMargin * t.used; t.budget() > 0 && needed > t.budget() && !slices.ContainsFunc(trials, worse) {
			v.fail(position(t.test, t.rank), lang.T(
				"the reference takes %d steps on %s, more than a twentieth of the budget of %d; it needs steps: %d or more",
				"la référence fait %d étapes sur %s, plus d'un vingtième du budget de %d ; il faut steps: %d ou plus",
				t.used, t.test.BriefCall(t.test.Cases[t.rank]), t.budget(), needed))
		}
	}
}

// mistakesLose makes sure that each known mistake compiles, and loses a test of its question.
func (v *verifier) mistakesLose(ctx context.Context) error {
	type listed struct {
		question *plan.Question
		mistake  suite.Mistake
		faults   []lang.Text
	}
	var all []listed
	for _, q := range v.automatic() {
		for _, m := range q.Mistakes {
			all = append(all, listed{question: q, mistake: m})
		}
	}
	err := v.shareOut(len(all), func(i int, on engine.Engine) (err error) {
		all[i].faults, err = v.mistakeFaults(ctx, on, all[i].question, all[i].mistake)
		return err
	})
	for _, one := range all {
		for _, fault := range one.faults {
			note(&v.found.Errors, fault)
		}
	}
	return err
}

func (v *verifier) mistakeFaults(ctx context.Context, on engine.Engine, q *plan.Question, m suite.Mistake) ([]lang.Text, error) {
	files, err := v.WithMistake(q.Question, m)
	if err != nil {
		return []lang.Text{lang.Of(err)}, nil
	}
	p, err := engine.Compile(ctx, on, v.Build(files, q.Targets()))
	if err != nil {
		return nil, err
	}
	var faults []lang.Text
	for _, entry := range p.Entries {
		for _, problem := range entry.Errors {
			at := m.CodeAt
			if problem.At.File == exercise.SuiteFile {
				at.Line = max(problem.At.Line, at.Line)
			}
			faults = append(faults, cite(at, lang.T("the mistake “%s” does not compile: %s", "l'erreur connue « %s » ne compile pas : %s", m.Name, problem.Message)))
		}
	}
	if len(faults) > 0 {
		return faults, nil
	}
	a, err := mark.Try(ctx, q, p)
	if err != nil || a.Some(mark.Lost) {
		return nil, err
	}
	why := lang.T("it passes every test of %s", "elle réussit tous les tests de %s", q.ID)
	if i := slices.IndexFunc(a.Verdicts, func(v mark.Verdict) bool { return v.Ruling != mark.Won }); i >= 0 {
		why = cmp.Or(a.Verdicts[i].Reason, a.Verdicts[i].Remark)
	}
	return []lang.Text{cite(m.At, lang.T("the mistake “%s” is not caught: %s", "l'erreur connue « %s » n'est pas détectée : %s", m.Name, why))}, nil
}
