// Package process is the parent's side of a child process that speaks the protocol: a worker, or a compiled program.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"github.com/bareme/bareme/grader/internal/engine/sandbox"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The wall-clock backstop decides no mark, so it is far beyond what a loaded
// machine needs: a step takes about a quarter of a microsecond.
const (
	buildBackstop   = 10 * time.Second // a build takes some milliseconds
	backstop        = 30 * time.Second
	backstopPerStep = 20 * time.Microsecond
)

// A Client has a child process build and run code. When the child dies, the Client
// starts another and tries once more. It is an [engine.Interpreter] if the child is a worker.
type Client struct {
	command      func() (*exec.Cmd, error)
	explainDeath ExplainDeath
	process      *child // nil once it has died; else it has been given build
	build        *protocol.Build
	memory       int // the build's, or 0
	attached     *streams
	stuck        map[int]error // the entries of build that have met the backstop twice
}

// ExplainDeath reads the standard error of a process that died in a case. If that
// was the student's doing, it returns the outcome and true.
type ExplainDeath func(lastWords string) (protocol.Outcome, bool)

// New returns a Client whose child starts on first use.
func New(command func() (*exec.Cmd, error), explain ExplainDeath) *Client {
	return &Client{command: command, explainDeath: explain}
}

// Protections returns those that the child has put in force.
func (c *Client) Protections(ctx context.Context) (protocol.Protections, error) {
	reply, err := c.exchange(ctx, protocol.Request{Protections: true}, buildBackstop)
	if err != nil {
		return protocol.Protections{}, err
	}
	return *reply.Protections, nil
}

// Attach passes the streams of later cases through, without a limit on their
// size or on the time that they take.
func (c *Client) Attach(stdin io.Reader, stdout, stderr io.Writer) {
	c.attached = &streams{stdin, stdout, stderr}
}

// Close ends the worker.
func (c *Client) Close() {
	if c.process != nil {
		_ = c.process.stop() // killed, as intended
		c.process = nil
	}
}

// Build replaces the current program. An error means that ctx ended or that no
// worker could be started.
func (c *Client) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	program, _, err := c.replace(ctx, protocol.Request{Build: &build})
	return program, err
}

// Prepare is Build, and also returns the program's source.
func (c *Client) Prepare(ctx context.Context, build protocol.Build) (protocol.Program, protocol.Source, error) {
	return c.replace(ctx, protocol.Request{Build: &build, WantSource: true})
}

func (c *Client) replace(ctx context.Context, request protocol.Request) (program protocol.Program, source protocol.Source, err error) {
	if c.memory != request.Build.Memory { // a process cannot raise its own limits
		c.Close()
		c.memory = request.Build.Memory
	}
	c.build, c.stuck, request.Attached = request.Build, nil, c.attached != nil
	reply, err := c.load(ctx, request)
	if isDeath(err) {
		reply, err = c.load(ctx, request)
	}
	switch {
	case isDeath(err):
		return protocol.Program{Entries: make([]protocol.Entry, len(c.build.Targets)), Fault: deathText(err)}, source, nil
	case err != nil:
		return program, source, err
	case request.WantSource:
		source = *reply.Source
	}
	return *reply.Program, source, nil
}

// Run runs a case of the current program. Its errors are those of Build.
func (c *Client) Run(ctx context.Context, job protocol.Case) (protocol.Outcome, error) {
	if err := c.stuck[job.Entry]; err != nil {
		return protocol.Outcome{Ending: protocol.Fault, Reason: deathText(err)}, nil
	}
	outcome, err := c.run(ctx, job)
	if isDeath(err) && c.attached == nil {
		outcome, err = c.run(ctx, job)
	}
	if died, ok := errors.AsType[*death](err); ok {
		if died.late { // its other tests would make the class wait as long
			if c.stuck == nil {
				c.stuck = map[int]error{}
			}
			c.stuck[job.Entry] = err
		}
		return protocol.Outcome{Ending: protocol.Fault, Reason: deathText(err)}, nil
	}
	return outcome, err
}

func isDeath(err error) bool {
	_, died := errors.AsType[*death](err)
	return died
}

func deathText(err error) lang.Text {
	return lang.T("the process that ran the code stopped (%v)", "le processus qui exécutait le code s'est arrêté (%v)", err)
}

func (c *Client) load(ctx context.Context, request protocol.Request) (protocol.Reply, error) {
	return c.exchange(ctx, request, buildBackstop)
}

func (c *Client) run(ctx context.Context, job protocol.Case) (protocol.Outcome, error) {
	if c.build != nil && c.process == nil {
		if _, err := c.load(ctx, protocol.Request{Build: c.build}); err != nil {
			return protocol.Outcome{}, err
		}
	}
	steps := job.Steps * (1 + job.Search.More)
	if job.Search.Effort > 0 {
		steps = min(steps, 5*job.Search.Effort+job.Steps)
	}
	if job.Search.Sweep > 0 {
		steps += protocol.SweepEffort + job.Steps
	}
	for _, earlier := range job.Before {
		steps += earlier.Steps
	}
	limit := backstop + time.Duration(min(steps, 1<<32))*backstopPerStep
	if c.attached != nil {
		limit = 0
	}
	// Earlier cases may have left a worker short of memory, so only a fresh one's death is the student's doing.
	used := c.build != nil && c.process.hasRun && c.attached == nil
	if c.process != nil {
		c.process.hasRun = true
	}
	reply, err := c.exchange(ctx, protocol.Request{Case: &job, Attached: c.attached != nil}, limit)
	if died, ok := errors.AsType[*death](err); ok {
		if outcome, certain := c.explainDeath(died.lastWords); certain && !used {
			return outcome, nil
		}
	}
	if err != nil {
		return protocol.Outcome{}, err
	}
	if reply.Last {
		c.Close()
	}
	return *reply.Outcome, nil
}

func (c *Client) exchange(ctx context.Context, request protocol.Request, limit time.Duration) (protocol.Reply, error) {
	if err := ctx.Err(); err != nil {
		return protocol.Reply{}, err
	}
	if err := c.start(); err != nil {
		return protocol.Reply{}, fmt.Errorf("starting a worker: %w", err)
	}
	reply, died := c.process.exchange(ctx, request, limit, c.attached)
	if died == nil {
		return reply, nil
	}
	c.process = nil
	if ctx.Err() != nil {
		return reply, ctx.Err()
	}
	return reply, died
}

func (c *Client) start() error {
	if c.process != nil {
		return nil
	}
	cmd, err := c.command()
	if err != nil {
		return err
	}
	if c.memory > 0 {
		cmd.Env = append(cmd.Env, sandbox.RoomFor(c.memory)...)
	}
	p, err := start(cmd)
	if err != nil {
		return err
	}
	c.process = p
	return nil
}
