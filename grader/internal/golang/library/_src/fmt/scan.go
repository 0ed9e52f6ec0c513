package fmt

import (
	"internal/stdio"
	"io"
)

// How the input is divided: these are the values of the host's Layout.
const (
	bySpaces = iota
	byLine
	byFormat
)

func Scan(a ...any) (n int, err error)                 { return ask(bySpaces, "", a) }
func Scanln(a ...any) (n int, err error)               { return ask(byLine, "", a) }
func Scanf(format string, a ...any) (n int, err error) { return ask(byFormat, format, a) }

func ask(layout int, format string, a []any) (int, error) {
	if stdio.In != nil {
		if r := stdio.In(); r != nil {
			return scan(r, layout, format, a, scanners(a))
		}
	}
	return scanStdin(layout, format, a, scanners(a))
}

func Sscan(str string, a ...any) (n int, err error) {
	return scanString(str, bySpaces, "", a, scanners(a))
}
func Sscanln(str string, a ...any) (n int, err error) {
	return scanString(str, byLine, "", a, scanners(a))
}
func Sscanf(str, format string, a ...any) (n int, err error) {
	return scanString(str, byFormat, format, a, scanners(a))
}

func Fscan(r io.Reader, a ...any) (n int, err error)   { return scan(r, bySpaces, "", a, scanners(a)) }
func Fscanln(r io.Reader, a ...any) (n int, err error) { return scan(r, byLine, "", a, scanners(a)) }
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	return scan(r, byFormat, format, a, scanners(a))
}

// scanners has nil for each operand that has no Scan method.
func scanners(a []any) []Scanner {
	all := make([]Scanner, len(a))
	for i := range a {
		all[i], _ = a[i].(Scanner)
	}
	return all
}

func scan(r io.Reader, layout int, format string, a []any, custom []Scanner) (int, error)
func scanString(s string, layout int, format string, a []any, custom []Scanner) (int, error)
func scanStdin(layout int, format string, a []any, custom []Scanner) (int, error)
