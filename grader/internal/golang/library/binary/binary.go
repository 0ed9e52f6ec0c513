// Package binary shows the real encoding/binary a program's values. Those that it
// accepts hold no pointer, so their representation serves as it is.
package binary

import (
	"encoding/binary"
	"io"
	"reflect"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// bytesPerStep is low because the real package goes through reflection.
const bytesPerStep = 8

// view returns what data holds, under a type of the host's. It declines a value that the
// real package would refuse, since the error would name that type.
func view(m *machine.Machine, data machine.Iface, written bool) any {
	r := m.Unbox(data)
	indirect := r.Type != nil && r.Type.Kind == reflect.Pointer && !r.IsNil()
	if indirect {
		r = r.Elem()
	}
	t, shared := r.Type, indirect
	if t != nil && t.Kind == reflect.Slice {
		t, shared = t.Elem, true
	}
	if t == nil || !isFixed(t, written) || written && !shared {
		m.Decline("encoding/binary")
	}
	v := r.Value()
	if m.Spend(binary.Size(v.Interface()) / bytesPerStep); indirect {
		v = v.Addr()
	}
	return v.Interface()
}

// isFixed reports whether t has a fixed size, and no field that its representation treats otherwise.
func isFixed(t *machine.Type, written bool) bool {
	switch t.Kind {
	case reflect.Array:
		return isFixed(t.Elem, written)
	case reflect.Struct:
		return !slices.ContainsFunc(t.Fields, func(f machine.Field) bool {
			return f.Name == "_" || written && !f.Exported || !isFixed(f.Type, written)
		})
	case reflect.Int, reflect.Uint, reflect.Uintptr:
		return false
	}
	return t.Kind <= reflect.Complex128
}

// Read is binary.Read.
func Read(m *machine.Machine, r io.Reader, order binary.ByteOrder, data machine.Iface) error {
	return binary.Read(r, order, view(m, data, true))
}

// Write is binary.Write.
func Write(m *machine.Machine, w io.Writer, order binary.ByteOrder, data machine.Iface) error {
	return binary.Write(w, order, view(m, data, false))
}

// Decode is binary.Decode.
func Decode(m *machine.Machine, buf []byte, order binary.ByteOrder, data machine.Iface) (int, error) {
	return binary.Decode(buf, order, view(m, data, true))
}

// Encode is binary.Encode.
func Encode(m *machine.Machine, buf []byte, order binary.ByteOrder, data machine.Iface) (int, error) {
	return binary.Encode(buf, order, view(m, data, false))
}

// Append is binary.Append.
func Append(m *machine.Machine, buf []byte, order binary.ByteOrder, data machine.Iface) ([]byte, error) {
	return binary.Append(buf, order, view(m, data, false))
}

// Size is binary.Size.
func Size(m *machine.Machine, v machine.Iface) int { return binary.Size(view(m, v, false)) }
