// Package json leads the real encoding/json through a program's values.
//
// The real package reads and writes all text, and decides which field a name means. For
// that it is shown a mirror of each struct: one with the same names and tags, whose
// fields hold nothing of the program's. This package only walks from a value to its
// parts, and calls the program's Marshal and Unmarshal methods on the way.
package json

import (
	"encoding/json"
	"io"
	"reflect"

	library "github.com/bareme/bareme/grader/internal/golang/library/reflect"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Marshal is json.Marshal.
func Marshal(m *machine.Machine, v machine.Iface) (text []byte, err error) {
	e := &encoder{m: m}
	text, err = json.Marshal(e.tree(v))
	return text, e.explain(err)
}

// MarshalIndent is json.MarshalIndent.
func MarshalIndent(m *machine.Machine, v machine.Iface, prefix, indent string) (text []byte, err error) {
	e := &encoder{m: m, margin: len(prefix) + len(indent)}
	text, err = json.MarshalIndent(e.tree(v), prefix, indent)
	return text, e.explain(err)
}

// An Encoder is a json.Encoder.
type Encoder struct {
	_        [0]func() // It cannot be compared.
	inner    *json.Encoder
	settings *encoder
}

// NewEncoder is json.NewEncoder.
func NewEncoder(m *machine.Machine, w io.Writer) *Encoder {
	return &Encoder{inner: json.NewEncoder(w), settings: &encoder{m: m}}
}

// Encode writes v and a newline.
func (enc *Encoder) Encode(v machine.Iface) error {
	e := *enc.settings
	return e.explain(enc.inner.Encode(e.tree(v)))
}

// SetEscapeHTML says whether <, > and & are escaped.
func (enc *Encoder) SetEscapeHTML(on bool) {
	enc.settings.plainHTML = !on
	enc.inner.SetEscapeHTML(on)
}

// SetIndent makes the encoder indent.
func (enc *Encoder) SetIndent(prefix, indent string) {
	enc.settings.margin = len(prefix) + len(indent)
	enc.inner.SetIndent(prefix, indent)
}

// Unmarshal is json.Unmarshal.
func Unmarshal(m *machine.Machine, data []byte, v machine.Iface) error {
	m.Spend(len(data) / bytesPerStep)
	var value piece
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	return decoder{m: m, end: cap(data)}.run(value, v)
}

// A Decoder is a json.Decoder.
type Decoder struct {
	_        [0]func() // It cannot be compared.
	inner    *json.Decoder
	settings *decoder
}

// NewDecoder is json.NewDecoder.
func NewDecoder(m *machine.Machine, r io.Reader) *Decoder {
	return &Decoder{inner: json.NewDecoder(r), settings: &decoder{m: m}}
}

// Decode reads the next value into v.
func (dec *Decoder) Decode(v machine.Iface) error {
	start := dec.InputOffset()
	var value json.RawMessage
	if err := dec.inner.Decode(&value); err != nil {
		return err
	}
	d := *dec.settings
	d.end = int(dec.InputOffset()-start) + cap(value) - len(value)
	return d.run(value, v)
}

// UseNumber makes the numbers that go into an interface a Number.
func (dec *Decoder) UseNumber() {
	dec.settings.useNumber = true
	dec.inner.UseNumber()
}

// DisallowUnknownFields makes a name that no field has an error.
func (dec *Decoder) DisallowUnknownFields() { dec.settings.strict = true }

// Buffered returns what has been read ahead.
func (dec *Decoder) Buffered() io.Reader { return dec.inner.Buffered() }

// InputOffset returns how far the decoder has got.
func (dec *Decoder) InputOffset() int64 { return dec.inner.InputOffset() }

// More reports whether the current array or object has another element.
func (dec *Decoder) More() bool { return dec.inner.More() }

// Token returns the next token.
func (dec *Decoder) Token() (json.Token, error) { return dec.inner.Token() }

func describe(m *machine.Machine, t *machine.Type) reflect.Type { return library.Describe(m, t) }

// isLeaf reports whether t is a boolean, a real number or a string.
func isLeaf(t *machine.Type) bool { return t.Kind <= reflect.Float64 || t.Kind == reflect.String }

func isInteger(t *machine.Type) bool { return reflect.Int <= t.Kind && t.Kind <= reflect.Uintptr }

// leaf returns a leaf as a variable that the real package can read and set.
func leaf(r machine.Ref) reflect.Value {
	if number := reflect.TypeFor[json.Number](); r.Type.Host == number {
		return reflect.NewAt(number, r.Ptr).Elem()
	}
	return r.Value()
}
