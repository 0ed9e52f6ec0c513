package lower

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

var basicReprs = [...]reflect.Type{
	types.Bool: reflect.TypeFor[bool](), types.String: reflect.TypeFor[string](),
	types.Int: reflect.TypeFor[int](), types.Uint: reflect.TypeFor[uint](),
	types.Int8: reflect.TypeFor[int8](), types.Uint8: reflect.TypeFor[uint8](),
	types.Int16: reflect.TypeFor[int16](), types.Uint16: reflect.TypeFor[uint16](),
	types.Int32: reflect.TypeFor[int32](), types.Uint32: reflect.TypeFor[uint32](),
	types.Int64: reflect.TypeFor[int64](), types.Uint64: reflect.TypeFor[uint64](),
	types.Float32: reflect.TypeFor[float32](), types.Complex64: reflect.TypeFor[complex64](),
	types.Float64: reflect.TypeFor[float64](), types.Complex128: reflect.TypeFor[complex128](),
	types.Uintptr: reflect.TypeFor[uintptr](), types.UnsafePointer: machine.PointerRepr,
	types.UntypedNil: machine.PointerRepr,
}

// addHostTypes adds the types that the machine looks up by name.
func (p *program) addHostTypes() {
	for _, t := range []types.Type{
		boolType, intType, stringType, types.Typ[types.Uint64], types.Typ[types.Float64],
		types.NewSlice(anyType), types.NewMap(anyType, anyType), types.NewMap(stringType, anyType),
		types.Universe.Lookup("error").Type(),
	} {
		p.typeOf(t)
	}
}

// typeOf returns the machine's description of t.
func (p *program) typeOf(t types.Type) *machine.Type {
	t = types.Default(t)
	if signature, ok := t.(*types.Signature); ok && signature.Recv() != nil {
		t = types.NewSignatureType(nil, nil, nil, signature.Params(), signature.Results(), signature.Variadic())
	}
	if known := p.types.At(t); known != nil {
		return known.(*machine.Type)
	}
	out := p.m.AddType(&machine.Type{Name: typeName(t), Repr: reprOf(t), Comparable: types.Comparable(t), Flat: flat(t)})
	out.Kind = out.Repr.Kind()
	p.types.Set(t, out)
	p.identify(t, out)
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		out.Kind, out.Elem = reflect.Pointer, p.typeOf(t.Elem())
	case *types.Slice:
		out.Elem = p.typeOf(t.Elem())
	case *types.Array:
		out.Elem, out.Len = p.typeOf(t.Elem()), int(t.Len())
	case *types.Map:
		out.Kind, out.Key, out.Elem = reflect.Map, p.typeOf(t.Key()), p.typeOf(t.Elem())
	case *types.Chan:
		out.Kind, out.Elem = reflect.Chan, p.typeOf(t.Elem())
	case *types.Signature:
		out.Kind, out.Params, out.Results = reflect.Func, p.typesOf(t.Params()), p.typesOf(t.Results())
		out.Variadic = t.Variadic()
	case *types.Struct:
		for i := range t.NumFields() {
			field := t.Field(i)
			out.Fields = append(out.Fields, machine.Field{
				Name: field.Name(), Type: p.typeOf(field.Type()), Offset: out.Repr.Field(i).Offset,
				Exported: field.Exported(), Embedded: field.Embedded(), Tag: reflect.StructTag(t.Tag(i)),
			})
			if !field.Exported() && field.Pkg() != nil {
				out.Fields[i].Path = field.Pkg().Path()
			}
		}
	case *types.Interface:
		out.Kind = reflect.Interface
		for method := range t.Methods() {
			out.Methods = append(out.Methods, machine.Method{Name: method.Name(), Signature: p.typeOf(method.Type())})
		}
	}
	return out
}

func (p *program) typesOf(tuple *types.Tuple) []*machine.Type {
	var all []*machine.Type
	for v := range tuple.Variables() {
		all = append(all, p.typeOf(v.Type()))
	}
	return all
}

// reprOf returns the representation that machine.Type.Repr describes.
func reprOf(t types.Type) reflect.Type {
	switch t := types.Default(t).Underlying().(type) {
	case *types.Basic:
		return basicReprs[t.Kind()]
	case *types.Interface:
		return machine.IfaceRepr
	case *types.Array:
		return reflect.ArrayOf(int(t.Len()), reprOf(t.Elem()))
	case *types.Slice:
		if containsItself(t, nil) {
			return machine.OpaqueSlice
		}
		return reflect.SliceOf(reprOf(t.Elem()))
	case *types.Struct:
		var fields []reflect.Type
		for field := range t.Fields() {
			fields = append(fields, reprOf(field.Type()))
		}
		return structOf(fields)
	default:
		return machine.PointerRepr
	}
}

func structOf(reprs []reflect.Type) reflect.Type {
	fields := make([]reflect.StructField, len(reprs))
	for i, repr := range reprs {
		fields[i] = reflect.StructField{Name: fieldName(i), Type: repr}
	}
	return reflect.StructOf(fields)
}

func fieldName(i int) string { return "F" + strconv.Itoa(i) }

// parts returns the types of the elements or of the fields of t.
func parts(t types.Type) []types.Type {
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return []types.Type{t.Elem()}
	case *types.Array:
		return []types.Type{t.Elem()}
	case *types.Struct:
		var all []types.Type
		for field := range t.Fields() {
			all = append(all, field.Type())
		}
		return all
	}
	return nil
}

// containsItself reports whether t, or a type inside it, contains itself, as type T
// []T does. outer holds the named types around t.
func containsItself(t types.Type, outer []types.Type) bool {
	if _, named := types.Unalias(t).(*types.Named); named {
		if slices.ContainsFunc(outer, func(o types.Type) bool { return types.Identical(o, t) }) {
			return true
		}
		outer = append(outer, t)
	}
	return slices.ContainsFunc(parts(t), func(part types.Type) bool { return containsItself(part, outer) })
}

// flat computes machine.Type.Flat.
func flat(t types.Type) bool {
	if !types.Comparable(t) || types.IsInterface(t) {
		return false
	}
	if t, ok := t.Underlying().(*types.Struct); ok {
		for field := range t.Fields() {
			if field.Name() == "_" {
				return false
			}
		}
	}
	return !slices.ContainsFunc(parts(t), func(part types.Type) bool { return !flat(part) })
}

// typeExpr returns the name of a representation in the core.
func (p *program) typeExpr(repr reflect.Type) expr {
	switch {
	case repr == machine.PointerRepr:
		return untypedPointer
	case repr.PkgPath() == "" && repr.Name() != "":
		return ident(repr.Name())
	}
	return p.export("T", repr)
}

// export gives yaegi a representation under a new name, unless it has one already.
func (p *program) export(prefix string, repr reflect.Type) expr {
	if p.reprs[repr] == nil {
		name := prefix + strconv.Itoa(len(p.reprs))
		p.reprs[repr], p.host[name] = reprExpr{ident(name), repr}, reflect.Zero(reflect.PointerTo(repr))
	}
	return p.reprs[repr]
}

// deref returns the variable at an untyped address.
func (p *program) deref(repr reflect.Type, address expr) expr {
	return unaryExpr{token.MUL, callExpr{p.export("P", reflect.PointerTo(repr)), address}}
}
