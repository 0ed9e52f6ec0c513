// Package worker runs students' code in a child process, which is the same
// executable started again. Client is the parent's side. The child's side is the
// only user of yaegi.
package worker

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/engine/sandbox"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// roleVariable, in the environment, makes the process a worker.
const roleVariable = "BAREME_WORKER"

// maxStack is enough for the deepest recursion that the machine allows.
const maxStack = 200 << 20

// Cases are run ahead within this budget, after one whose outcome is at most this size.
const (
	aheadSteps = 2000
	aheadBytes = 4 << 10
)

// caseTookTheMemory are the last words of a worker that the student's code has filled.
const caseTookTheMemory = "the case has used up the memory"

// Taking over here, rather than in main, makes any program that imports the
// grader a worker too, tests included.
func init() {
	if os.Getenv(roleVariable) == "" {
		return
	}
	// The goroutine that runs init is tied to its thread, which makes switching slow.
	go func() {
		s := server{in: bufio.NewReader(os.Stdin), out: os.Stdout}
		debug.SetMaxStack(maxStack)
		useHugePages()
		sandbox.Watch(s.outOfMemory, func() { os.Exit(1) })
		s.protections = sandbox.Lock()
		if err := s.serve(); !errors.Is(err, io.EOF) {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}()
	select {}
}

// A server answers the parent's requests.
type server struct {
	in          *bufio.Reader
	out         io.Writer
	preparer    source.Preparer
	program     *program
	protections sandbox.Status
	running     atomic.Bool // a case, as opposed to our own work on the source
}

// outOfMemory is the watchdog's, for what the machine's own accounts miss.
func (s *server) outOfMemory() {
	if s.running.Load() {
		fmt.Fprintln(os.Stderr, caseTookTheMemory)
	} else {
		fmt.Fprintln(os.Stderr, "the code takes too much memory to analyse")
	}
	os.Exit(1)
}

func (s *server) serve() error {
	for {
		request, err := protocol.Read[protocol.Request](s.in)
		if err != nil {
			return err
		}
		var reply protocol.Reply
		switch {
		case request.Build != nil:
			s.program = newProgram(&s.preparer, *request.Build, &s.running)
			prepared := s.program.prepared
			reply.Program = &prepared.Program
			if request.WantSource {
				reply.Source = &protocol.Source{Files: prepared.Files, Funcs: prepared.Funcs}
			} else {
				s.program.warm(request.Attached)
			}
		case request.Protections:
			reply.Protections = (*protocol.Protections)(&s.protections)
		case request.Case == nil || s.program == nil:
			return errors.New("unexpected request")
		case request.Attached:
			reply.Outcome = s.runAttached(*request.Case)
		default:
			reply.Outcome = s.run(*request.Case)
			s.runAhead(request.Case.Next, reply.Outcome)
		}
		if err := protocol.Write(s.out, reply); err != nil {
			return err
		}
	}
}

func newJob(c protocol.Case, stdin machine.Input, stdout, stderr io.Writer) machine.Job {
	return machine.Job{Args: c.Args, Steps: c.Steps, Seed: c.Seed, Stdin: stdin, Stdout: stdout, Stderr: stderr}
}

func (s *server) run(c protocol.Case) *protocol.Outcome {
	var stdout, stderr bytes.Buffer
	outcome := s.program.run(c.Entry, false, func() machine.Job {
		stdout.Reset()
		stderr.Reset()
		return newJob(c, strings.NewReader(c.Input), &stdout, &stderr)
	})
	outcome.Output, outcome.Stderr = stdout.Bytes(), stderr.Bytes()
	return &outcome
}

// runAhead adds to an outcome those of the next cases, as long as each is quick
// and small. One that does not return within a short budget is left to be asked
// for; one that does would have done the same within its own.
func (s *server) runAhead(next []protocol.Case, first *protocol.Outcome) {
	last := first
	for _, c := range next {
		if last.Ending != protocol.Returned || last.Steps > aheadSteps/2 || len(last.Output)+len(last.Stderr)+len(value.Encode(last.Results)) > aheadBytes {
			return
		}
		c.Steps = min(c.Steps, aheadSteps)
		if last = s.run(c); last.Ending == protocol.Returned {
			first.Next = append(first.Next, *last)
		}
	}
}

func (s *server) runAttached(c protocol.Case) *protocol.Outcome {
	outcome := s.program.run(c.Entry, true, func() machine.Job {
		return newJob(c, bufio.NewReaderSize(remoteInput{s}, chunkSize), remoteOutput{s.out, false}, remoteOutput{s.out, true})
	})
	return &outcome
}
