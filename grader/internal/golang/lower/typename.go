package lower

import (
	"go/types"
	"strconv"
	"strings"
)

// typeName spells a type as %T does, which is not quite as go/types does.
func typeName(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return basicReprs[t.Kind()].String()
	case *types.Named:
		return namedName(t)
	case *types.Pointer:
		return "*" + typeName(t.Elem())
	case *types.Slice:
		return "[]" + typeName(t.Elem())
	case *types.Array:
		return "[" + strconv.FormatInt(t.Len(), 10) + "]" + typeName(t.Elem())
	case *types.Map:
		return "map[" + typeName(t.Key()) + "]" + typeName(t.Elem())
	case *types.Chan:
		if inner, ok := types.Unalias(t.Elem()).(*types.Chan); ok && t.Dir() == types.SendRecv && inner.Dir() == types.RecvOnly {
			return "chan (" + typeName(inner) + ")"
		}
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + typeName(t.Elem())
	case *types.Signature:
		return "func" + signatureName(t)
	case *types.Struct:
		return structName(t)
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			name := method.Name()
			if !method.Exported() {
				name = method.Pkg().Name() + "." + name
			}
			methods = append(methods, name+signatureName(method.Signature()))
		}
		return braced("interface", methods)
	default:
		return t.String()
	}
}

func namedName(t *types.Named) string {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != nil {
		name = pkg.Name() + "." + name
	}
	var args []string
	for arg := range t.TypeArgs().Types() {
		args = append(args, typeName(arg))
	}
	if args == nil {
		return name
	}
	return name + "[" + strings.Join(args, ",") + "]"
}

func structName(t *types.Struct) string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		fields[i] = typeName(t.Field(i).Type())
		if !t.Field(i).Embedded() {
			fields[i] = t.Field(i).Name() + " " + fields[i]
		}
		if tag := t.Tag(i); tag != "" {
			fields[i] += " " + strconv.Quote(tag)
		}
	}
	return braced("struct", fields)
}

func braced(keyword string, members []string) string {
	if len(members) == 0 {
		return keyword + " {}"
	}
	return keyword + " { " + strings.Join(members, "; ") + " }"
}

func signatureName(t *types.Signature) string {
	params, results := tupleNames(t.Params()), tupleNames(t.Results())
	if t.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	name := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return name
	case 1:
		return name + " " + results[0]
	default:
		return name + " (" + strings.Join(results, ", ") + ")"
	}
}

func tupleNames(tuple *types.Tuple) []string {
	var names []string
	for v := range tuple.Variables() {
		names = append(names, typeName(v.Type()))
	}
	return names
}
