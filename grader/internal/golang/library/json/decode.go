package json

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const unmarshals = "func([]uint8) error"

// A decoder stores a valid text in a value, one level at a time. As in the real package,
// a part that does not fit is skipped and the first such error is returned at the end,
// whereas the error of an Unmarshal method ends the decoding.
type decoder struct {
	m                 *machine.Machine
	useNumber, strict bool
	end               int // less the capacity of a piece, it gives the piece's offset

	holder  *machine.Type // the innermost struct being decoded
	names   []string      // the members that lead to the current value
	skipped error
}

// A piece is the text of one value. It is a part of the input, not a copy.
type piece []byte

func (p *piece) UnmarshalJSON(text []byte) error { *p = text; return nil }

// A slot is the member of a mirror, which is called with each value that has its name.
type slot struct{ store func([]byte) error }

func (s *slot) UnmarshalJSON(text []byte) error {
	if s.store == nil {
		return nil
	}
	return s.store(text)
}

func (d decoder) run(text []byte, v machine.Iface) error {
	target := d.m.Unbox(v)
	switch {
	case target.Type == nil:
		return &json.InvalidUnmarshalError{}
	case target.Type.Kind != reflect.Pointer || target.IsNil():
		return &json.InvalidUnmarshalError{Type: describe(d.m, target.Type)}
	}
	if err := d.value(target, false, text); err != nil {
		return err
	}
	return d.skipped
}

// locate adds to an error the member in which it happened.
func (d *decoder) locate(err error) error {
	mismatch, ok := err.(*json.UnmarshalTypeError) //nolint:errorlint // A wrapped one is left alone.
	if !ok || d.holder == nil {
		return err
	}
	located := *mismatch
	located.Struct = describe(d.m, d.holder).Name()
	if located.Field = strings.Join(d.names, "."); mismatch.Field != "" {
		located.Field += "." + mismatch.Field
	}
	return &located
}

// skip keeps the real package's error, if any, over a text that was meant for a t.
func (d *decoder) skip(err error, text []byte, t *machine.Type) {
	if err == nil || d.skipped != nil {
		return
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		mismatch.Type = describe(d.m, t)
		mismatch.Offset += int64(d.end - cap(text))
	}
	d.skipped = d.locate(err)
}

// refuse skips a text that a t cannot hold, as a function cannot hold any.
func (d *decoder) refuse(text []byte, t *machine.Type) {
	d.skip(json.Unmarshal(text, new(func())), text, t)
}

// value follows pointers from dst, making those that are nil, until a method or a variable takes the text.
func (d *decoder) value(dst machine.Ref, settable bool, text []byte) error {
	null, declared := text[0] == 'n', dst.Type
	if dst.Type.Path != "" && dst.Type.PointerTo != nil {
		dst, settable = dst.Address(), false
	}
	for d.m.Spend(len(text) / bytesPerStep); ; dst, settable = dst.Elem(), true {
		d.m.Spend(stepsPerValue)
		if held := d.heldPointer(dst); held.Type != nil && (!null || held.Type.Elem.Kind == reflect.Pointer) {
			dst, settable = held, false
		}
		if dst.Type.Kind != reflect.Pointer || null && settable {
			return d.store(dst, text)
		}
		if dst.IsNil() {
			d.m.PointToNew(dst)
		}
		switch {
		case dst.Type.HasMethod("UnmarshalJSON", unmarshals):
			return d.call(dst, "UnmarshalJSON", text)
		case null || !dst.Type.HasMethod("UnmarshalText", unmarshals):
		case text[0] == '"':
			return d.call(dst, "UnmarshalText", unquote(text))
		default:
			d.refuse(text, declared)
			return nil
		}
	}
}

// heldPointer returns the pointer that an interface holds, unless it is nil or leads back to the interface.
func (d *decoder) heldPointer(r machine.Ref) machine.Ref {
	if r.Type.Kind == reflect.Interface && !r.IsNil() {
		if held := d.m.Unbox(r.Iface()); held.Type.Kind == reflect.Pointer && !held.IsNil() && held.Pointer() != r.Ptr {
			return held
		}
	}
	return machine.Ref{}
}

func (d *decoder) call(self machine.Ref, method string, text []byte) (err error) {
	d.m.Object(d.m.Box(self)).Call(method, &text, &err)
	return d.locate(err)
}

// unquote returns what a string holds, and nothing for any other text.
func unquote(text []byte) []byte {
	var s string
	_ = json.Unmarshal(text, &s) // s then stays empty.
	return []byte(s)
}

func (d *decoder) store(dst machine.Ref, text []byte) error {
	switch t := dst.Type; {
	case text[0] == 'n':
		if t.Kind == reflect.Interface || t.Kind == reflect.Map || t.Kind == reflect.Pointer || t.Kind == reflect.Slice {
			dst.Value().SetZero()
		}
	case isLeaf(t), text[0] == '"' && t.Kind == reflect.Slice && t.Elem.Kind == reflect.Uint8:
		d.skip(json.Unmarshal(text, leaf(dst).Addr().Interface()), text, t)
	case t.Kind == reflect.Interface && len(t.Methods) == 0:
		d.anything(dst, text)
	case text[0] == '[' && (t.Kind == reflect.Slice || t.Kind == reflect.Array):
		return d.list(dst, text)
	case text[0] == '{' && t.Kind == reflect.Map:
		return d.entries(dst, text)
	case text[0] == '{' && t.Kind == reflect.Struct:
		return d.object(dst, text)
	default:
		d.refuse(text, t)
	}
	return nil
}

func (d *decoder) list(dst machine.Ref, text []byte) error {
	var items []piece
	d.m.Allocate(bytes.Count(text, []byte(",")) * int(reflect.TypeFor[piece]().Size()))
	if err := json.Unmarshal(text, &items); err != nil {
		return err
	}
	if dst.Type.Kind == reflect.Slice {
		d.m.SetLen(dst, len(items))
	}
	for i := range dst.Len() {
		if i >= len(items) {
			dst.Index(i).Value().SetZero()
		} else if err := d.value(dst.Index(i), true, items[i]); err != nil {
			if dst.Type.Kind == reflect.Slice {
				d.m.SetLen(dst, i+1)
			}
			return err
		}
	}
	return nil
}

func (d *decoder) entries(dst machine.Ref, text []byte) error {
	t := dst.Type
	byMethod := t.Key.PointerTo != nil && t.Key.PointerTo.HasMethod("UnmarshalText", unmarshals)
	if !byMethod && t.Key.Kind != reflect.String && !isInteger(t.Key) {
		d.refuse(text, t)
		return nil
	}
	var entries map[string]piece
	if err := json.Unmarshal(text, &entries); err != nil {
		return err
	}
	if dst.IsNil() {
		dst.MakeEmptyMap()
	}
	inOrder := func(a, b string) int { return cmp.Compare(cap(entries[b]), cap(entries[a])) }
	for _, name := range slices.SortedFunc(maps.Keys(entries), inOrder) {
		key, elem := d.m.NewValue(t.Key), d.m.NewValue(t.Elem)
		err := d.value(elem, true, entries[name])
		if err == nil && byMethod {
			quoted, _ := json.Marshal(name) // A string always has a text.
			err = d.value(key, true, quoted)
		}
		if err != nil {
			return err
		}
		if byMethod || setKey(key.Value(), name) {
			d.m.SetMapIndex(dst, key, elem)
		} else {
			quoted := bytes.Index(text, []byte(strconv.Quote(name)))
			d.skip(&json.UnmarshalTypeError{Value: "number " + name, Offset: int64(quoted + 1)}, text, t.Key)
		}
	}
	return nil
}

// setKey sets a string or an integer, and reports whether the name suits it.
func setKey(key reflect.Value, name string) bool {
	switch {
	case key.CanInt():
		n, err := strconv.ParseInt(name, 10, key.Type().Bits())
		key.SetInt(n)
		return err == nil
	case key.CanUint():
		n, err := strconv.ParseUint(name, 10, key.Type().Bits())
		key.SetUint(n)
		return err == nil
	}
	key.SetString(name)
	return true
}

func (d *decoder) object(dst machine.Ref, text []byte) error {
	s := mirrorOf[slot](d.m, dst.Type)
	slots := reflect.New(s.host)
	var unknown error
	if d.strict && d.skipped == nil {
		check := json.NewDecoder(bytes.NewReader(text))
		check.DisallowUnknownFields()
		unknown = check.Decode(slots.Interface())
	}
	var failure error // The real package would add the mirror's names to it.
	for _, f := range s.members {
		slots.Elem().FieldByIndex(f.hostPath).Set(reflect.ValueOf(slot{func(text []byte) error {
			if failure == nil {
				failure = d.member(dst, f, text)
			}
			return nil
		}}))
	}
	if err := json.Unmarshal(text, slots.Interface()); err != nil {
		return err
	}
	if unknown != nil && d.skipped != nil {
		d.m.Decline("encoding/json") // Which of the two came first is not known.
	}
	d.skip(unknown, text, dst.Type)
	return failure
}

func (d *decoder) member(dst machine.Ref, f member, text []byte) error {
	holder, names := d.holder, d.names
	defer func() { d.holder, d.names = holder, names }()
	d.holder, d.names = dst.Type, append(names, f.names...)
	for _, i := range f.path {
		if dst.Type.Kind == reflect.Pointer {
			if dst.IsNil() {
				d.m.PointToNew(dst)
			}
			dst = dst.Elem()
		}
		field := dst.Type.Fields[i]
		if dst = dst.Field(i); !field.Exported && dst.Type.Kind == reflect.Pointer && dst.IsNil() {
			d.m.Decline("encoding/json")
		}
	}
	if !f.isQuoted(dst.Type) || text[0] == 'n' {
		return d.value(dst, true, text)
	}
	// The errors of a quoted value are worded apart, and are declined.
	inner, alone := unquote(text), decoder{m: d.m}
	if !json.Valid(inner) || len(bytes.TrimSpace(inner)) < len(inner) || alone.value(dst, true, inner) != nil || alone.skipped != nil {
		d.m.Decline("encoding/json")
	}
	return nil
}

// anything stores in an empty interface what the real package would.
func (d *decoder) anything(dst machine.Ref, text []byte) {
	inner := json.NewDecoder(bytes.NewReader(text))
	if d.useNumber {
		inner.UseNumber()
	}
	d.m.Spend(bytes.Count(text, []byte(",")) * stepsPerValue)
	var v any
	if inner.Decode(&v) != nil {
		d.m.Decline("encoding/json") // A number is too large.
	}
	d.copyTree(dst, v)
}

func (d *decoder) copyTree(dst machine.Ref, v any) {
	switch v := v.(type) {
	case []any:
		list := d.m.NewValue(d.m.TypeNamed("[]interface {}"))
		d.m.SetLen(list, len(v))
		for i, item := range v {
			d.copyTree(list.Index(i), item)
		}
		d.m.Assign(dst, list)
	case map[string]any:
		entries := d.m.NewValue(d.m.TypeNamed("map[string]interface {}"))
		entries.MakeEmptyMap()
		key, elem := d.m.NewValue(entries.Type.Key), d.m.NewValue(entries.Type.Elem)
		for _, name := range slices.Sorted(maps.Keys(v)) {
			key.Value().SetString(name)
			d.copyTree(elem, v[name])
			d.m.SetMapIndex(entries, key, elem)
		}
		d.m.Assign(dst, entries)
	default:
		*(*machine.Iface)(dst.Ptr) = d.m.Import(v)
	}
}
