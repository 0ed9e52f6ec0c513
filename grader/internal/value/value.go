// Package value holds Go values by shape, apart from the types that they had,
// so that a student's struct{ i, j int } can be held against an oracle's [2]int.
// It converts, compares, prints and encodes them.
//
// It imports the standard library alone, because the go engine builds a copy
// of it into each student's program.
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
)

// A Value is a tree that shares nothing with the variable it was read from.
type Value struct {
	Kind  Kind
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
