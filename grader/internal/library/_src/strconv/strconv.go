// Package strconv rebuilds the errors of the host's conversions.
package strconv

import "internal/strconv"

var (
	ErrRange  = strconv.ErrRange
	ErrSyntax = strconv.ErrSyntax
)

type NumError = strconv.NumError

func fail(cause string) error { return strconv.Fail(cause) }

func numError(name, s, cause string) error {
	if cause == "" {
		return nil
	}
	return &NumError{name, s, fail(cause)}
}

func Atoi(s string) (int, error) { v, e := _Atoi(s); return v, numError("Atoi", s, e) }

func ParseBool(str string) (bool, error) {
	v, e := _ParseBool(str)
	return v, numError("ParseBool", str, e)
}

func ParseInt(s string, base int, bitSize int) (int64, error) {
	v, e := _ParseInt(s, base, bitSize)
	return v, numError("ParseInt", s, e)
}

func ParseUint(s string, base int, bitSize int) (uint64, error) {
	v, e := _ParseUint(s, base, bitSize)
	return v, numError("ParseUint", s, e)
}

func ParseFloat(s string, bitSize int) (float64, error) {
	v, e := _ParseFloat(s, bitSize)
	return v, numError("ParseFloat", s, e)
}

func ParseComplex(s string, bitSize int) (complex128, error) {
	v, e := _ParseComplex(s, bitSize)
	return v, numError("ParseComplex", s, e)
}
