package value

// The fields of a library type are not its value: the same instant or the same number
// can be held in several ways. So big.Int, big.Rat and time.Time have kinds of their own,
// and any other such type is marked as Sealed.

import (
	"fmt"
	"math/big"
	"reflect"
	"time"
	"unsafe"
)

// maxBits bounds a big number, since writing a longer one in decimal is slow.
const maxBits = 1 << 22

// The Items of a Time. The first two are its instant, which alone is compared.
const (
	seconds = iota
	nanoseconds
	zoneOffset
	zoneName
	timeParts
)

// StructKind returns the kind of a struct from the name of its first field and, if that is
// unexported, the import path of its package. So `type Day time.Time` is a Time too.
func StructKind(path, field string) Kind {
	switch [2]string{path, field} {
	case [2]string{"math/big", "neg"}:
		return BigInt
	case [2]string{"math/big", "a"}:
		return BigRat
	case [2]string{"time", "wall"}:
		return Time
	}
	return Struct
}

func structKind(t reflect.Type) Kind {
	if t.NumField() == 0 {
		return Struct
	}
	first := t.Field(0)
	return StructKind(first.PkgPath, first.Name)
}

// OfLibrary reports whether k stands for a type of the library.
func (k Kind) OfLibrary() bool { return k == BigInt || k == BigRat || k == Time }

// At returns the variable at an address, which holds the library type that k stands for.
func (k Kind) At(address unsafe.Pointer) reflect.Value {
	switch k {
	case BigInt:
		return reflect.ValueOf((*big.Int)(address)).Elem()
	case BigRat:
		return reflect.ValueOf((*big.Rat)(address)).Elem()
	default:
		return reflect.ValueOf((*time.Time)(address)).Elem()
	}
}

// library reads a variable of a library type.
func (r *reader) library(kind Kind, address unsafe.Pointer) Value {
	var v Value
	switch kind {
	case BigInt:
		v = r.bigInt((*big.Int)(address))
	case BigRat:
		v = r.bigRat((*big.Rat)(address))
	default:
		v = ofTime(*(*time.Time)(address))
	}
	r.tooLarge = r.tooLarge || !r.spend(len(v.Items), len(v.Text))
	return v
}

func (r *reader) bigInt(n *big.Int) Value {
	switch {
	case n.IsInt64():
		return Value{Kind: Int, Int: n.Int64()}
	case n.IsUint64():
		return OfUint(n.Uint64())
	case n.BitLen() > maxBits:
		r.tooLarge = true
		return Value{}
	}
	return Value{Kind: BigInt, Text: n.String()}
}

func (r *reader) bigRat(x *big.Rat) Value {
	switch {
	case x.IsInt():
		return r.bigInt(x.Num())
	case x.Num().BitLen()+x.Denom().BitLen() > maxBits:
		r.tooLarge = true
		return Value{}
	}
	return Value{Kind: BigRat, Text: x.String()}
}

func ofTime(t time.Time) Value {
	name, offset := t.Zone()
	return Value{Kind: Time, Items: []Value{
		seconds:     {Kind: Int, Int: t.Unix()},
		nanoseconds: {Kind: Int, Int: int64(t.Nanosecond())},
		zoneOffset:  {Kind: Int, Int: int64(offset)},
		zoneName:    {Kind: String, Text: name},
	}}
}

func (v Value) time() time.Time {
	zone := time.UTC
	if name, offset := v.Items[zoneName].Text, int(v.Items[zoneOffset].Int); name != "UTC" || offset != 0 {
		zone = time.FixedZone(name, offset)
	}
	return time.Unix(v.Items[seconds].Int, v.Items[nanoseconds].Int).In(zone)
}

// Instant returns the seconds and the nanoseconds of a Time.
func (v Value) Instant() [2]int64 { return [2]int64{v.Items[seconds].Int, v.Items[nanoseconds].Int} }

func storeLibrary(kind Kind, address unsafe.Pointer, v Value) {
	switch kind {
	case BigInt:
		var n big.Int
		n.SetString(scalar(v), 10)
		*(*big.Int)(address) = n
	case BigRat:
		var x big.Rat
		x.SetString(scalar(v))
		*(*big.Rat)(address) = x
	default:
		*(*time.Time)(address) = v.time()
	}
}

// Boxed returns v as it is stored in an interface, where a value of a library type becomes its text.
func (v Value) Boxed() Value {
	if v.Kind.OfLibrary() {
		return Value{Kind: String, Text: scalar(v)}
	}
	return v
}

// Parse reads a value of a library type as a suite writes it: 120, 1/3, 2024-02-29 or 2024-02-29T08:00:00+01:00.
func (k Kind) Parse(text string) (Value, bool) {
	if k == Time {
		for _, layout := range []string{time.RFC3339, time.DateTime, time.DateOnly} {
			if t, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
				return ofTime(t), true
			}
		}
		return Value{}, false
	}
	x, ok := new(big.Rat).SetString(text)
	if !ok {
		return Value{}, false
	}
	var r reader
	v := r.bigRat(x)
	return v, !r.tooLarge
}

// Zero returns the zero value of the library type that k stands for.
func (k Kind) Zero() Value {
	if k == Time {
		return ofTime(time.Time{})
	}
	return Value{Kind: Int}
}

// libraryLiteral writes a value as Go source. A big number comes out as a pointer.
func libraryLiteral(kind Kind, v Value) string {
	switch {
	case kind == Time:
		t, zone := v.time(), "time.UTC"
		if name, offset := t.Zone(); t.Location() != time.UTC {
			zone = fmt.Sprintf("time.FixedZone(%q, %d)", name, offset)
		}
		return fmt.Sprintf("time.Date(%d, %d, %d, %d, %d, %d, %d, %s)", t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
	case kind == BigInt && v.Kind == Int:
		return fmt.Sprintf("big.NewInt(%d)", v.Int)
	case kind == BigInt:
		return fmt.Sprintf("func() *big.Int { n, _ := new(big.Int).SetString(%q, 10); return n }()", scalar(v))
	}
	if x, ok := new(big.Rat).SetString(scalar(v)); ok && x.Num().IsInt64() && x.Denom().IsInt64() {
		return fmt.Sprintf("big.NewRat(%v, %v)", x.Num(), x.Denom())
	}
	return fmt.Sprintf("func() *big.Rat { x, _ := new(big.Rat).SetString(%q); return x }()", scalar(v))
}
