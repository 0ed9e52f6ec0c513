package grader

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/worker"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// An engine builds and runs one program at a time, in another process. Whatever
// the program does comes back as data; an error means that grading cannot go on.
type engine interface {
	Build(context.Context, protocol.Build) (protocol.Program, error)
	Run(context.Context, protocol.Case) (protocol.Outcome, error)
	Close()
}

func newEngine() engine { return worker.New() }

// A targetList holds each target of a build once.
type targetList []protocol.Target

func (l *targetList) add(target protocol.Target) {
	if !slices.Contains(*l, target) {
		*l = append(*l, target)
	}
}

// A program can be run until its engine builds another.
type program struct {
	protocol.Program
	engine  engine
	targets []protocol.Target
}

func compile(ctx context.Context, engine engine, build protocol.Build) (*program, error) {
	built, err := engine.Build(ctx, build)
	if err != nil {
		return nil, err
	}
	p := &program{Program: built, engine: engine, targets: build.Targets}
	if !p.faulty() && len(p.Entries) != len(p.targets) {
		p.Fault = lang.T("the worker's answer is incomplete", "la réponse du processus d'exécution est incomplète")
	}
	return p, nil
}

// faulty reports a fault of ours. The program then has no entry.
func (p *program) faulty() bool { return p.Fault != lang.Text{} }

func (p *program) entry(target protocol.Target) protocol.Entry {
	return p.Entries[slices.Index(p.targets, target)]
}

func (p *program) run(ctx context.Context, target protocol.Target, args value.Tuple, steps int, seed uint64) (protocol.Outcome, error) {
	return p.engine.Run(ctx, protocol.Case{Entry: slices.Index(p.targets, target), Args: args, Steps: steps, Seed: seed})
}

func sourceFiles(files []submission.File) []protocol.File {
	converted := make([]protocol.File, len(files))
	for i, file := range files {
		converted[i] = protocol.File{Name: file.Name, Text: file.Text}
	}
	return converted
}
