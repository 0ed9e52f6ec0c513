package machine

// This file converts between the memory of a running program and package value.

import (
	"go/token"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// Args returns the case's arguments.
func (m *Machine) Args() value.Tuple { return m.job.Args }

// Return reads the case's results, as its caller would. That is a race if a goroutine may still write them.
func (m *Machine) Return(results ...Ref) {
	m.outcome.Results = m.readAs(&Use{Pos: Elsewhere, result: true}, results)
}

// Shape returns the shape of the type's values.
func (t *Type) Shape() *value.Shape {
	if t.shape != nil {
		return t.shape
	}
	s := &value.Shape{Name: strings.ReplaceAll(t.Name, "main.", "")}
	t.shape = s
	switch t.Kind {
	case reflect.Pointer:
		s.Kind, s.Elem = value.Pointer, t.Elem.Shape()
	case reflect.Slice:
		s.Kind, s.Len, s.Elem = value.List, -1, t.Elem.Shape()
	case reflect.Array:
		s.Kind, s.Len, s.Elem = value.List, t.Len, t.Elem.Shape()
	case reflect.Map:
		s.Kind, s.Key, s.Elem = value.Map, t.Key.Shape(), t.Elem.Shape()
	case reflect.Struct:
		if s.Kind = value.Struct; len(t.Fields) > 0 {
			s.Kind = value.StructKind(t.Fields[0].Path, t.Fields[0].Name)
		}
		if s.Kind.OfLibrary() {
			break
		}
		for _, field := range t.Fields {
			s.Fields, s.Names = append(s.Fields, field.Type.Shape()), append(s.Names, field.Name)
		}
	case reflect.Interface:
		if s.Kind = value.Any; t.Name == "error" {
			s.Kind = value.Error
		}
	case reflect.Func, reflect.Chan:
		s.Kind = value.Opaque
	default:
		basic := value.ShapeOf(t.Repr)
		s.Kind, s.Bits = basic.Kind, basic.Bits
	}
	return s
}

// itemsAtOnce bounds the room that is made for a list before it is read, since it may contain itself.
const itemsAtOnce = 64

// A reader copies values out, within the limits of package value.
type reader struct {
	m           *Machine
	nodes, text int
	use         *Use // if set, what is read is shown to the race detector
}

// Read copies values out, and ends the case if they are too large.
func (m *Machine) Read(refs ...Ref) value.Tuple { return m.readAs(nil, refs) }

func (m *Machine) readAs(use *Use, refs []Ref) value.Tuple {
	r := reader{m: m, use: use}
	all := make(value.Tuple, len(refs))
	for i, ref := range refs {
		all[i] = r.read(ref, 0)
	}
	if r.full() {
		*m.Line.int() = 0 // no one line is to blame
		m.End(protocol.AnswerTooLarge, lang.Text{})
	}
	return all
}

func (r *reader) full() bool { return r.nodes > value.MaxNodes || r.text > value.MaxText }

func (r *reader) read(ref Ref, depth int) value.Value {
	AtDepth(depth)
	if r.nodes++; depth > value.MaxDepth {
		r.nodes += value.MaxNodes
	}
	if r.full() {
		return value.Value{}
	}
	if use := r.use; use != nil && r.m.Watching() {
		if guardsItself(ref.Type) {
			r.use = nil
			defer func() { r.use = use }()
		} else {
			r.m.TouchContents(ref, use)
		}
	}
	switch shape := ref.Type.Shape(); shape.Kind {
	case value.Pointer, value.Any, value.Error:
		return r.follow(ref, depth)
	case value.List, value.Struct, value.Map:
		null := (shape.Kind == value.Map || shape.Len < 0) && ref.IsNil()
		return value.Value{Kind: shape.Kind, Items: r.items(ref, depth+1), Names: shape.Names, Null: null}
	case value.Opaque:
		return value.Value{Kind: value.Opaque, Text: shape.Name}
	default:
		v, err := value.Read(ref.leaf())
		r.nodes += len(v.Items)
		if r.text += len(v.Text); err != nil {
			r.text += value.MaxText + 1
		}
		return v
	}
}

// guardsItself reports whether t is, or leads at once to, a struct that has a lock or a channel. A caller would not read it directly.
func guardsItself(t *Type) bool {
	if t.Kind == reflect.Pointer || t.Kind == reflect.Slice {
		t = t.Elem
	}
	return t.Kind == reflect.Chan || strings.HasPrefix(t.Path, "sync") || slices.ContainsFunc(t.Fields, func(f Field) bool {
		part := f.Type
		if part.Kind == reflect.Pointer {
			return strings.HasPrefix(part.Elem.Path, "sync")
		}
		return part.Kind != reflect.Slice && guardsItself(part)
	})
}

func (r *reader) follow(ref Ref, depth int) value.Value {
	switch {
	case ref.IsNil():
		return value.Value{}
	case ref.Type.Kind == reflect.Pointer:
		return r.read(ref.Elem(), depth+1)
	case ref.Type.Shape().Kind == value.Any:
		return r.read(r.m.Unbox(ref.Iface()), depth+1)
	}
	held := r.m.Unbox(ref.Iface())
	text := held.Type.Name // used if the Error method panics
	r.m.Catch(func() { text = r.m.CallMethod(held, "Error")[0].Value().String() })
	r.text += len(text)
	return value.Value{Kind: value.Error, Text: text}
}

func (r *reader) items(ref Ref, depth int) []value.Value {
	var items []value.Value
	switch ref.Type.Kind {
	case reflect.Struct:
		for i := range ref.Type.Fields {
			items = append(items, r.read(ref.Field(i), depth))
		}
	case reflect.Map:
		for key, elem := range ref.Entries() {
			if items = append(items, r.read(key, depth), r.read(elem, depth)); r.full() {
				break
			}
		}
	default:
		if ref.Len() > value.MaxNodes {
			r.nodes += value.MaxNodes
		}
		items = slices.Grow(items, min(ref.Len(), itemsAtOnce))
		for i := 0; i < ref.Len() && !r.full(); i++ {
			items = append(items, r.read(ref.Index(i), depth))
		}
	}
	return items
}

// itemSize is about what an item of a table takes, in bytes.
const itemSize = 8

// Fill makes the value of a literal that holds only constants: nothing -> value.
func (m *Machine) Fill(t *Type, v value.Value, items int, at token.Pos) Op {
	out := m.Slot(0, t)
	return func() {
		m.allocate(t.Size()+items*itemSize, at)
		out.value.SetZero()
		m.Store(out.ref(t), v)
	}
}

// Store sets dst to v, which must have been fitted to its shape. Like
// value.Store, it writes in place where dst has room.
func (m *Machine) Store(dst Ref, v value.Value) {
	t := dst.Type
	switch shape := t.Shape(); {
	case v.Kind == value.Nil || shape.Kind == value.Opaque || v.Null && shape.Kind == v.Kind:
		dst.Value().SetZero()
	case shape.Kind == value.Pointer:
		if dst.IsNil() {
			*(*unsafe.Pointer)(dst.Ptr) = NewRef(t.Elem).Ptr
		}
		m.Store(dst.Elem(), v)
	case shape.Kind == value.Any || shape.Kind == value.Error:
		v = v.Boxed()
		held := NewRef(m.defaultType(v))
		if v.Kind == value.Error {
			v.Kind = value.String
		}
		m.Store(held, v)
		*(*Iface)(dst.Ptr) = Iface{held.Type.ID, held.Ptr}
	case shape.Kind == value.Map:
		m.storeMap(dst, v.Items)
	case shape.Kind == value.Struct:
		for i, item := range v.Items {
			m.Store(dst.Field(i), item)
		}
	case shape.Kind == value.List:
		if n := len(v.Items); t.Kind == reflect.Slice && (dst.IsNil() || dst.Len() != n) {
			dst.makeSlice(n, n)
		}
		for i, item := range v.Items {
			m.Store(dst.Index(i), item)
		}
	default:
		value.Store(dst.leaf(), v)
	}
}

// leaf returns a variable that package value takes whole: one of a basic type, a big number or a time.
func (r Ref) leaf() reflect.Value {
	if kind := r.Type.Shape().Kind; kind.OfLibrary() {
		return kind.At(r.Ptr)
	}
	return r.Value()
}

func (m *Machine) storeMap(dst Ref, items []value.Value) {
	if dst.IsNil() {
		*(*unsafe.Pointer)(dst.Ptr) = unsafe.Pointer(new(table))
	}
	entries := (*table)(dst.Pointer())
	entries.clear()
	for i := 0; i < len(items); i += 2 {
		key, elem := NewRef(dst.Type.Key), NewRef(dst.Type.Elem)
		m.Store(key, items[i])
		m.Store(elem, items[i+1])
		m.update(entries, key, elem, token.NoPos)
	}
}

// defaultType returns the type that v is given when it is stored in an interface.
func (m *Machine) defaultType(v value.Value) *Type {
	if v.Kind == value.Error {
		return m.runtime.plain
	}
	return m.TypeNamed(map[value.Kind]string{
		value.Bool: "bool", value.Int: "int", value.Uint: "uint64", value.Float: "float64",
		value.String: "string", value.Opaque: "string",
		value.List: "[]interface {}", value.Struct: "[]interface {}", value.Map: "map[interface {}]interface {}",
	}[v.Kind])
}

// Observe records what a call did to its arguments, and the causes of its error.
func (m *Machine) Observe(causes Ref, args []Ref) {
	var texts []string
	for _, item := range m.Read(causes)[0].Items {
		texts = append(texts, item.Text)
	}
	m.outcome.Observed = protocol.Observe(m.Args(), texts, len(args), func(i int) (value.Value, bool) {
		r := reader{m: m}
		after := r.read(args[i], 0)
		return after, !r.full()
	})
}
