package symbols

import (
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Type returns the host's concrete type of that name, or nil.
func Type(path, name string) reflect.Type {
	t, _ := Func(path, "type "+name).(reflect.Type)
	return t
}

// Method returns the host function of a native named _Type_Method, or nil.
func Method(path, native string) any {
	typeName, name, _ := strings.Cut(strings.TrimPrefix(native, "_"), "_")
	if t := Type(path, typeName); t != nil {
		for _, receiver := range []reflect.Type{t, reflect.PointerTo(t)} {
			if method, found := receiver.MethodByName(name); found {
				return method.Func.Interface()
			}
		}
	}
	return nil
}

// Adapter returns a value of the host's interface whose methods call o's, or nil.
func Adapter(o machine.Object, iface reflect.Type) any {
	if adapt, found := Func(iface.PkgPath(), "adapter "+iface.Name()).(func(machine.Object) any); found {
		return adapt(o)
	}
	return nil
}

func getter[T any](v T) func() T { return func() T { return v } }

// restored is a getter for a pointer, through which a program may write, as in Go.
// What it points to is restored when the case ends.
func restored[T any](p *T) func(*machine.Machine) *T {
	return func(m *machine.Machine) *T {
		saved := *p
		m.Cleanup(func() { *p = saved })
		return p
	}
}
