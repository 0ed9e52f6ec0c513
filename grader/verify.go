package grader

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A Verification is what [Verify] finds of an exercise. Each error and warning
// starts with the file and the line that it is about.
type Verification struct {
	Errors   []lang.Text // the exercise is sound if there is none
	Warnings []lang.Text
	// Mutants counts the changed references that compile, and Killed those of them
	// that lose a point. None is tried unless the reference gets every point.
	Mutants, Killed int
}

// Verify tests an exercise's suite against its own reference, its starter, its
// known mistakes, constant answers, and mutants of the reference; docs/verify.md
// lists what it looks for. The same exercise and seed give the same Verification.
// An error means that e is a pack, that ctx ended, or that no worker could be started.
func Verify(ctx context.Context, e *Exercise, seed uint64) (Verification, error) {
	if err := e.refusePack(); err != nil {
		return Verification{}, err
	}
	v := &verifier{Exercise: e, seed: seed}
	for range runtime.GOMAXPROCS(0) {
		worker := newEngine()
		defer worker.Close()
		v.engines = append(v.engines, worker)
	}
	if err := v.verify(ctx); err != nil {
		return Verification{}, err
	}
	return v.found, nil
}

// A verifier gathers the findings on one exercise.
type verifier struct {
	*Exercise
	seed    uint64
	engines []engine // one for each core
	plan    *plan
	found   Verification
}

func (v *verifier) verify(ctx context.Context) (err error) {
	if err := v.starterCompiles(ctx); err != nil {
		return err
	}
	if v.plan, err = newPlan(ctx, v.Exercise, v.seed); err != nil {
		if !v.blame(err) {
			return err
		}
		return v.otherFaults(ctx)
	}
	defer v.plan.oracle.close()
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
	return v.mutants(ctx, trials)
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
	oracle, err := openOracle(ctx, v.Exercise)
	if err != nil {
		if v.blame(err) {
			return v.compileErrors(ctx)
		}
		return err
	}
	defer oracle.close()
	for _, q := range v.suite.Questions {
		if err := v.faultsOf(ctx, oracle, q); err != nil {
			return err
		}
	}
	return nil
}

// compileErrors lists those in all of the teacher's code that the suite calls, each once.
func (v *verifier) compileErrors(ctx context.Context) error {
	targets := v.oracleTargets()
	p, err := compile(ctx, v.engines[0], v.build([]protocol.File{{Name: referenceFile, Text: v.reference}}, targets))
	if err != nil || p.faulty() {
		return err
	}
	told := map[protocol.Diagnostic]bool{}
	for i, entry := range p.Entries {
		for _, problem := range entry.Errors {
			if !told[problem] {
				v.blame(v.faultAt(cmp.Or(problem.At, entry.At), called(targets[i]), problem.Message))
			}
			told[problem] = true
		}
	}
	return nil
}

// faultsOf prepares each written case of a question by itself. It gives up at a
// fault in the teacher's code, which would come again at every case, and slowly
// if it is an endless loop.
func (v *verifier) faultsOf(ctx context.Context, oracle oracle, q suite.Question) error {
	for i, written := range q.Tests {
		for _, part := range oneCaseEach(written) {
			t := test{Test: part, target: functionOf(q, part)}
			err := t.prepare(ctx, oracle, seeder{v.seed, q.ID, i})
			switch _, inCode := errors.AsType[fault](err); {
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

// automatic returns the questions that have tests.
func (v *verifier) automatic() []*question {
	var all []*question
	for i := range v.plan.questions {
		if q := &v.plan.questions[i]; !q.Manual {
			all = append(all, q)
		}
	}
	return all
}

// submit builds one file as a student's submission.
func (v *verifier) submit(ctx context.Context, name, text string) (*program, error) {
	m := marker{plan: v.plan, files: []protocol.File{{Name: name, Text: text}}}
	return compile(ctx, v.engines[0], m.submitted())
}

// shareOut does jobs 0 to n-1 on all the engines at once.
func (v *verifier) shareOut(n int, job func(i int, on engine) error) error {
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
func (t *test) position(i int) suite.Position {
	if i < len(t.Cases) {
		return t.Cases[i].At
	}
	return t.Generate.At
}
