package machine

import (
	"reflect"
	"unsafe"
)

// An Op is an operation that interpreted code asks of the host.
type Op = func()

// A Trigger is what a program converts, to its own type, in order to have an operation
// carried out. yaegi calls a function of the host's through package reflect, which takes
// nine times as long as calling the one that Conversion gives it. The result takes no room in a frame.
type Trigger struct{}

type triggered struct {
	trigger Trigger
	ops     []Op
}

// NewTrigger returns the variable whose conversion carries out some operations, in order.
func NewTrigger(ops []Op) reflect.Value {
	return reflect.ValueOf(&(&triggered{ops: ops}).trigger).Elem()
}

func pull(trigger, _ reflect.Value) {
	for _, op := range (*triggered)(unsafe.Pointer(trigger.UnsafeAddr())).ops {
		op()
	}
}
