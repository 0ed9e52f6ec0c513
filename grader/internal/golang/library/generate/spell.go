package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

const machinePath = ours + "golang/machine"

// imports holds the name under which a file imports each path.
type imports map[string]string

func (im imports) String() string {
	var lines []string
	for _, path := range slices.Sorted(maps.Keys(im)) {
		if name := im[path]; strings.HasPrefix(name, "our") {
			lines = append(lines, fmt.Sprintf("%s %q\n", name, path))
		} else {
			lines = append(lines, fmt.Sprintf("%q\n", path))
		}
	}
	if lines == nil {
		return ""
	}
	return "import (\n" + strings.Join(lines, "") + ")\n"
}

// importPath returns the path under which a program finds pkg.
func importPath(pkg *types.Package) string {
	for _, b := range bindings {
		if pkg.Path() == ours+b.own {
			return b.path
		}
	}
	return pkg.Path()
}

// spell writes t as the package's source does.
func (w *writer) spell(t types.Type) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		switch path := importPath(pkg); path {
		case w.path:
			return ""
		case "unicode":
			w.sourceImports["internal/unicode"] = pkg.Name()
		case machinePath:
		default:
			w.sourceImports[path] = pkg.Name()
		}
		return pkg.Name()
	})
	return strings.ReplaceAll(text, "machine.Iface", "any")
}

// hostSpell writes t as package symbols does.
func (w *writer) hostSpell(t types.Type) string { return types.TypeString(t, w.hostPackage) }

func (w *writer) hostName(object types.Object) string {
	return w.hostPackage(object.Pkg()) + "." + object.Name()
}

func (w *writer) hostPackage(pkg *types.Package) string {
	name := pkg.Name()
	if importPath(pkg) != pkg.Path() {
		name = "our" + name
	}
	w.hostImports[pkg.Path()] = name
	return name
}

// layout spells a type with the same memory layout as t. Behind an unexported field, it
// names nothing but the package's exported types, and hides what has another form in a program.
func (w *writer) layout(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if w.isShared(t) {
			return t.Obj().Name()
		}
		return w.layout(t.Underlying())
	case *types.Interface:
		return "[2]*byte"
	case *types.Signature, *types.Map:
		return "struct{ _ [0]func(); p *byte }" // It cannot be compared either.
	case *types.Chan:
		return "*byte"
	case *types.Pointer:
		if named, ok := t.Elem().(*types.Named); ok && !w.isShared(named) {
			return "*byte"
		}
		return "*" + w.layout(t.Elem())
	case *types.Slice:
		return "[]" + w.layout(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), w.layout(t.Elem()))
	case *types.Struct:
		return w.structure(t, false)
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return "*byte"
		}
	}
	return t.String()
}

// structure spells a struct. If it is open, its exported fields have their real types.
func (w *writer) structure(t *types.Struct, open bool) string {
	var fields []string
	for field := range t.Fields() {
		switch {
		case !open || !field.Exported():
			fields = append(fields, field.Name()+" "+w.layout(field.Type()))
		case field.Embedded():
			fields = append(fields, w.spell(field.Type()))
		default:
			fields = append(fields, field.Name()+" "+w.spell(field.Type()))
		}
	}
	return "struct{" + strings.Join(fields, "; ") + "}"
}

// isShared reports whether t is offered, and has the same form in a program as in the host.
func (w *writer) isShared(t *types.Named) bool {
	if member := w.members[t.Obj().Name()]; member == nil || types.Unalias(member.Type()) != t {
		return false
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		return !slices.ContainsFunc(slices.Collect(s.Fields()), func(f *types.Var) bool { return f.Exported() && isConverted(f.Type()) })
	}
	return !isConverted(t)
}

func isConverted(t types.Type) bool {
	_, function := t.Underlying().(*types.Signature)
	return function || types.IsInterface(t)
}
