package grader

import (
	"cmp"
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// An exercise comes with answers whose marks are known: the reference gets every
// point, the starter none, and each known mistake loses some.

// budgetMargin is how many times the reference's steps a case must allow.
const budgetMargin = 20

// A trial is one case of a plan, with the steps that the reference takes on it.
type trial struct {
	question *question
	test     *test
	rank     int // among the test's cases
	used     int
}

func (t trial) budget() int { return t.test.cases[t.rank].steps }

// referenceScores marks the reference as a submission, reports whether it gets every
// point, and measures it on each case.
func (v *verifier) referenceScores(ctx context.Context) (trials []trial, right bool, err error) {
	p, err := v.submit(ctx, referenceFile, v.reference)
	if err != nil {
		return nil, false, err
	}
	right = true
	for _, q := range v.automatic() {
		a, err := q.attempt(ctx, p)
		if err != nil {
			return nil, false, err
		}
		right = right && a.all(won)
		for i, verdict := range a.verdicts {
			t := &q.tests[i]
			overdrawn := verdict.outcome.Ending == protocol.OutOfSteps
			if verdict.ruling != won && !overdrawn {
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

func (v *verifier) referenceLoses(a *attempt, i int) {
	t, verdict := &a.question.tests[i], a.verdicts[i]
	switch {
	case verdict.call != "":
		v.fail(t.position(verdict.rank), lang.T("the reference, graded as a submission, fails on %s. %s",
			"la référence, corrigée comme un rendu, échoue sur %s. %s", clip(verdict.call, maxBrief), verdict.inFull()))
	case verdict.ruling == uncompiled:
		v.fail(v.inReference(cmp.Or(verdict.errors[0].At, a.at).Line), lang.T("the reference, graded as a submission, does not compile: %s",
			"la référence, corrigée comme un rendu, ne compile pas : %s", verdict.errors[0].Message))
	default:
		v.fail(a.question.Func.At, lang.T("the reference, graded as a submission, loses points on %s. %s",
			"la référence, corrigée comme un rendu, perd des points à %s. %s", a.question.ID, verdict.remark))
	}
}

// measure runs each case of a test with an oracle's budget, so as to see by how
// much a student's falls short.
func measure(ctx context.Context, p *program, q *question, t *test) ([]trial, error) {
	var trials []trial
	for rank, c := range t.cases {
		outcome, err := p.run(ctx, t.target, c.input, oracleMargin*max(c.steps, protocol.DefaultSteps))
		if err != nil {
			return nil, err
		}
		trials = append(trials, trial{q, t, rank, outcome.Steps})
	}
	return trials, nil
}

// checkBudgets reports, for each budget in a test, the case that strains it most.
func (v *verifier) checkBudgets(trials []trial) {
	for _, t := range trials {
		worse := func(other trial) bool {
			return other.budget() == t.budget() && cmp.Or(other.used-t.used, t.rank-other.rank) > 0
		}
		if needed := budgetMargin * t.used; needed > t.budget() && !slices.ContainsFunc(trials, worse) {
			v.fail(t.test.position(t.rank), lang.T(
				"the reference takes %d steps on %s, more than a twentieth of the budget of %d; it needs steps: %d or more",
				"la référence fait %d étapes sur %s, plus d'un vingtième du budget de %d ; il faut steps: %d ou plus",
				t.used, t.test.briefCall(t.test.cases[t.rank]), t.budget(), needed))
		}
	}
}

// mistakesLose makes sure that each known mistake compiles, and loses a test of its question.
func (v *verifier) mistakesLose(ctx context.Context) error {
	type listed struct {
		question *question
		mistake  suite.Mistake
		faults   []lang.Text
	}
	var all []listed
	for _, q := range v.automatic() {
		for _, m := range q.Mistakes {
			all = append(all, listed{question: q, mistake: m})
		}
	}
	err := v.shareOut(len(all), func(i int, on engine) (err error) {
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

func (v *verifier) mistakeFaults(ctx context.Context, on engine, q *question, m suite.Mistake) ([]lang.Text, error) {
	files, err := v.withMistake(q.Question, m)
	if err != nil {
		return []lang.Text{lang.Of(err)}, nil
	}
	p, err := compile(ctx, on, v.build(files, q.targets()))
	if err != nil {
		return nil, err
	}
	var faults []lang.Text
	for _, entry := range p.Entries {
		for _, problem := range entry.Errors {
			at := m.CodeAt
			if problem.At.File == suiteFile {
				at.Line = max(problem.At.Line, at.Line)
			}
			faults = append(faults, cite(at, lang.T("the mistake “%s” does not compile: %s", "l'erreur connue « %s » ne compile pas : %s", m.Name, problem.Message)))
		}
	}
	if len(faults) > 0 {
		return faults, nil
	}
	a, err := q.attempt(ctx, p)
	if err != nil || a.some(lost) {
		return nil, err
	}
	why := lang.T("it passes every test of %s", "elle réussit tous les tests de %s", q.ID)
	if i := slices.IndexFunc(a.verdicts, func(v verdict) bool { return v.ruling != won }); i >= 0 {
		why = cmp.Or(a.verdicts[i].reason, a.verdicts[i].remark)
	}
	return []lang.Text{cite(m.At, lang.T("the mistake “%s” is not caught: %s", "l'erreur connue « %s » n'est pas détectée : %s", m.Name, why))}, nil
}
