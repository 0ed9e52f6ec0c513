package reflect

import (
	"reflect"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func (r *rtype) IsVariadic() bool {
	r.need("IsVariadic", reflect.Func)
	return r.t.Variadic
}

func (r *rtype) NumIn() int {
	r.need("NumIn", reflect.Func)
	return len(r.t.Params)
}

func (r *rtype) NumOut() int {
	r.need("NumOut", reflect.Func)
	return len(r.t.Results)
}

func (r *rtype) In(i int) reflect.Type  { return r.nth("In", r.t.Params, i) }
func (r *rtype) Out(i int) reflect.Type { return r.nth("Out", r.t.Results, i) }

func (r *rtype) nth(method string, types []*machine.Type, i int) reflect.Type {
	if i < 0 || i >= len(types) {
		r.m.Decline("reflect.Type." + method)
	}
	return Describe(r.m, types[i])
}

// Call calls a function, and returns its results.
func (v Value) Call(in []Value) []Value {
	v.need("Call", reflect.Func)
	t := v.ref.Type
	fixed := len(t.Params)
	if t.Variadic {
		fixed--
	}
	if v.readOnly() || slices.ContainsFunc(in, Value.readOnly) || v.IsNil() || len(in) < fixed || len(in) > fixed && !t.Variadic {
		v.m.Decline("reflect.Value.Call")
	}
	args := make([]machine.Ref, len(t.Params))
	for i, param := range t.Params {
		args[i] = v.m.NewValue(param)
	}
	if t.Variadic {
		v.m.PointToSlice(args[fixed], len(in)-fixed, len(in)-fixed)
	}
	for i, arg := range in {
		if i < fixed {
			v.assign("Call", args[i], arg)
		} else {
			v.assign("Call", args[fixed].Index(i-fixed), arg)
		}
	}
	var out []Value
	for _, result := range v.m.CallFunc(v.ref, args) {
		out = append(out, Value{m: v.m, ref: result})
	}
	return out
}
