package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

// writer gathers the generated text of one package.
type writer struct {
	pkg  *types.Package
	hand handWritten

	source strings.Builder // declarations, for _src
	funcs  strings.Builder // cases of the switch over natives
	tables strings.Builder // cases of the switch over Unicode's tables
}

func (w *writer) sourceFile() string {
	imports := ""
	if strings.Contains(w.source.String(), "unicode.") {
		imports = `import "internal/unicode"`
	}
	return fmt.Sprintf("package %s\n\n%s\n\n%s", w.pkg.Name(), imports, &w.source)
}

func (w *writer) symbolFile(lookup string) string {
	const switchFunc = "func %s(name string) %s {\nswitch name {\n%s}\nreturn nil\n}\n\n"
	text := fmt.Sprintf("package symbols\n\nimport %q\n\n", w.pkg.Path())
	if w.tables.Len() == 0 {
		return text + fmt.Sprintf(switchFunc, lookup, "any", &w.funcs)
	}
	return text + fmt.Sprintf(switchFunc, lookup, "any", w.funcs.String()+"case \"table\":\nreturn table\n") +
		fmt.Sprintf(switchFunc, "table", "*unicode.RangeTable", &w.tables)
}

func (w *writer) declareAll() {
	for _, name := range w.pkg.Scope().Names() {
		object := w.pkg.Scope().Lookup(name)
		if !object.Exported() || slices.Contains(unwanted, w.pkg.Path()+"."+name) {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			w.constant(object)
		case *types.Var:
			w.variable(object)
		case *types.Func:
			w.function(object, name)
		case *types.TypeName:
			w.namedType(object.Type().(*types.Named))
		}
	}
}

func (w *writer) constant(c *types.Const) {
	typ, literal := "", c.Val().ExactString()
	switch c.Type() {
	case types.Typ[types.UntypedInt], types.Typ[types.UntypedString]:
	case types.Typ[types.UntypedRune]:
		literal = `'\x00' + ` + literal // Not all of them are valid code points.
	case types.Typ[types.UntypedFloat]:
		literal = fmt.Sprintf("%s.0 / %s.0", constant.Num(c.Val()).ExactString(), constant.Denom(c.Val()).ExactString())
	default:
		typ = w.spell(c.Type())
	}
	fmt.Fprintf(&w.source, "const %s %s = %s\n", c.Name(), typ, literal)
}

// variable declares Unicode's tables. Other variables are written by hand.
func (w *writer) variable(v *types.Var) {
	if v.Type().String() == "*unicode.RangeTable" {
		fmt.Fprintf(&w.source, "var %s = table(%[1]q)\n", v.Name())
		fmt.Fprintf(&w.tables, "case %q:\nreturn unicode.%[1]s\n", v.Name())
	}
}

func (w *writer) namedType(t *types.Named) {
	name := t.Obj().Name()
	if w.hand.aliases[name] {
		return
	}
	if !w.hand.declares[name] {
		fmt.Fprintf(&w.source, "type %s %s\n", name, w.layout(t.Underlying()))
	}
	for method := range t.Methods() {
		if method.Exported() {
			w.function(method, name+"."+method.Name())
		}
	}
}

// layout spells a type with the same memory layout as t, which names nothing
// but the package's exported types.
func (w *writer) layout(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if t.Obj().Pkg() == w.pkg && t.Obj().Exported() && !types.IsInterface(t) {
			return t.Obj().Name()
		}
		return w.layout(t.Underlying())
	case *types.Interface:
		return "[2]*byte"
	case *types.Pointer:
		return "*" + w.layout(t.Elem())
	case *types.Slice:
		return "[]" + w.layout(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), w.layout(t.Elem()))
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+w.layout(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	}
	return t.String()
}

// spell writes t as the package itself would.
func (w *writer) spell(t types.Type) string { return types.TypeString(t, types.RelativeTo(w.pkg)) }
