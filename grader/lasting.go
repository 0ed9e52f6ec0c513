package grader

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/memo"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Fingerprint is a hash of the running program, the exercises, the options and the version of
// the Go on the PATH. Graders that have the same give a submission the same
// lasting result: see [Grader.GradeToKeep]. It runs no reference.
func Fingerprint(exercises []*Exercise, options Options) string {
	options.Cache = ""
	texts := []string{fmt.Sprintf("%#v", options), "", executable()}
	if installed, err := findToolchain(); err == nil {
		texts[1] = installed.Release
	}
	for _, e := range exercises {
		texts = append(texts, e.loaded.Fingerprint())
	}
	return exercise.Hash(texts...)
}

// openMemo returns what is remembered of an exercise's own code.
func openMemo(e *Exercise, options Options) *memo.Memo {
	if options.Cache == "" {
		return new(memo.Memo)
	}
	return memo.Open(options.Cache, exercise.Hash(executable(), e.loaded.Hash, fmt.Sprint(options.Seed)))
}

// watch returns a Start whose interpreters set upset when they fail, be it killed or too late.
func watch(start engine.Start, upset *atomic.Bool) engine.Start {
	return func() engine.Interpreter { return watchedInterpreter{start(), upset} }
}

type watchedInterpreter struct {
	engine.Interpreter
	upset *atomic.Bool
}

func (w watchedInterpreter) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	program, err := w.Interpreter.Build(ctx, build)
	setIf(w.upset, err != nil || program.Fault != lang.Text{})
	return program, err
}

func (w watchedInterpreter) Prepare(ctx context.Context, build protocol.Build) (protocol.Program, protocol.Source, error) {
	program, source, err := w.Interpreter.Prepare(ctx, build)
	setIf(w.upset, err != nil || program.Fault != lang.Text{})
	return program, source, err
}

func (w watchedInterpreter) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	outcome, err := w.Interpreter.Run(ctx, c)
	setIf(w.upset, err != nil || outcome.Ending == protocol.Fault)
	return outcome, err
}

// A watchedCompiler also sets upset when compiled code is stopped for its time or its memory, which depend on the machine.
type watchedCompiler struct {
	engine.Engine
	upset *atomic.Bool
}

func (w watchedCompiler) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	outcome, err := w.Engine.Run(ctx, c)
	switch outcome.Ending {
	case protocol.Fault:
		w.upset.Store(true)
	case protocol.OutOfSteps, protocol.Unfinished, protocol.OutOfMemory:
		setIf(w.upset, outcome.Steps == 0) // only the interpreter counts steps
	}
	return outcome, err
}

func setIf(flag *atomic.Bool, condition bool) {
	if condition {
		flag.Store(true)
	}
}
