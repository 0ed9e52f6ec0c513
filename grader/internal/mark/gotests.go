package mark

import (
	"cmp"
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// markGoTests marks the questions that are Go tests, with one build for each folder. Nothing is carried.
func (m *marker) markGoTests(ctx context.Context, r *result.ExerciseResult) error {
	for i := range m.plan.Questions {
		if q := &m.plan.Questions[i]; q.IsGoTest() && q.Untested() {
			r.Questions[i] = m.untested(q, nil)
		}
	}
	var forgiven []protocol.Diagnostic
	for _, dir := range m.plan.TestedFolders() {
		p, err := engine.Compile(ctx, m.engine, m.own(m.plan.Tested(dir, m.files)))
		if err == nil {
			err = m.markFolder(ctx, r, dir, p)
		}
		if err != nil {
			return err
		}
		forgiven = append(forgiven, m.forgiven(dir, p)...)
	}
	m.noteForgiven(r, forgiven)
	return nil
}

func (m *marker) markFolder(ctx context.Context, r *result.ExerciseResult, dir string, p *engine.Program) error {
	m.noteBuild(r, p)
	first, second, idle := newTester(p), newTester(nil), m.whyIdle(dir, p)
	for i := range m.plan.Questions {
		q := &m.plan.Questions[i]
		if !q.RunsIn(dir) {
			continue
		}
		if idle != (lang.Text{}) && len(q.Flaws) == 0 && p.CanRun(q.TestFunc.Target()) {
			r.Questions[i] = m.result(absent(q, idle))
			continue
		}
		a, err := first.try(ctx, q)
		if err == nil {
			a, err = m.consultOnGoTest(ctx, a, second)
		}
		if err == nil {
			err = first.runLonger(ctx, a)
		}
		if err == nil {
			err = cmp.Or(m.spareWhereSolutionFails(ctx, a), spareWhereScheduleFails(ctx, a))
		}
		if err != nil {
			return err
		}
		m.note(r, a.leftWaiting())
		r.Questions[i] = m.result(a)
	}
	return nil
}

// spareWhereSolutionFails makes pending the lost tests that the suite's solution loses too, by no limit of ours.
func (m *marker) spareWhereSolutionFails(ctx context.Context, a *Attempt) error {
	if !m.plan.NamesSolution() || !slices.ContainsFunc(a.Verdicts, Verdict.lostByRunning) {
		return nil
	}
	q := a.Question
	model, err := q.Tests[0].Baseline.ModelOutcome(ctx, q)
	if model == nil {
		return err
	}
	for i := range a.Verdicts {
		v, theirs := &a.Verdicts[i], JudgeGoTest(q.TestFunc, q.Tests[i].Subtest, *model)
		if v.lostByRunning() && theirs.IsLost() && !theirs.metLimit() {
			v.Ruling, v.Reason = Undecided, lang.T("The model answer fails this test too, so the teacher will decide.\n%s",
				"Le corrigé échoue aussi à ce test, l'enseignant tranchera.\n%s", v.Reason)
		}
	}
	return nil
}

// consultOnGoTest is consult for a Go test. The compiler's tester gets its program on first use.
func (m *marker) consultOnGoTest(ctx context.Context, a *Attempt, compiler *tester) (*Attempt, error) {
	confirm := m.options.Confirm && slices.ContainsFunc(a.Verdicts, Verdict.lostByRunning)
	if a.Scheduled || !confirm && !slices.ContainsFunc(a.Verdicts, Verdict.unsettled) || m.compiler.get() == nil {
		return a, nil
	}
	if compiler.program == nil {
		var err error
		if compiler.program, err = engine.Compile(ctx, m.compiler.get(), m.own(m.plan.Tested(a.Question.TestFunc.Dir(), m.files))); err != nil {
			return nil, err
		}
	}
	compiled, err := compiler.try(ctx, a.Question)
	if err != nil {
		return nil, err
	}
	for i, theirs := range compiled.Verdicts {
		if a.Verdicts[i].unsettled() && !theirs.unsettled() && (theirs.Ran || theirs.Ruling == Won) {
			a.Verdicts[i], a.compiler = theirs, result.Settled
		}
	}
	if confirm {
		a = compareEngines(a, compiled)
	}
	return a, nil
}

// TryGoTests runs each Go test of a plan on some of the teacher's files. The attempts are in the order of the folders.
func TryGoTests(ctx context.Context, p *plan.Plan, on engine.Engine, files []protocol.File) (attempts []*Attempt, err error) {
	for _, dir := range p.TestedFolders() {
		t := newTester(nil)
		if t.program, err = engine.Compile(ctx, on, p.Tested(dir, files)); err != nil {
			return nil, err
		}
		for i := range p.Questions {
			if q := &p.Questions[i]; q.RunsIn(dir) {
				a, err := t.try(ctx, q)
				if err != nil {
					return nil, err
				}
				attempts = append(attempts, a)
			}
		}
	}
	return attempts, nil
}
