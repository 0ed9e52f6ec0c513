// Package fmt leaves formatting and scanning to the host, which sees the
// program's values through their types.
package fmt

import (
	"errors"
	"internal/stdio"
	"io"
)

func Sprint(a ...any) string                 { return sprint(host, a) }
func Sprintln(a ...any) string               { return sprintln(host, a) }
func Sprintf(format string, a ...any) string { return sprintf(host, format, a) }

func Print(a ...any) (n int, err error)                 { return show(sprint(host, a)) }
func Println(a ...any) (n int, err error)               { return show(sprintln(host, a)) }
func Printf(format string, a ...any) (n int, err error) { return show(sprintf(host, format, a)) }

func show(text string) (int, error) {
	if stdio.Out != nil {
		if w := stdio.Out(); w != nil {
			return w.Write([]byte(text))
		}
	}
	return write(text), nil
}

func Fprint(w io.Writer, a ...any) (n int, err error)   { return w.Write([]byte(Sprint(a...))) }
func Fprintln(w io.Writer, a ...any) (n int, err error) { return w.Write([]byte(Sprintln(a...))) }
func Fprintf(w io.Writer, format string, a ...any) (n int, err error) {
	return w.Write([]byte(Sprintf(format, a...)))
}

func Append(b []byte, a ...any) []byte                 { return append(b, Sprint(a...)...) }
func Appendln(b []byte, a ...any) []byte               { return append(b, Sprintln(a...)...) }
func Appendf(b []byte, format string, a ...any) []byte { return append(b, Sprintf(format, a...)...) }

type wrapError struct {
	msg string
	err error
}

func (e *wrapError) Error() string { return e.msg }
func (e *wrapError) Unwrap() error { return e.err }

type wrapErrors struct {
	msg  string
	errs []error
}

func (e *wrapErrors) Error() string   { return e.msg }
func (e *wrapErrors) Unwrap() []error { return e.errs }

func Errorf(format string, a ...any) error {
	msg, wrapped := errorf(host, format, a)
	var errs []error
	for n, i := range wrapped {
		if err, ok := a[i].(error); ok && (n == 0 || i != wrapped[n-1]) {
			errs = append(errs, err)
		}
	}
	switch {
	case len(wrapped) == 0:
		return errors.New(msg)
	case len(wrapped) > 1:
		return &wrapErrors{msg, errs}
	case errs == nil:
		return &wrapError{msg: msg}
	}
	return &wrapError{msg, errs[0]}
}

type opaque struct{}

// pp is the State that a Format method is given.
type pp struct {
	directive
	out *[]byte
}

type directive struct {
	width, precision       int
	hasWidth, hasPrecision bool
	flags                  string
}

func (p *pp) Write(b []byte) (int, error) { *p.out = append(*p.out, b...); return len(b), nil }
func (p *pp) Width() (int, bool)          { return p.width, p.hasWidth }
func (p *pp) Precision() (int, bool)      { return p.precision, p.hasPrecision }

func (p *pp) Flag(c int) bool {
	for _, flag := range p.flags {
		if int(flag) == c {
			return true
		}
	}
	return false
}

func FormatString(state State, verb rune) string {
	text := "%"
	for _, flag := range " +-#0" {
		if state.Flag(int(flag)) {
			text += string(flag)
		}
	}
	if width, ok := state.Width(); ok {
		text += itoa(width)
	}
	if precision, ok := state.Precision(); ok {
		text += "." + itoa(precision)
	}
	return text + string(verb)
}

var host = newHost(callFormat)

func callFormat(value any, d directive, verb rune, out *[]byte) {
	value.(Formatter).Format(&pp{d, out}, verb)
}

func newHost(callFormat func(any, directive, rune, *[]byte)) *opaque
func sprint(host *opaque, a []any) string
func sprintln(host *opaque, a []any) string
func sprintf(host *opaque, format string, a []any) string
func errorf(host *opaque, format string, a []any) (msg string, wrapped []int)
func write(s string) int
func itoa(n int) string
