// Package verify tests an exercise's own suite; see docs/author/verify.md.
package verify

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// Findings are what is wrong with a suite; package grader describes each field.
type Findings struct {
	Errors, Warnings []lang.Text
	Mutants, Killed  int
}

// Exercise returns what is wrong with a suite. An error means that ctx ended, or that no engine could be started.
func Exercise(ctx context.Context, start engine.Start, e *exercise.Exercise, seed uint64) (Findings, error) {
	v := &verifier{Exercise: e, start: start, seed: seed}
	for range runtime.GOMAXPROCS(0) {
		worker := v.start()
		defer worker.Close()
		v.engines = append(v.engines, worker)
	}
	if err := v.verify(ctx); err != nil {
		return Findings{}, err
	}
	return v.found, nil
}

// A verifier gathers the findings on one exercise.
type verifier struct {
	*exercise.Exercise
	start   engine.Start
	seed    uint64
	engines []engine.Engine // one for each core
	plan    *plan.Plan
	found   Findings
}

func (v *verifier) verify(ctx context.Context) (err error) {
	if v.Suite.UsesFunctions() {
		if err := v.starterCompiles(ctx); err != nil {
			return err
		}
	}
	if v.plan, err = plan.New(ctx, v.start, v.Exercise, v.seed); err != nil {
		if !v.blame(err) {
			return err
		}
		return v.otherFaults(ctx)
	}
	defer v.plan.Oracle.Close()
	solution, err := v.goTests(ctx)
	if err != nil {
		return err
	}
	if v.Suite.UsesFunctions() {
		if err := v.functions(ctx, solution); err != nil {
			return err
		}
	}
	if solution == nil || solution.isReference() {
		return nil
	}
	return v.solutionMutants(ctx, solution)
}

// functions verifies the questions that name a function. solution may be nil.
func (v *verifier) functions(ctx context.Context, solution *solution) error {
	trials, right, err := v.referenceScores(ctx)
	if err != nil {
		return err
	}
	for _, check := range []func(context.Context) error{v.starterDeclares, v.starterScores, v.mistakesLose, v.constants} {
		if err := check(ctx); err != nil {
			return err
		}
	}
	if !right {
		return nil
	}
	return v.mutants(ctx, trials, solution)
}

// fail and warn record a finding, once.
func (v *verifier) fail(at suite.Position, what lang.Text) { note(&v.found.Errors, cite(at, what)) }
func (v *verifier) warn(at suite.Position, what lang.Text) { note(&v.found.Warnings, cite(at, what)) }

func note(list *[]lang.Text, finding lang.Text) {
	if !slices.Contains(*list, finding) {
		*list = append(*list, finding)
	}
}

func cite(at suite.Position, what lang.Text) lang.Text {
	return lang.Of(at.Errorf("%s", "%s", what))
}

// blame records an error if it is the exercise's, as are all that are worded for people.
func (v *verifier) blame(err error) bool {
	_, worded := errors.AsType[lang.Text](err)
	if worded {
		note(&v.found.Errors, lang.Of(err))
	}
	return worded
}

// otherFaults finds what else keeps a plan from being made, since making one
// stops at the first fault.
func (v *verifier) otherFaults(ctx context.Context) error {
	oracle, err := plan.OpenOracle(ctx, v.start, v.Exercise)
	if err != nil {
		if v.blame(err) {
			return v.compileErrors(ctx)
		}
		return err
	}
	defer oracle.Close()
	for _, q := range v.Suite.Questions {
		if q.IsGoTest() {
			continue
		}
		if err := v.faultsOf(ctx, oracle, q); err != nil {
			return err
		}
	}
	return nil
}

// compileErrors lists those in all of the teacher's code that the suite calls, each once.
func (v *verifier) compileErrors(ctx context.Context) error {
	targets := plan.OracleTargets(v.Exercise)
	p, err := engine.Compile(ctx, v.engines[0], v.Build([]protocol.File{{Name: exercise.ReferenceFile, Text: v.Reference}}, targets))
	if err != nil || p.Faulty() {
		return err
	}
	told := map[protocol.Diagnostic]bool{}
	for i, entry := range p.Entries {
		for _, problem := range entry.Errors {
			if !told[problem] {
				v.blame(v.FaultAt(cmp.Or(problem.At, entry.At), plan.Called(targets[i]), problem.Message))
			}
			told[problem] = true
		}
	}
	return nil
}

// faultsOf prepares each written case of a question by itself. It gives up at a
// fault in the teacher's code, which would come again at every case, and slowly
// if it is an endless loop.
func (v *verifier) faultsOf(ctx context.Context, oracle plan.Oracle, q suite.Question) error {
	for i, written := range q.Tests {
		for _, part := range oneCaseEach(written) {
			t := plan.Test{Test: part, Target: plan.FunctionOf(q, part)}
			err := t.Prepare(ctx, oracle, plan.Seeder{Seed: v.seed, Question: q.ID, Test: i})
			switch _, inCode := errors.AsType[exercise.Fault](err); {
			case err == nil:
			case !v.blame(err):
				return err
			case inCode:
				return nil
			}
		}
	}
	return nil
}

// oneCaseEach splits a test into one for each written case, and one for those generated.
func oneCaseEach(whole suite.Test) []suite.Test {
	var parts []suite.Test
	for i := range whole.Cases {
		part := whole
		part.Cases, part.Count = whole.Cases[i:i+1], 0
		parts = append(parts, part)
	}
	whole.Cases = nil
	return append(parts, whole)
}

// automatic returns the questions that have cases.
func (v *verifier) automatic() []*plan.Question {
	var all []*plan.Question
	for i := range v.plan.Questions {
		if q := &v.plan.Questions[i]; !q.Manual && !q.IsGoTest() {
			all = append(all, q)
		}
	}
	return all
}

// submit builds one file as a student's submission.
func (v *verifier) submit(ctx context.Context, name, text string) (*engine.Program, error) {
	return engine.Compile(ctx, v.engines[0], v.plan.Submitted([]protocol.File{{Name: name, Text: text}}))
}

// shareOut does jobs 0 to n-1 on all the engines at once.
func (v *verifier) shareOut(n int, job func(i int, on engine.Engine) error) error {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		errs    = make([]error, len(v.engines))
	)
	for w, on := range v.engines {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && errs[w] == nil; i = int(next.Add(1)) - 1 {
				errs[w] = job(i, on)
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

// position gives the line of the suite that a test's i-th case comes from.
func position(t *plan.Test, i int) suite.Position {
	if i < len(t.Test.Cases) {
		return t.Test.Cases[i].At
	}
	return t.Generate.At
}
