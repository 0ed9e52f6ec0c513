// Package mark judges a submission against a plan.
//
// A marker makes an Attempt at each question, with a Verdict on each test (marker.go,
// attempt.go, judge.go), slow code and second calls included (slow.go, again.go).
// It may make further attempts: with the reference's functions in
// place of the student's (retry.go, carry.go), then with the compiler (second.go). The attempt that
// counts is put in words (feedback.go), with the known mistake that it matches (mistake.go).
//
// A question that is a Go test has a shorter way: gotests.go builds it and asks the compiler,
// tester.go runs it, and records.go rules on what package testing recorded.
package mark

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

func hashFiles(sub submission.Submission) string {
	var texts []string
	for _, file := range slices.Concat(sub.Files, sub.Assets) {
		texts = append(texts, file.Name, file.Text)
	}
	return exercise.Hash(texts...)
}

// Options say how to mark.
type Options struct {
	Seed     uint64
	Language lang.Code
	Confirm  bool // put the questions that lose points before the compiler too
	// Draw shows the case at which a test stopped, or returns nil.
	Draw func(*plan.Test, Verdict) *result.Picture
	// Failed, if set, is told the whole input of each case that a Failure describes.
	Failed func(*result.Failure, engine.Input)
}

// Engines are those that mark one submission.
type Engines struct {
	Main engine.Engine
	// Compiler is called if a second opinion is needed. It may be nil, or return nil.
	Compiler func() engine.Engine
}

// Student marks one submission against every plan.
func Student(ctx context.Context, plans []*plan.Plan, sub submission.Submission, engines Engines, options Options) (result.StudentResult, error) {
	r := result.StudentResult{ID: sub.ID, Name: sub.Name, Status: result.Graded, Exercises: []result.ExerciseResult{}}
	m := marker{
		options: options, engine: engines.Main, compiler: lazyEngine{find: engines.Compiler},
		files: engine.SourceFiles(sub.Files), assets: engine.Assets(sub.Assets), folder: sub.Folder,
	}
	defer m.compiler.close()
	switch {
	case len(sub.Files) > 0:
		r.Hash = hashFiles(sub)
	case sub.Unreadable != lang.Text{}:
		r.Status, r.Message = result.Unreadable, m.in(sub.Unreadable)
	case !sub.NoCode:
		r.Status, r.Message = result.Absent, m.in(lang.T("No code was handed in.", "Aucun code n'a été rendu."))
	}
	for _, note := range sub.Notes {
		r.Notes = append(r.Notes, m.in(note))
	}
	for _, m.plan = range plans {
		marked, err := m.mark(ctx)
		if err != nil {
			return result.StudentResult{}, err
		}
		r.Exercises = append(r.Exercises, marked)
		addPoints(&r.Points, marked.Points)
	}
	return r, nil
}

// Outline returns the questions of a plan, with the points that marking gives them.
func Outline(p *plan.Plan, language lang.Code) result.Outline {
	outline := result.Outline{Name: p.Name, Title: p.Title(language), Hash: p.Hash}
	for _, q := range p.Questions {
		most := 0.0
		if q.Manual {
			most = round(q.Points)
		}
		for _, t := range q.Tests {
			most = round(most + round(t.Points))
		}
		for _, t := range q.Withheld {
			most = round(most + round(t.Points))
		}
		outline.Max = round(outline.Max + most)
		outline.Questions = append(outline.Questions, result.QuestionOutline{ID: q.ID, Title: q.Title.In(language), Max: most, OwnMax: most, Manual: q.Manual})
	}
	return outline
}
