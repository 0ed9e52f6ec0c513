package machine

// A panic is stored in the machine, and runtime.Goexit then ends the goroutine.
// The body of a function that defers runs on a goroutine of its own, so the panic
// stops there, and CallWithDefers runs the deferred calls. If none recovers, it
// ends its own goroutine in turn.
//
// Most functions defer nothing that can recover, so no panic need stop at them. They only
// push a frame. Its deferred calls are run by the goroutine that sees the one with the panic end.
//
// In Go, recover works only when the deferred function itself calls it. Here the
// panic notes the Depth at which that function runs, and Recover compares it.
//
// The program's own runtime.Goexit is a panic that nothing recovers.

import (
	"cmp"
	"go/token"
	"reflect"
	"runtime"
	"slices"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxPanicText bounds the text of a panic that is reported.
const maxPanicText = 4096

// panicking is a panic in progress.
type panicking struct {
	value     Iface
	at        token.Pos
	recovered bool
	depth     int // the value of Depth inside the deferred call that may recover

	exit *panicking // the Goexit that was in progress when it began, or itself if it is one
}

// exiting returns the Goexit in progress, if there is one. p may be nil.
func (p *panicking) exiting() *panicking {
	if p == nil {
		return nil
	}
	return p.exit
}

func (p *panicking) isExit() bool { return p.exit == p }

// A frame is a call in progress of a function that defers.
type frame struct {
	deferred []func()
	results  []Ref

	// What the machine held at the call.
	outer *frame
	panic *panicking
	depth int
}

func (m *Machine) pushFrame(depth int) *frame {
	m.frame = &frame{outer: m.frame, panic: m.panic, depth: depth}
	return m.frame
}

// PushFrame begins a function that defers nothing that can recover: nothing -> nothing.
func (m *Machine) PushFrame() Op { return func() { m.pushFrame(*m.Depth.int()) } }

// unwindTo runs the deferred calls of the frames that a panic has left behind.
func (m *Machine) unwindTo(kept *frame) {
	for f := m.frame; !m.ended && f != kept; f = f.outer {
		for !m.ended && len(f.deferred) > 0 {
			m.frame, *m.Depth.int(), m.panic.depth = f, f.depth, -1
			m.try(f.pop())
		}
	}
	m.frame = kept
}

func (m *Machine) raise(x Iface, at token.Pos) {
	m.callers = nil
	m.panic = &panicking{value: x, at: m.position(at), depth: -1, exit: m.panic.exiting()}
	runtime.Goexit()
}

// Goexit ends the program's goroutine, once its deferred calls have run. It does not return.
func (m *Machine) Goexit() {
	m.panic = &panicking{at: m.position(token.NoPos)}
	m.panic.exit, m.callers = m.panic, nil
	runtime.Goexit()
}

// Panic starts a panic: interface -> does not return.
func (m *Machine) Panic(at token.Pos) Op {
	in := m.slot(0, IfaceRepr)
	return func() {
		if in.iface().T == 0 {
			m.raiseError(m.runtime.nilPanic, "panic called with nil argument", at)
		}
		m.raise(*in.iface(), at)
	}
}

// PanicWith panics on behalf of a native. It does not return.
func (m *Machine) PanicWith(x Iface) { m.raise(x, token.NoPos) }

// PanicString panics with a string on behalf of a native. It does not return.
func (m *Machine) PanicString(s string) {
	m.PanicWith(Iface{m.TypeNamed("string").ID, unsafe.Pointer(&s)})
}

// Recover stops the panic, if its caller may: nothing -> interface.
func (m *Machine) Recover() Op {
	out := m.slot(0, IfaceRepr)
	return func() {
		*out.iface() = Iface{}
		if p := m.panic; p != nil && !p.recovered && !p.isExit() && p.depth == *m.Depth.int() {
			m.effects++
			p.recovered = true
			*out.iface() = p.value
		}
	}
}

// Catch runs f, and returns the value that it panicked with, if it did.
func (m *Machine) Catch(f func()) (value Iface, panicked bool) {
	outer, frame, depth := m.panic, m.frame, *m.Depth.int()
	if m.try(f) {
		return Iface{}, false
	}
	if m.ended || m.panic.exit != outer.exiting() {
		runtime.Goexit()
	}
	value = m.panic.value
	m.panic, m.frame, *m.Depth.int() = outer, frame, depth
	return value, true
}

// CallWithDefers calls the body of a function that defers. If the body panics, it runs
// the deferred calls, and then either passes the panic on or returns the results.
func (m *Machine) CallWithDefers(body *Code, results int) Op {
	return func() {
		f := m.pushFrame(*m.Depth.int())
		f.results = make([]Ref, results)
		// go/ssa forgets RunDefers when every defer is in the body of a range over a function.
		if !m.try(body.Run) || len(f.deferred) > 0 {
			m.unwind(f)
		}
		m.frame, *m.Depth.int() = f.outer, f.depth
	}
}

func (m *Machine) unwind(f *frame) {
	outer, depth := f.panic, f.depth
	for !m.ended {
		if p := m.panic; p != outer && p.recovered {
			if m.panic = outer; p.exit != outer.exiting() {
				m.panic = p.exit // it goes on, after the panic that interrupted it
			}
		}
		if len(f.deferred) == 0 {
			break
		}
		m.frame, *m.Depth.int() = f, depth-1
		if m.panic != outer {
			m.panic.depth = depth - 2
		}
		m.try(f.pop())
	}
	if m.frame = f.outer; m.ended || m.panic != outer {
		runtime.Goexit()
	}
	for i, result := range f.results {
		m.pass(i, result)
	}
}

func (f *frame) pop() func() {
	last := len(f.deferred) - 1
	call := f.deferred[last]
	f.deferred = slices.Delete(f.deferred, last, last+1)
	return call
}

// KeepResult tells CallWithDefers where a result is: address -> nothing.
func (m *Machine) KeepResult(index int, t *Type) Op {
	in := m.slot(0, PointerRepr)
	return func() { m.frame.results[index] = Ref{t, *in.pointer()} }
}

// Frame finds the current frame: nothing -> the frame that Defer adds to.
func (m *Machine) Frame() Op {
	out := m.slot(0, PointerRepr)
	return func() { *out.pointer() = unsafe.Pointer(m.frame) }
}

// Defer puts off a call that is ready to be made: arguments, frame -> nothing.
// A nil frame is the current one. The callee is the function value in Env, or
// else the given method of the first argument.
func (m *Machine) Defer(params []*Type, method string, at token.Pos) Op {
	prepare, target := m.putOff(params, method, at), m.slot(len(params), PointerRepr)
	return func() {
		f := cmp.Or((*frame)(*target.pointer()), m.frame)
		f.deferred = append(f.deferred, prepare())
	}
}

// putOff returns the function that takes a call out of the slots, so that it can be made later.
func (m *Machine) putOff(params []*Type, method string, at token.Pos) (prepare func() (call func())) {
	callee := m.Call(method, at)
	return func() func() {
		if method != "" {
			m.receiver(*m.slot(0, IfaceRepr).iface(), at)
		}
		env, args := *m.Env.pointer(), make([]Ref, len(params))
		for i, t := range params {
			args[i] = m.Slot(i, t).ref(t).Clone()
		}
		return func() {
			for i, arg := range args {
				m.pass(i, arg)
			}
			*m.Env.pointer(), *m.Line.int() = env, int(m.origin(at))
			callee()
		}
	}
}

// RunDefers runs the deferred calls of a function that is returning. It pops the frame if PushFrame made it.
func (m *Machine) RunDefers(pop bool) Op {
	return func() {
		f := m.frame
		for len(f.deferred) > 0 {
			f.pop()()
		}
		if pop {
			m.frame = f.outer
		}
	}
}

// reportPanic ends the case with the panic that nothing recovered. After a
// Goexit of the first goroutine, the others go on until they are all over or waiting.
func (m *Machine) reportPanic() {
	p := m.panic
	if p.isExit() {
		m.try(func() { m.park(protocol.Exiting, p.at) })
		return
	}
	held := m.Unbox(p.value)
	text := "(" + held.Type.Name + ")"
	*m.Depth.int() = protocol.MaxDepth
	m.try(func() { text = m.panicText(held) })
	if !m.ended {
		m.outcome = protocol.Outcome{Ending: protocol.Panicked, Panic: text[:min(len(text), maxPanicText)]}
		m.at, m.ended = p.at, true
	}
}

func (m *Machine) panicText(held Ref) string {
	t := held.Type
	for _, method := range []string{"Error", "String"} {
		if t.HasMethod(method, "func() string") {
			return m.CallMethod(held, method)[0].Value().String()
		}
	}
	switch {
	case t.Kind > reflect.Complex128 && t.Kind != reflect.String:
		return "(" + t.Name + ") " + printed(Ref{&Type{Kind: reflect.Pointer}, unsafe.Pointer(&held.Ptr)})
	case t.Name == t.Kind.String():
		return printed(held)
	case t.Kind == reflect.String:
		return t.Name + `("` + printed(held) + `")`
	default:
		return t.Name + "(" + printed(held) + ")"
	}
}
