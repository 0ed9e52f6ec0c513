package value

import "slices"

// A Shape is what matters of a Go type to convert and print its values.
// The shapes of a recursive type form a cycle.
type Shape struct {
	Kind   Kind
	Name   string   // as written in the program: "[][2]int", "Case", "*Noeud"
	Bits   int      // of an Int, a Uint (here any unsigned type) or a Float
	Len    int      // of a List that is an array; -1 for a slice
	Key    *Shape   // of a Map
	Elem   *Shape   // of a List, a Map or a Pointer
	Fields []*Shape // of a Struct
	Names  []string // of its fields
	Sealed bool     // a Struct of the library with unexported fields, in which equal values may differ
}

// A Signature holds the shapes of a function's parameters and results.
// A method's receiver comes first, and a variadic parameter is a slice.
type Signature struct {
	Params   []*Shape
	Results  []*Shape
	Variadic bool
}

// anything is the shape of a value of which nothing is known.
var anything = &Shape{Kind: Any, Name: "any"}

// maxIndirections bounds a chain of pointers, which `type P *P` makes endless.
const maxIndirections = 100

// Pointee returns the shape under all of s's pointers, or s if it is not one.
// It returns a Pointer only if the chain has no end.
func (s *Shape) Pointee() *Shape {
	for range maxIndirections {
		if s.Kind != Pointer {
			break
		}
		s = s.Elem
	}
	return s
}

// item returns the shape of Items[i] in a value of shape s.
func (s *Shape) item(i int) *Shape {
	switch s = s.Pointee(); {
	case s.Kind == Map && i%2 == 0:
		return s.Key
	case s.Kind == Map || s.Kind == List:
		return s.Elem
	case s.Kind == Struct && i < len(s.Fields):
		return s.Fields[i]
	default:
		return anything
	}
}

// OpaquePart returns the first shape anywhere in a signature whose values cannot
// be held: a function, a channel or a complex number. It is nil if there is none.
func OpaquePart(signature Signature) *Shape {
	return firstPart(slices.Concat(signature.Params, signature.Results), func(s *Shape) bool { return s.Kind == Opaque })
}

// SealedPart returns the first Sealed shape anywhere in shapes, or nil.
func SealedPart(shapes []*Shape) *Shape {
	return firstPart(shapes, func(s *Shape) bool { return s.Sealed })
}

func firstPart(shapes []*Shape, wanted func(*Shape) bool) *Shape {
	seen := map[*Shape]bool{nil: true}
	for queue := slices.Clone(shapes); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if seen[s] {
			continue
		}
		if wanted(s) {
			return s
		}
		seen[s] = true
		queue = append(append(queue, s.Key, s.Elem), s.Fields...)
	}
	return nil
}
