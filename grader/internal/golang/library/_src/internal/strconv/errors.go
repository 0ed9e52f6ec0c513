// Package strconv holds the errors that fmt shares with the real package strconv.
package strconv

import "errors"

var (
	ErrRange  = errors.New("value out of range")
	ErrSyntax = errors.New("invalid syntax")
)

type NumError struct {
	Func, Num string
	Err       error
}

func (e *NumError) Unwrap() error { return e.Err }

func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + quote(e.Num) + ": " + e.Err.Error()
}

// Fail turns the text that a native returns back into an error.
func Fail(cause string) error {
	switch cause {
	case "":
		return nil
	case "value out of range":
		return ErrRange
	case "invalid syntax":
		return ErrSyntax
	}
	return errors.New(cause)
}

func quote(s string) string
