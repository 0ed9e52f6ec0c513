// Package io is the real one, but for pipes, which must wait on the program's own channels.
package io

// A pipe hands each write to as many reads as it takes.
type pipe struct {
	writing chan struct{} // holds a value while a write is under way
	offered chan []byte
	taken   chan int
	closed  chan struct{}

	byReader, byWriter error // why each end was closed
}

type (
	PipeReader struct{ p *pipe }
	PipeWriter struct{ p *pipe }
)

func Pipe() (*PipeReader, *PipeWriter) {
	p := &pipe{writing: make(chan struct{}, 1), offered: make(chan []byte), taken: make(chan int), closed: make(chan struct{})}
	return &PipeReader{p}, &PipeWriter{p}
}

func (p *pipe) isClosed() bool { return p.byReader != nil || p.byWriter != nil }

// failure returns the error of one end, given why that end and the other were closed.
func (p *pipe) failure(own, other error) error {
	if <-p.closed; own != nil {
		return ErrClosedPipe
	}
	return other
}

func (p *pipe) close(end *error, why, usual error) error {
	wasClosed := p.isClosed()
	if *end == nil {
		if *end = why; why == nil {
			*end = usual
		}
	}
	if !wasClosed {
		close(p.closed)
	}
	return nil
}

func (r *PipeReader) Read(data []byte) (n int, err error) {
	p := r.p
	if !p.isClosed() {
		select {
		case offered := <-p.offered:
			n = copy(data, offered)
			p.taken <- n
			return n, nil
		case <-p.closed:
		}
	}
	return 0, p.failure(p.byReader, p.byWriter)
}

func (w *PipeWriter) Write(data []byte) (n int, err error) {
	p := w.p
	p.writing <- struct{}{}
	for whole := false; !whole && err == nil; {
		offered := p.offered
		if p.isClosed() {
			offered = nil
		}
		select {
		case offered <- data[n:]:
			n += <-p.taken
			whole = n == len(data)
		case <-p.closed:
			err = p.failure(p.byWriter, p.byReader)
		}
	}
	<-p.writing
	return n, err
}

func (r *PipeReader) Close() error { return r.CloseWithError(nil) }
func (w *PipeWriter) Close() error { return w.CloseWithError(nil) }
func (r *PipeReader) CloseWithError(err error) error {
	return r.p.close(&r.p.byReader, err, ErrClosedPipe)
}
func (w *PipeWriter) CloseWithError(err error) error { return w.p.close(&w.p.byWriter, err, EOF) }
