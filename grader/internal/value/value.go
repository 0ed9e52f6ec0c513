// Package value holds Go values by shape, apart from the types that they had,
// so that a student's struct{ i, j int } can be held against an oracle's [2]int.
// It converts, compares, prints and encodes them.
//
// It imports lang and the standard library alone, because the go engine builds
// a copy of it into each student's program.
package value

import "errors"

// A Kind says which fields of a Value or of a Shape are in use.
type Kind uint8

// The kinds of a Value. A pointer is the value that it points to, or Nil, and
// an interface is the value that it holds.
const (
	Nil    Kind = iota // nil pointer or interface; a nil slice or map is an empty List or Map
	Bool               // Int is 0 or 1
	Int                // Int; only an unsigned number above math.MaxInt64 is a Uint
	Uint               // Int holds the bits
	Float              // Float
	String             // Text
	List               // Items: a slice, an array, or several results
	Map                // Items: key, value, key, value... in no set order
	Struct             // Items, and the fields' Names
	Error              // Text: a non-nil value of the type error
	Opaque             // Text: the type of a function, a channel or a complex number

	// Kinds of a Shape only.
	Pointer
	Any

	// Kinds of the library's types. A big number that an Int or a Uint can hold is one, and a whole fraction is a BigInt.
	BigInt // Text: in decimal
	BigRat // Text: "1/3"
	Time   // Items: the instant and the zone
)

// A Value is a tree that shares nothing with the variable it was read from.
type Value struct {
	Kind  Kind
	Null  bool // the empty List or Map was nil, which Store keeps and Equal ignores
	Int   int64
	Float float64
	Text  string
	Items []Value
	Names []string
}

// Limits on one call's arguments or results. A cyclic value passes MaxDepth.
const (
	MaxNodes = 200_000
	MaxDepth = 5_000
	MaxText  = 4 << 20 // bytes, all strings together
)

// ErrTooLarge reports a value beyond the limits.
var ErrTooLarge = errors.New("value too large")

// A Tuple holds the arguments or the results of one call.
type Tuple []Value

// EmptyAsNil returns a copy of t in which every empty slice or map is nil.
func (t Tuple) EmptyAsNil() Tuple {
	if len(t) == 0 {
		return nil
	}
	copied := make(Tuple, len(t))
	for i, v := range t {
		v.Null = v.Kind != Nil && v.empty()
		v.Items = Tuple(v.Items).EmptyAsNil()
		copied[i] = v
	}
	return copied
}

// sequence reports whether v's items can be taken by position.
func (v Value) sequence() bool { return v.Kind == List || v.Kind == Struct }

// empty reports whether v is nil, or a collection that equals nil.
func (v Value) empty() bool {
	return v.Kind == Nil || (v.Kind == List || v.Kind == Map) && len(v.Items) == 0
}

// number returns v as a float, if it is a number.
func (v Value) number() (float64, bool) {
	switch v.Kind {
	case Int:
		return float64(v.Int), true
	case Uint:
		return float64(uint64(v.Int)), true
	case Float:
		return v.Float, true
	default:
		return 0, false
	}
}

// OfBool returns the Value of b.
func OfBool(b bool) Value {
	if b {
		return Value{Kind: Bool, Int: 1}
	}
	return Value{Kind: Bool}
}

// OfUint returns the Value of n, which is an Int unless n is too large for one.
func OfUint(n uint64) Value {
	if int64(n) < 0 {
		return Value{Kind: Uint, Int: int64(n)}
	}
	return Value{Kind: Int, Int: int64(n)}
}

// An allowance counts what a tuple uses of MaxNodes and MaxText.
type allowance struct{ nodes, text int }

// spend is called before allocating. It reports whether the limits still hold.
func (a *allowance) spend(nodes, text int) bool {
	if nodes > MaxNodes-a.nodes || text > MaxText-a.text {
		return false
	}
	a.nodes += nodes
	a.text += text
	return true
}
