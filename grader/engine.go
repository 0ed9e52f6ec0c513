package grader

import (
	"context"
	"embed"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/internal/engine/worker"
	"github.com/bareme/bareme/grader/internal/protocol"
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

// support is what the go engine builds into its programs. Only a package above
// them all can embed it.
//
//go:embed lang internal/value internal/protocol internal/engine/toolchain/harness
var support embed.FS

func findToolchain() (*toolchain.Toolchain, error) { return toolchain.Find(support) }

// chooseEngine checks the options that concern engines, and acts on them.
func (g *Grader) chooseEngine() error {
	switch o := g.options; {
	case o.Engine != "" && o.Engine != Yaegi && o.Engine != Go:
		return lang.T("there is no engine called %q", "aucun moteur ne s'appelle %q", o.Engine)
	case o.Engine == Go && o.Confirm:
		return lang.T("confirming sets the compiler against the interpreter, so it does not go with the go engine",
			"confirmer oppose le compilateur à l'interpréteur, et ne va donc pas avec le moteur go")
	case o.Engine != Go && !o.Confirm:
		return nil
	}
	installed, err := g.toolchain()
	if err == nil && g.options.Engine == Go {
		g.newEngine = func() engine { return installed.NewEngine() }
	}
	return err
}

// A standby is a go engine that is looked for only when it is needed.
type standby struct {
	find   func() (*toolchain.Toolchain, error)
	engine engine
}

// get returns nil if there is no toolchain that will do.
func (s *standby) get() engine {
	if s.engine == nil {
		if installed, err := s.find(); err == nil {
			s.engine = installed.NewEngine()
		}
	}
	return s.engine
}

func (s *standby) close() {
	if s.engine != nil {
		s.engine.Close()
	}
}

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

func (p *program) run(ctx context.Context, target protocol.Target, in input, steps int) (protocol.Outcome, error) {
	return p.engine.Run(ctx, p.request(target, in, steps))
}

func (p *program) request(target protocol.Target, in input, steps int) protocol.Case {
	return protocol.Case{Entry: slices.Index(p.targets, target), Args: in.args, Input: in.stdin, Steps: steps, Seed: in.seed}
}

func sourceFiles(files []submission.File) []protocol.File {
	converted := make([]protocol.File, len(files))
	for i, file := range files {
		converted[i] = protocol.File{Name: file.Name, Text: file.Text}
	}
	return converted
}
