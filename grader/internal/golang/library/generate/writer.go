package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// writer gathers the generated text of one package.
type writer struct {
	binding
	name    string
	members map[string]types.Object // those that are offered
	hand    handWritten

	source   strings.Builder // declarations, for _src
	funcs    strings.Builder // cases of the switch over symbols
	tables   strings.Builder // cases of the switch over Unicode's tables
	adapters strings.Builder

	sourceImports, hostImports imports
}

func newWriter(b binding, from types.Importer, hand handWritten) (*writer, error) {
	w := &writer{binding: b, hand: hand, members: map[string]types.Object{}, sourceImports: imports{}, hostImports: imports{}}
	err := w.offer(from, b.path, b.only)
	if err == nil && b.own != "" {
		err = w.offer(from, ours+b.own, nil)
	}
	return w, err
}

func (w *writer) offer(from types.Importer, path string, only []string) error {
	pkg, err := from.Import(path)
	if err != nil {
		return err
	}
	w.name = pkg.Name()
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if object.Exported() && (only == nil || slices.Contains(only, name)) && !slices.Contains(w.without, name) {
			w.members[name] = object
		}
	}
	return nil
}

func (w *writer) sourceFile() string {
	return fmt.Sprintf("package %s\n\n%s\n%s", w.name, w.sourceImports, &w.source)
}

func (w *writer) symbolFile(lookup string) string {
	const switchFunc = "func %s(name string) %s {\nswitch name {\n%s}\nreturn nil\n}\n\n"
	tables := ""
	if w.tables.Len() > 0 {
		w.bind("table", "table")
		tables = fmt.Sprintf(switchFunc, "table", "*unicode.RangeTable", &w.tables)
	}
	return fmt.Sprintf("package symbols\n\n%s\n"+switchFunc+"%s%s", w.hostImports, lookup, "any", &w.funcs, tables, &w.adapters)
}

// bind gives the host's expression for a symbol.
func (w *writer) bind(symbol, host string) {
	fmt.Fprintf(&w.funcs, "case %q:\nreturn %s\n", symbol, host)
}

func (w *writer) declareAll() {
	for _, name := range slices.Sorted(maps.Keys(w.members)) {
		switch object := w.members[name].(type) {
		case *types.Const:
			w.constant(object)
		case *types.Var:
			w.variable(object)
		case *types.Func:
			if !w.hand.declares[name] || w.hand.mentions["_"+name] {
				w.function(name, object.Signature(), w.hostName(object))
			}
		case *types.TypeName:
			w.typeName(object)
		}
	}
}

func (w *writer) constant(c *types.Const) {
	typ, literal := "", c.Val().ExactString()
	switch c.Type() {
	case types.Typ[types.UntypedInt], types.Typ[types.UntypedString], types.Typ[types.UntypedBool]:
	case types.Typ[types.UntypedRune]:
		literal = `'\x00' + ` + literal // Not all of them are valid code points.
	case types.Typ[types.UntypedFloat]:
		literal = fmt.Sprintf("%s.0 / %s.0", constant.Num(c.Val()).ExactString(), constant.Denom(c.Val()).ExactString())
	default:
		typ = w.spell(c.Type())
	}
	fmt.Fprintf(&w.source, "const %s %s = %s\n", c.Name(), typ, literal)
}

func (w *writer) variable(v *types.Var) {
	named, _ := v.Type().(*types.Named)
	_, pointer := v.Type().(*types.Pointer)
	switch {
	case v.Type().String() == "*unicode.RangeTable":
		fmt.Fprintf(&w.source, "var %s = table(%[1]q)\n", v.Name())
		fmt.Fprintf(&w.tables, "case %q:\nreturn unicode.%[1]s\n", v.Name())
	case w.hand.declares[v.Name()]:
	case pointer:
		w.initialise(v, fmt.Sprintf("restored(%s)", w.hostName(v)))
	default:
		if named != nil && named.Obj().Pkg() == v.Pkg() && !named.Obj().Exported() {
			w.namedType(named, fmt.Sprintf("reflect.TypeOf(%s)", w.hostName(v)))
		}
		w.initialise(v, fmt.Sprintf("getter(%s)", w.hostName(v)))
	}
}

// initialise declares a variable that each case starts by getting from the host.
func (w *writer) initialise(v *types.Var, getter string) {
	fmt.Fprintf(&w.source, "var %s = _%[1]s()\nfunc _%[1]s() %s\n", v.Name(), w.spell(v.Type()))
	w.bind("_"+v.Name(), getter)
}

func (w *writer) typeName(object *types.TypeName) {
	name := object.Name()
	t, named := types.Unalias(object.Type()).(*types.Named)
	switch {
	case w.hand.aliases[name]:
	case !named || t.Obj().Pkg() == nil || importPath(t.Obj().Pkg()) != w.path:
		fmt.Fprintf(&w.source, "type %s = %s\n", name, w.spell(types.Unalias(object.Type())))
	case !types.IsInterface(t):
		w.namedType(t, fmt.Sprintf("reflect.TypeFor[%s]()", w.hostName(object)))
	case !w.hand.declares[name]:
		fmt.Fprintf(&w.source, "type %s %s\n", name, w.spell(t.Underlying()))
		w.adapter(name, t.Underlying().(*types.Interface))
	}
}

// namedType declares a concrete type and its methods.
func (w *writer) namedType(t *types.Named, host string) {
	name := t.Obj().Name()
	w.hostImports["reflect"] = "reflect"
	w.bind("type "+name, host)
	if !w.hand.declares[name] {
		fmt.Fprintf(&w.source, "type %s %s\n", name, w.definition(t.Underlying()))
	}
	byValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		method, path := selection.Obj().(*types.Func), selection.Index()
		switch {
		case !method.Exported(), len(path) > 1 && t.Underlying().(*types.Struct).Field(path[0]).Exported():
		case byValue.Lookup(method.Pkg(), method.Name()) != nil:
			w.method(name, name, method)
		default:
			w.method(name, "*"+name, method)
		}
	}
}

func (w *writer) definition(t types.Type) string {
	switch t := t.(type) {
	case *types.Struct:
		return w.structure(t, true)
	case *types.Signature:
		return w.spell(t)
	}
	return w.layout(t)
}
