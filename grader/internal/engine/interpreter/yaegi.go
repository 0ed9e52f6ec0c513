package interpreter

import (
	"fmt"
	"io"
	"reflect"

	"github.com/traefik/yaegi/interp"

	"github.com/bareme/bareme/grader/internal/golang/lower"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// load has yaegi compile a lowered program, and ties it to its machine.
// yaegi writes to log when a Go panic leaves one of its frames.
func load(program *lower.Program, log io.Writer) error {
	in := interp.New(interp.Options{Stdout: io.Discard, Stderr: log})
	err := in.Use(interp.Exports{
		lower.HostPackage + "/" + lower.HostPackage: program.Host,
		// yaegi's own hook, through which it offers the conversions of package unsafe.
		"github.com/traefik/yaegi/yaegi": {"convert": reflect.ValueOf(machine.Conversion)},
	})
	if err != nil {
		return err
	}
	if _, err := in.Eval(program.Text); err != nil {
		return err
	}
	symbols := in.Symbols(lower.Package)[lower.Package]
	for _, v := range program.Machine.Vars() {
		v.Bind(symbols[v.Name])
	}
	for name, code := range program.Code {
		run, ok := reflect.TypeAssert[func()](symbols[name])
		if !ok {
			return fmt.Errorf("%s is not a function", name)
		}
		code.Run = run
	}
	return nil
}
