package lower

// This file guesses which functions a dynamic call reaches, and which the host calls. The guesses
// only decide what shares a frame (frame.go): a call that was not foreseen is made all the same.

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

// maxTargets is how many functions a dynamic call may choose from with jumps.
const maxTargets = 8

// A callKind is what is known of a dynamic call.
type callKind struct {
	method    string     // "" for a function value
	signature types.Type // of a function value; identical ones are equal
}

type dispatch struct {
	signatures typeutil.Map
	targets    map[callKind][]*function
	hostCalls  map[callKind]bool
}

func (d *dispatch) kind(method string, signature types.Type) callKind {
	if method != "" {
		return callKind{method: method}
	}
	if d.signatures.At(signature) == nil {
		d.signatures.Set(signature, signature)
	}
	return callKind{signature: d.signatures.At(signature).(types.Type)}
}

func (d *dispatch) kindOf(call *ssa.CallCommon) callKind {
	if call.IsInvoke() {
		return callKind{method: call.Method.Name()}
	}
	return d.kind("", call.Signature())
}

func (d *dispatch) addTarget(f *function, method string) {
	if kind := d.kind(method, f.fn.Signature); !slices.Contains(f.kinds, kind) {
		f.kinds, d.targets[kind] = append(f.kinds, kind), append(d.targets[kind], f)
	}
}

// noteCallbacks notes that the host may call the functions that a native is given.
func (d *dispatch) noteCallbacks(native *types.Signature) {
	for param := range native.Params().Variables() {
		if signature, ok := param.Type().Underlying().(*types.Signature); ok {
			d.hostCalls[d.kind("", signature)] = true
		}
	}
}

// notePutOff notes that the host makes the call of a defer or a go.
func (p *program) notePutOff(call *ssa.CallCommon) {
	if static := call.StaticCallee(); static != nil {
		p.function(static).putOff = true
	} else if builtinName(call) == "" {
		p.hostCalls[p.kindOf(call)] = true
	}
}

// calledByHost reports whether the host is likely to call the function, other than as an entry.
func (f *function) calledByHost() bool {
	return f.fn == nil || f.putOff || f.body != nil || slices.ContainsFunc(f.kinds, func(kind callKind) bool {
		return f.hostCalls[kind] || slices.Contains(hostMethods, kind.method) || len(f.targets[kind]) > maxTargets
	})
}

// likelyCallees returns the functions that a statement of f's may call, unless they are too many.
func (f *function) likelyCallees(s stmt) []*function {
	switch s := s.(type) {
	case callStmt:
		return []*function{s.callee}
	case dynamicStmt:
		if all := f.targets[s.callKind]; len(all) <= maxTargets {
			return all
		}
		if slices.Contains(f.kinds, s.callKind) {
			return []*function{f}
		}
	}
	return nil
}
