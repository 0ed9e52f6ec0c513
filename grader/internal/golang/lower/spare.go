package lower

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// origins returns the values of one function that a slice may be, or be a part of.
func origins(slice ssa.Value) []ssa.Value {
	return reach.From([]ssa.Value{slice}, func(v ssa.Value) []ssa.Value {
		switch v := v.(type) {
		case *ssa.Phi:
			return v.Edges
		case *ssa.ChangeType:
			return []ssa.Value{v.X}
		case *ssa.Slice:
			if v.Max == nil {
				return []ssa.Value{v.X}
			}
		}
		return nil
	})
}

// comesFromAppend reports whether a slice may be the result of an append in its own function.
func comesFromAppend(slice ssa.Value) bool {
	return slices.ContainsFunc(origins(slice), func(v ssa.Value) bool {
		call, ok := v.(*ssa.Call)
		return ok && builtinName(&call.Call) == "append"
	})
}

// comesFromString reports whether a slice may be the result of a conversion in its own function.
func comesFromString(slice ssa.Value) bool {
	return slices.ContainsFunc(origins(slice), func(v ssa.Value) bool {
		conversion, ok := v.(*ssa.Convert)
		return ok && is(conversion.X.Type(), types.IsString)
	})
}
