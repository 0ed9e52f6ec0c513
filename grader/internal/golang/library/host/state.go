package host

import (
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// State makes what a package keeps for one case, given the pointer type that its natives
// take first. A state that cannot start as a zero value is made here by its type.
func State(_ *machine.Machine, t reflect.Type) any { return reflect.New(t.Elem()).Interface() }
