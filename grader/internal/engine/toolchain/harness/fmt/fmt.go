// Package fmt is fmt with the case's streams for the standard ones.
package fmt

import (
	"fmt"

	"github.com/bareme/bareme/grader/internal/engine/toolchain/harness"
)

func Print(a ...any) (int, error)                 { return fmt.Fprint(harness.Stdout(), a...) }
func Println(a ...any) (int, error)               { return fmt.Fprintln(harness.Stdout(), a...) }
func Printf(format string, a ...any) (int, error) { return fmt.Fprintf(harness.Stdout(), format, a...) }
func Scan(a ...any) (int, error)                  { return fmt.Fscan(harness.Stdin(), a...) }
func Scanln(a ...any) (int, error)                { return fmt.Fscanln(harness.Stdin(), a...) }
func Scanf(format string, a ...any) (int, error)  { return fmt.Fscanf(harness.Stdin(), format, a...) }

type (
	Formatter  = fmt.Formatter
	GoStringer = fmt.GoStringer
	ScanState  = fmt.ScanState
	Scanner    = fmt.Scanner
	State      = fmt.State
	Stringer   = fmt.Stringer
)

var (
	Append       = fmt.Append
	Appendf      = fmt.Appendf
	Appendln     = fmt.Appendln
	Errorf       = fmt.Errorf
	FormatString = fmt.FormatString
	Fprint       = fmt.Fprint
	Fprintf      = fmt.Fprintf
	Fprintln     = fmt.Fprintln
	Fscan        = fmt.Fscan
	Fscanf       = fmt.Fscanf
	Fscanln      = fmt.Fscanln
	Sprint       = fmt.Sprint
	Sprintf      = fmt.Sprintf
	Sprintln     = fmt.Sprintln
	Sscan        = fmt.Sscan
	Sscanf       = fmt.Sscanf
	Sscanln      = fmt.Sscanln
)
