package format

import (
	"strings"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// maxNumber is the largest width or precision that fmt is sure to accept.
const maxNumber = 1_000_000

// A template is a format string being expanded.
type template struct {
	printer
	rest    string // what has not been read
	args    []machine.Iface
	next    int   // the operand that a verb or a star would take
	wrapped []int // the operands of %w

	reordered bool // some verb has an index, so that operands may be left unused
	indexed   bool // an index was the last thing read
	badIndex  bool // the current verb has an index that is wrong or misplaced
}

func (t *template) expand() {
	for t.rest != "" {
		text, rest, found := strings.Cut(t.rest, "%")
		t.write(text)
		t.rest = rest
		if found {
			t.readDirective()
			t.applyVerb()
		}
	}
	if !t.reordered && t.next < len(t.args) {
		t.reportExtra(t.args[t.next:])
	}
}

func (t *template) readDirective() {
	t.style, t.badIndex = style{}, false
	afterFlags := strings.TrimLeft(t.rest, allFlags)
	for _, flag := range allFlags {
		if strings.ContainsRune(t.rest[:len(t.rest)-len(afterFlags)], flag) {
			t.Flags += string(flag)
		}
	}
	t.rest = afterFlags
	t.readIndex()
	t.readWidth()
	if len(t.rest) > 1 && t.accept(".") { // A final dot is a verb.
		t.badIndex = t.badIndex || t.indexed
		t.readIndex()
		t.readPrecision()
	}
	if !t.indexed {
		t.readIndex()
	}
}

func (t *template) accept(prefix string) (found bool) {
	t.rest, found = strings.CutPrefix(t.rest, prefix)
	return found
}

// readIndex reads an operand's number in brackets, if there is one.
func (t *template) readIndex() {
	t.indexed = false
	if !t.accept("[") {
		return
	}
	t.reordered = true
	inside, rest, closed := strings.Cut(t.rest, "]")
	if !closed || len(t.rest) < len("1]") {
		t.badIndex = true
		return
	}
	n, junk, ok := cutNumber(inside)
	t.rest, t.indexed = rest, ok && junk == ""
	if t.indexed && 1 <= n && n <= len(t.args) {
		t.next = n - 1
	} else {
		t.badIndex = true
	}
}

func (t *template) readWidth() {
	if !t.accept("*") {
		t.Width, t.rest, t.HasWidth = cutNumber(t.rest)
		t.badIndex = t.badIndex || t.indexed && t.HasWidth
		return
	}
	if t.Width, t.HasWidth = t.star(); !t.HasWidth {
		t.write("%!(BADWIDTH)")
	}
	if t.Width < 0 {
		t.Directive = t.without("0")
		t.Width, t.Flags = -t.Width, t.Flags+"-"
	}
}

func (t *template) readPrecision() {
	t.HasPrecision = true
	if !t.accept("*") {
		t.Precision, t.rest, _ = cutNumber(t.rest)
	} else if n, ok := t.star(); ok && n >= 0 {
		t.Precision = n
	} else {
		t.HasPrecision = false
		t.write("%!(BADPREC)")
	}
}

// star takes the next operand as a width or a precision.
func (t *template) star() (int, bool) {
	t.indexed = false
	if t.next >= len(t.args) {
		return 0, false
	}
	r := t.m.Unbox(t.args[t.next])
	t.next++
	switch {
	case r.Type == nil:
	case r.Value().CanInt() && -maxNumber <= r.Value().Int() && r.Value().Int() <= maxNumber:
		return int(r.Value().Int()), true
	case r.Value().CanUint() && r.Value().Uint() <= maxNumber:
		return int(r.Value().Uint()), true
	}
	return 0, false
}

// cutNumber reads leading digits. As in fmt, a number that is too long uses up the rest of s.
func cutNumber(s string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(s, "0123456789")
	for _, digit := range s[:len(s)-len(rest)] {
		if n > maxNumber {
			return 0, "", false
		}
		n = 10*n + int(digit-'0')
	}
	return n, rest, rest != s
}

func (t *template) applyVerb() {
	verb, size := utf8.DecodeRuneInString(t.rest)
	t.rest = t.rest[size:]
	switch {
	case size == 0:
		t.write("%!(NOVERB)")
	case verb == '%':
		t.write("%")
	case t.badIndex:
		t.write("%!" + string(verb) + "(BADINDEX)")
	case t.next >= len(t.args):
		t.write("%!" + string(verb) + "(MISSING)")
	default:
		if verb == 'w' {
			t.wrapped = append(t.wrapped, t.next)
		}
		t.general = verb == 'v' || verb == 'w'
		t.operand(t.m.Unbox(t.args[t.next]), verb)
		t.next++
	}
}

func (t *template) reportExtra(args []machine.Iface) {
	t.style = style{}
	t.write("%!(EXTRA ")
	for i, arg := range args {
		t.separate(i, ", ")
		if arg.T != 0 {
			t.write(t.m.Unbox(arg).Type.Name + "=")
		}
		t.operand(t.m.Unbox(arg), 'v')
	}
	t.write(")")
}
