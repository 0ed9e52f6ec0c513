package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// function declares a function of the package, which the host's expression does.
func (w *writer) function(name string, sig *types.Signature, host string) {
	if sig.Params().Len() > 0 && sig.Params().At(0).Type().String() == "*"+machinePath+".Machine" {
		params := slices.Collect(sig.Params().Variables())[1:]
		sig = types.NewSignatureType(nil, nil, nil, types.NewTuple(params...), sig.Results(), sig.Variadic())
	}
	if w.hand.declares[name] {
		if name = "_" + name; !w.hand.mentions[name] {
			return
		}
	}
	fmt.Fprintf(&w.source, "func %s(%s) %s\n", name, strings.Join(parameters(sig, w.spell), ", "), w.results(sig))
	w.bind(name, host)
}

// method declares a method as a call to a native, which takes the receiver first.
func (w *writer) method(typeName, receiver string, method *types.Func) {
	name, sig := typeName+"."+method.Name(), method.Signature()
	native, byHand := "_"+typeName+"_"+method.Name(), w.hand.declares[name]
	if slices.Contains(w.without, name) || byHand && !w.hand.mentions[native] {
		return
	}
	params := parameters(sig, w.spell)
	if !byHand {
		call := fmt.Sprintf("%s(%s)", native, strings.Join(append([]string{"self"}, names(sig.Params())...), ", "))
		if sig.Variadic() {
			call = strings.TrimSuffix(call, ")") + "...)"
		}
		if sig.Results().Len() > 0 {
			call = "return " + call
		}
		fmt.Fprintf(&w.source, "func (self %s) %s(%s) %s { %s }\n", receiver, method.Name(), strings.Join(params, ", "), w.results(sig), call)
	}
	fmt.Fprintf(&w.source, "func %s(%s) %s\n", native, strings.Join(append([]string{"self " + receiver}, params...), ", "), w.results(sig))
}

// adapter writes the type through which the host calls a program's value of an interface.
func (w *writer) adapter(name string, iface *types.Interface) {
	adapter := strings.ReplaceAll(w.path, "/", "") + name
	w.hostImports[machinePath] = "machine"
	w.bind("adapter "+name, fmt.Sprintf("func(o machine.Object) any { return %s{o} }", adapter))
	fmt.Fprintf(&w.adapters, "type %s struct{ machine.Object }\n\n", adapter)
	for method := range iface.Methods() {
		sig := method.Signature()
		var results []string
		pointers := ""
		for _, param := range names(sig.Params()) {
			pointers += ", &" + param
		}
		for i := range sig.Results().Len() {
			results = append(results, fmt.Sprintf("r%d %s", i, w.hostSpell(sig.Results().At(i).Type())))
			pointers += fmt.Sprintf(", &r%d", i)
		}
		fmt.Fprintf(&w.adapters, "func (self %s) %s(%s) (%s) { self.Call(%[2]q%[5]s); return }\n\n",
			adapter, method.Name(), strings.Join(parameters(sig, w.hostSpell), ", "), strings.Join(results, ", "), pointers)
	}
}

func names(params *types.Tuple) []string {
	all := make([]string, params.Len())
	for i := range all {
		if all[i] = params.At(i).Name(); all[i] == "" || all[i] == "_" {
			all[i] = fmt.Sprint("a", i)
		}
	}
	return all
}

func parameters(sig *types.Signature, spell func(types.Type) string) []string {
	all := names(sig.Params())
	for i := range all {
		t := spell(sig.Params().At(i).Type())
		if sig.Variadic() && i == len(all)-1 {
			t = "..." + strings.TrimPrefix(t, "[]")
		}
		all[i] += " " + t
	}
	return all
}

func (w *writer) results(sig *types.Signature) string {
	var all []string
	for result := range sig.Results().Variables() {
		all = append(all, w.spell(result.Type()))
	}
	return "(" + strings.Join(all, ", ") + ")"
}
