package value

import (
	"cmp"
	"math"
	"slices"
)

// tolerance is the relative difference that two equal floats may have.
const tolerance = 1e-9

// Equal reports whether two values match by shape. Nil equals empty, floats
// match to a relative 1e-9, a struct matches a list by position and another
// struct by field name if their names agree, and any two errors are equal.
func Equal(a, b Value) bool {
	switch {
	case a.empty() && b.empty():
		return true
	case a.Kind == Float || b.Kind == Float:
		x, ok1 := a.number()
		y, ok2 := b.number()
		return ok1 && ok2 && near(x, y)
	case a.sequence() && b.sequence():
		return len(a.Items) == len(b.Items) && slices.EqualFunc(a.inOrderOf(b.Names), b.Items, Equal)
	case a.Kind != b.Kind:
		return false
	case a.Kind == Map:
		return len(a.Items) == len(b.Items) && equalMaps(a, b)
	case a.Kind == Time:
		return a.Instant() == b.Instant()
	case a.Kind == String || a.Kind == BigInt || a.Kind == BigRat:
		return a.Text == b.Text
	default:
		return a.Int == b.Int
	}
}

func near(x, y float64) bool {
	if x == y || math.IsNaN(x) && math.IsNaN(y) {
		return true
	}
	largest := max(math.Abs(x), math.Abs(y))
	return !math.IsInf(largest, 0) && math.Abs(x-y) <= tolerance*largest
}

func equalMaps(a, b Value) bool {
	for i, j := range match(a.keys(), b.keys()).partners {
		if j < 0 || !Equal(a.Items[2*j+1], b.Items[2*i+1]) {
			return false
		}
	}
	return true
}

func (v Value) keys() []Value {
	keys := make([]Value, len(v.Items)/2)
	for i := range keys {
		keys[i] = v.Items[2*i]
	}
	return keys
}

// order is an exact order on values, which makes a map's form unique.
func order(a, b Value) int {
	if c := cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Int, b.Int), cmp.Compare(a.Float, b.Float), cmp.Compare(a.Text, b.Text)); c != 0 {
		return c
	}
	return slices.CompareFunc(a.Items, b.Items, order)
}

// sortedEntries returns a copy of a map's items, sorted by key.
func sortedEntries(items []Value) []Value {
	entries := slices.Collect(slices.Chunk(items, 2))
	slices.SortFunc(entries, func(a, b []Value) int { return slices.CompareFunc(a, b, order) })
	if len(entries) == 0 {
		return nil
	}
	return slices.Concat(entries...)
}
