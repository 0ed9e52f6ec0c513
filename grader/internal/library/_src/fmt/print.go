// Package fmt leaves formatting and scanning to the host, which sees the
// program's values through their types.
package fmt

import (
	"errors"
	"io"
)

type Stringer interface{ String() string }

type GoStringer interface{ GoString() string }

type Formatter interface{ Format(f State, verb rune) }

type State interface {
	Write(b []byte) (n int, err error)
	Width() (wid int, ok bool)
	Precision() (prec int, ok bool)
	Flag(c int) bool
}

func Sprint(a ...any) string                 { return sprint(a, newState, false) }
func Sprintln(a ...any) string               { return sprint(a, newState, true) }
func Sprintf(format string, a ...any) string { return sprintf(format, a, newState) }

func Print(a ...any) (n int, err error)   { return write(sprint(a, newState, false)), nil }
func Println(a ...any) (n int, err error) { return write(sprint(a, newState, true)), nil }
func Printf(format string, a ...any) (n int, err error) {
	return write(sprintf(format, a, newState)), nil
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
	msg, wrapped := errorf(format, a, newState)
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

func sprint(a []any, format formatFunc, line bool) string
func sprintf(text string, a []any, format formatFunc) string
func errorf(text string, a []any, format formatFunc) (msg string, wrapped []int)
func write(s string) int

type formatFunc = func()

func newState() {}
