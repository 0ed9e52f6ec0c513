// Package strings adds to the host's functions those that return an iterator.
package strings

import "iter"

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
