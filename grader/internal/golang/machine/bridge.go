package machine

// Values cross between a program and the host's functions in four ways.
//
//   - Most have the same layout on both sides, and are shared. That includes the
//     real packages' structs, whose unexported fields the program cannot touch.
//   - A function is wrapped in one of the other side's.
//   - An interface is opened. A value of the host's is passed as itself, and comes
//     with a type of the program's (see foreign.go). A value of the program's is
//     passed as an adapter (see object.go), and comes back as itself.
//   - A struct with an exported function or interface is copied, even behind a
//     pointer, and so is a slice of things that are not shared. The host must not
//     keep such a pointer. An argument is copied back when the call returns.

import (
	"go/token"
	"reflect"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// bridge is what the machine has learnt of the host's types. It holds for every case.
type bridge struct {
	shared   map[typePair]bool
	imported map[reflect.Type]*Type // the type that a value of the host's has in an interface
	foreign  map[reflect.Type]*Type
}

type typePair struct {
	ours *Type
	host reflect.Type
}

// Decline ends the case over something that the library cannot do as Go does. It does not return.
func (m *Machine) Decline(what string) {
	m.End(protocol.Declined, lang.T("this use of %s", "cet usage de %s", what))
}

// shares reports whether the host can use the memory of a t as its own type.
func (m *Machine) shares(t *Type, host reflect.Type) bool {
	switch t.Kind {
	case reflect.Interface:
		return host == IfaceRepr
	case reflect.Func:
		return false
	case reflect.Pointer, reflect.Slice:
		return host.Kind() != t.Kind || m.shares(t.Elem, host.Elem())
	case reflect.Struct:
		return host.Kind() != t.Kind || host.NumField() != len(t.Fields) || m.sharesFields(t, host)
	}
	return true
}

func (m *Machine) sharesFields(t *Type, host reflect.Type) bool {
	pair := typePair{t, host}
	if shared, known := m.shared[pair]; known {
		return shared
	}
	m.shared[pair] = true // for a type that points to itself
	for i, field := range t.Fields {
		if field.Exported && !m.shares(field.Type, host.Field(i).Type) {
			m.shared[pair] = false
		}
	}
	return m.shared[pair]
}

// as returns r's memory under a host type of the same layout.
func (r Ref) as(host reflect.Type) reflect.Value {
	if host.Size() != r.Type.Repr.Size() {
		panic("reflect: " + host.String() + " cannot stand for " + r.Type.Name)
	}
	return reflect.NewAt(host, r.Ptr).Elem()
}

// hostField returns a field of an addressable struct, which can be set even if it is unexported.
func hostField(v reflect.Value, i int) reflect.Value {
	return reflect.NewAt(v.Field(i).Type(), v.Field(i).Addr().UnsafePointer()).Elem()
}

// toHost returns r as a value of the host's type.
func (m *Machine) toHost(r Ref, host reflect.Type) reflect.Value {
	if m.shares(r.Type, host) {
		return r.as(host)
	}
	out := reflect.New(host).Elem()
	switch kind := r.Type.Kind; {
	case kind == reflect.Struct:
		for i, field := range r.Type.Fields {
			if to := hostField(out, i); field.Exported {
				to.Set(m.toHost(r.Field(i), to.Type()))
			} else {
				to.Set(r.Field(i).as(to.Type()))
			}
		}
	case r.IsNil():
	case kind == reflect.Interface:
		out.Set(reflect.ValueOf(m.Export(r.Iface(), host)))
	case kind == reflect.Func:
		out.Set(m.hostFunc((*Closure)(r.Pointer()), r.Type, host))
	case kind == reflect.Pointer:
		m.nest(token.NoPos)
		defer m.unnest()
		out.Set(m.toHost(r.Elem(), host.Elem()).Addr())
	default:
		out.Set(reflect.MakeSlice(host, r.Len(), r.Len()))
		for i := range r.Len() {
			out.Index(i).Set(m.toHost(r.Index(i), host.Elem()))
		}
	}
	return out
}

func (m *Machine) hostFunc(f *Closure, t *Type, host reflect.Type) reflect.Value {
	if callback, ok := m.directCallback(f, host); ok {
		return callback
	}
	return reflect.MakeFunc(host, func(in []reflect.Value) []reflect.Value {
		m.Spend(0) // The host's loop may be the only one.
		for i, arg := range in {
			m.FromHost(m.Slot(i, t.Params[i]).ref(t.Params[i]), arg)
		}
		m.call(f)
		out := make([]reflect.Value, host.NumOut())
		for i, result := range t.Results {
			out[i] = m.toHost(m.Slot(i, result).ref(result), host.Out(i))
		}
		return out
	})
}

// FromHost sets dst to a value of the host's.
func (m *Machine) FromHost(dst Ref, v reflect.Value) {
	switch t := dst.Type; {
	case m.shares(t, v.Type()):
		dst.as(v.Type()).Set(v)
	case t.Kind == reflect.Struct:
		from := reflect.New(v.Type()).Elem()
		from.Set(v)
		for i, field := range t.Fields {
			if part := hostField(from, i); field.Exported {
				m.FromHost(dst.Field(i), part)
			} else {
				dst.Field(i).as(part.Type()).Set(part)
			}
		}
	case v.IsNil():
		dst.Value().SetZero()
	case t.Kind == reflect.Interface:
		*(*Iface)(dst.Ptr) = m.Import(v.Interface())
	case t.Kind == reflect.Func:
		*(**Closure)(dst.Ptr) = &Closure{&Code{Run: m.Native(reflect.ValueOf(v.Interface()), nil, t.Params, t.Results)}}
	case t.Kind == reflect.Pointer:
		elem := NewRef(t.Elem)
		m.FromHost(elem, v.Elem())
		*(*unsafe.Pointer)(dst.Ptr) = elem.Ptr
	default:
		dst.makeSlice(v.Len(), v.Len())
		for i := range v.Len() {
			m.FromHost(dst.Index(i), v.Index(i))
		}
	}
}

// Import returns a value of the host's in an interface of the program's.
func (m *Machine) Import(v any) Iface {
	switch v := v.(type) {
	case nil:
		return Iface{}
	case Iface:
		return v
	case interface{ object() Object }:
		return v.object().x
	}
	value := reflect.ValueOf(v)
	if value.Kind() == reflect.Pointer {
		if original, copied := m.originals[v]; copied {
			return original
		}
	}
	held := NewRef(m.importType(value.Type()))
	m.FromHost(held, value)
	return Iface{held.Type.ID, held.Ptr}
}

// Export returns what x holds, which is not nil, as a value of one of the host's interfaces.
func (m *Machine) Export(x Iface, iface reflect.Type) any {
	v := m.Library.Adapt(Object{m, x}, iface)
	if v == nil {
		m.Decline(iface.String())
	}
	return v
}
