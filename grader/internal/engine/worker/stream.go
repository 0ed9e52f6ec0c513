package worker

import (
	"io"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// The streams of an attached case travel as messages, since the worker's own
// standard input and output carry the protocol.

// remoteOutput is the worker's end of an output stream.
type remoteOutput struct {
	to     io.Writer
	stderr bool
}

func (o remoteOutput) Write(p []byte) (int, error) {
	for chunk := range slices.Chunk(p, protocol.ChunkSize) {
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
