package lower

// A program that has a go statement is lowered in another way, so that one that has none pays nothing.
//
//   - The calls of a function that a new goroutine may reach take turns with its registers, as those of a recursive one do.
//   - The race detector is shown the accesses to memory (watch.go).
//   - The teacher's hidden code tells the machine that it is Elsewhere, so that the student's last line is not taken for it.

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// packageOf returns the package whose source holds fn, or the method that fn wraps. It may be nil.
func packageOf(fn *ssa.Function) *types.Package {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	if object := fn.Object(); object != nil {
		return object.Pkg()
	}
	if fn.Pkg != nil {
		return fn.Pkg.Pkg
	}
	return nil
}

func (f *function) inLibrary() bool { return f.fn != nil && f.libraries[packageOf(f.fn)] }

// isExposed reports whether the function's accesses may race, and its loops be interrupted.
func (f *function) isExposed() bool {
	return !f.inLibrary() || library.IsWatched(packageOf(f.fn).Path())
}

// origin returns the position of the current instruction, for an operation that a report on goroutines may cite.
func (f *function) origin() token.Pos {
	if f.pos.IsValid() || f.fn == nil || f.fn.Syntax() == nil || f.inLibrary() {
		return f.pos
	}
	return machine.Elsewhere
}

// callSite returns what Line is to hold during a call. Only a concurrent program needs it to say Elsewhere.
func (f *function) callSite() token.Pos {
	if f.concurrent {
		return f.origin()
	}
	return f.pos
}

func (f *function) goCall(instr *ssa.Go) {
	params, method, args := f.callToPutOff(&instr.Call)
	if static := instr.Call.StaticCallee(); static != nil {
		f.started = append(f.started, f.function(static))
	} else {
		f.startsAny = true
	}
	f.callHost(f.m.Go(params, method, f.origin()), args...)
}

func (f *function) selectCase(instr *ssa.Select) {
	var clauses []machine.Clause
	var args []operand
	for _, state := range instr.States {
		clauses, args = append(clauses, machine.Clause{Chan: f.typeOf(state.Chan.Type()), Sends: state.Send != nil}), append(args, f.operand(state.Chan), operand{})
		if state.Send != nil {
			args[len(args)-1] = operand{f.value(state.Send), elementOf(state.Chan)}
		}
	}
	f.callHost(f.m.Select(clauses, instr.Blocking, f.origin()), args...)
}

func elementOf(channel ssa.Value) types.Type { return channel.Type().Underlying().(*types.Chan).Elem() }

// markThreaded finds the functions that a goroutine other than the first may be in. unknown is the callee of every dynamic call.
func markThreaded(functions []*function, unknown *function) {
	var roots []*function
	for _, f := range functions {
		if roots = append(roots, f.started...); f.startsAny {
			roots = append(roots, unknown)
		}
	}
	for _, f := range reach.From(roots, func(f *function) []*function { return f.callees }) {
		f.threaded = true
	}
}
