package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const (
	// maxDepth is reached by a value that contains itself.
	maxDepth = 10_000
	// stepsPerValue and bytesPerStep say what the real package's work costs.
	stepsPerValue = 4
	bytesPerStep  = 16

	marshals = "func() ([]uint8, error)"
)

// An encoder turns a value into a tree of the host's values that has the same text.
type encoder struct {
	m         *machine.Machine
	margin    int // the most that indenting adds to a line for each level
	plainHTML bool

	depth, size int
	marshaler   *machine.Type // the last whose method was called
	unsupported error
}

// These put off a call until the real package gets to it, since it may never.
type (
	lateJSON func() ([]byte, error)
	lateText func() ([]byte, error)
)

func (f lateJSON) MarshalJSON() ([]byte, error) { return f() }
func (f lateText) MarshalText() ([]byte, error) { return f() }

func (e *encoder) tree(v machine.Iface) any {
	root := e.value(e.m.Unbox(v), false, false)
	e.m.Allocate(e.size)
	e.m.Spend(e.size / bytesPerStep)
	return root
}

// explain puts the program's types in the real package's error.
func (e *encoder) explain(err error) error {
	if e.unsupported != nil {
		return e.unsupported
	}
	if failure, ok := errors.AsType[*json.MarshalerError](err); ok && e.marshaler != nil {
		failure.Type = describe(e.m, e.marshaler)
	}
	return err
}

func (e *encoder) value(r machine.Ref, addressable, quoted bool) any {
	if e.depth++; e.depth > maxDepth {
		e.m.Decline("encoding/json")
	}
	defer func() { e.depth-- }()
	e.m.Spend(stepsPerValue)
	e.size += e.depth * e.margin
	t := r.Type
	switch {
	case t == nil, (t.Kind == reflect.Pointer || t.Kind == reflect.Interface) && r.IsNil():
		return nil
	case t.Kind == reflect.Interface:
		return e.value(e.m.Unbox(r.Iface()), false, false)
	}
	if call := e.method(r, addressable, "MarshalJSON"); call != nil {
		return lateJSON(call)
	}
	if call := e.method(r, addressable, "MarshalText"); call != nil {
		return lateText(call)
	}
	switch {
	case isLeaf(t):
		return e.leaf(leaf(r), quoted)
	case t.Kind == reflect.Pointer:
		return e.value(r.Elem(), true, quoted)
	case t.Kind == reflect.Struct:
		return e.object(r, addressable)
	case t.Kind == reflect.Map:
		return e.entries(r)
	case t.Kind == reflect.Slice || t.Kind == reflect.Array:
		return e.list(r, addressable || t.Kind == reflect.Slice)
	}
	return e.refuse(t)
}

// receiver returns r or its address, whichever has the method.
func receiver(r machine.Ref, addressable bool, name, signature string) (machine.Ref, bool) {
	if pointer := r.Type.PointerTo; addressable && pointer != nil && pointer.HasMethod(name, signature) {
		return r.Address(), true
	}
	return r, r.Type.HasMethod(name, signature)
}

// method returns a call of r's Marshal method, or nil.
func (e *encoder) method(r machine.Ref, addressable bool, name string) func() ([]byte, error) {
	self, found := receiver(r, addressable, name, marshals)
	if !found {
		return nil
	}
	return func() (text []byte, err error) {
		e.m.Object(e.m.Box(self)).Call(name, &text, &err)
		e.m.Allocate(len(text))
		e.marshaler = r.Type
		return text, err
	}
}

func (e *encoder) refuse(t *machine.Type) lateJSON {
	return func() ([]byte, error) {
		e.unsupported = &json.UnsupportedTypeError{Type: describe(e.m, t)}
		return nil, e.unsupported
	}
}

func (e *encoder) leaf(v reflect.Value, quoted bool) any {
	if v.Kind() == reflect.String {
		e.size += v.Len()
	}
	if quoted {
		var text bytes.Buffer
		inner := json.NewEncoder(&text)
		if inner.SetEscapeHTML(!e.plainHTML); inner.Encode(v.Interface()) == nil {
			return string(bytes.TrimSpace(text.Bytes()))
		}
	}
	return v.Interface()
}

func (e *encoder) list(r machine.Ref, addressable bool) any {
	if r.Type.Kind == reflect.Slice && r.IsNil() {
		return nil
	}
	if r.Type.Kind == reflect.Slice && r.Type.Elem.Kind == reflect.Uint8 {
		if first := r.Index(0); e.method(first, true, "MarshalJSON") == nil && e.method(first, true, "MarshalText") == nil {
			e.size += r.Len()
			return unsafe.Slice((*byte)(r.Pointer()), r.Len())
		}
	}
	items := []any{}
	for i := range r.Len() {
		items = append(items, e.value(r.Index(i), addressable, false))
	}
	return items
}

func (e *encoder) entries(r machine.Ref) any {
	t := r.Type
	if t.Key.Kind != reflect.String && !isInteger(t.Key) && !t.Key.HasMethod("MarshalText", marshals) {
		return e.refuse(t)
	}
	if r.IsNil() {
		return nil
	}
	entries := map[string]any{}
	for key, elem := range r.Entries() {
		name := e.keyName(key)
		if _, twice := entries[name]; twice {
			e.m.Decline("encoding/json")
		}
		e.size += len(name)
		entries[name] = e.value(elem, false, false)
	}
	return entries
}

func (e *encoder) keyName(key machine.Ref) string {
	call := e.method(key, false, "MarshalText")
	switch kind := key.Type.Kind; {
	case kind == reflect.String || call == nil:
		return fmt.Sprint(key.Value())
	case kind == reflect.Pointer && key.IsNil():
		return ""
	}
	text, err := call()
	if err != nil {
		e.m.Decline("encoding/json")
	}
	return string(text)
}

// object fills a mirror, which leaves out the members that stay nil.
func (e *encoder) object(r machine.Ref, addressable bool) any {
	s := mirrorOf[any](e.m, r.Type)
	out := reflect.New(s.host).Elem()
	for _, f := range s.members {
		field, indirect := follow(r, f.path)
		if field.Type == nil || f.has("omitempty") && isEmpty(field) || f.has("omitzero") && e.isZero(field) {
			continue
		}
		v := e.value(field, addressable || indirect, f.isQuoted(field.Type))
		if v == nil {
			v = json.RawMessage(nil)
		}
		out.FieldByIndex(f.hostPath).Set(reflect.ValueOf(v))
	}
	return out.Interface()
}

// follow returns a member, and whether it is behind a pointer. Behind a nil one, it is the zero Ref.
func follow(r machine.Ref, path []int) (_ machine.Ref, indirect bool) {
	for _, i := range path {
		if r.Type.Kind == reflect.Pointer {
			if r.IsNil() {
				return machine.Ref{}, true
			}
			r, indirect = r.Elem(), true
		}
		r = r.Field(i)
	}
	return r, indirect
}

func isEmpty(r machine.Ref) bool {
	switch r.Type.Kind {
	case reflect.Array, reflect.Map, reflect.Slice:
		return r.Len() == 0
	case reflect.Pointer, reflect.Interface:
		return r.IsNil()
	}
	return isLeaf(r.Type) && r.Value().IsZero()
}

func (e *encoder) isZero(r machine.Ref) (zero bool) {
	self, found := receiver(r, true, "IsZero", "func() bool")
	if !found {
		return r.Value().IsZero()
	}
	held := e.m.Box(self)
	if self = e.m.Unbox(held); held.T == 0 || self.Type.Kind == reflect.Pointer && self.IsNil() {
		return true
	}
	e.m.Object(held).Call("IsZero", &zero)
	return zero
}
