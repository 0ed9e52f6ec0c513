package machine

import (
	"fmt"
	"go/token"
	"io"
	"reflect"
	"strings"
	"unsafe"
)

// Print is the built-in print, or println: operands -> nothing.
func (m *Machine) Print(operands []*Type, line bool, at token.Pos) Op {
	separator, end := "", ""
	if line {
		separator, end = " ", "\n"
	}
	return func() {
		words := make([]string, len(operands))
		for i, t := range operands {
			words[i] = printed(m.Slot(i, t).ref(t))
		}
		*m.Line.int() = int(m.position(at))
		_, _ = io.WriteString(output{m, m.job.Stderr}, strings.Join(words, separator)+end) // print reports no error
	}
}

// printed formats a value as the built-in print does, but for addresses, which
// must read the same on every run.
func printed(r Ref) string {
	switch r.Type.Kind {
	case reflect.Interface:
		return fmt.Sprintf("(%s,%[1]s)", address(r.Iface().P))
	case reflect.Slice:
		h := (*sliceHeader)(r.Ptr)
		return fmt.Sprintf("[%d/%d]%s", h.len, h.cap, address(h.data))
	case reflect.Pointer, reflect.Map, reflect.Chan, reflect.Func, reflect.UnsafePointer:
		return address(r.Pointer())
	default:
		return fmt.Sprint(r.Value())
	}
}

func address(p unsafe.Pointer) string {
	if p == nil {
		return "0x0"
	}
	return "0xc000010000"
}
