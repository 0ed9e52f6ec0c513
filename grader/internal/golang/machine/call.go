package machine

import (
	"go/token"
	"slices"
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

// Through returns the way into one of several functions that share their code: door tells it which.
func Through(door *Var, number int, shared *Code) func() {
	return func() {
		*door.int() = number
		shared.Run()
	}
}

func (m *Machine) call(f *Closure) {
	*m.Env.pointer() = unsafe.Pointer(f)
	m.callbacks++
	f.Code.Run()
	m.callbacks--
}

// Call calls the function value in Env or, given a name, that method of an interface:
// arguments -> results. The interface is the first argument.
func (m *Machine) Call(method string, at token.Pos) Op {
	callee := m.callee(method, at)
	return func() { m.call(callee()) }
}

// CallOrChoose is Call, except that the program itself is to call any function that is near.
// It sets choice to that one's number, from 1, or to 0 once it has called another.
func (m *Machine) CallOrChoose(method string, near []*Code, choice *Var, at token.Pos) Op {
	callee := m.callee(method, at)
	return func() {
		f := callee()
		i := slices.Index(near, f.Code) + 1
		if i == 0 {
			m.call(f)
		}
		*choice.int() = i
	}
}

// callee returns the function that finds what Call calls. It puts a method's receiver in its slot.
func (m *Machine) callee(method string, at token.Pos) func() *Closure {
	if method == "" {
		return func() *Closure { return m.closure(*m.Env.pointer(), at) }
	}
	in := m.slot(0, IfaceRepr)
	return func() *Closure { return m.bind(m.receiver(*in.iface(), at), method) }
}

func (m *Machine) closure(f unsafe.Pointer, at token.Pos) *Closure {
	if f == nil {
		m.nilDereference(at)
	}
	return (*Closure)(f)
}

func (m *Machine) receiver(x Iface, at token.Pos) Ref {
	if x.T == 0 {
		m.nilDereference(at)
	}
	return m.Unbox(x)
}

// bind puts a receiver in its slot, and returns its method.
func (m *Machine) bind(receiver Ref, method string) *Closure {
	m.pass(0, receiver)
	return receiver.Type.Method(method).Code
}

// pass puts an argument or a result in its slot.
func (m *Machine) pass(index int, value Ref) { m.Slot(index, value.Type).ref(value.Type).Set(value) }

// CallMethod calls a method that reach.Host lists, or a method that the program itself
// calls through an interface. It does not return if the method panics: see Catch.
func (m *Machine) CallMethod(receiver Ref, name string, args ...Ref) []Ref {
	for i, arg := range args {
		m.pass(i+1, arg)
	}
	m.call(m.bind(receiver, name))
	return m.results(receiver.Type.Method(name).Signature)
}

// CallFunc calls a function value. It does not return if the function panics.
func (m *Machine) CallFunc(f Ref, args []Ref) []Ref {
	for i, arg := range args {
		m.pass(i, arg)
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
