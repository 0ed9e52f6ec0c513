package world

import (
	"bytes"
	"io"
	"io/fs"

	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// newStream returns a node that is read or written as a pipe is.
func newStream(reader io.Reader, writer io.Writer) *node {
	return &node{mode: fs.ModeNamedPipe | 0o600, modified: formatTime, reader: reader, writer: writer}
}

// The host is asked for its streams at each use, since they may change between two calls of a function.
type (
	hostReader func() io.Reader
	hostWriter func() io.Writer
)

func (stream hostReader) Read(p []byte) (int, error)  { return stream().Read(p) }
func (stream hostWriter) Write(p []byte) (int, error) { return stream().Write(p) }

// newNull returns /dev/null.
func newNull() *node {
	null := newStream(Typed(""), io.Discard)
	null.mode = fs.ModeDevice | fs.ModeCharDevice | 0o666
	return null
}

// A pipe holds what has been written and not yet read. That takes room on the
// disk, so a writer never waits. Its fields are under the world's lock.
type pipe struct {
	w                        *World
	held                     bytes.Buffer
	readerGone, writerClosed bool
	changed                  chan struct{} // closed, and replaced, when a reader should look again
}

// Pipe returns the numbers of the two ends of a new pipe.
func (w *World) Pipe() (reader, writer int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	p := &pipe{w: w, changed: make(chan struct{})}
	n := newStream(p, p)
	return w.register(&file{node: n, readable: true, closed: p.closeReader}), w.register(&file{node: n, writable: true, closed: p.closeWriter})
}

func (p *pipe) closeReader() {
	p.readerGone = true
	p.w.room += p.held.Len()
	p.held = bytes.Buffer{}
	p.wake()
}

func (p *pipe) closeWriter() {
	p.writerClosed = true
	p.wake()
}

func (p *pipe) wake() {
	close(p.changed)
	p.changed = make(chan struct{})
}

func (p *pipe) Write(data []byte) (int, error) {
	p.w.mu.Lock()
	defer p.w.mu.Unlock()
	if p.readerGone {
		return 0, syscall.EPIPE
	}
	if errno := p.w.take(int64(len(data))); errno != 0 {
		return 0, errno
	}
	p.wake()
	return p.held.Write(data)
}

func (p *pipe) Read(data []byte) (int, error) {
	p.w.mu.Lock()
	for p.held.Len() == 0 && !p.writerClosed && !p.readerGone {
		changed := p.changed
		p.w.mu.Unlock()
		p.w.host.Wait(changed)
		p.w.mu.Lock()
	}
	defer p.w.mu.Unlock()
	n, err := p.held.Read(data)
	p.w.room += n
	return n, err
}
