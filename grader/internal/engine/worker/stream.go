package worker

import (
	"io"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// The streams of an attached case travel as messages, since the worker's own
// standard input and output carry the protocol.

// chunkSize is the most that one message carries of a stream.
const chunkSize = 32 << 10

// remoteOutput is the worker's end of an output stream.
type remoteOutput struct {
	to     io.Writer
	stderr bool
}

func (o remoteOutput) Write(p []byte) (int, error) {
	for chunk := range slices.Chunk(p, chunkSize) {
		reply := protocol.Reply{Stdout: chunk}
		if o.stderr {
			reply = protocol.Reply{Stderr: chunk}
		}
		if err := protocol.Write(o.to, reply); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

// remoteInput is the worker's end of the input. It must be read by whole chunks.
type remoteInput struct{ s *server }

func (i remoteInput) Read(p []byte) (int, error) {
	if err := protocol.Write(i.s.out, protocol.Reply{WantInput: true}); err != nil {
		return 0, err
	}
	request, err := protocol.Read[protocol.Request](i.s.in)
	if err != nil {
		return 0, err
	}
	if request.Input == nil || len(*request.Input) == 0 {
		return 0, io.EOF
	}
	return copy(p, *request.Input), nil
}

// streams are the parent's ends.
type streams struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// relay acts on a message that comes during an attached case. An input that
// cannot be read is at its end. So is the wait for one, once done is closed.
func (s *streams) relay(reply protocol.Reply, worker io.Writer, done <-chan struct{}) error {
	switch {
	case reply.Stdout != nil:
		_, err := s.stdout.Write(reply.Stdout)
		return err
	case reply.Stderr != nil:
		_, err := s.stderr.Write(reply.Stderr)
		return err
	}
	read := make(chan protocol.Chunk, 1)
	go func() {
		chunk, n := make(protocol.Chunk, chunkSize), 0
		if s.stdin != nil {
			n, _ = io.ReadAtLeast(s.stdin, chunk, 1)
		}
		read <- chunk[:n]
	}()
	var chunk protocol.Chunk
	select {
	case chunk = <-read:
	case <-done:
	}
	return protocol.Write(worker, protocol.Request{Input: &chunk})
}
