// Package bytes adds to the host's functions those that take an interface or
// return an iterator.
package bytes

import (
	"errors"
	"io"
	"iter"
)

var ErrTooLarge = errors.New("bytes.Buffer: too large")

func fail(text string) error { return io.Fail(text) }

func (r *Reader) WriteTo(w io.Writer) (int64, error) {
	r.prevRune = -1
	if r.Len() == 0 {
		return 0, nil
	}
	rest := r.s[r.i:]
	n, err := w.Write(rest)
	r.i += int64(n)
	return io.Written("bytes.Reader.WriteTo: invalid Write", len(rest), n, err)
}

func (b *Buffer) WriteTo(w io.Writer) (total int64, err error) {
	b.lastRead = 0
	if rest := b.Bytes(); len(rest) > 0 {
		n, failure := w.Write(rest)
		total, err = io.Written("bytes.Buffer.WriteTo: invalid Write", len(rest), n, failure)
		b.off += n
	}
	if err == nil {
		b.Reset()
	}
	return
}

func (b *Buffer) ReadFrom(r io.Reader) (total int64, err error) {
	b.lastRead = 0
	for err == nil {
		b.Grow(MinRead)
		var n int
		if n, err = r.Read(b.buf[len(b.buf):cap(b.buf)]); n < 0 {
			panic(errors.New("bytes.Buffer: reader returned negative count from Read"))
		}
		b.buf = b.buf[:len(b.buf)+n]
		total += int64(n)
	}
	if err == io.EOF {
		err = nil
	}
	return
}

func Lines(s []byte) iter.Seq[[]byte] {
	lines := SplitAfter(s, []byte{'\n'})
	return func(yield func([]byte) bool) {
		for more := true; more && len(lines) > 0 && len(lines[0]) > 0; {
			line := lines[0]
			lines = lines[1:]
			more = yield(clip(line))
		}
	}
}

func SplitSeq(s, sep []byte) iter.Seq[[]byte]      { return pieces(Split(s, sep), len(sep) > 0) }
func SplitAfterSeq(s, sep []byte) iter.Seq[[]byte] { return pieces(SplitAfter(s, sep), len(sep) > 0) }

// pieces is a single-use iterator: used again, it starts where it had stopped.
func pieces(rest [][]byte, keepLast bool) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for len(rest) > 0 && yield(clip(rest[0])) && !(keepLast && len(rest) == 1) {
			rest = rest[1:]
		}
	}
}

func clip(s []byte) []byte { return s[:len(s):len(s)] }

func FieldsSeq(s []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) { pieces(Fields(s), false)(yield) }
}

func FieldsFuncSeq(s []byte, f func(rune) bool) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) { pieces(FieldsFunc(s, f), false)(yield) }
}
