// Package strings adds to the host's functions those that take an interface
// or return an iterator.
package strings

import (
	"io"
	"iter"
)

func fail(text string) error { return io.Fail(text) }

func (r *Reader) WriteTo(w io.Writer) (int64, error) {
	r.prevRune = -1
	if r.Len() == 0 {
		return 0, nil
	}
	rest := r.s[r.i:]
	n, err := io.WriteString(w, rest)
	r.i += int64(n)
	return io.Written("strings.Reader.WriteTo: invalid WriteString", len(rest), n, err)
}

func (r *Replacer) WriteString(w io.Writer, s string) (int, error) {
	return io.WriteString(w, r.Replace(s))
}

func Lines(s string) iter.Seq[string] {
	lines := SplitAfter(s, "\n")
	return func(yield func(string) bool) {
		for more := true; more && len(lines) > 0 && lines[0] != ""; {
			line := lines[0]
			lines = lines[1:]
			more = yield(line)
		}
	}
}

func SplitSeq(s, sep string) iter.Seq[string]      { return pieces(Split(s, sep), sep != "") }
func SplitAfterSeq(s, sep string) iter.Seq[string] { return pieces(SplitAfter(s, sep), sep != "") }

// pieces is a single-use iterator: used again, it starts where it had stopped.
func pieces(rest []string, keepLast bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(rest) > 0 && yield(rest[0]) && !(keepLast && len(rest) == 1) {
			rest = rest[1:]
		}
	}
}

func FieldsSeq(s string) iter.Seq[string] {
	return func(yield func(string) bool) { pieces(Fields(s), false)(yield) }
}

func FieldsFuncSeq(s string, f func(rune) bool) iter.Seq[string] {
	return func(yield func(string) bool) { pieces(FieldsFunc(s, f), false)(yield) }
}
