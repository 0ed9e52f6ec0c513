// Package bytes adds to the host's functions those that return an iterator.
package bytes

import "iter"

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
