package machine

import (
	"fmt"
	"go/token"
	"reflect"
	"runtime"
	"strings"
	"unsafe"
)

// A Closure is what a function value points to. The captured variables, if
// any, follow it in memory, and the callee finds them through Machine.Env.
type Closure struct {
	Code *Code
}

// Code is the body of a function. For an interpreted one, Run is set on loading.
type Code struct {
	Run    func()
	Layout *Type // of its closures, if it is interpreted and used as a value
}

func (m *Machine) call(f *Closure) {
	*m.Env.pointer() = unsafe.Pointer(f)
	m.callbacks++
	f.Code.Run()
	m.callbacks--
}

// Call calls the function value in Env.
func (m *Machine) Call(at token.Pos) Op {
	return func() { m.call(m.closure(*m.Env.pointer(), at)) }
}

func (m *Machine) closure(f unsafe.Pointer, at token.Pos) *Closure {
	if f == nil {
		m.nilDereference(at)
	}
	return (*Closure)(f)
}

// Invoke calls a method through an interface: interface, arguments -> results.
func (m *Machine) Invoke(name string, at token.Pos) Op {
	in := m.slot(0, IfaceRepr)
	return func() { m.invoke(m.receiver(*in.iface(), at), name) }
}

func (m *Machine) receiver(x Iface, at token.Pos) Ref {
	if x.T == 0 {
		m.nilDereference(at)
	}
	return m.Unbox(x)
}

func (m *Machine) invoke(receiver Ref, name string) {
	m.Slot(0, receiver.Type).value.Set(receiver.Value())
	m.call(receiver.Type.Method(name).Code)
}

// CallMethod calls a method that reach.Host lists, or a method that the program itself
// calls through an interface. It does not return if the method panics: see Catch.
func (m *Machine) CallMethod(receiver Ref, name string, args ...Ref) []Ref {
	for i, arg := range args {
		m.Slot(i+1, arg.Type).value.Set(arg.Value())
	}
	m.invoke(receiver, name)
	var results []Ref
	for i, t := range receiver.Type.Method(name).Signature.Results {
		results = append(results, m.Slot(i, t).ref(t).Clone())
	}
	return results
}

// Native binds a host function to a declaration that has no body. The function
// may take the Machine first. Its other parameters and its results must have
// the memory layout of the declared ones, but for function parameters, which
// become real Go functions.
func (m *Machine) Native(host reflect.Value, params, results []*Type) Op {
	signature := host.Type()
	var self []reflect.Value
	if signature.NumIn() > 0 && signature.In(0) == reflect.TypeOf(m) {
		self = []reflect.Value{reflect.ValueOf(m)}
	}
	call := host.Call
	if signature.IsVariadic() {
		call = host.CallSlice
	}
	return func() {
		in := append(make([]reflect.Value, 0, signature.NumIn()), self...)
		for i, t := range params {
			in = append(in, m.toHost(i, t, signature.In(len(in))))
			m.Charge(m.Slot(i, t).ref(t).bytes() / argumentDivisor)
		}
		defer m.passPanicOn(m.callbacks, self == nil)
		for i, out := range call(in) {
			m.view(i, results[i], out.Type()).Set(out)
			m.noteAllocation(m.Slot(i, results[i]).ref(results[i]).bytes(), 0, token.NoPos)
		}
	}
}

// view returns a slot under a host type of the same layout.
func (m *Machine) view(index int, t *Type, host reflect.Type) reflect.Value {
	if host.Size() != t.Repr.Size() {
		panic(fmt.Errorf("machine: %s cannot stand for %s", host, t.Name))
	}
	return reflect.NewAt(host, m.Slot(index, t).ptr).Elem()
}

func (m *Machine) toHost(index int, t *Type, host reflect.Type) reflect.Value {
	if host.Kind() != reflect.Func {
		return m.view(index, t, host)
	}
	f := *m.Slot(index, t).pointer()
	return reflect.MakeFunc(host, func(in []reflect.Value) []reflect.Value {
		for i, arg := range in {
			m.view(i, t.Params[i], arg.Type()).Set(arg)
		}
		m.call(m.closure(f, token.NoPos))
		out := make([]reflect.Value, host.NumOut())
		for i := range out {
			out[i] = m.view(i, t.Results[i], host.Out(i))
		}
		return out
	})
}

// A native is charged the size of its arguments divided by argumentDivisor, because
// many natives, like strings.Index, read only the beginning of them.
const argumentDivisor = 16

// bytes returns the size of a string's text or of a slice's elements.
func (r Ref) bytes() int {
	switch r.Type.Kind {
	case reflect.String:
		return r.Len()
	case reflect.Slice:
		return r.Len() * r.Type.Elem.Size()
	}
	return 0
}

// passPanicOn makes the program panic when a native does, as strings.Repeat does on a
// negative count. Two kinds of panic are faults of ours instead: one that comes out of
// a callback, and a run-time error in a native that we wrote.
func (m *Machine) passPanicOn(callbacks int, library bool) {
	switch fault := recover().(type) {
	case nil:
	case string:
		if callbacks != m.callbacks || strings.HasPrefix(fault, "reflect") {
			panic(fault)
		}
		m.PanicString(fault)
	case runtime.Error:
		if callbacks != m.callbacks || !library {
			panic(fault)
		}
		m.raiseError(m.runtime.general, fault.Error(), token.NoPos)
	default:
		panic(fault)
	}
}
