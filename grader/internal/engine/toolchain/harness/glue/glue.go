// Package glue is the library's bareme/glue for compiled programs, by reflection.
// Every operand but Cast's is a pointer to a variable.
package glue

import (
	"reflect"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/engine/toolchain/harness"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// Initialise reports whether the package variables are to get their first values.
func Initialise() bool { return harness.Initialise() }

// Initialised ends what Initialise began.
func Initialised() { harness.Initialised() }

// Args stores the case's arguments.
func Args(dst ...any) { store(dst, harness.Args()) }

// Return reads the case's results.
func Return(src ...any) { harness.Return(read(src...)) }

// Observe reads the causes of an error, a []string, and the arguments as the call left them.
func Observe(causes any, args ...any) {
	defer ownUp()
	vars := variables(args)
	harness.Observe(protocol.Observe(harness.Args(), *causes.(*[]string), len(args), func(i int) (value.Value, bool) {
		after, err := value.Read(vars[i])
		return after, err == nil
	}))
}

// Reshape converts a value by shape, in place where it can.
func Reshape(dst, src any) { store([]any{dst}, read(src)) }

// Pack converts several results to one composite.
func Pack(dst any, src ...any) { store([]any{dst}, read(src...)) }

// Unpack converts one composite to several results.
func Unpack(src any, dst ...any) { store(dst, read(src)) }

// NotCompiled stands for the body of a method that does not compile.
func NotCompiled(en, fr string) {
	harness.End(protocol.Outcome{Ending: protocol.NotCompiled, Reason: lang.Text{En: en, Fr: fr}})
}

// Declined stands for the body of a method that needs what the library lacks.
func Declined(en, fr string) {
	harness.End(protocol.Outcome{Ending: protocol.Declined, Reason: lang.Text{En: en, Fr: fr}})
}

// Cast converts between two types that have the same layout in memory.
func Cast[To, From any](v From) To { return *(*To)(unsafe.Pointer(&v)) }

func variables(pointers []any) []reflect.Value {
	vars := make([]reflect.Value, len(pointers))
	for i, pointer := range pointers {
		vars[i] = reflect.ValueOf(pointer).Elem()
	}
	return vars
}

func read(src ...any) value.Tuple {
	defer ownUp()
	values, err := value.ReadAll(variables(src))
	if err != nil {
		harness.End(protocol.Outcome{Ending: protocol.AnswerTooLarge})
	}
	return values
}

func store(dst []any, values value.Tuple) {
	defer ownUp()
	vars := variables(dst)
	shapes := make([]*value.Shape, len(vars))
	for i, v := range vars {
		shapes[i] = value.ShapeOf(v.Type())
	}
	fitted, err := value.FitAll(shapes, values)
	if err != nil {
		harness.End(protocol.Outcome{Ending: protocol.Incompatible, Reason: lang.Of(err)})
	}
	for i, v := range vars {
		value.Store(v, fitted[i])
	}
}

// ownUp keeps a panic of ours from being taken for the student's.
func ownUp() {
	if fault := recover(); fault != nil {
		harness.End(protocol.Outcome{Reason: lang.T("a value could not be converted (%v)", "une valeur n'a pas pu être convertie (%v)", fault)})
	}
}
