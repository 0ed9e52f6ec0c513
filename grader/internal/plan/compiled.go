package plan

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

const (
	// compiledPatience is how long a compiled function has before it is given up as endless.
	compiledPatience = time.Minute
	// maxFrames is how far up from a panic the reference's line is sought.
	maxFrames = 64
	// maxAccepted bounds the right answers that are remembered.
	maxAccepted = 1 << 16
)

// A compiled oracle calls functions that are part of this program.
type compiled struct {
	exercise *exercise.Exercise
	funcs    map[protocol.Target]reflect.Value

	mutex    sync.Mutex
	accepted map[checkedAnswer]bool // most of a class gives the same right answers
}

// A checkedAnswer is a checker, and the hash of its arguments.
type checkedAnswer struct {
	checker string
	args    [sha256.Size]byte
}

func OpenCompiled(e *exercise.Exercise, targets []protocol.Target) (Oracle, error) {
	o := &compiled{exercise: e, funcs: map[protocol.Target]reflect.Value{}, accepted: map[checkedAnswer]bool{}}
	names := slices.Sorted(maps.Keys(e.Funcs))
	for _, target := range targets {
		name := Called(target)
		bound := e.Funcs[name]
		if i := slices.IndexFunc(names, func(other string) bool { return source.Key(other) == source.Key(name) }); bound == nil && i >= 0 {
			bound = e.Funcs[names[i]]
		}
		f := reflect.ValueOf(bound)
		if f.Kind() != reflect.Func || f.IsNil() {
			return nil, e.FaultAt(protocol.Position{}, name, lang.T("it is not among the compiled functions", "elle ne figure pas parmi les fonctions compilées"))
		}
		if form := requiredForm(target.Role, f.Type()); form != "" {
			return nil, e.FaultAt(declaration(f), name, lang.T("it should be a %s", "elle devrait être une %s", form))
		}
		o.funcs[target] = f
	}
	return o, nil
}

// Called names the function that a target calls first.
func Called(target protocol.Target) string { return cmp.Or(target.Via, target.Func) }

// requiredForm returns the form that a role calls for, or "" if t has it.
func requiredForm(role protocol.Role, t reflect.Type) string {
	switch {
	case role == protocol.Generator && (t.NumIn() != 2 || t.In(0) != reflect.TypeFor[*rand.Rand]() || t.In(1) != reflect.TypeFor[int]()):
		return "func(*rand.Rand, int) (…)"
	case role == protocol.Checker && (t.NumOut() != 1 || t.Out(0) != reflect.TypeFor[error]()):
		return "func(…) error"
	default:
		return ""
	}
}

func (o *compiled) Signature(target protocol.Target) value.Signature {
	return value.SignatureOf(o.funcs[target].Type())
}

func (o *compiled) Close() {}

func (o *compiled) Call(ctx context.Context, target protocol.Target, in engine.Input) (protocol.Outcome, error) {
	if target.Role != protocol.Checker {
		return o.call(ctx, target, in)
	}
	answer := checkedAnswer{target.Func, sha256.Sum256(value.Encode(in.Args))}
	o.mutex.Lock()
	known := o.accepted[answer]
	o.mutex.Unlock()
	if known {
		return protocol.Outcome{Ending: protocol.Returned, Results: verdictOf(nil)}, ctx.Err()
	}
	outcome, err := o.call(ctx, target, in)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if err == nil && outcome.Ending == protocol.Returned && outcome.Results[0].Int != 0 && len(o.accepted) < maxAccepted {
		o.accepted[answer] = true
	}
	return outcome, err
}

func (o *compiled) call(ctx context.Context, target protocol.Target, in engine.Input) (protocol.Outcome, error) {
	type answer struct {
		outcome protocol.Outcome
		err     error
	}
	f, done := o.funcs[target], make(chan answer, 1)
	blame := func(at protocol.Position, what lang.Text) error { return o.exercise.FaultAt(at, Called(target), what) }
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				a := answer{outcome: protocol.Outcome{Ending: protocol.Panicked, Panic: fmt.Sprint(cause)}}
				if !in.Panics {
					a.err = blame(panicSite(f), wording.WhyEnded(a.outcome))
				}
				done <- a
			}
		}()
		results, observed, err := invoke(f, target.Role, in.Args)
		if err != nil {
			err = blame(declaration(f), wording.WhyEnded(protocol.Outcome{Ending: protocol.AnswerTooLarge}))
		}
		done <- answer{protocol.Outcome{Ending: protocol.Returned, Results: results, Observed: observed}, err}
	}()
	select {
	case a := <-done:
		return a.outcome, a.err
	case <-time.After(compiledPatience):
		return protocol.Outcome{}, blame(declaration(f), lang.T("the call does not end", "l'appel ne se termine pas"))
	case <-ctx.Done():
		return protocol.Outcome{}, ctx.Err()
	}
}

// invoke does for a compiled function what a worker does for a target.
func invoke(f reflect.Value, role protocol.Role, args value.Tuple) (results value.Tuple, observed protocol.Observed, err error) {
	if role == protocol.Generator {
		seed, size := args[0].Int, args[1].Int
		random := rand.New(rand.NewPCG(uint64(seed), uint64(size)))
		results, err = value.ReadAll(f.Call([]reflect.Value{reflect.ValueOf(random), reflect.ValueOf(int(size))}))
		return results, observed, err
	}
	in := make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = reflect.New(f.Type().In(i)).Elem()
		value.Store(in[i], arg)
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	out := call(in)
	if role != protocol.Checker {
		results, err = value.ReadAll(out)
		return results, protocol.Observe(args, nil, len(in), func(i int) (value.Value, bool) {
			after, err := value.Read(in[i])
			return after, err == nil
		}), err
	}
	err, _ = out[0].Interface().(error)
	return verdictOf(err), observed, nil
}

// verdictOf turns a checker's error into the results that protocol.Checker describes.
func verdictOf(err error) value.Tuple {
	var feedback lang.Text
	if err != nil {
		feedback = lang.Same(err.Error())
	}
	if translated, ok := err.(interface{ English() string }); ok {
		feedback.En = translated.English()
	}
	var wall Wall
	if located, ok := err.(interface{ Wall() (int, int, string) }); ok {
		wall.Row, wall.Column, wall.Side = located.Wall()
	}
	doubt, ok := err.(interface{ Undecided() bool })
	undecided := ok && doubt.Undecided()
	return value.Tuple{
		value.OfBool(err == nil), textValue(feedback.Fr), textValue(feedback.En),
		intValue(wall.Row), intValue(wall.Column), textValue(wall.Side), value.OfBool(undecided),
	}
}

func entryOf(f reflect.Value) (file string, line int) {
	return runtime.FuncForPC(f.Pointer()).FileLine(f.Pointer())
}

// declaration returns where f is declared. It leaves out the folder, which depends on the machine.
func declaration(f reflect.Value) protocol.Position {
	file, line := entryOf(f)
	return protocol.Position{File: path.Base(file), Line: line}
}

// panicSite returns the innermost line of f's package in the panic being recovered.
func panicSite(f reflect.Value) protocol.Position {
	file, _ := entryOf(f)
	callers := make([]uintptr, maxFrames)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)]) // from above the deferred function
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); path.Dir(frame.File) == path.Dir(file) {
			return protocol.Position{File: path.Base(frame.File), Line: frame.Line}
		}
	}
	return declaration(f)
}
