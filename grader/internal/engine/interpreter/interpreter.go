// Package interpreter is the engine that runs code in this process. It is the only user of yaegi.
//
// It confines nothing, and its context is looked at only between cases. A worker is
// this engine in a process that can be locked down and killed.
package interpreter

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/world"
)

// A case is run ahead within aheadSteps, after one that cost at most aheadCost and whose outcome
// is at most aheadBytes. Few pass that budget, and those that do are run again from their start.
const (
	aheadSteps = 20_000
	aheadCost  = 1000
	aheadBytes = 4 << 10
)

// An Engine is an [engine.Interpreter]. The zero Engine is ready for use.
type Engine struct {
	preparer source.Preparer
	program  *program
	running  atomic.Bool

	stdin          io.Reader // nil unless streams are attached
	stdout, stderr io.Writer
}

// Running reports whether a case is under way, as opposed to our own work on the source. Any goroutine may ask.
func (e *Engine) Running() bool { return e.running.Load() }

// Attach passes the streams of later cases through.
func (e *Engine) Attach(stdin io.Reader, stdout, stderr io.Writer) {
	e.stdin, e.stdout, e.stderr = bufio.NewReaderSize(stdin, protocol.ChunkSize), stdout, stderr
}

// Detach undoes Attach.
func (e *Engine) Detach() { e.stdin, e.stdout, e.stderr = nil, nil, nil }

// Prepare is Build for a program that a compiler is to run.
func (e *Engine) Prepare(ctx context.Context, build protocol.Build) (protocol.Program, protocol.Source, error) {
	e.program = newProgram(&e.preparer, build, &e.running)
	prepared := e.program.prepared
	return prepared.Program, prepared.Source, ctx.Err()
}

// Build replaces the current program.
func (e *Engine) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	program, _, err := e.Prepare(ctx, build)
	e.program.warm(e.stdin != nil)
	return program, err
}

// Run runs a case of the current program.
func (e *Engine) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if e.program == nil {
		return protocol.Outcome{}, errors.New("there is no program to run")
	}
	if c = e.program.prepared.Complete(c); e.stdin != nil {
		return e.runAttached(c), ctx.Err()
	}
	if len(c.Before) > 0 {
		return e.runAfterOthers(c), ctx.Err()
	}
	outcome := e.run(c)
	e.search(c, outcome)
	e.runAhead(c.Next, outcome)
	return *outcome, ctx.Err()
}

// Close drops the current program.
func (e *Engine) Close() { e.program = nil }

func newJob(c protocol.Case, stdin io.Reader, stdout, stderr io.Writer) machine.Job {
	return machine.Job{
		Args: c.Args, Steps: c.Steps, Seed: c.Seed, Schedule: c.Schedule, Stdin: stdin, Stdout: stdout, Stderr: stderr,
		Tolerated: c.Tolerated, Memory: c.Memory, DropOutput: c.DropOutput,
		World: world.SetupOf(c), WantFiles: c.WantFiles,
	}
}

func (e *Engine) runAttached(c protocol.Case) protocol.Outcome {
	stdout := &countingWriter{to: e.stdout}
	stdin := world.NewInput(e.stdin, func() int { return stdout.count })
	outcome := e.program.run(c.Entry, true, func() machine.Job { return newJob(c, stdin, stdout, e.stderr) })
	outcome.Reads = stdin.Reads()
	return outcome
}

type countingWriter struct {
	to    io.Writer
	count int
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.count += len(p)
	return w.to.Write(p)
}

func (e *Engine) run(c protocol.Case) *protocol.Outcome {
	var stdout, stderr bytes.Buffer
	var stdin *world.Input
	outcome := e.program.run(c.Entry, false, func() machine.Job {
		stdout.Reset()
		stderr.Reset()
		stdin = world.NewInput(world.Typed(c.Input), stdout.Len)
		return newJob(c, stdin, &stdout, &stderr)
	})
	outcome.Output, outcome.Stderr, outcome.Reads = stdout.Bytes(), stderr.Bytes(), stdin.Reads()
	return &outcome
}

// runAfterOthers runs a case that has calls before it. None can be made twice, so all have
// every check. They share their streams, which a package variable may hold.
func (e *Engine) runAfterOthers(c protocol.Case) protocol.Outcome {
	var stdout, stderr bytes.Buffer
	defer e.program.finish()
	return c.MakeCalls(func(c protocol.Case, fresh bool) protocol.Outcome {
		stdout.Reset()
		stderr.Reset()
		stdin := world.NewInput(world.Typed(c.Input), stdout.Len)
		job := newJob(c, stdin, &stdout, &stderr)
		job.Again, job.Kept = !fresh, true
		outcome := e.program.runLowered(c.Entry, true, job)
		outcome.Output, outcome.Stderr, outcome.Reads = bytes.Clone(stdout.Bytes()), bytes.Clone(stderr.Bytes()), stdin.Reads()
		return outcome
	})
}

// runAhead adds to an outcome those of the next cases, as long as each is quick
// and small. One that does not return within a short budget is left to be asked
// for; one that does would have done the same within its own.
func (e *Engine) runAhead(next []protocol.Case, first *protocol.Outcome) {
	last := first
	for _, c := range next {
		if len(last.Files) > 0 || c.WantFiles || last.Concurrency != nil { // they may be large, or need a search
			return
		}
		if last.Ending != protocol.Returned || last.Cost > aheadCost || len(last.Output)+len(last.Stderr)+len(value.Encode(last.Results)) > aheadBytes {
			return
		}
		c.Steps = min(c.Steps, aheadSteps)
		if last = e.run(e.program.prepared.Complete(c)); last.Ending == protocol.Returned && last.Concurrency == nil {
			first.Next = append(first.Next, *last)
		}
	}
}
