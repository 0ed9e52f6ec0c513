package worker

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/bareme/bareme/grader/internal/engine/interpreter"

	"github.com/bareme/bareme/grader/internal/engine/sandbox"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A server is the child's side: it answers the parent's requests with an interpreter.
type server struct {
	in          *bufio.Reader
	out         io.Writer
	engine      interpreter.Engine
	protections sandbox.Status
}

// outOfMemory is the watchdog's, for what the machine's own accounts miss.
func (s *server) outOfMemory() {
	if s.engine.Running() {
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
		reply, err := s.answer(context.Background(), request)
		if err == nil {
			err = protocol.Write(s.out, reply)
		}
		if err != nil {
			return err
		}
	}
}

func (s *server) answer(ctx context.Context, request protocol.Request) (protocol.Reply, error) {
	if request.Attached {
		s.engine.Attach(bufio.NewReaderSize(remoteInput{s}, protocol.ChunkSize), remoteOutput{s.out, false}, remoteOutput{s.out, true})
	}
	switch {
	case request.Build != nil && request.WantSource:
		program, source, err := s.engine.Prepare(ctx, *request.Build)
		return protocol.Reply{Program: &program, Source: &source}, err
	case request.Build != nil:
		program, err := s.engine.Build(ctx, *request.Build)
		return protocol.Reply{Program: &program}, err
	case request.Case != nil:
		outcome, err := s.engine.Run(ctx, *request.Case)
		return protocol.Reply{Outcome: &outcome}, err
	case request.Protections:
		return protocol.Reply{Protections: (*protocol.Protections)(&s.protections)}, nil
	}
	return protocol.Reply{}, errors.New("unexpected request")
}
