// Package scan is the scanning half of fmt for lowered programs. The real fmt
// does the work, and stores straight into the program's variables.
//
// Errors come from the program as text, and go back to it as a Failure.
package scan

import (
	"errors"
	"fmt"
	"go/token"
	"reflect"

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

// Custom calls the Scan method of the operand with that index.
type Custom = func(index int, state *State, verb rune) (failure string)

// Scan reads into args, of which those marked in isCustom have a Scan method.
func Scan(m *machine.Machine, in *Input, layout Layout, format string, args []machine.Iface, isCustom []bool, custom Custom) (int, Failure) {
	targets := make([]any, len(args))
	for i, arg := range args {
		if isCustom[i] {
			targets[i] = scanner(func(state fmt.ScanState, verb rune) error { return fromText(custom(i, &State{state}, verb)) })
		} else {
			targets[i] = target(m, m.Unbox(arg))
		}
	}
	var n int
	var err error
	switch layout {
	case BySpaces:
		n, err = fmt.Fscan(in.Reader, targets...)
	case ByLine:
		n, err = fmt.Fscanln(in.Reader, targets...)
	case ByFormat:
		n, err = fmt.Fscanf(in.Reader, format, targets...)
	}
	return n, failure(err)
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
