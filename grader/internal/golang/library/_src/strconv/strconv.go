// Package strconv charges for the digits that a precision asks for.
package strconv

import "internal/budget"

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
