package pack

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
)

// A handout is made by reading the tests. This file then runs them, to catch what reading cannot tell.

// handOut makes the handout of the exercise, given the code that is packed for its questions on functions.
func (p *packer) handOut(ctx context.Context, code string) (*handout, error) {
	h, err := newHandout(p.Exercise, code, nil)
	if err != nil || p.GoTests == nil {
		return h, err
	}
	on := p.Start()
	defer on.Close()
	if err := p.tryStub(ctx, on); err != nil {
		return nil, err
	}
	harmed, err := p.harmedBy(ctx, on, h)
	if err != nil || harmed == nil {
		return h, err
	}
	return newHandout(p.Exercise, code, harmed)
}

// tryStub warns if the files that students start from may not be those that the teacher means.
func (p *packer) tryStub(ctx context.Context, on engine.Engine) error {
	g := p.GoTests
	if len(g.Stub) == 0 {
		if len(g.Own) > 0 && len(g.Solution) == 0 {
			p.warnings = append(p.warnings, lang.T(
				"the Go files beside the tests may be your solution, so they are left out; in suite.yaml, write `solution: .` if they are, or name a solution elsewhere if they are a stub",
				"les fichiers Go à côté des tests sont peut-être votre corrigé, et sont donc écartés ; dans suite.yaml, écrivez `solution: .` si c'est le cas, ou indiquez un corrigé ailleurs si c'est une ébauche"))
		}
		return nil
	}
	attempts, err := mark.TryGoTests(ctx, p.Plan, on, g.Stub)
	if err == nil && !slices.ContainsFunc(attempts, func(a *mark.Attempt) bool { return !a.All(mark.Won) }) {
		p.warnings = append(p.warnings, lang.T("the stub passes every test: before you hand out this copy, make sure that %s is not your solution",
			"l'ébauche réussit tous les tests : avant de distribuer cette copie, vérifiez que %s n'est pas votre corrigé", p.Path(g.Stub[0].Name)))
	}
	return err
}

// harmedBy lists the visible tests that give the teacher's own files another verdict in a handout.
func (p *packer) harmedBy(ctx context.Context, on engine.Engine, h *handout) (ids []string, err error) {
	if len(h.GoTests.Funcs) == len(p.GoTests.Funcs) && len(h.Data) == len(p.Data) {
		return nil, nil
	}
	whole := *p.Plan
	whole.Questions = slices.DeleteFunc(slices.Clone(p.Questions), func(q plan.Question) bool {
		_, found := h.GoTests.Find(q.GoTest.Text)
		return !found
	})
	cut := whole
	cut.Exercise = &h.Exercise
	before, err := mark.TryGoTests(ctx, &whole, on, p.GoTests.Model())
	if err != nil {
		return nil, err
	}
	after, err := mark.TryGoTests(ctx, &cut, on, p.GoTests.Model())
	if err != nil {
		return nil, err
	}
	for i, a := range before {
		if !slices.EqualFunc(a.Verdicts, after[i].Verdicts, func(x, y mark.Verdict) bool { return x.Ruling == y.Ruling }) {
			ids = append(ids, a.Question.GoTest.Text)
		}
	}
	return ids, nil
}
