package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// function declares f, whose name is "Func" or "Type.Method", if it can be native.
func (w *writer) function(f *types.Func, name string) {
	sig := f.Signature()
	results := slices.Collect(sig.Results().Variables())
	fails := len(results) > 0 && results[len(results)-1].Type().String() == "error"
	if fails {
		results = results[:len(results)-1]
	}
	if !isPlainCall(sig, results) {
		return
	}
	c := call{f: f, results: results, fails: fails, native: "_" + strings.ReplaceAll(name, ".", "_")}
	header := f.Name() + strings.TrimPrefix(w.spell(sig), "func")
	switch {
	case w.hand.declares[name]:
		if w.hand.mentions[c.native] {
			w.native(c)
		}
	case sig.Recv() == nil && !fails:
		fmt.Fprintf(&w.source, "func %s\n", header)
		fmt.Fprintf(&w.funcs, "case %q:\nreturn %s.%[1]s\n", name, w.pkg.Name())
	default:
		if recv := sig.Recv(); recv != nil {
			header = fmt.Sprintf("(%s %s) %s", recv.Name(), w.spell(recv.Type()), header)
		}
		fmt.Fprintf(&w.source, "func %s { %s }\n", header, c.body(c.native, "fail"))
		w.native(c)
	}
}

// call is a function that is reached through a native of another name.
type call struct {
	f       *types.Func
	native  string
	results []*types.Var // without the error
	fails   bool
}

// native declares c's native, and binds it.
func (w *writer) native(c call) {
	fmt.Fprintf(&w.source, "func %s%s\n", c.native, c.signature(w.spell))
	hostSpell := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
	host := w.pkg.Name() + "." + c.f.Name()
	if recv := c.f.Signature().Recv(); recv != nil {
		host = fmt.Sprintf("(%s).%s", hostSpell(recv.Type()), c.f.Name())
	}
	if c.fails {
		host = fmt.Sprintf("func%s { %s }", c.signature(hostSpell), c.body(host, "errorText"))
	}
	fmt.Fprintf(&w.funcs, "case %q:\nreturn %s\n", c.native, host)
}

// params lists the receiver, if any, and then the parameters.
func (c call) params() []*types.Var {
	sig := c.f.Signature()
	params := slices.Collect(sig.Params().Variables())
	if sig.Recv() != nil {
		params = slices.Insert(params, 0, sig.Recv())
	}
	return params
}

// signature spells the native's parameters and results.
func (c call) signature(spell func(types.Type) string) string {
	var params, results []string
	for _, p := range c.params() {
		params = append(params, p.Name()+" "+spell(p.Type()))
	}
	for _, r := range c.results {
		results = append(results, spell(r.Type()))
	}
	if c.fails {
		results = append(results, "string")
	}
	return fmt.Sprintf("(%s) (%s)", strings.Join(params, ", "), strings.Join(results, ", "))
}

// body returns code that passes the parameters to callee, and makes an error of its
// text with convert.
func (c call) body(callee, convert string) string {
	var args []string
	for _, p := range c.params() {
		args = append(args, p.Name())
	}
	expr := callee + "(" + strings.Join(args, ", ") + ")"
	switch {
	case c.fails:
		kept := ""
		for i := range c.results {
			kept += fmt.Sprintf("r%d, ", i)
		}
		return fmt.Sprintf("%se := %s; return %[1]s%[3]s(e)", kept, expr, convert)
	case len(c.results) > 0:
		return "return " + expr
	}
	return expr
}

// isPlainCall reports whether a function takes only plain data and callbacks,
// and returns only plain data.
func isPlainCall(sig *types.Signature, results []*types.Var) bool {
	for p := range sig.Params().Variables() {
		if _, callback := p.Type().(*types.Signature); !callback && !isPlain(p.Type()) {
			return false
		}
	}
	return !slices.ContainsFunc(results, func(r *types.Var) bool { return !isPlain(r.Type()) })
}

// isPlain reports whether the host and a lowered program can share values of type t.
func isPlain(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic, *types.Struct:
		return true
	case *types.Pointer:
		return isPlain(t.Elem())
	case *types.Slice:
		return isPlain(t.Elem())
	case *types.Array:
		return isPlain(t.Elem())
	}
	return false
}
