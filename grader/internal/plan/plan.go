// Package plan works out an exercise's cases: their inputs, and what the oracle answers.
// It alone runs the teacher's reference, generators and checkers.
package plan

import (
	"context"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A Plan is an exercise with its inputs and expected values worked out. Every
// submission is marked against the same plan, which does not change.
type Plan struct {
	*exercise.Exercise
	Start     engine.Start
	Oracle    Oracle
	Questions []Question
	Catalogue *Catalogue
	// Partial says that this is a student's copy of a plan: it may lack tests, and has no reference to carry with.
	Partial bool
}

// A Question is a suite's, with Tests that are ready to run.
type Question struct {
	suite.Question
	Tests        []Test
	Withheld     []WithheldTest
	Placeholders []string // of a manual question: the texts in the starter's function
	// TestFunc is the Go test that the question names, if any. Its Tests then have a Target, and no Cases.
	TestFunc exercise.TestFunc
	Seed     uint64                // of that test's runs
	Size     func() float64        // the largest input in that test
	Needs    []string              // the names that it takes from a student's code
	Flaws    []protocol.Diagnostic // why it cannot be run, whatever that code
	Unsteady bool                  // in a pack: the teacher's own files pass it under some schedules only
}

// A WithheldTest is one that a partial plan cannot run, and leaves to the teacher's.
type WithheldTest struct {
	Rank   int // among all the tests of its question
	Name   lang.Text
	Points float64
	Hidden bool
}

// Untested reports an automatic question whose tests are all withheld.
func (q *Question) Untested() bool { return !q.Manual && len(q.Tests) == 0 }

// NewQuestion leaves the tests to be prepared, but for those of a Go test, which need nothing.
func NewQuestion(e *exercise.Exercise, written suite.Question) Question {
	q := Question{Question: written}
	if q.Manual {
		q.Placeholders = outline.Texts(e.Starter, q.Func.Text)
	}
	if q.IsGoTest() {
		q.TestFunc, _ = e.GoTests.Find(q.GoTest.Text)
		q.Size = sync.OnceValue(func() float64 { return e.GoTests.SizeOf(q.TestFunc) })
		for _, t := range written.Tests {
			q.Tests = append(q.Tests, Test{Test: t, Target: q.TestFunc.Target()})
		}
	}
	return q
}

// New runs the teacher's code on every case. The caller closes the plan's Oracle.
func New(ctx context.Context, start engine.Start, e *exercise.Exercise, seed uint64) (*Plan, error) {
	oracle, err := OpenOracle(ctx, start, e)
	if err != nil {
		return nil, err
	}
	p := &Plan{Exercise: e, Start: start, Oracle: oracle, Catalogue: newCatalogue(e, seed)}
	for _, written := range e.Suite.Questions {
		q := NewQuestion(e, written)
		if q.IsGoTest() {
			q.Seed = seed
			p.Questions = append(p.Questions, q)
			continue
		}
		for i, written := range q.Question.Tests {
			t := Test{Test: written, Target: FunctionOf(q.Question, written)}
			if err := t.Prepare(ctx, oracle, Seeder{seed, q.ID, i}); err != nil {
				oracle.Close()
				return nil, err
			}
			q.Tests = append(q.Tests, t)
		}
		q.survey()
		p.Questions = append(p.Questions, q)
	}
	if err := p.SurveyGoTests(ctx); err != nil {
		oracle.Close()
		return nil, err
	}
	p.addBaseline()
	return p, nil
}

// Targets lists the ways in which the question calls a student's code.
func (q Question) Targets() []protocol.Target {
	if q.Manual || q.Untested() {
		return []protocol.Target{{Role: protocol.Function, Func: q.Func.Text}}
	}
	var targets engine.Targets
	for _, t := range q.Tests {
		targets.Add(t.Target)
	}
	return targets
}

// Submitted is the build of some files as they were handed in, with the targets of every question on a function.
func (p *Plan) Submitted(files []protocol.File) protocol.Build {
	var targets engine.Targets
	for _, q := range p.Questions {
		for _, target := range q.Targets() {
			if !q.IsGoTest() {
				targets.Add(target)
			}
		}
	}
	return p.Build(files, targets)
}
