package value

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
}

// A Signature holds the shapes of a function's parameters and results.
// A method's receiver comes first, and a variadic parameter is a slice.
type Signature struct {
	Params   []*Shape
	Results  []*Shape
	Variadic bool
}
