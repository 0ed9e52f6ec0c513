package mark

import (
	"context"
	"slices"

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
	assets   []protocol.DiskFile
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
	} else if err := m.markFunctions(ctx, &r); err != nil {
		return result.ExerciseResult{}, err
	} else if err := m.markGoTests(ctx, &r); err != nil {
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
func (m *marker) submitted() protocol.Build { return m.own(m.plan.Submitted(m.files)) }

// own completes a build of the student's files with the rest of the submission.
func (m *marker) own(build protocol.Build) protocol.Build {
	build.Folder, build.Assets = m.folder, m.assets
	return build
}

// noteBuild adds to a result what a program was made from, and how, unless another build has said so.
func (m *marker) noteBuild(r *result.ExerciseResult, p *engine.Program) {
	r.Files, r.Changed = appendNew(r.Files, p.Files), appendNew(r.Changed, p.Changed)
	for _, note := range p.Notes {
		m.note(r, note)
	}
}

// appendNew appends the names that a list does not have yet.
func appendNew(list, names []string) []string {
	for _, name := range names {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

// note adds a note to a result, unless it is the zero Text or is there already.
func (m *marker) note(r *result.ExerciseResult, text lang.Text) {
	if note := m.in(text); note != "" && !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// markFunctions tries every question on a function with one build of the code as submitted. Second
// attempts come after, since they need other builds.
func (m *marker) markFunctions(ctx context.Context, r *result.ExerciseResult) error {
	if !m.plan.Suite.UsesFunctions() {
		return nil
	}
	p, err := engine.Compile(ctx, m.engine, m.submitted())
	if err != nil {
		return err
	}
	m.noteBuild(r, p)
	firsts := make([]*Attempt, len(r.Questions))
	for i := range r.Questions {
		switch q := &m.plan.Questions[i]; {
		case q.IsGoTest():
		case q.Manual:
			r.Questions[i], err = m.prose(ctx, q, p)
		case q.Untested():
			r.Questions[i] = m.untested(q, p)
		default:
			firsts[i], err = tryFairly(ctx, q, p)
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
		m.note(r, kept.leftWaiting())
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
