package interpreter

import (
	"fmt"
	"go/token"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/golang/lower"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The loaded form of a lowered text longer than this takes enough memory to count against a case.
const largeText = 100 << 10

// A program is what the interpreter makes of a Build.
type program struct {
	running  *atomic.Bool    // set while the machine runs
	files    []protocol.File // those in which a case may be said to end
	targets  []protocol.Target
	prepared *source.Prepared

	main    *lower.Source
	entries []string // the prepared functions that can be run
	lowered *lower.Program
	checked bool // lowered has every check
}

func newProgram(preparer *source.Preparer, build protocol.Build, running *atomic.Bool) *program {
	p := &program{running: running, files: build.Cited(), targets: build.Targets, prepared: preparer.Prepare(build)}
	p.entries = slices.DeleteFunc(slices.Clone(p.prepared.Funcs), func(name string) bool { return name == "" })
	return p
}

// warm loads the program ahead of its first case, so that code which overwhelms
// the lowering is refused once, and not for each case. Any other fault will
// come again then, and be reported.
func (p *program) warm(attached bool) {
	if len(p.entries) > 0 {
		_ = p.lower(attached)
	}
}

// run runs one case. job makes the case's streams afresh.
//
// Most code never panics, so a case is first run without the checks that give a
// panic its message and its line. Cases are deterministic: after a fault, the
// same one is run again with them. An attached case cannot be run twice.
func (p *program) run(entry int, attached bool, job func() machine.Job) protocol.Outcome {
	if !attached && !p.checked {
		if outcome := p.runLowered(entry, false, job()); outcome.Ending != protocol.Fault {
			return outcome
		}
	}
	return p.runLowered(entry, true, job())
}

func (p *program) runLowered(entry int, checked bool, job machine.Job) protocol.Outcome {
	if p.lowered == nil || p.checked != checked {
		if err := p.lower(checked); err != nil {
			return protocol.Outcome{Reason: machine.FaultText(err)}
		}
	}
	functions := p.lowered.Entries[slices.Index(p.entries, p.prepared.Funcs[entry])]
	job.Positions, job.IsStudents, job.Linger = p.main.Prog.Fset, isStudents, lingerAfter(p.targets[entry])
	p.running.Store(true)
	outcome, pos := p.lowered.Machine.Run(job, functions...)
	p.running.Store(false)
	if pos.IsValid() {
		at := p.main.Prog.Fset.Position(pos)
		outcome.At = protocol.Position{File: at.Filename, Line: at.Line, Column: at.Column}
	}
	if c := outcome.Concurrency; c != nil && c.Race != nil {
		c.Race.Variable = p.prepared.Unmangle(c.Race.Variable)
	}
	return outcome
}

// isStudents reports whether a cited file holds the code that is being judged.
func isStudents(file string) bool {
	return file != protocol.DriverFile && !strings.HasSuffix(file, "_test.go")
}

// lingerAfter says how long goroutines outlive the call of a target. A test may
// leave a watchdog behind, which go test would not wait for.
func lingerAfter(t protocol.Target) machine.Linger {
	switch {
	case t.Role == protocol.Main || t.Func == "main" && t.Via == "":
		return machine.NotAtAll
	case t.Role == protocol.Test:
		return machine.UntilWaiting
	}
	return machine.UntilQuiet
}

// finish follows jobs that were Kept.
func (p *program) finish() {
	if p.lowered != nil {
		p.lowered.Machine.Finish()
	}
}

func (p *program) lower(checked bool) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	if p.main == nil {
		typed, err := p.prepared.Check()
		if err != nil {
			return err
		}
		p.main = lower.Build(typed.Fset, typed.Library, typed.Own)
	}
	lowered, err := lower.Lower(p.main, p.options(checked))
	if err != nil {
		return err
	}
	log := io.Discard
	if !checked {
		log = stopper{lowered.Machine}
	}
	if err := load(lowered, log); err != nil {
		return err
	}
	p.lowered, p.checked = lowered, checked
	if len(lowered.Text) > largeText {
		lowered.Machine.DiscountHeap()
	}
	return nil
}

func (p *program) options(checked bool) lower.Options {
	return lower.Options{Entries: p.entries, Own: p.owns, Unchecked: !checked}
}

func (p *program) owns(pos token.Pos) bool {
	name := p.main.Prog.Fset.Position(pos).Filename
	return slices.ContainsFunc(p.files, func(file protocol.File) bool { return file.Name == name })
}

// A stopper ends the case as soon as yaegi logs a panic. Left to unwind, it
// would search the whole program again at each frame.
type stopper struct{ m *machine.Machine }

func (s stopper) Write(p []byte) (int, error) {
	s.m.End(protocol.Fault, lang.Same(string(p)))
	return len(p), nil
}
