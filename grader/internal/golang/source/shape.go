package source

import (
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/value"
)

var errorType = types.Universe.Lookup("error").Type()

func typesOf(tuple *types.Tuple) []types.Type {
	var all []types.Type
	for v := range tuple.Variables() {
		all = append(all, v.Type())
	}
	return all
}

func deref(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

func (o *output) shapeOf(t types.Type) *value.Shape {
	name := types.TypeString(t, func(pkg *types.Package) string {
		if pkg == o.pkg.types {
			return ""
		}
		return pkg.Name()
	})
	if s := o.shapes[name]; s != nil {
		return s
	}
	s := &value.Shape{Kind: value.Opaque, Name: o.p.unmangle(name)}
	o.shapes[name] = s
	switch u := t.Underlying().(type) {
	case *types.Basic:
		if s.Kind = basicKind(u); s.Kind == value.Int || s.Kind == value.Uint || s.Kind == value.Float {
			s.Bits = 8 * int(types.SizesFor("gc", "amd64").Sizeof(u))
		}
	case *types.Slice:
		s.Kind, s.Len, s.Elem = value.List, -1, o.shapeOf(u.Elem())
	case *types.Array:
		s.Kind, s.Len, s.Elem = value.List, int(u.Len()), o.shapeOf(u.Elem())
	case *types.Map:
		s.Kind, s.Key, s.Elem = value.Map, o.shapeOf(u.Key()), o.shapeOf(u.Elem())
	case *types.Pointer:
		s.Kind, s.Elem = value.Pointer, o.shapeOf(u.Elem())
	case *types.Struct:
		if s.Kind = value.Struct; u.NumFields() > 0 {
			s.Kind = value.StructKind(u.Field(0).Pkg().Path(), u.Field(0).Name())
		}
		if s.Kind.OfLibrary() {
			break
		}
		for f := range u.Fields() {
			s.Sealed = s.Sealed || !f.Exported() && !o.p.isOwn(f.Pkg())
			s.Fields, s.Names = append(s.Fields, o.shapeOf(f.Type())), append(s.Names, o.p.unmangle(f.Name()))
		}
	case *types.Interface:
		if s.Kind = value.Any; types.Identical(t, errorType) {
			s.Kind = value.Error
		}
	}
	return s
}

func basicKind(t *types.Basic) value.Kind {
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return value.Bool
	case info&types.IsUnsigned != 0:
		return value.Uint
	case info&types.IsInteger != 0:
		return value.Int
	case info&types.IsFloat != 0:
		return value.Float
	case info&types.IsString != 0:
		return value.String
	}
	return value.Opaque
}

// A relation compares types part by part. It assumes that it holds for the
// pairs that it has met, which ends the walk of a recursive type.
type relation map[[2]types.Type]bool

func (r relation) assumes(a, b types.Type) bool {
	pair := [2]types.Type{a, b}
	met := r[pair]
	r[pair] = true
	return met || types.Identical(a, b)
}

// elemOf returns the type of a slice's or an array's items, and their number, -1 for a slice.
func elemOf(t types.Type) (elem types.Type, n int64) {
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return t.Elem(), -1
	case *types.Array:
		return t.Elem(), t.Len()
	}
	return nil, 0
}

// partsOf returns the types of the n parts of a struct or a list, or nil if it cannot have n.
func partsOf(t types.Type, n int) []types.Type {
	if elem, length := elemOf(t); elem != nil && (length < 0 || length == int64(n)) {
		return slices.Repeat([]types.Type{elem}, n)
	}
	var parts []types.Type
	if s, ok := t.Underlying().(*types.Struct); ok && s.NumFields() == n {
		for f := range s.Fields() {
			parts = append(parts, f.Type())
		}
	}
	return parts
}

// fieldwise applies holds to the fields of a struct and the parts of another type.
func fieldwise(s *types.Struct, other types.Type, holds func(a, b types.Type) bool) bool {
	n := s.NumFields()
	return slices.EqualFunc(partsOf(s, n), partsOf(other, n), holds)
}

// reordered reports whether two structs have a field of the same name in different places.
func reordered(a, b *types.Struct) bool {
	for i := range a.NumFields() {
		for j := range b.NumFields() {
			if name := Key(a.Field(i).Name()); i != j && name != "" && name == Key(b.Field(j).Name()) {
				return true
			}
		}
	}
	return false
}

// sameLayout reports whether a value of one type can be read in place as one
// of the other, and mean the same.
func sameLayout(a, b types.Type) bool { return relation{}.sameLayout(a, b) }

func (r relation) sameLayout(a, b types.Type) bool {
	a, b = a.Underlying(), b.Underlying()
	if r.assumes(a, b) {
		return true
	}
	switch a := a.(type) {
	case *types.Pointer:
		b, ok := b.(*types.Pointer)
		return ok && r.sameLayout(a.Elem(), b.Elem())
	case *types.Map:
		b, ok := b.(*types.Map)
		return ok && r.sameLayout(a.Key(), b.Key()) && r.sameLayout(a.Elem(), b.Elem())
	case *types.Struct:
		switch b := b.(type) {
		case *types.Struct:
			return a.NumFields() == b.NumFields() && !reordered(a, b) && fieldwise(a, b, r.sameLayout)
		case *types.Array:
			return b.Len() == int64(a.NumFields()) && fieldwise(a, b, r.sameLayout)
		}
	case *types.Slice, *types.Array:
		if _, ok := b.(*types.Struct); ok {
			return r.sameLayout(b, a)
		}
		x, m := elemOf(a)
		y, n := elemOf(b)
		return y != nil && m == n && r.sameLayout(x, y)
	}
	return false
}

// fits reports whether values of one type may convert by shape to the other.
func fits(a, b types.Type) bool { return relation{}.fits(a, b) }

func (r relation) fits(a, b types.Type) bool {
	if types.IsInterface(a) || types.IsInterface(b) {
		return types.Identical(a.Underlying(), b.Underlying()) || holdsByShape(a) || holdsByShape(b)
	}
	a, b = a.Underlying(), b.Underlying()
	if r.assumes(a, b) {
		return true
	}
	if deref(a) != a || deref(b) != b {
		return r.fits(deref(a), deref(b))
	}
	switch a := a.(type) {
	case *types.Basic:
		b, ok := b.(*types.Basic)
		return ok && a.Info()&types.IsNumeric != 0 && b.Info()&types.IsNumeric != 0
	case *types.Map:
		b, ok := b.(*types.Map)
		return ok && r.fits(a.Key(), b.Key()) && r.fits(a.Elem(), b.Elem())
	case *types.Struct:
		s, ok := b.(*types.Struct)
		return ok && a.NumFields() == s.NumFields() && reordered(a, s) || fieldwise(a, b, r.fits)
	case *types.Slice, *types.Array:
		if _, ok := b.(*types.Struct); ok {
			return r.fits(b, a)
		}
		x, m := elemOf(a)
		y, n := elemOf(b)
		return y != nil && (m == n || m < 0 || n < 0) && r.fits(x, y)
	}
	return false
}

// holdsByShape reports whether t is an interface that a value can enter by its shape alone: any, or error.
func holdsByShape(t types.Type) bool {
	i, ok := t.Underlying().(*types.Interface)
	return ok && (i.Empty() || types.Identical(t, errorType))
}

// allFit is fits for lists of parameters or results. Several values may stand for one struct or list.
func allFit(a, b []types.Type) bool {
	switch {
	case len(a) == 1 && len(b) > 1:
		a = partsOf(a[0], len(b))
	case len(b) == 1 && len(a) > 1:
		b = partsOf(b[0], len(a))
	}
	return slices.EqualFunc(a, b, fits)
}

// sharesMemory reports whether a copy of a value of type t can change the original.
func sharesMemory(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Slice, *types.Pointer, *types.Map:
		return true
	case *types.Array:
		return sharesMemory(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(partsOf(t, t.NumFields()), sharesMemory)
	}
	return false
}
