package process

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxLastWords bounds what is kept of a process's standard error.
const maxLastWords = 64 << 10

// A child is a running process that speaks the protocol.
type child struct {
	cmd       *exec.Cmd
	in        io.WriteCloser
	out       *bufio.Reader
	lastWords head
	hasRun    bool // it has been given a case
}

func start(cmd *exec.Cmd) (*child, error) {
	p := &child{cmd: cmd}
	cmd.Stderr = &p.lastWords
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.in, p.out = in, bufio.NewReader(out)
	return p, cmd.Start()
}

// A death is the end of a process that owed a reply.
type death struct {
	cause     error
	lastWords string
	late      bool // it was stopped at the backstop
}

func (d *death) Error() string {
	if line, _, _ := strings.Cut(d.lastWords, "\n"); line != "" {
		return line
	}
	return d.cause.Error()
}

// exchange sends a request and waits for the reply that ends it, for at most
// the backstop unless that is 0. If there is none, the process is stopped.
func (p *child) exchange(ctx context.Context, request protocol.Request, backstop time.Duration, attached *streams) (protocol.Reply, *death) {
	if backstop > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, backstop, fmt.Errorf("no answer after %v", backstop))
		defer cancel()
	}
	spare := context.AfterFunc(ctx, p.kill)
	defer spare()
	err := protocol.Write(p.in, request)
	for err == nil {
		var reply protocol.Reply
		switch reply, err = protocol.Read[protocol.Reply](p.out); {
		case err != nil:
		case request.Build != nil && reply.Program != nil && request.WantSource == (reply.Source != nil),
			request.Case != nil && reply.Outcome != nil, request.Protections && reply.Protections != nil:
			if spare() {
				return reply, nil
			}
			err = ctx.Err() // the reply came in time, but the process is being killed
		case attached == nil:
			err = errors.New("unexpected reply")
		default:
			err = attached.relay(reply, p.in, ctx.Done())
		}
	}
	if exit := p.stop(); ctx.Err() != nil {
		err = context.Cause(ctx)
	} else if errors.Is(err, io.EOF) && exit != nil {
		err = exit
	}
	return protocol.Reply{}, &death{err, string(p.lastWords), ctx.Err() != nil}
}

func (p *child) kill() {
	_ = p.cmd.Process.Kill() // it fails only if the process is gone
}

// stop ends the process, and returns how it ended.
func (p *child) stop() error {
	p.kill()
	return p.cmd.Wait()
}

// head keeps the beginning of what is written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), maxLastWords-len(*h))]...)
	return len(p), nil
}
