package machine

import (
	"reflect"
	"unsafe"
)

// An Op is an operation that interpreted code asks of the host.
type Op = func()

// An Action is an operation or, if that is nil, a copy.
type Action struct {
	Op   Op
	Copy *Copy
}

// A Trigger is what a program converts, to its own type, in order to have some actions
// carried out. yaegi calls a function of the host's through package reflect, which takes
// nine times as long as calling the one that Conversion gives it.
type Trigger struct{}

type batch struct {
	trigger Trigger
	actions []Action
	parts   []part // made from them when they are first needed
}

// A part is a run of plain copies, and the operation that follows it, if any.
type part struct {
	wordCopies
	then Op
}

// NewTrigger returns the variable whose conversion carries out the actions, in order.
func NewTrigger(actions []Action) reflect.Value {
	return reflect.ValueOf(&(&batch{actions: actions}).trigger).Elem()
}

func pull(trigger, _ reflect.Value) {
	b := (*batch)(unsafe.Pointer(trigger.UnsafeAddr()))
	if b.actions != nil {
		b.parts, b.actions = partsOf(b.actions), nil
	}
	for i := range b.parts {
		p := &b.parts[i]
		if p.carryOut(); p.then != nil {
			p.then()
		}
	}
}

func partsOf(actions []Action) (parts []part) {
	for _, a := range actions {
		if len(parts) == 0 || parts[len(parts)-1].then != nil {
			parts = append(parts, part{})
		}
		switch last := &parts[len(parts)-1]; {
		case a.Op != nil:
			last.then = a.Op
		case a.Copy.isPlain():
			last.add(a.Copy)
		default:
			last.then = a.Copy.operation()
		}
	}
	return parts
}
