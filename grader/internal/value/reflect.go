package value

import (
	"fmt"
	"reflect"
	"strings"
)

var errorType = reflect.TypeFor[error]()

// ShapeOf returns the shape of a compiled type.
func ShapeOf(t reflect.Type) *Shape { return shapeOf(t, map[reflect.Type]*Shape{}) }

// SignatureOf returns the signature of a compiled function type.
func SignatureOf(t reflect.Type) Signature {
	s, seen := Signature{Variadic: t.IsVariadic()}, map[reflect.Type]*Shape{}
	for param := range t.Ins() {
		s.Params = append(s.Params, shapeOf(param, seen))
	}
	for result := range t.Outs() {
		s.Results = append(s.Results, shapeOf(result, seen))
	}
	return s
}

func shapeOf(t reflect.Type, seen map[reflect.Type]*Shape) *Shape {
	if s := seen[t]; s != nil {
		return s
	}
	s := &Shape{Kind: Opaque, Name: typeName(t)}
	seen[t] = s
	switch t.Kind() {
	case reflect.Bool:
		s.Kind = Bool
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		s.Kind, s.Bits = Int, t.Bits()
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		s.Kind, s.Bits = Uint, t.Bits()
	case reflect.Float32, reflect.Float64:
		s.Kind, s.Bits = Float, t.Bits()
	case reflect.String:
		s.Kind = String
	case reflect.Slice:
		s.Kind, s.Len = List, -1
		s.Elem = shapeOf(t.Elem(), seen)
	case reflect.Array:
		s.Kind, s.Len = List, t.Len()
		s.Elem = shapeOf(t.Elem(), seen)
	case reflect.Map:
		s.Kind, s.Key, s.Elem = Map, shapeOf(t.Key(), seen), shapeOf(t.Elem(), seen)
	case reflect.Pointer:
		s.Kind, s.Elem = Pointer, shapeOf(t.Elem(), seen)
	case reflect.Struct:
		if s.Kind = structKind(t); s.Kind != Struct {
			break
		}
		for field := range t.Fields() {
			s.Fields = append(s.Fields, shapeOf(field.Type, seen))
			s.Names = append(s.Names, field.Name)
		}
	case reflect.Interface:
		s.Kind = Any
		if t == errorType {
			s.Kind = Error
		}
	}
	return s
}

// typeName writes t as the package that declares it would.
func typeName(t reflect.Type) string {
	if t.Name() != "" {
		return strings.ReplaceAll(t.Name(), t.PkgPath()+".", "")
	}
	switch t.Kind() {
	case reflect.Slice:
		return "[]" + typeName(t.Elem())
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), typeName(t.Elem()))
	case reflect.Map:
		return fmt.Sprintf("map[%s]%s", typeName(t.Key()), typeName(t.Elem()))
	case reflect.Pointer:
		return "*" + typeName(t.Elem())
	case reflect.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name+" "+typeName(field.Type))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	default:
		return strings.ReplaceAll(t.String(), "interface {}", "any")
	}
}

// Read copies a variable, unexported fields included. Its only error is ErrTooLarge.
func Read(src reflect.Value) (Value, error) {
	t, err := ReadAll([]reflect.Value{src})
	if err != nil {
		return Value{}, err
	}
	return t[0], nil
}

// ReadAll is Read for a call's arguments or results, which share the limits.
func ReadAll(src []reflect.Value) (Tuple, error) {
	r := reader{names: map[reflect.Type][]string{}}
	t := r.items(len(src), 0, func(i int) reflect.Value { return src[i] })
	if r.tooLarge {
		return nil, ErrTooLarge
	}
	return t, nil
}

type reader struct {
	allowance
	names    map[reflect.Type][]string
	tooLarge bool
}

func (r *reader) items(n, depth int, item func(int) reflect.Value) []Value {
	if n == 0 {
		return nil
	}
	if depth > MaxDepth || !r.spend(n, 0) {
		r.tooLarge = true
		return nil
	}
	items := make([]Value, n)
	for i := 0; i < n && !r.tooLarge; i++ {
		items[i] = r.value(item(i), depth)
	}
	return items
}

func (r *reader) text(kind Kind, s string) Value {
	r.tooLarge = r.tooLarge || !r.spend(0, len(s))
	return Value{Kind: kind, Text: s}
}

func (r *reader) value(src reflect.Value, depth int) Value {
	for hops := 0; src.Kind() == reflect.Pointer || src.Kind() == reflect.Interface; hops++ {
		switch {
		case hops > maxIndirections:
			r.tooLarge = true
			return Value{}
		case src.Type() == errorType && !src.IsNil():
			return r.text(Error, fmt.Sprint(src)) // fmt survives an Error method that panics
		}
		src = src.Elem()
	}
	switch kind := src.Kind(); {
	case kind == reflect.Invalid:
		return Value{}
	case kind == reflect.Bool:
		return OfBool(src.Bool())
	case src.CanInt():
		return Value{Kind: Int, Int: src.Int()}
	case src.CanUint():
		return OfUint(src.Uint())
	case src.CanFloat():
		return Value{Kind: Float, Float: src.Float()}
	case kind == reflect.String:
		return r.text(String, src.String())
	case kind == reflect.Slice || kind == reflect.Array:
		return Value{Kind: List, Null: kind == reflect.Slice && src.IsNil(), Items: r.items(src.Len(), depth+1, src.Index)}
	case kind == reflect.Map:
		return Value{Kind: Map, Null: src.IsNil(), Items: r.entries(src, depth+1)}
	case kind == reflect.Struct:
		src = addressable(src)
		if kind := structKind(src.Type()); kind != Struct && src.CanAddr() {
			return r.library(kind, src.Addr().UnsafePointer())
		}
		field := func(i int) reflect.Value { return exposed(src.Field(i)) }
		return Value{Kind: Struct, Names: r.fieldNames(src.Type()), Items: r.items(src.NumField(), depth+1, field)}
	default:
		return r.text(Opaque, typeName(src.Type()))
	}
}

func (r *reader) entries(src reflect.Value, depth int) []Value {
	entry := src.MapRange()
	items := r.items(2*src.Len(), depth, func(i int) reflect.Value {
		if i%2 == 1 {
			return entry.Value()
		}
		entry.Next()
		return entry.Key()
	})
	if r.tooLarge {
		return nil
	}
	return sortedEntries(items)
}

func (r *reader) fieldNames(t reflect.Type) []string {
	names, known := r.names[t]
	if !known {
		for field := range t.Fields() {
			names = append(names, field.Name)
		}
		r.names[t] = names
	}
	return names
}

// addressable returns src, or a copy of it that has an address.
func addressable(src reflect.Value) reflect.Value {
	if src.CanAddr() || !src.CanInterface() {
		return src
	}
	copied := reflect.New(src.Type()).Elem()
	copied.Set(src)
	return copied
}

// exposed lifts the restrictions on an unexported field, if it has an address.
func exposed(field reflect.Value) reflect.Value {
	if field.CanSet() || !field.CanAddr() {
		return field
	}
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}
