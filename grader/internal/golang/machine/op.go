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
	ops     []Op // made from them when they are first needed
}

// NewTrigger returns the variable whose conversion carries out the actions, in order.
func NewTrigger(actions []Action) reflect.Value {
	return reflect.ValueOf(&(&batch{actions: actions}).trigger).Elem()
}

func pull(trigger, _ reflect.Value) {
	b := (*batch)(unsafe.Pointer(trigger.UnsafeAddr()))
	if b.actions != nil {
		b.ops, b.actions = operations(b.actions), nil
	}
	for _, op := range b.ops {
		op()
	}
}

// operations joins each run of plain copies into one operation.
func operations(actions []Action) (ops []Op) {
	var run *wordCopies
	for _, a := range actions {
		switch {
		case a.Op != nil:
			ops, run = append(ops, a.Op), nil
		case !a.Copy.isPlain():
			ops, run = append(ops, a.Copy.operation()), nil
		default:
			if run == nil {
				run = new(wordCopies)
				ops = append(ops, run.carryOut)
			}
			run.add(a.Copy)
		}
	}
	return ops
}
