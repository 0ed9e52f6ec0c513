package world

import (
	"io"
	"path"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// This file serves compiled programs alone, which run one case at a time. For
// interpreted ones, the library has its own version of each declaration.

var (
	current  *World
	clock    func() time.Time
	starters []func()
	helpers  sync.Map // its keys are the names of the functions that have called Helper
)

// ProgramFolder is where a compiled program's packages are, in its module.
const ProgramFolder = "grader/program"

// These are set by package flag, so that package testing need not import it.
var (
	DefineTestFlags func(test string, short, verbose *bool)
	ParseFlags      func()
)

// A Mutex guards what goroutines share.
type Mutex = sync.Mutex

// Begin starts a case in w, with its clock.
func Begin(w *World, now func() time.Time) {
	current, clock = w, now
	for _, start := range starters {
		start()
	}
}

// AtStart has start called before each case, to give a package's variables their first values.
func AtStart(start func()) { starters = append(starters, start) }

// Redirect has nothing to do, since the compiled fmt uses os.Stdin and os.Stdout itself.
func Redirect(func() io.Reader, func() io.Writer) {}

// Current returns the world of the case in progress.
func Current() *World { return current }

// Now reads the case's clock.
func Now() time.Time { return clock() }

// ownFrames yields the calls in progress of the program's own functions, from the innermost.
func ownFrames(yield func(runtime.Frame) bool) {
	const maxFrames = 64
	counters := make([]uintptr, maxFrames)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); isOwn(frame.Function) && !yield(frame) {
			return
		}
	}
}

// isOwn reports whether a function is in the program's main package, or in one of its others.
func isOwn(function string) bool {
	return strings.HasPrefix(function, "main.") || strings.Contains(function, "/"+ProgramFolder+"/")
}

// Caller returns the name of the file, without its folder, and the line that the
// program's own code has reached, some calls above the innermost. The line is 0 if there is none.
func Caller(above int) (file string, line int) {
	for frame := range ownFrames {
		if above--; above < 0 {
			return path.Base(frame.File), frame.Line
		}
	}
	return "", 0
}

// Helper has CallSite pass over the program's innermost function from now on.
func Helper() {
	for frame := range ownFrames {
		helpers.Store(frame.Function, true)
		return
	}
}

// CallSite does the work of [Host.CallSite]. The file's name is the compiler's, which may have put a folder in front.
func CallSite() (at protocol.Position) {
	for frame := range ownFrames {
		at = protocol.Position{File: frame.File, Line: frame.Line}
		if _, helps := helpers.Load(frame.Function); !helps {
			break
		}
	}
	return at
}

// Apply calls f, if it is a function that takes exactly those arguments and returns nothing.
func Apply(f any, args []any) (called bool) {
	values, params := make([]reflect.Value, len(args)), make([]reflect.Type, len(args))
	for i, arg := range args {
		if arg == nil {
			return false
		}
		values[i], params[i] = reflect.ValueOf(arg), reflect.TypeOf(arg)
	}
	if f == nil || !reflect.TypeOf(f).AssignableTo(reflect.FuncOf(params, nil, false)) {
		return false
	}
	reflect.ValueOf(f).Call(values)
	return true
}

// Blank returns the zero value of v's type or, if that is a pointer, a pointer to a zero value.
func Blank(v any) any {
	t := reflect.TypeOf(v)
	if t.Kind() == reflect.Pointer {
		return reflect.New(t.Elem()).Convert(t).Interface()
	}
	return reflect.Zero(t).Interface()
}
