package machine

import (
	"go/token"
	"reflect"
)

// An Object is a value of the program's in the hands of the host. An adapter embeds
// one, and has for each method of its interface one that goes through Call.
type Object struct {
	m *Machine
	x Iface
}

// Object returns what x holds, which is not nil.
func (m *Machine) Object(x Iface) Object { return Object{m, x} }

func (o Object) object() Object { return o }

// HostType returns the host's type that the value's own stands for, or nil.
func (o Object) HostType() reflect.Type { return o.m.Unbox(o.x).Type.Host }

// HostValue returns the value under its HostType.
func (o Object) HostValue() any {
	held := o.m.Unbox(o.x)
	v := o.m.toHost(held, held.Type.Host).Interface()
	if held.Type.Kind == reflect.Pointer && !o.m.shares(held.Type, held.Type.Host) {
		if o.m.originals == nil {
			o.m.originals = map[any]Iface{}
		}
		o.m.originals[v] = o.x
	}
	return v
}

// Satisfies reports whether the value has the methods of one of the host's interfaces.
func (o Object) Satisfies(iface reflect.Type) bool {
	for method := range iface.Methods() {
		if !o.m.Unbox(o.x).Type.HasMethod(method.Name, method.Type.String()) {
			return false
		}
	}
	return true
}

// Equals reports whether the value is comparable, and equal to one of the host's.
func (o Object) Equals(v any) bool {
	a, b := o.m.Unbox(o.x), o.m.Unbox(o.m.Import(v))
	return a.Type == b.Type && a.Type.Comparable && o.m.Equal(a, b)
}

// Call calls a method, given pointers to its arguments and then to its results. If the
// method panics or passes a limit, Call does not return: the host's deferred calls run,
// and have nothing to recover.
func (o Object) Call(name string, pointers ...any) {
	m, receiver := o.m, o.m.Unbox(o.x)
	method := receiver.Type.Method(name)
	if method == nil || method.Code == nil {
		m.Decline(receiver.Type.Name + "." + name)
	}
	m.Spend(1)
	m.nest(token.NoPos)
	defer m.unnest()
	params, results, size := method.Signature.Params, method.Signature.Results, 0
	for i, t := range params {
		arg := m.Slot(i+1, t).ref(t)
		m.FromHost(arg, reflect.ValueOf(pointers[i]).Elem())
		size += arg.bytes()
	}
	m.call(m.bind(receiver, name))
	for i, t := range results {
		result := reflect.ValueOf(pointers[len(params)+i]).Elem()
		result.Set(m.toHost(m.Slot(i, t).ref(t), result.Type()))
	}
	if tellsCount(params, results) { // The host may keep all that it reads.
		m.Allocate(min(max(*pointers[len(params)].(*int), 0), size))
	}
}
