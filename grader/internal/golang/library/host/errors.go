package host

import (
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func isComparable(m *machine.Machine, err machine.Iface) bool { return m.Unbox(err).Type.Comparable }

// checkTarget panics as errors.As does over a target that cannot hold an error.
func checkTarget(m *machine.Machine, target machine.Iface) {
	switch r := m.Unbox(target); {
	case r.Type == nil:
		m.PanicString("errors: target cannot be nil")
	case r.Type.Kind != reflect.Pointer || r.IsNil():
		m.PanicString("errors: target must be a non-nil pointer")
	case r.Type.Elem.Kind != reflect.Interface && !r.Type.Elem.HasMethod("Error", "func() string"):
		m.PanicString("errors: *target must be interface or implement error")
	}
}

// assign stores err where target points, and reports whether its type allowed that.
func assign(m *machine.Machine, target, err machine.Iface) bool {
	dst, held := m.Unbox(target).Elem(), m.Unbox(err)
	switch {
	case held.Type == dst.Type:
		dst.Set(held)
	case dst.Type.Kind == reflect.Interface && held.Type.Implements(dst.Type):
		*(*machine.Iface)(dst.Ptr) = err
	default:
		return false
	}
	return true
}
