package machine

import (
	"go/token"
	"reflect"
	"runtime"
	"strings"
)

// A Library is what the machine asks of the packages that a program imports.
type Library struct {
	// Adapt returns a value of the host's interface that stands for o, or nil.
	Adapt func(o Object, iface reflect.Type) any
	// Cost returns the cost of the native of that name, or nil.
	Cost func(name string) Cost
}

// A Cost charges the budgets for a call that is about to be made.
type Cost = func(m *Machine, args []reflect.Value)

// A native is charged the size of its arguments divided by argumentDivisor, because
// many natives, like strings.Index, read only the beginning of them.
const argumentDivisor = 16

// Native binds a host function to a declaration that has no body. The function may
// take the Machine first. Its other parameters, and
// its results, cross as bridge.go describes. The cost may be nil.
func (m *Machine) Native(host reflect.Value, cost Cost, params, results []*Type) Op {
	signature := host.Type()
	var self []reflect.Value
	if signature.NumIn() > len(params) {
		self = []reflect.Value{reflect.ValueOf(m)}
	}
	extra := len(self)
	call := host.Call
	if signature.IsVariadic() {
		call = host.CallSlice
	}
	counted := tellsCount(params, results)
	shared := make([]bool, len(params))
	for i, t := range params {
		shared[i] = m.shares(t, signature.In(extra+i))
	}
	return func() {
		in := append(make([]reflect.Value, 0, signature.NumIn()), self...)
		var copied []func()
		size := 0
		for i, t := range params {
			arg := m.Slot(i, t).ref(t)
			size += arg.bytes()
			if shared[i] {
				in = append(in, arg.as(signature.In(extra+i)))
				continue
			}
			given := m.toHost(arg, signature.In(extra+i))
			if in = append(in, given); t.Kind == reflect.Pointer && !arg.IsNil() {
				original := arg.Elem()
				copied = append(copied, func() { m.FromHost(original, given.Elem()) })
			}
		}
		if !counted {
			m.Charge(size / argumentDivisor)
		}
		if cost != nil {
			cost(m, in[extra:])
		}
		defer m.passPanicOn(m.callbacks, self == nil)
		out := call(in)
		for _, copyBack := range copied {
			copyBack()
		}
		if counted {
			m.Allocate(min(max(int(out[0].Int()), 0), size))
		}
		for i, t := range results {
			result := m.Slot(i, t).ref(t)
			m.FromHost(result, out[i])
			m.noteAllocation(result.bytes(), 0, token.NoPos)
		}
	}
}

// tellsCount reports whether a function takes bytes and returns how many of them it
// used, as Read does. It is charged for those alone, however large the buffer.
func tellsCount(params, results []*Type) bool {
	if len(results) < 2 || results[0].Name != "int" || results[len(results)-1].Name != "error" {
		return false
	}
	for _, t := range params {
		if t.Name == "[]uint8" {
			return true
		}
	}
	return false
}

// State returns the case's only T, which starts as a zero value. A package's natives keep there what they must remember.
func State[T any](m *Machine) *T {
	key := reflect.TypeFor[T]()
	if m.locals[key] == nil {
		if m.locals == nil {
			m.locals = map[reflect.Type]any{}
		}
		m.locals[key] = new(T)
	}
	return m.locals[key].(*T)
}

// Spend counts as steps the time that a native is about to take. Past the budget, a short
// call still goes ahead a few times, so that the loop around it can be blamed.
func (m *Machine) Spend(steps int) {
	if *m.Steps.int() -= steps; *m.Steps.int() >= 0 {
		return
	}
	if steps > maxExtraSteps {
		m.checkSteps()
	}
	m.MoreSteps(new(Site))()
}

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
	fault := recover()
	if fault == nil {
		return
	}
	if callbacks != m.callbacks {
		panic(fault)
	}
	switch fault := fault.(type) {
	case string:
		if !strings.HasPrefix(fault, "reflect") {
			m.PanicString(fault)
		}
	case runtime.Error:
		if library {
			m.raiseError(m.runtime.general, fault.Error(), token.NoPos)
		}
	case *reflect.ValueError:
	case error:
		if library {
			m.PanicWith(m.Import(fault))
		}
	}
	panic(fault)
}
