package engine

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// Targets holds each target of a build once.
type Targets []protocol.Target

func (l *Targets) Add(target protocol.Target) {
	if !slices.Contains(*l, target) {
		*l = append(*l, target)
	}
}

// A Program can be run until its engine builds another.
type Program struct {
	protocol.Program
	Engine  Engine
	Targets []protocol.Target
	memory  int
}

// Compile has an engine build a program.
func Compile(ctx context.Context, engine Engine, build protocol.Build) (*Program, error) {
	built, err := engine.Build(ctx, build)
	if err != nil {
		return nil, err
	}
	p := &Program{Program: built, Engine: engine, Targets: build.Targets, memory: build.Memory}
	if !p.Faulty() && len(p.Entries) != len(p.Targets) {
		p.Fault = lang.T("the worker's answer is incomplete", "la réponse du processus d'exécution est incomplète")
	}
	return p, nil
}

// Faulty reports a fault of ours. The program then has no entry.
func (p *Program) Faulty() bool { return p.Fault != lang.Text{} }

// Entry says what became of one of the build's targets.
func (p *Program) Entry(target protocol.Target) protocol.Entry {
	return p.Entries[slices.Index(p.Targets, target)]
}

// CanRun reports whether a target is there, and compiles.
func (p *Program) CanRun(target protocol.Target) bool {
	return !p.Faulty() && !p.Entry(target).Missing && len(p.Entry(target).Errors) == 0
}

// Run runs a target on one input.
func (p *Program) Run(ctx context.Context, target protocol.Target, in Input, steps int) (protocol.Outcome, error) {
	return p.Engine.Run(ctx, p.Request(target, in, steps))
}

// Request returns the case that Run would send to the engine.
func (p *Program) Request(target protocol.Target, in Input, steps int) protocol.Case {
	return protocol.Case{
		Entry: slices.Index(p.Targets, target), Args: in.Args, Input: in.Stdin, Argv: in.Argv, Files: in.Files, WantFiles: in.WantFiles,
		Steps: steps, Seed: in.Seed, Memory: p.memory,
	}
}

// SourceFiles returns a submission's files as a build takes them.
func SourceFiles(files []submission.File) []protocol.File {
	converted := make([]protocol.File, len(files))
	for i, file := range files {
		converted[i] = protocol.File{Name: file.Name, Text: file.Text}
	}
	return converted
}

// Assets returns a submission's other files as a build takes them.
func Assets(files []submission.File) (converted []protocol.DiskFile) {
	for _, file := range files {
		converted = append(converted, protocol.DiskFile{Name: file.Name, Data: []byte(file.Text)})
	}
	return converted
}

// An Input is all that one call is given.
type Input struct {
	Args      value.Tuple
	Stdin     string
	Seed      uint64
	Argv      []string
	Files     []protocol.DiskFile
	WantFiles bool // those that are left
	Panics    bool // the call is meant to
	MayExit   bool // it may end with os.Exit
}

// IsOurs reports whether an ending says nothing of the student's code. An ending
// that is not known to be the student's doing is ours.
func IsOurs(ending protocol.Ending) bool {
	switch ending {
	case protocol.Returned, protocol.Panicked, protocol.OutOfSteps, protocol.TooDeep, protocol.OutOfMemory,
		protocol.TooMuchOutput, protocol.AnswerTooLarge, protocol.Blocked, protocol.NotCompiled, protocol.Incompatible, protocol.Exited,
		protocol.Raced, protocol.TooManyGoroutines:
		return false
	default:
		return true
	}
}
