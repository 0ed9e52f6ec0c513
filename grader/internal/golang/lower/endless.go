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
