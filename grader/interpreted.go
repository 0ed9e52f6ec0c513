package grader

import (
	"cmp"
	"context"
	"sync"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// The teacher's code gets these steps, or the suite's largest budget if that is
// more. They are few enough that an endless loop is reported within seconds.
const (
	oracleMargin   = 10
	oracleSteps    = oracleMargin * protocol.DefaultSteps
	generatorSteps = 2 * protocol.DefaultSteps // its steps draw numbers, which is slow
)

// An interpreted oracle runs a teacher's reference.go in a worker of its own,
// which never sees a student's code.
type interpreted struct {
	exercise *Exercise
	steps    int // the suite's largest budget
	program  *program
	mutex    sync.Mutex // guards the program's engine
}

func openInterpreted(ctx context.Context, e *Exercise, targets []protocol.Target) (oracle, error) {
	o := &interpreted{exercise: e}
	for _, q := range e.suite.Questions {
		for _, t := range q.Tests {
			o.steps = max(o.steps, t.Steps)
			for _, c := range t.Cases {
				o.steps = max(o.steps, c.Steps)
			}
		}
	}
	worker, build := newEngine(), e.build([]protocol.File{{Name: referenceFile, Text: e.reference}}, targets)
	build.Trusted = true
	var err error
	if o.program, err = compile(ctx, worker, build); err == nil {
		err = cmp.Or(o.unusable(), e.checkDriver())
	}
	if err != nil {
		worker.Close()
		return nil, err
	}
	return o, nil
}

// unusable returns the first reason why a target cannot be run, or nil.
func (o *interpreted) unusable() error {
	if o.program.faulty() {
		return o.exercise.faultAt(protocol.Position{}, referenceFile, o.program.Fault)
	}
	for _, target := range o.program.targets {
		switch entry := o.program.entry(target); {
		case len(entry.Errors) > 0:
			return o.exercise.faultAt(cmp.Or(entry.Errors[0].At, entry.At), called(target), o.exercise.withSpelling(entry.Errors[0].Message))
		case entry.Missing:
			return o.exercise.faultAt(protocol.Position{}, referenceFile, lang.T("%s is not declared", "%s n'est pas déclarée", target.Func))
		}
	}
	return nil
}

func (o *interpreted) signature(target protocol.Target) value.Signature {
	return o.program.entry(target).Signature
}

func (o *interpreted) call(ctx context.Context, target protocol.Target, in input) (protocol.Outcome, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	steps := oracleSteps
	if target.Role == protocol.Generator {
		steps = generatorSteps
	}
	outcome, err := o.program.run(ctx, target, in, max(steps, o.steps))
	if err != nil || outcome.Ending == protocol.Returned || in.panics && outcome.Ending == protocol.Panicked {
		return outcome, err
	}
	return outcome, o.exercise.faultAt(cmp.Or(outcome.At, o.program.entry(target).At), called(target), whyEnded(outcome))
}

func (o *interpreted) close() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.program.engine.Close()
}
