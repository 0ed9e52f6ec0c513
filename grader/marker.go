package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A marker marks one exercise of one submission.
type marker struct {
	options  Options
	plan     *plan
	engine   engine
	compiler *standby // for a second opinion
	files    []protocol.File
}

func (m *marker) in(text lang.Text) string { return text.In(m.options.Language) }

func (m *marker) mark(ctx context.Context) (ExerciseResult, error) {
	r := ExerciseResult{
		Exercise: m.plan.name, Title: m.plan.Title(m.options.Language), Hash: m.plan.hash,
		Files: []string{}, Notes: []string{}, Questions: make([]QuestionResult, len(m.plan.questions)),
	}
	if len(m.files) == 0 {
		m.markNothing(r.Questions)
	} else if err := m.markFiles(ctx, &r); err != nil {
		return ExerciseResult{}, err
	}
	if m.plan.Packed() {
		m.completePack(&r)
	}
	for _, q := range r.Questions {
		r.add(q.Points)
	}
	return r, nil
}

func (m *marker) markNothing(results []QuestionResult) {
	message := lang.T("There is no code to grade.", "Il n'y a aucun code à corriger.")
	for i := range results {
		if q := &m.plan.questions[i]; q.Manual || q.withheld() {
			results[i] = m.manual(q, Missing, message)
		} else {
			results[i] = m.result(q.absent(message))
		}
	}
}

// submitted is the build of the code as it was handed in, with every question's targets.
func (m *marker) submitted() protocol.Build {
	var targets targetList
	for _, q := range m.plan.questions {
		for _, target := range q.targets() {
			targets.add(target)
		}
	}
	return m.plan.build(m.files, targets)
}

// markFiles tries every question on one build of the code as submitted. Second
// attempts come after, since each needs a build of its own.
func (m *marker) markFiles(ctx context.Context, r *ExerciseResult) error {
	p, err := compile(ctx, m.engine, m.submitted())
	if err != nil {
		return err
	}
	r.Files = append(r.Files, p.Files...)
	for _, note := range p.Notes {
		r.Notes = append(r.Notes, m.in(note))
	}
	firsts := make([]*attempt, len(r.Questions))
	for i := range r.Questions {
		if q := &m.plan.questions[i]; q.Manual {
			r.Questions[i], err = m.prose(ctx, q, p)
		} else if q.withheld() {
			r.Questions[i] = m.untested(q, p)
		} else {
			firsts[i], err = q.attempt(ctx, p)
		}
		if err != nil {
			return err
		}
	}
	var earlier []*attempt
	for i, first := range firsts {
		if first == nil {
			continue
		}
		kept, err := m.carry(ctx, first, earlier)
		if err != nil {
			return err
		}
		if kept, err = m.consult(ctx, kept, earlier); err != nil {
			return err
		}
		r.Questions[i], earlier = m.result(kept), append(earlier, first)
		if r.Questions[i].Mistake, err = m.mistakeIn(ctx, kept); err != nil {
			return err
		}
	}
	if m.plan.Packed() {
		m.noteUncarried(r, firsts)
	}
	return nil
}
