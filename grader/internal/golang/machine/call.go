package machine

import (
	"go/token"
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
	return m.results(receiver.Type.Method(name).Signature)
}

// CallFunc calls a function value. It does not return if the function panics.
func (m *Machine) CallFunc(f Ref, args []Ref) []Ref {
	for i, arg := range args {
		m.Slot(i, arg.Type).value.Set(arg.Value())
	}
	m.call(m.closure(f.Pointer(), token.NoPos))
	return m.results(f.Type)
}

// results copies what a function of that type has just returned.
func (m *Machine) results(signature *Type) (results []Ref) {
	for i, t := range signature.Results {
		results = append(results, m.Slot(i, t).ref(t).Clone())
	}
	return results
}
