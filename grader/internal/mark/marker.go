package mark

import (
	"context"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A marker marks one exercise of one submission.
type marker struct {
	options  Options
	plan     *plan.Plan
	engine   engine.Engine
	compiler lazyEngine // for a second opinion
	files    []protocol.File
	folder   string // the name of the one that holds them, if known
}

func (m *marker) in(text lang.Text) string { return text.In(m.options.Language) }

func (m *marker) mark(ctx context.Context) (result.ExerciseResult, error) {
	r := result.ExerciseResult{
		Exercise: m.plan.Name, Title: m.plan.Title(m.options.Language), Hash: m.plan.Hash, Packed: m.plan.Partial,
		Files: []string{}, Notes: []string{}, Questions: make([]result.QuestionResult, len(m.plan.Questions)),
	}
	if len(m.files) == 0 {
		m.markNothing(r.Questions)
	} else if err := m.markFiles(ctx, &r); err != nil {
		return result.ExerciseResult{}, err
	}
	m.addWithheld(r.Questions)
	for _, q := range r.Questions {
		addPoints(&r.Points, q.Points)
	}
	return r, nil
}

func (m *marker) markNothing(results []result.QuestionResult) {
	message := lang.T("There is no code to grade.", "Il n'y a aucun code à corriger.")
	for i := range results {
		if q := &m.plan.Questions[i]; q.Manual || q.Untested() {
			results[i] = m.manual(q, result.Missing, message)
		} else {
			results[i] = m.result(absent(q, message))
		}
	}
}

// submitted is the build of the student's code as it was handed in.
func (m *marker) submitted() protocol.Build {
	build := m.plan.Submitted(m.files)
	build.Folder = m.folder
	return build
}

// markFiles tries every question on one build of the code as submitted. Second
// attempts come after, since they need other builds.
func (m *marker) markFiles(ctx context.Context, r *result.ExerciseResult) error {
	p, err := engine.Compile(ctx, m.engine, m.submitted())
	if err != nil {
		return err
	}
	r.Files = append(r.Files, p.Files...)
	for _, note := range p.Notes {
		r.Notes = append(r.Notes, m.in(note))
	}
	firsts := make([]*Attempt, len(r.Questions))
	for i := range r.Questions {
		if q := &m.plan.Questions[i]; q.Manual {
			r.Questions[i], err = m.prose(ctx, q, p)
		} else if q.Untested() {
			r.Questions[i] = m.untested(q, p)
		} else {
			firsts[i], err = Try(ctx, q, p)
		}
		if err != nil {
			return err
		}
	}
	seconds, err := m.retry(ctx, nil, firsts...)
	if err != nil {
		return err
	}
	var earlier []*Attempt
	for i, first := range firsts {
		if first == nil {
			continue
		}
		kept, err := m.consult(ctx, carry(first, seconds[first], earlier), earlier)
		if err != nil {
			return err
		}
		first.carried = kept.status() == result.Carried
		m.noteChanges(r, kept)
		r.Questions[i], earlier = m.result(kept), append(earlier, first)
		if r.Questions[i].Mistake, err = m.mistakeIn(ctx, kept); err != nil {
			return err
		}
	}
	if m.plan.Partial {
		m.noteUncarried(r, firsts)
	}
	return nil
}
