package source

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// A bridge is the generated body of a function that calls another, converting
// by shape: an adapter from the driver to the student's function, or a
// replacement that leads from the student's code to the reference.
type bridge struct {
	to        *decl
	replaces  string // the graded function; "" for an adapter
	forDriver bool   // an adapter that the driver calls
	callee    callee // set by resolveBridge
	declared  bool   // its own header compiles with the student's types
	direct    bool   // an adapter that has nothing to convert, and is left out
}

// A callee is a function that generated code can call.
type callee struct {
	name     string
	sig      *types.Signature
	typeArgs []types.Type
}

// signatureOf returns the type of a function, or nil if it was not checked.
func signatureOf(d *decl) *types.Signature {
	if fn, ok := d.symbols[0].object.(*types.Func); ok {
		sig, _ := fn.Type().(*types.Signature)
		return sig
	}
	return nil
}

// calleeOf returns how to call a function. A generic one is instantiated for
// the parameters of like, which may be nil; calleeOf reports false if that fails.
func (p *typed) calleeOf(d *decl, like *types.Signature) (callee, bool) {
	c := callee{name: d.symbols[0].final, sig: signatureOf(d)}
	if c.sig == nil || c.sig.RecvTypeParams().Len() > 0 {
		return c, false
	}
	if c.sig.TypeParams().Len() == 0 {
		return c, true
	}
	if like == nil || like.TypeParams().Len() > 0 {
		return c, false
	}
	scratch := types.NewPackage("main", "main")
	scratch.Scope().Insert(d.symbols[0].object)
	name := ast.NewIdent(c.name)
	call := &ast.CallExpr{Fun: name}
	for i, t := range typesOf(like.Params()) {
		arg := types.NewVar(token.NoPos, scratch, p.numbered("a", i), t)
		scratch.Scope().Insert(arg)
		call.Args = append(call.Args, ast.NewIdent(arg.Name()))
	}
	if like.Variadic() {
		call.Ellipsis = 1
	}
	info := &types.Info{Instances: map[*ast.Ident]types.Instance{}}
	if types.CheckExpr(p.fset.FileSet, scratch, token.NoPos, call, info) != nil {
		return c, false
	}
	instance := info.Instances[name]
	c.sig, c.typeArgs = instance.Type.(*types.Signature), slices.Collect(instance.TypeArgs.Types())
	return c, true
}

// resolveBridge decides how a bridge calls its function, or gives it a problem.
func (c *typeChecker) resolveBridge(d *decl) {
	b, sig := d.bridge, signatureOf(d)
	if b.to == nil || !b.to.headerCompiles() {
		return // d is broken already, or the function that it calls is
	}
	if b.declared = sig != nil && d.headerCompiles(); b.declared {
		ok := types.Identical(sig, signatureOf(b.to)) && (b.replaces == "" || sig.RecvTypeParams().Len() == 0)
		if ok {
			b.callee, b.direct = callee{name: b.to.symbols[0].final, sig: sig}, b.replaces == ""
			if sig.Recv() != nil {
				b.callee.sig = signatureOf(b.to)
			}
		} else if b.callee, ok = c.calleeOf(b.to, sig); ok {
			ok = sig.TypeParams().Len()+sig.RecvTypeParams().Len() == 0 &&
				allFit(typesOf(sig.Params()), typesOf(b.callee.sig.Params())) &&
				(sig.Results().Len() == 0 || allFit(typesOf(b.callee.sig.Results()), typesOf(sig.Results())))
		}
		if ok && (sig.Recv() == nil || b.callee.sig.Recv() != nil && fits(sig.Recv().Type(), b.callee.sig.Recv().Type())) {
			return
		}
	}
	if d.file.origin == fromStudent {
		c.mismatched = append(c.mismatched, b.replaces)
	} else if b.replaces != "" {
		c.irreplaceable = append(c.irreplaceable, b.replaces)
	}
	d.problems = append(d.problems, problem{offset: d.start, message: wrongSignature(d.symbols[0].fullName(), d.signature()), blame: suspect})
}

// A variable is a local of generated code.
type variable struct {
	name string
	typ  types.Type
}

// A body is a generated function being written.
type body struct {
	*output
	locals int
}

func (b *body) fresh(ts []types.Type) []variable {
	vars := make([]variable, len(ts))
	for i, t := range ts {
		vars[i] = variable{b.p.numbered("", b.locals), t}
		b.locals++
	}
	return vars
}

func (b *body) declare(ts ...types.Type) []variable {
	vars := b.fresh(ts)
	for _, v := range vars {
		b.printf("var %s %s\n", v.name, b.typeText(v.typ))
	}
	return vars
}

// list writes out the names of vars, each after prefix.
func list(prefix string, vars []variable) string {
	names := make([]string, len(vars))
	for i, v := range vars {
		names[i] = prefix + v.name
	}
	return strings.Join(names, ", ")
}

// callGlue calls a function of package glue with pointers to vars.
func (b *body) callGlue(name string, vars ...variable) {
	b.printf("%s(%s)\n", b.glue(name), list("&", vars))
}

// call calls c with args, a receiver first, and returns the results if they are wanted.
func (b *body) call(c callee, args []variable, wanted bool) []variable {
	var results []variable
	if wanted && c.sig.Results().Len() > 0 {
		results = b.fresh(typesOf(c.sig.Results()))
		b.printf("%s := ", list("", results))
	}
	if c.sig.Recv() != nil {
		b.printf("%s.", args[0].name)
		args = args[1:]
	}
	b.printf("%s", c.name)
	if len(c.typeArgs) > 0 {
		b.printf("[%s]", b.typeList(c.typeArgs))
	}
	dots := ""
	if c.sig.Variadic() {
		dots = "..."
	}
	b.printf("(%s%s)\n", list("", args), dots)
	return results
}

// convert returns the values of from under other types, and the code that
// carries back the changes made through those that are copies.
func (b *body) convert(from []variable, to []types.Type) (vars []variable, back []func()) {
	if len(from) != len(to) {
		vars = b.declare(to...)
		there, home := "Pack", "Unpack"
		both := slices.Concat(vars, from)
		if len(from) == 1 {
			there, home, both = home, there, slices.Concat(from, vars)
		}
		b.callGlue(there, both...)
		if slices.ContainsFunc(to, sharesMemory) {
			back = append(back, func() { b.callGlue(home, both...) })
		}
		return vars, back
	}
	for i, v := range from {
		switch t := to[i]; {
		case types.Identical(v.typ, t):
			vars = append(vars, v)
		case sameLayout(v.typ, t):
			vars = append(vars, b.fresh(to[i:i+1])...)
			b.printf("%s := %s[%s](%s)\n", vars[i].name, b.glue("Cast"), b.typeList([]types.Type{t, v.typ}), v.name)
		default:
			converted := b.declare(t)[0]
			vars = append(vars, converted)
			b.callGlue("Reshape", converted, v)
			if sharesMemory(v.typ) && sharesMemory(t) {
				back = append(back, func() { b.callGlue("Reshape", v, converted) })
			}
		}
	}
	return vars, back
}

// writeBridge writes a function whose body is a bridge.
func (o *output) writeBridge(d *decl) {
	b, sig, c := &body{output: o}, signatureOf(d), d.bridge.callee
	params, wanted := b.fresh(typesOf(sig.Params())), typesOf(c.sig.Params())
	var recv []variable
	b.printf("func ")
	if sig.Recv() != nil {
		recv = b.fresh([]types.Type{sig.Recv().Type()})
		b.printf("(%s %s) ", recv[0].name, b.typeText(recv[0].typ))
	}
	b.printf("%s%s(", d.symbols[0].final, b.typeParams(sig))
	for i, v := range params {
		text := b.typeText(v.typ)
		if sig.Variadic() && i == len(params)-1 {
			text = "..." + strings.TrimPrefix(text, "[]")
		}
		b.printf("%s %s,", v.name, text)
	}
	b.printf(") (%s) {\n", b.typeList(typesOf(sig.Results())))

	var back []func()
	if recv != nil {
		// A selector takes the address or the value, whichever the method wants.
		t := deref(c.sig.Recv().Type())
		if deref(recv[0].typ) != recv[0].typ {
			t = types.NewPointer(t)
		}
		recv, back = b.convert(recv, []types.Type{t})
	}
	args, more := b.convert(params, wanted)
	results := b.call(c, append(recv, args...), sig.Results().Len() > 0)
	for _, write := range append(back, more...) {
		write()
	}
	results, _ = b.convert(results, typesOf(sig.Results()))
	b.printf("return %s\n}\n", list("", results))
}

func (o *output) typeParams(sig *types.Signature) string {
	if sig.TypeParams().Len() == 0 {
		return ""
	}
	var text strings.Builder
	for t := range sig.TypeParams().TypeParams() {
		fmt.Fprintf(&text, "%s %s,", t.Obj().Name(), o.typeText(t.Constraint()))
	}
	return "[" + text.String() + "]"
}

// notCompiledBody returns the body of a method that does not compile.
func (o *output) notCompiledBody(d *decl) string {
	end, reason := "NotCompiled", lang.Same(d.symbols[0].fullName())
	if found := o.p.diagnose([]*decl{d}, d); len(found) > 0 && found[0].Gap {
		end, reason = "Declined", found[0].Message
	} else if len(found) > 0 {
		reason = methodNotCompiled(d.symbols[0].fullName(), found[0])
	}
	return fmt.Sprintf("{ %s(%q, %q); for {} }\n", o.glue(end), reason.En, reason.Fr)
}
