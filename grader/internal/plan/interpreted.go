package plan

import (
	"cmp"
	"context"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// The teacher's code gets these steps, or the suite's largest budget if that is
// more. They are few enough that an endless loop is reported within seconds.
const (
	OracleMargin   = 10
	oracleSteps    = OracleMargin * protocol.DefaultSteps
	generatorSteps = 2 * protocol.DefaultSteps // its steps draw numbers, which is slow
)

// An interpreted oracle runs a teacher's reference.go in a worker of its own,
// which never sees a student's code.
type interpreted struct {
	exercise *exercise.Exercise
	steps    int // the suite's largest budget
	program  *engine.Program
	mutex    sync.Mutex // guards the program's engine
}

func openInterpreted(ctx context.Context, start engine.Start, e *exercise.Exercise, targets []protocol.Target) (Oracle, error) {
	o := &interpreted{exercise: e}
	for _, q := range e.Suite.Questions {
		for _, t := range q.Tests {
			o.steps = max(o.steps, t.Steps)
			for _, c := range t.Cases {
				o.steps = max(o.steps, c.Steps)
			}
		}
	}
	worker, build := start(), e.Build([]protocol.File{{Name: exercise.ReferenceFile, Text: e.Reference}}, targets)
	build.Trusted = true
	var err error
	if o.program, err = engine.Compile(ctx, worker, build); err == nil {
		err = cmp.Or(o.unusable(), e.CheckDriver())
	}
	if err != nil {
		worker.Close()
		return nil, err
	}
	return o, nil
}

// unusable returns the first reason why a target cannot be run, or nil.
func (o *interpreted) unusable() error {
	if o.program.Faulty() {
		return o.exercise.FaultAt(protocol.Position{}, exercise.ReferenceFile, o.program.Fault)
	}
	for _, target := range o.program.Targets {
		switch entry := o.program.Entry(target); {
		case len(entry.Errors) > 0:
			return o.exercise.FaultAt(cmp.Or(entry.Errors[0].At, entry.At), Called(target), o.exercise.WithSpelling(entry.Errors[0].Message))
		case entry.Missing:
			return o.exercise.FaultAt(protocol.Position{}, exercise.ReferenceFile, lang.T("%s is not declared", "%s n'est pas déclarée", target.Func))
		}
	}
	return nil
}

func (o *interpreted) Signature(target protocol.Target) value.Signature {
	return o.program.Entry(target).Signature
}

func (o *interpreted) Call(ctx context.Context, target protocol.Target, in engine.Input) (protocol.Outcome, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	steps := oracleSteps
	if target.Role == protocol.Generator {
		steps = generatorSteps
	}
	outcome, err := o.program.Run(ctx, target, in, max(steps, o.steps))
	if outcome = outcome.EndedByRace(); err != nil || outcome.Ending == protocol.Returned || in.Panics && outcome.Ending == protocol.Panicked || in.MayExit && outcome.Ending == protocol.Exited {
		return outcome, err
	}
	return outcome, o.exercise.FaultAt(cmp.Or(outcome.At, o.program.Entry(target).At), Called(target), wording.WhyEnded(outcome))
}

func (o *interpreted) Close() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.program.Engine.Close()
}

// Interpret opens an oracle on another version of the reference, with no driver.
func Interpret(ctx context.Context, e *exercise.Exercise, start engine.Start, reference string, targets ...protocol.Target) (Oracle, error) {
	other := *e
	other.Reference, other.Driver = reference, ""
	return openInterpreted(ctx, start, &other, targets)
}
