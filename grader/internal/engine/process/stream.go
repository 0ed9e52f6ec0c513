package process

import (
	"io"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// streams are the parent's ends of an attached case's streams.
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
		chunk, n := make(protocol.Chunk, protocol.ChunkSize), 0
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
