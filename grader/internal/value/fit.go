package value

import (
	"math"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// FitAll fits a call's arguments or results to their shapes. Several values
// also fit one composite of as many, and the other way round.
func FitAll(shapes []*Shape, t Tuple) (Tuple, error) {
	switch {
	case len(shapes) == 1 && len(t) > 1:
		t = Tuple{{Kind: List, Items: t}}
	case len(shapes) > 1 && len(t) == 1 && t[0].sequence():
		t = t[0].Items
	}
	if len(t) != len(shapes) {
		return nil, lang.T("%s instead of %d", "%s au lieu de %d", values(len(t)), len(shapes))
	}
	return fitItems(t, func(i int) *Shape { return shapes[i] })
}

func values(n int) lang.Text {
	switch n {
	case 0:
		return lang.T("no value", "aucune valeur")
	case 1:
		return lang.T("1 value", "1 valeur")
	default:
		return lang.T("%d values", "%d valeurs", n)
	}
}

// Fit converts v to the one form that values of shape s have: the right Kind,
// an array's length, a struct's fields in order, a map's keys sorted. It leaves
// v as it was. Its error is a lang.Text, which shows the part that does not fit.
func (s *Shape) Fit(v Value) (Value, error) {
	switch s.Kind {
	case Any:
		return v, nil
	case Pointer:
		return s.fitPointer(v)
	case List:
		return s.fitList(v)
	case Map:
		return s.fitMap(v)
	case Struct:
		return s.fitStruct(v)
	case Int, Uint:
		if n, ok := integer(v); ok && s.holds(n) {
			return n, nil
		}
	case BigInt, BigRat:
		if n, ok := integer(v); ok {
			return n, nil
		}
		if v.Kind == BigInt || v.Kind == s.Kind {
			return v, nil
		}
	case Float:
		if f, ok := v.number(); ok {
			if s.Bits == 32 {
				f = float64(float32(f))
			}
			return Value{Kind: Float, Float: f}, nil
		}
	case Opaque:
		if v.Kind == Opaque || v.Kind == Nil {
			return Value{Kind: Opaque, Text: s.Name}, nil
		}
	default:
		if v.Kind == s.Kind || s.Kind == Error && v.Kind == Nil {
			return v, nil
		}
	}
	return Value{}, s.misfit(v)
}

func (s *Shape) misfit(v Value) error {
	return lang.T("%s is not a value of type %s", "%s n'est pas une valeur de type %s", anything.brief(v), s.Name)
}

// integer returns v as an Int or a Uint, if it is a whole number.
func integer(v Value) (Value, bool) {
	switch f := v.Float; {
	case v.Kind == Int:
		return v, true
	case v.Kind == Uint:
		return OfUint(uint64(v.Int)), true
	case v.Kind != Float || f != math.Trunc(f) || f < -(1<<63) || f >= 1<<64:
		return Value{}, false
	case f < 0:
		return Value{Kind: Int, Int: int64(f)}, true
	default:
		return OfUint(uint64(f)), true
	}
}

// holds reports whether the integer n is in the range of s.
func (s *Shape) holds(n Value) bool {
	unused := 0
	if s.Bits > 0 && s.Bits < 64 {
		unused = 64 - s.Bits
	}
	if s.Kind == Uint {
		return (n.Kind == Uint || n.Int >= 0) && uint64(n.Int)<<unused>>unused == uint64(n.Int)
	}
	return n.Kind == Int && n.Int<<unused>>unused == n.Int
}

func (s *Shape) fitPointer(v Value) (Value, error) {
	if v.Kind == Nil {
		return v, nil
	}
	pointee := s.Pointee()
	if pointee.Kind == Pointer {
		return Value{}, s.misfit(v)
	}
	fitted, err := pointee.Fit(v)
	if err != nil && v.empty() {
		return Value{}, nil
	}
	return fitted, err
}

func (s *Shape) fitList(v Value) (Value, error) {
	if !v.sequence() && !v.empty() || s.Len >= 0 && len(v.Items) != s.Len {
		return Value{}, s.misfit(v)
	}
	items, err := fitItems(v.Items, s.item)
	return Value{Kind: List, Null: s.Len < 0 && (v.Null || v.Kind == Nil), Items: items}, err
}

func (s *Shape) fitMap(v Value) (Value, error) {
	if v.Kind != Map && !v.empty() {
		return Value{}, s.misfit(v)
	}
	items, err := fitItems(v.Items, s.item)
	return Value{Kind: Map, Null: v.Null || v.Kind == Nil, Items: sortedEntries(items)}, err
}

func (s *Shape) fitStruct(v Value) (Value, error) {
	if !v.sequence() || len(v.Items) != len(s.Fields) {
		return Value{}, s.misfit(v)
	}
	items, err := fitItems(v.inOrderOf(s.Names), s.item)
	return Value{Kind: Struct, Items: items, Names: s.Names}, err
}

func fitItems(items []Value, shape func(int) *Shape) ([]Value, error) {
	if len(items) == 0 {
		return nil, nil
	}
	fitted := make([]Value, len(items))
	for i, item := range items {
		var err error
		if fitted[i], err = shape(i).Fit(item); err != nil {
			return nil, err
		}
	}
	return fitted, nil
}

// inOrderOf returns v's items in the order of names if v has just those fields,
// without regard to case, and otherwise as they stand.
func (v Value) inOrderOf(names []string) []Value {
	if len(v.Names) != len(names) || len(v.Items) != len(names) || slices.Equal(v.Names, names) {
		return v.Items
	}
	items, taken := make([]Value, len(names)), make([]bool, len(names))
	for i, name := range names {
		j := slices.Index(v.Names, name)
		if j < 0 {
			j = slices.IndexFunc(v.Names, func(own string) bool { return strings.EqualFold(own, name) })
		}
		if j < 0 || taken[j] {
			return v.Items
		}
		items[i], taken[j] = v.Items[j], true
	}
	return items
}
