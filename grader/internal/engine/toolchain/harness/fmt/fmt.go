// Package fmt is fmt with the case's streams for the standard ones.
package fmt

import (
	"fmt"

	"github.com/bareme/bareme/grader/internal/world/os"
)

func Print(a ...any) (int, error)                 { return fmt.Fprint(os.Stdout, a...) }
func Println(a ...any) (int, error)               { return fmt.Fprintln(os.Stdout, a...) }
func Printf(format string, a ...any) (int, error) { return fmt.Fprintf(os.Stdout, format, a...) }
func Scan(a ...any) (int, error)                  { return fmt.Fscan(os.Stdin, a...) }
func Scanln(a ...any) (int, error)                { return fmt.Fscanln(os.Stdin, a...) }
func Scanf(format string, a ...any) (int, error)  { return fmt.Fscanf(os.Stdin, format, a...) }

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
