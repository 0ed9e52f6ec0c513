package machine

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/value"
)

// A Type is a type of the student's program.
type Type struct {
	ID   int // from 1; what an interface holds in place of the type
	Kind reflect.Kind
	Name string // as %T prints it

	// Repr is the type that the interpreter sees, which has the same size and the
	// same pointers, but no name, no method and no cycle. A pointer, a map, a
	// channel or a function is an unsafe.Pointer, an interface is an Iface, and
	// the fields of a struct are F0, F1... A slice of a type that contains itself
	// is an OpaqueSlice.
	Repr reflect.Type

	// Host is the type that the real package declares, if this one stands for it.
	Host reflect.Type
	// Path is the import path of the package that declares the type, if one does.
	Path string

	// PointerTo is the type of a pointer to this one. It is set only if that has methods,
	// and the program has a native that takes addresses. See also Machine.PointerTo.
	PointerTo *Type

	Elem, Key       *Type
	Len             int // of an array
	Fields          []Field
	Params, Results []*Type // of a function
	Variadic        bool

	// Methods lists, in order, the methods that an interface requires. For another
	// type it is filled in only if its values can be reached through an interface.
	Methods []Method

	Comparable bool
	// Flat says that comparing two representations with == gives Go's answer.
	// That is so for a comparable type with no interface and no blank field in it.
	Flat bool

	layout layout
	slots  []*Var // the cache of Machine.Slot
	shape  *value.Shape
}

// A Field is a field of a struct.
type Field struct {
	Name     string
	Type     *Type
	Path     string // the import path of an unexported field's package
	Tag      reflect.StructTag
	Offset   uintptr
	Exported bool
	Embedded bool
}

// A Method belongs to a method set. It takes its receiver as first argument.
type Method struct {
	Name      string
	Signature *Type    // without the receiver
	Code      *Closure // nil if nothing can call it
}

// The representations that stand for several types.
var (
	PointerRepr = reflect.TypeFor[unsafe.Pointer]()
	IfaceRepr   = reflect.TypeFor[Iface]()
	OpaqueSlice = reflect.TypeFor[[]struct{}]()
)

// AddType numbers t and returns it.
func (m *Machine) AddType(t *Type) *Type {
	t.ID, t.layout = len(m.types), layoutOf(t.Repr)
	m.types = append(m.types, t)
	return t
}

// TypeNamed returns the program's first type of that name, or nil.
func (m *Machine) TypeNamed(name string) *Type {
	for _, t := range m.types[1:] {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// PointerTo returns the type of a pointer to t, which it adds if the program has none.
func (m *Machine) PointerTo(t *Type) *Type {
	if t.PointerTo != nil {
		return t.PointerTo
	}
	if m.pointers[t] == nil {
		i := slices.IndexFunc(m.types[1:], func(p *Type) bool { return p.Kind == reflect.Pointer && p.Elem == t && p.Path == "" })
		if i < 0 {
			i = m.AddType(&Type{Kind: reflect.Pointer, Name: "*" + t.Name, Repr: PointerRepr, Elem: t, Comparable: true, Flat: true}).ID - 1
		}
		m.pointers[t] = m.types[1:][i]
	}
	return m.pointers[t]
}

// Size returns the size of a value in bytes.
func (t *Type) Size() int { return int(t.layout.size) }

// Method returns the method of that name, or nil.
func (t *Type) Method(name string) *Method {
	for i := range t.Methods {
		if t.Methods[i].Name == name {
			return &t.Methods[i]
		}
	}
	return nil
}

// HasMethod reports whether t has a method such as ("String", "func() string").
func (t *Type) HasMethod(name, signature string) bool {
	method := t.Method(name)
	return method != nil && method.Signature.Name == signature
}

// Implements reports whether t has every method of the interface.
func (t *Type) Implements(iface *Type) bool { return t.missingMethod(iface) == "" }

func (t *Type) missingMethod(iface *Type) string {
	for _, want := range iface.Methods {
		if !t.HasMethod(want.Name, want.Signature.Name) {
			return want.Name
		}
	}
	return ""
}
