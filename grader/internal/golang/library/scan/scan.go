// Package scan is the scanning half of fmt for lowered programs. The real fmt
// does the work, and stores straight into the program's variables.
package scan

import (
	"errors"
	"fmt"
	"go/token"
	"io"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Layout says how the input is divided.
type Layout int

// The layouts of Scan, Scanln and Scanf.
const (
	BySpaces Layout = iota
	ByLine
	ByFormat
)

// Stdin scans the case's standard input.
func Stdin(m *machine.Machine, layout Layout, format string, args []machine.Iface, custom []fmt.Scanner) (int, error) {
	return Scan(m, m.Stdin(), layout, format, args, custom)
}

// String scans s.
func String(m *machine.Machine, s string, layout Layout, format string, args []machine.Iface, custom []fmt.Scanner) (int, error) {
	return Scan(m, strings.NewReader(s), layout, format, args, custom)
}

// Scan reads into args. custom holds those that have a Scan method, and nil for the others.
func Scan(m *machine.Machine, r io.Reader, layout Layout, format string, args []machine.Iface, custom []fmt.Scanner) (int, error) {
	if r == nil && len(args) > 0 {
		m.RuntimeError(machine.NilPointer, token.NoPos)()
	}
	targets := make([]any, len(args))
	for i, arg := range args {
		if targets[i] = custom[i]; custom[i] == nil {
			targets[i] = target(m, m.Unbox(arg))
		}
	}
	switch layout {
	case BySpaces:
		return fmt.Fscan(r, targets...)
	case ByLine:
		return fmt.Fscanln(r, targets...)
	default:
		return fmt.Fscanf(r, format, targets...)
	}
}

type scanner func(fmt.ScanState, rune) error

func (s scanner) Scan(state fmt.ScanState, verb rune) error { return s(state, verb) }

// target returns the host's pointer to the variable that r points to, or else a
// scanner that fails when its turn comes.
func target(m *machine.Machine, r machine.Ref) any {
	refuse := func(text string) scanner { return func(fmt.ScanState, rune) error { return errors.New(text) } }
	switch {
	case r.Type == nil:
		return refuse("type not a pointer: <nil>")
	case r.Type.Kind != reflect.Pointer:
		return refuse("type not a pointer: " + r.Type.Name)
	case !isScannable(r.Type.Elem):
		return refuse("can't scan type: " + r.Type.Name)
	case r.IsNil():
		return scanner(func(fmt.ScanState, rune) error {
			m.RuntimeError(machine.NilPointer, token.NoPos)()
			return nil
		})
	}
	return r.Elem().Value().Addr().Interface()
}

func isScannable(t *machine.Type) bool {
	return t.Kind <= reflect.Complex128 || t.Kind == reflect.String || t.Kind == reflect.Slice && t.Elem.Kind == reflect.Uint8
}
