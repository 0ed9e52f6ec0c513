package desk

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/run"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// Too many messages would keep the page from hearing Stop. So after
// eagerWrites, output is sent once in each period, and only the last maxHeld bytes of it.
const (
	eagerWrites = 500
	period      = 100 * time.Millisecond
	maxHeld     = 64 << 10
)

// maxWritten is how many of the files that a program writes are shown.
const maxWritten = 10

func (d *desk) run(ctx context.Context, work submission.Submission, launch Launch) (Reply, error) {
	c := &console{desk: d}
	program := run.Program{
		Files: work.Files, Assets: work.Assets, Expr: launch.Expression, Exercise: d.plan.Exercise,
		Seed: launch.Seed, Schedule: protocol.Schedule(launch.Schedule), Argv: launch.Arguments, WantDisk: true,
		Stdin: world.Typed(launch.Input), Stdout: stream{c, false}, Stderr: stream{c, true},
	}
	if launch.Typed {
		program.Stdin = c
	}
	for _, file := range launch.Disk {
		program.Disk = append(program.Disk, protocol.DiskFile(file))
	}
	if launch.Disk == nil {
		program.Disk = slices.Concat(d.plan.Data, engine.Assets(work.Assets))
	}
	defer d.engine.Detach()
	outcome, err := run.Run(ctx, d.engine, program)
	c.flush()
	reply := Reply{Summary: d.in(lang.T("The run is over.", "L'exécution est terminée.")), Failed: outcome.Ending != run.Finished}
	if outcome.Why != (lang.Text{}) {
		reply.Summary = visible(d.in(outcome.Why))
	}
	for _, e := range outcome.Errors {
		reply.Problems = append(reply.Problems, Problem{e.At.File, e.At.Line, e.At.Column, d.in(e.Message)})
	}
	for _, file := range outcome.Disk {
		same := func(before protocol.DiskFile) bool {
			return before.Name == file.Name && bytes.Equal(before.Data, file.Data)
		}
		if !slices.ContainsFunc(program.Disk, same) && !strings.HasSuffix(file.Name, "/") && len(reply.Written) < maxWritten {
			reply.Written = append(reply.Written, File{visible(file.Name), visible(wording.Clip(string(file.Data), wording.MaxOutput))})
		}
	}
	return reply, err
}

func visible(text string) string { return lesson.SpellOut(text, "\n\t") }

// A console carries the streams of one run to and from the page.
type console struct {
	*desk
	held     []byte // output that is not sent yet
	isStderr bool   // that output is
	writes   int
	sent     time.Time
	line     string // what is left of the last one typed
	ended    bool   // the input has
}

type stream struct {
	*console
	stderr bool
}

func (s stream) Write(p []byte) (int, error) {
	if s.writes++; s.stderr != s.isStderr && s.writes <= eagerWrites {
		s.flush()
		s.isStderr = s.stderr
	}
	if s.held = append(s.held, p...); len(s.held) > 2*maxHeld {
		s.held = append([]byte("\n…\n"), s.held[len(s.held)-maxHeld:]...)
	}
	// A character may come in several writes.
	if last, _ := utf8.DecodeLastRune(s.held); last != utf8.RuneError && s.writes <= eagerWrites || time.Since(s.sent) > period && s.writes > eagerWrites {
		s.flush()
	}
	return len(p), nil
}

func (c *console) flush() {
	switch text := visible(strings.ReplaceAll(string(c.held), "\r\n", "\n")); {
	case text == "":
	case c.isStderr:
		c.send(Reply{Stderr: text})
	default:
		c.send(Reply{Stdout: text})
	}
	c.held, c.sent = nil, time.Now()
}

// Read asks the page for a line, unless some of the last one is left.
func (c *console) Read(p []byte) (int, error) {
	if c.line == "" && !c.ended {
		c.flush()
		c.send(Reply{Waits: true})
		if answer := (<-c.requests).Line; answer != nil {
			c.line = answer.Text
		}
		c.writes, c.ended = 0, c.line == ""
	}
	if c.ended {
		return 0, io.EOF
	}
	n := copy(p, c.line)
	c.line = c.line[n:]
	return n, nil
}
