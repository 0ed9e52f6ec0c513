// Package strconv rebuilds the errors of the host's conversions.
package strconv

import (
	"internal/budget"
	"internal/strconv"
)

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

func FormatFloat(f float64, fmt byte, prec, bitSize int) string {
	budget.Allocate(prec, 1)
	return _FormatFloat(f, fmt, prec, bitSize)
}

func FormatComplex(c complex128, fmt byte, prec, bitSize int) string {
	budget.Allocate(prec, 2)
	return _FormatComplex(c, fmt, prec, bitSize)
}

func AppendFloat(dst []byte, f float64, fmt byte, prec, bitSize int) []byte {
	budget.Allocate(prec, 1)
	return _AppendFloat(dst, f, fmt, prec, bitSize)
}

func AppendInt(dst []byte, i int64, base int) []byte { return append(dst, FormatInt(i, base)...) }
