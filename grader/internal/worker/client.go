package worker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The wall-clock backstop decides no mark, so it is far beyond what a loaded
// machine needs: a step takes about a quarter of a microsecond.
const (
	backstop        = 30 * time.Second
	backstopPerStep = 20 * time.Microsecond
)

// A Client has a worker build and run code. When the worker dies, the Client
// starts another and tries once more. It is not safe for concurrent use.
type Client struct {
	process  *process
	build    *protocol.Build
	loaded   bool // process has been given build
	attached *streams
}

// New returns a Client. Its worker starts on first use.
func New() *Client { return new(Client) }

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
	c.build = &build
	program, err := c.load(ctx)
	if isDeath(err) {
		program, err = c.load(ctx)
	}
	if isDeath(err) {
		return protocol.Program{Entries: make([]protocol.Entry, len(build.Targets)), Fault: deathText(err)}, nil
	}
	return program, err
}

// Run runs a case of the current program. Its errors are those of Build.
func (c *Client) Run(ctx context.Context, job protocol.Case) (protocol.Outcome, error) {
	outcome, err := c.run(ctx, job)
	if isDeath(err) && c.attached == nil {
		outcome, err = c.run(ctx, job)
	}
	if isDeath(err) {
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

func (c *Client) load(ctx context.Context) (protocol.Program, error) {
	reply, err := c.exchange(ctx, protocol.Request{Build: c.build}, backstop)
	if c.loaded = err == nil; err != nil {
		return protocol.Program{}, err
	}
	return *reply.Program, nil
}

func (c *Client) run(ctx context.Context, job protocol.Case) (protocol.Outcome, error) {
	if c.process == nil || !c.loaded {
		if _, err := c.load(ctx); err != nil {
			return protocol.Outcome{}, err
		}
	}
	limit := backstop + time.Duration(min(job.Steps, 1<<32))*backstopPerStep
	if c.attached != nil {
		limit = 0
	}
	reply, err := c.exchange(ctx, protocol.Request{Case: &job, Attached: c.attached != nil}, limit)
	if err != nil {
		return protocol.Outcome{}, err
	}
	return *reply.Outcome, nil
}

func (c *Client) exchange(ctx context.Context, request protocol.Request, limit time.Duration) (protocol.Reply, error) {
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
	cmd, err := self()
	if err != nil {
		return err
	}
	p, err := start(cmd)
	if err != nil {
		return err
	}
	c.process = p
	return nil
}
