// Package reflect is the library's reflect: it describes the machine's types and
// values, which the real one cannot see. The generator offers its exported names.
package reflect

import (
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// An rtype has the methods that the library's Type declares. It embeds a nil
// reflect.Type only so that it fits the real packages' fields of that type.
type rtype struct {
	reflect.Type
	m *machine.Machine
	t *machine.Type
}

// described holds the one rtype of each type, so that two can be compared.
type described map[*machine.Type]*rtype

// Describe returns t as a program's reflect.Type. Programs are not offered it.
func Describe(m *machine.Machine, t *machine.Type) reflect.Type {
	known := machine.State[described](m)
	if *known == nil {
		*known = described{}
	}
	if (*known)[t] == nil {
		(*known)[t] = &rtype{m: m, t: t}
	}
	return (*known)[t]
}

// TypeOf returns the type of what i holds, or nil.
func TypeOf(m *machine.Machine, i machine.Iface) reflect.Type {
	if i.T == 0 {
		return nil
	}
	return Describe(m, m.Unbox(i).Type)
}

func (r *rtype) Comparable() bool   { return r.t.Comparable }
func (r *rtype) Kind() reflect.Kind { return r.t.Kind }
func (r *rtype) PkgPath() string    { return r.t.Path }
func (r *rtype) Size() uintptr      { return r.t.Repr.Size() }
func (r *rtype) String() string     { return r.t.Name }

func (r *rtype) Name() string {
	switch {
	case r.t.Path != "":
		_, name, _ := strings.Cut(r.t.Name, ".")
		return name
	case r.t.Name == r.t.Kind.String() || r.t.Name == "error":
		return r.t.Name
	}
	return ""
}

// need declines a method that does not suit the type's kind.
func (r *rtype) need(method string, kinds ...reflect.Kind) {
	if !slices.Contains(kinds, r.t.Kind) {
		r.m.Decline("reflect.Type." + method)
	}
}

func (r *rtype) Bits() int {
	r.need("Bits", slices.Concat(signed, unsigned, floats, complexes)...)
	return r.t.Repr.Bits()
}

func (r *rtype) Elem() reflect.Type {
	r.need("Elem", reflect.Array, reflect.Chan, reflect.Map, reflect.Pointer, reflect.Slice)
	return Describe(r.m, r.t.Elem)
}

func (r *rtype) Key() reflect.Type {
	r.need("Key", reflect.Map)
	return Describe(r.m, r.t.Key)
}

func (r *rtype) Len() int {
	r.need("Len", reflect.Array)
	return r.t.Len
}

func (r *rtype) NumField() int {
	r.need("NumField", reflect.Struct)
	return len(r.t.Fields)
}

func (r *rtype) Field(i int) reflect.StructField {
	if i < 0 || i >= r.NumField() {
		r.m.PanicString("reflect: Field index out of bounds")
	}
	f := r.t.Fields[i]
	return reflect.StructField{
		Name: f.Name, PkgPath: f.Path, Type: Describe(r.m, f.Type), Tag: f.Tag,
		Offset: f.Offset, Index: []int{i}, Anonymous: f.Embedded,
	}
}

func (r *rtype) Fields() iter.Seq[reflect.StructField] {
	n := r.NumField()
	return func(yield func(reflect.StructField) bool) {
		for i := range n {
			if !yield(r.Field(i)) {
				return
			}
		}
	}
}

// FieldByName searches the embedded structs level by level. A name that comes twice on a level is not found.
func (r *rtype) FieldByName(name string) (reflect.StructField, bool) {
	r.need("FieldByName", reflect.Struct)
	seen := map[*machine.Type]bool{}
	for level := []reflect.StructField{{Type: r}}; len(level) > 0; {
		var found, next []reflect.StructField
		level = slices.DeleteFunc(level, func(f reflect.StructField) bool { return seen[embedded(f).t] })
		for _, outer := range level {
			holder := embedded(outer)
			seen[holder.t] = true
			for i := range holder.t.Fields {
				field := holder.Field(i)
				if field.Index = slices.Concat(outer.Index, field.Index); field.Name == name {
					found = append(found, field)
				} else if field.Anonymous {
					next = append(next, field)
				}
			}
		}
		if len(found) == 1 {
			return found[0], true
		}
		if level = next; found != nil {
			break
		}
	}
	return reflect.StructField{}, false
}

// embedded returns the type whose fields an embedded field brings.
func embedded(f reflect.StructField) *rtype {
	if f.Type.Kind() == reflect.Pointer {
		return f.Type.Elem().(*rtype)
	}
	return f.Type.(*rtype)
}

func (r *rtype) Implements(u reflect.Type) bool {
	iface, ours := u.(*rtype)
	if !ours || iface.t.Kind != reflect.Interface {
		r.m.Decline("reflect.Type.Implements")
	}
	return r.t.Implements(iface.t)
}
