package value

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"strings"
)

// A tuple is encoded as its length and its values. A value is its Kind, then
// what that kind uses. Field names are written once, then cited by number.

var errMalformed = errors.New("malformed value")

// Encode returns the binary form of t.
func Encode(t Tuple) []byte {
	e := encoder{names: map[string]int{}}
	e.items(t)
	return e.out
}

type encoder struct {
	out   []byte
	names map[string]int
}

func (e *encoder) count(n int) { e.out = binary.AppendUvarint(e.out, uint64(n)) }

func (e *encoder) text(s string) {
	e.count(len(s))
	e.out = append(e.out, s...)
}

func (e *encoder) items(items []Value) {
	e.count(len(items))
	for _, item := range items {
		e.value(item)
	}
}

func (e *encoder) value(v Value) {
	e.count(int(v.Kind))
	switch v.Kind {
	case Bool, Int, Uint:
		e.out = binary.AppendVarint(e.out, v.Int)
	case Float:
		e.out = binary.AppendUvarint(e.out, math.Float64bits(v.Float))
	case String, Error, Opaque, BigInt, BigRat:
		e.text(v.Text)
	case Time:
		e.items(v.Items)
	case List, Map:
		e.count(int(OfBool(v.Null).Int))
		e.items(v.Items)
	case Struct:
		names := strings.Join(v.Names, " ")
		index, known := e.names[names]
		if !known {
			index = len(e.names)
			e.names[names] = index
		}
		e.count(index)
		if !known {
			e.text(names)
		}
		e.items(v.Items)
	}
}

// Decode reads what Encode wrote. It trusts nothing of data, and returns
// ErrTooLarge for a tuple beyond the limits.
func Decode(data []byte) (Tuple, error) {
	d := decoder{data: data}
	t := d.items(0)
	if len(d.data) > 0 {
		d.fail(errMalformed)
	}
	if d.err != nil {
		return nil, d.err
	}
	return t, nil
}

type decoder struct {
	allowance
	data  []byte
	names [][]string
	err   error
}

// fail keeps the first error and drops the input, so that reading stops.
func (d *decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
	d.data = nil
}

func (d *decoder) unsigned() uint64 {
	n, size := binary.Uvarint(d.data)
	if size <= 0 {
		d.fail(errMalformed)
		return 0
	}
	d.data = d.data[size:]
	return n
}

// length reads a number of things that each take a byte at least.
func (d *decoder) length() int {
	n := d.unsigned()
	if n > uint64(len(d.data)) {
		d.fail(errMalformed)
		return 0
	}
	return int(n)
}

func (d *decoder) string() string {
	n := d.length()
	if !d.spend(0, n) {
		d.fail(ErrTooLarge)
		return ""
	}
	s := string(d.data[:n])
	d.data = d.data[n:]
	return s
}

func (d *decoder) items(depth int) []Value {
	n := d.length()
	if n == 0 {
		return nil
	}
	if depth > MaxDepth || !d.spend(n, 0) {
		d.fail(ErrTooLarge)
		return nil
	}
	items := make([]Value, n)
	for i := range items {
		items[i] = d.value(depth)
	}
	return items
}

func (d *decoder) value(depth int) Value {
	kind := d.unsigned()
	v := Value{Kind: Kind(kind)}
	sound := kind <= uint64(Time) && v.Kind != Pointer && v.Kind != Any
	switch v.Kind {
	case Bool, Int, Uint:
		zigzag := d.unsigned()
		v.Int = int64(zigzag>>1) ^ -int64(zigzag&1)
		sound = sound && (v.Kind != Bool || v.Int == 0 || v.Int == 1)
	case Float:
		v.Float = math.Float64frombits(d.unsigned())
	case String, Error, Opaque, BigInt, BigRat:
		v.Text = d.string()
	case Time:
		v.Items = d.items(depth + 1)
		sound = sound && len(v.Items) == timeParts
	case List, Map:
		v.Null = d.unsigned() == 1
		v.Items = d.items(depth + 1)
		sound = sound && (v.Kind == List || len(v.Items)%2 == 0) && (!v.Null || v.empty())
	case Struct:
		v.Names = d.fieldNames()
		v.Items = d.items(depth + 1)
		sound = sound && (len(v.Names) == 0 || len(v.Names) == len(v.Items))
	}
	if !sound {
		d.fail(errMalformed)
	}
	return v
}

func (d *decoder) fieldNames() []string {
	index := d.unsigned()
	if index == uint64(len(d.names)) {
		var names []string
		if joined := d.string(); joined != "" {
			names = strings.SplitN(joined, " ", MaxNodes)
		}
		d.names = append(d.names, names)
	}
	if index >= uint64(len(d.names)) {
		d.fail(errMalformed)
		return nil
	}
	return d.names[index]
}

// MarshalJSON writes the binary form, since JSON has no NaN and no invalid UTF-8.
func (t Tuple) MarshalJSON() ([]byte, error) { return json.Marshal(Encode(t)) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (t *Tuple) UnmarshalJSON(data []byte) error {
	var raw []byte
	if err := json.Unmarshal(data, &raw); err != nil || raw == nil {
		return err
	}
	decoded, err := Decode(raw)
	*t = decoded
	return err
}
