// Package iotest stands in for Go's testing/iotest: readers and writers that are awkward on purpose.
package iotest

import (
	"errors"
	"io"

	"github.com/bareme/bareme/grader/internal/world"
)

// ErrTimeout is what a TimeoutReader answers to its second read.
var ErrTimeout error

func init() { world.AtStart(func() { ErrTimeout = errors.New("timeout") }) }

type (
	reader struct{ read func([]byte) (int, error) }
	writer struct{ write func([]byte) (int, error) }
)

func (r *reader) Read(p []byte) (int, error)  { return r.read(p) }
func (w *writer) Write(p []byte) (int, error) { return w.write(p) }

func ErrReader(err error) io.Reader {
	return &reader{func([]byte) (int, error) { return 0, err }}
}

func HalfReader(r io.Reader) io.Reader {
	return &reader{func(p []byte) (int, error) { return r.Read(p[:len(p)-len(p)/2]) }}
}

func OneByteReader(r io.Reader) io.Reader {
	return &reader{func(p []byte) (int, error) {
		if len(p) == 0 {
			return 0, nil
		}
		return r.Read(p[:1])
	}}
}

func TimeoutReader(r io.Reader) io.Reader {
	reads := 0
	return &reader{func(p []byte) (int, error) {
		if reads++; reads == 2 {
			return 0, ErrTimeout
		}
		return r.Read(p)
	}}
}

// DataErrReader reads ahead, so as to give r's error with its last bytes.
func DataErrReader(r io.Reader) io.Reader {
	var (
		ahead   []byte
		failure error
	)
	refill := func() {
		for len(ahead) == 0 && failure == nil {
			block := make([]byte, 1<<10)
			n, err := r.Read(block)
			ahead, failure = block[:n], err
		}
	}
	return &reader{func(p []byte) (n int, err error) {
		refill()
		n = copy(p, ahead)
		ahead = ahead[n:]
		if refill(); len(ahead) == 0 {
			err, failure = failure, nil
		}
		return n, err
	}}
}

func TruncateWriter(w io.Writer, n int64) io.Writer {
	return &writer{func(p []byte) (int, error) {
		if n > 0 {
			written, err := w.Write(p[:min(int64(len(p)), n)])
			if n -= int64(written); err != nil {
				return written, err
			}
		}
		return len(p), nil
	}}
}
