package lower

// This file gives the machine what it needs to see that a loop never ends.

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// maxCopied bounds the statements that a reentrant function spends on showing its registers.
const maxCopied = 200

// A turnStmt asks for more steps at the top of a loop, when none is left.
// finished puts plain statements in its place.
type turnStmt struct {
	ifStmt
	site *machine.Site
}

// exposeLoops shows the function's registers to the machine. It returns the statement that
// counts its calls, and those that must come before MoreSteps: a reentrant function's
// registers are out of the machine's sight, so they are copied.
func (f *function) exposeLoops() (loop *machine.Loop, count, copies []stmt) {
	if len(f.loops) == 0 || f.reentrant() && len(f.loops)*len(f.registers) > maxCopied {
		return nil, nil, nil
	}
	loop = &machine.Loop{Calls: f.m.Variable("C"+f.name, reprOf(intType)), Registers: f.registers}
	if f.reentrant() {
		loop.Registers = nil
		for _, register := range f.registers {
			shown := f.m.Variable("C"+register.Name, register.Repr)
			shown.Type = register.Type
			loop.Registers, copies = append(loop.Registers, shown), append(copies, assignStmt{variable{shown}, variable{register}})
		}
	}
	return loop, []stmt{incStmt{variable{loop.Calls}}}, copies
}

// closureType is environment as a type of the machine's.
func (p *program) closureType(fn *ssa.Function) *machine.Type {
	fields := []*types.Var{types.NewField(token.NoPos, nil, "Code", pointerType, false)}
	for i, captured := range fn.FreeVars {
		fields = append(fields, types.NewField(token.NoPos, nil, "F"+strconv.Itoa(i), captured.Type(), false))
	}
	return p.typeOf(types.NewStruct(fields, nil))
}

// printing lists the natives that use the machine only to format or to print, which changes
// nothing that a program can read.
var printing = []string{"fmt.sprint", "fmt.sprintln", "fmt.sprintf", "fmt.errorf", "fmt.write"}

// hasNoEffect reports whether a native can reach nothing but its arguments, and those are all in the machine's sight.
func hasNoEffect(name string, native reflect.Type) bool {
	if slices.Contains(printing, name) {
		return true
	}
	for t := range native.Ins() {
		if t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() > reflect.Complex128 && t.Kind() != reflect.String {
			return false
		}
	}
	return native.NumIn() > 0
}
