package value

import (
	"encoding/json"
	"errors"
	"strings"
)

// Header writes the signature as Go does, under a name: "f(int, int) bool".
func (s Signature) Header(name string) string {
	params, results := typeNames(s.Params), typeNames(s.Results)
	if last := len(params) - 1; s.Variadic && last >= 0 {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	header := name + "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return header
	case 1:
		return header + " " + results[0]
	default:
		return header + " (" + strings.Join(results, ", ") + ")"
	}
}

func typeNames(shapes []*Shape) []string {
	names := make([]string, len(shapes))
	for i, shape := range shapes {
		names[i] = shape.Name
	}
	return names
}

// A FlatSignature is a Signature without cycles: shapes are cited by their
// place in Shapes, from 1, and 0 is none.
type FlatSignature struct {
	Shapes          []flatShape `json:",omitempty"`
	Params, Results []int       `json:",omitempty"`
	Variadic        bool        `json:",omitempty"`
}

type flatShape struct {
	Kind                 Kind
	Name                 string
	Bits, Len, Key, Elem int      `json:",omitempty"`
	Fields               []int    `json:",omitempty"`
	Names                []string `json:",omitempty"`
	Sealed               bool     `json:",omitempty"`
}

// MarshalJSON writes the flat signature.
func (s Signature) MarshalJSON() ([]byte, error) { return json.Marshal(s.Flat()) }

// Flat returns the signature with its shapes in a table.
func (s Signature) Flat() FlatSignature {
	f := flattener{numbers: map[*Shape]int{nil: 0}}
	params, results := f.all(s.Params), f.all(s.Results)
	return FlatSignature{Shapes: f.shapes, Params: params, Results: results, Variadic: s.Variadic}
}

type flattener struct {
	numbers map[*Shape]int
	shapes  []flatShape
}

func (f *flattener) all(shapes []*Shape) []int {
	var numbers []int
	for _, shape := range shapes {
		numbers = append(numbers, f.one(shape))
	}
	return numbers
}

func (f *flattener) one(s *Shape) int {
	if number, seen := f.numbers[s]; seen {
		return number
	}
	f.shapes = append(f.shapes, flatShape{})
	number := len(f.shapes)
	f.numbers[s] = number
	flat := flatShape{
		Kind: s.Kind, Name: s.Name, Bits: s.Bits, Len: s.Len, Sealed: s.Sealed,
		Key: f.one(s.Key), Elem: f.one(s.Elem), Fields: f.all(s.Fields), Names: s.Names,
	}
	f.shapes[number-1] = flat
	return number
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Signature) UnmarshalJSON(data []byte) (err error) {
	var flat FlatSignature
	if err = json.Unmarshal(data, &flat); err == nil {
		*s, err = flat.Signature()
	}
	return err
}

// Signature undoes Flat, and refuses a shape that lacks a part.
func (flat FlatSignature) Signature() (Signature, error) {
	shapes, sound := make([]Shape, len(flat.Shapes)), true
	one := func(number int, needed bool) *Shape {
		if number < 1 || number > len(shapes) {
			sound = sound && !needed
			return nil
		}
		return &shapes[number-1]
	}
	all := func(numbers []int) (list []*Shape) {
		for _, number := range numbers {
			list = append(list, one(number, true))
		}
		return list
	}
	for i, f := range flat.Shapes {
		shapes[i] = Shape{
			Kind: f.Kind, Name: f.Name, Bits: f.Bits, Len: f.Len, Fields: all(f.Fields), Names: f.Names, Sealed: f.Sealed,
			Key:  one(f.Key, f.Kind == Map),
			Elem: one(f.Elem, f.Kind == List || f.Kind == Map || f.Kind == Pointer),
		}
		sound = sound && f.Kind <= Time && len(f.Names) == len(f.Fields)
	}
	s := Signature{Params: all(flat.Params), Results: all(flat.Results), Variadic: flat.Variadic}
	if !sound {
		return Signature{}, errors.New("malformed signature")
	}
	return s, nil
}
