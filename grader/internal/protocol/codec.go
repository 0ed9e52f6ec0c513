package protocol

// Both sides are built from this source, so a message names none of its fields.
//
// A struct is a number, whose bit i is set if field i is not zero, then those fields.
// A string or a slice is its length, then its content: an empty slice comes back nil.
// A pointer is what it points to. Numbers are varints, and true is the bit alone.

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"reflect"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/value"
)

// maxNesting bounds the structs within one another that are read.
const maxNesting = 32

var errMalformed = errors.New("malformed message")

// Encode appends to data the binary form of a struct of this package. Two that
// are equal have the same form. A byte of a string that is not UTF-8 becomes U+FFFD.
func Encode[T any](data []byte, message *T) []byte {
	return encode(data, reflect.ValueOf(message).Elem())
}

func encode(data []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		return data
	case reflect.String:
		return appendSized(data, cleaned(v.String()))
	case reflect.Pointer:
		return encode(data, v.Elem())
	case reflect.Slice:
		return encodeSlice(data, v)
	case reflect.Struct:
		return encodeStruct(data, v)
	}
	if v.CanInt() {
		return binary.AppendVarint(data, v.Int())
	}
	return binary.AppendUvarint(data, v.Uint())
}

func cleaned(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

func appendSized[T string | []byte](data []byte, content T) []byte {
	return append(binary.AppendUvarint(data, uint64(len(content))), content...)
}

func encodeSlice(data []byte, v reflect.Value) []byte {
	if tuple, ok := reflect.TypeAssert[value.Tuple](v); ok {
		return appendSized(data, value.Encode(tuple))
	}
	if v.Type().Elem().Kind() == reflect.Uint8 {
		return appendSized(data, v.Bytes())
	}
	data = binary.AppendUvarint(data, uint64(v.Len()))
	for i := range v.Len() {
		data = encode(data, v.Index(i))
	}
	return data
}

func encodeStruct(data []byte, v reflect.Value) []byte {
	if signature, ok := reflect.TypeAssert[value.Signature](v); ok {
		v = reflect.ValueOf(signature.Flat())
	}
	var present uint64
	for i := range v.NumField() {
		if field := v.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			present |= 1 << i
		}
	}
	data = binary.AppendUvarint(data, present)
	for ; present != 0; present &= present - 1 {
		data = encode(data, v.Field(bits.TrailingZeros64(present)))
	}
	return data
}

// Decode reads what Encode wrote. It trusts nothing of data, parts of which the result may share.
func Decode[T any](data []byte) (message T, err error) {
	d := decoder{data: data}
	if d.decode(reflect.ValueOf(&message).Elem(), 0); len(d.data) > 0 {
		d.check(errMalformed)
	}
	return message, d.err
}

type decoder struct {
	data []byte
	err  error
}

// check keeps the first error and drops the input, so that reading stops.
func (d *decoder) check(err error) {
	if d.err == nil && err != nil {
		d.err, d.data = err, nil
	}
}

func (d *decoder) require(sound bool) bool {
	if !sound {
		d.check(errMalformed)
	}
	return sound
}

func (d *decoder) unsigned() uint64 {
	n, size := binary.Uvarint(d.data)
	if d.require(size > 0) {
		d.data = d.data[size:]
	}
	return n
}

func (d *decoder) sized() (content []byte) {
	if n := d.unsigned(); d.require(n <= uint64(len(d.data))) {
		content, d.data = d.data[:n:n], d.data[n:]
	}
	return content
}

func (d *decoder) decode(v reflect.Value, depth int) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(cleaned(string(d.sized())))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(v.Elem(), depth)
	case kind == reflect.Slice:
		d.decodeSlice(v, depth)
	case kind == reflect.Struct:
		d.decodeStruct(v, depth)
	case v.CanInt():
		zigzag := d.unsigned()
		v.SetInt(int64(zigzag>>1) ^ -int64(zigzag&1))
	default:
		v.SetUint(d.unsigned())
	}
}

func (d *decoder) decodeSlice(v reflect.Value, depth int) {
	switch {
	case v.Type() == reflect.TypeFor[value.Tuple]():
		tuple, err := value.Decode(d.sized())
		d.check(err)
		v.Set(reflect.ValueOf(tuple))
	case v.Type().Elem().Kind() == reflect.Uint8:
		v.SetBytes(d.sized())
	default:
		// Each item takes a byte at least, so a false length ends with the input.
		for i, n := 0, d.unsigned(); uint64(i) < n && d.err == nil; i++ {
			v.Grow(1)
			v.SetLen(i + 1)
			d.decode(v.Index(i), depth)
		}
	}
}

func (d *decoder) decodeStruct(v reflect.Value, depth int) {
	if v.Type() == reflect.TypeFor[value.Signature]() {
		var flat value.FlatSignature
		d.decodeStruct(reflect.ValueOf(&flat).Elem(), depth)
		signature, err := flat.Signature()
		d.check(err)
		v.Set(reflect.ValueOf(signature))
		return
	}
	present := d.unsigned()
	if !d.require(present>>v.NumField() == 0 && depth < maxNesting) {
		return
	}
	for ; present != 0; present &= present - 1 {
		d.decode(v.Field(bits.TrailingZeros64(present)), depth+1)
	}
}
