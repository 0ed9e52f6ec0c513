package machine

import (
	"go/token"
	"reflect"
	"runtime"
	"slices"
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
	n := &native{m: m, host: host, cost: cost, params: params, results: results, counted: tellsCount(params, results)}
	for i, t := range params {
		n.in = append(n.in, m.Slot(i, t))
	}
	for i, t := range results {
		n.out = append(n.out, m.Slot(i, t))
	}
	return n.run
}

type native struct {
	m               *Machine
	host            reflect.Value
	cost            Cost
	params, results []*Type
	in, out         []*Var
	counted         bool // see tellsCount

	// Set by prepare. A value that is not shared has no view.
	prepared    bool
	args, views []reflect.Value // of the slots, under the host's types
	first       int             // of args, past the machine
	converts    bool            // some argument has no view
	direct      Op
}

// prepare comes before the first call, since the slots move when the program is loaded.
func (n *native) prepare() {
	signature := n.host.Type()
	view := func(slot *Var, t *Type, host reflect.Type) (v reflect.Value) {
		if n.m.shares(t, host) {
			v = slot.ref(t).as(host)
		}
		return v
	}
	var args, views []reflect.Value
	if n.first = signature.NumIn() - len(n.params); n.first > 0 {
		args = append(args, reflect.ValueOf(n.m))
	}
	for i, t := range n.params {
		args = append(args, view(n.in[i], t, signature.In(n.first+i)))
		n.converts = n.converts || !args[n.first+i].IsValid()
	}
	for i, t := range n.results {
		views = append(views, view(n.out[i], t, signature.Out(i)))
	}
	n.args, n.views, n.direct, n.prepared = args, views, directCall(n.host, n.in, n.out), true
}

func (n *native) run() {
	if !n.prepared {
		n.prepare()
	}
	m, size := n.m, 0
	for i, t := range n.params {
		size += n.in[i].ref(t).bytes()
	}
	args, copied := n.arguments()
	if !n.counted {
		m.Charge(size / argumentDivisor)
	}
	if n.cost != nil {
		n.cost(m, args[n.first:])
	}
	defer m.passPanicOn(m.callbacks, n.first == 0)
	if n.direct != nil {
		n.direct()
		n.noteResult(0)
		return
	}
	out := n.call(args)
	for _, copyBack := range copied {
		copyBack()
	}
	if n.counted {
		m.Allocate(min(max(int(out[0].Int()), 0), size))
	}
	for i, t := range n.results {
		if n.views[i].IsValid() {
			n.views[i].Set(out[i])
		} else {
			m.FromHost(n.out[i].ref(t), out[i])
		}
		n.noteResult(i)
	}
}

// arguments returns those of the host's function, and what copies back each that is a pointer to a copy.
func (n *native) arguments() (args []reflect.Value, copied []func()) {
	if !n.converts {
		return n.args, nil
	}
	args = slices.Clone(n.args)
	for i, t := range n.params {
		if args[n.first+i].IsValid() {
			continue
		}
		arg := n.in[i].ref(t)
		given := n.m.toHost(arg, n.host.Type().In(n.first+i))
		if args[n.first+i] = given; t.Kind == reflect.Pointer && !arg.IsNil() {
			original := arg.Elem()
			copied = append(copied, func() { n.m.FromHost(original, given.Elem()) })
		}
	}
	return args, copied
}

func (n *native) call(args []reflect.Value) []reflect.Value {
	if n.host.Type().IsVariadic() {
		return n.host.CallSlice(args)
	}
	return n.host.Call(args)
}

func (n *native) noteResult(i int) {
	n.m.noteAllocation(n.out[i].ref(n.results[i]).bytes(), 0, token.NoPos)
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
	m.moreSteps(new(Site))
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
