package value

import (
	"math"
	"slices"
)

// A Margin says how far apart two floats may be, beyond the last digits of a float64.
type Margin struct {
	// Absolute is the suite's tolerance.
	Absolute float64
	// Noise is the size below which a float64 is only what rounding has left of 0.
	Noise float64
}

const (
	tolerance32 = 2e-6 // relative; some sixteen steps of a float32
	noise32     = 1e6  // how many times coarser its noise is
	maxNoise32  = 1e-4
	// maxPairs bounds the items of a list in any order that are tried against one another.
	maxPairs = 300
)

// Near reports whether two numbers match, as floats of so many bits.
func (m Margin) Near(x, y float64, bits int) bool {
	largest, noise := max(math.Abs(x), math.Abs(y)), m.Noise
	if near(x, y) || math.IsInf(largest, 0) {
		return near(x, y)
	}
	allowed := m.Absolute + tolerance*largest
	if bits == 32 {
		allowed, noise = m.Absolute+tolerance32*largest, min(noise*noise32, maxNoise32)
	}
	return math.Abs(x-y) <= allowed || largest <= noise
}

// Snap returns got with each float that is within the margin replaced by the one
// wanted in its place, so that [Compare] sees only the differences that count.
func (m Margin) Snap(shapes []*Shape, got, want Tuple, anyOrder bool) Tuple {
	if LargestFloat(want) < 0 {
		return got
	}
	snapped := slices.Clone(got)
	for i, s := range shapes {
		if anyOrder && s.Unordered(len(shapes)) && got[i].Kind == List {
			snapped[i] = m.snapUnordered(s, got[i], want[i])
		} else {
			snapped[i] = m.snap(s, got[i], want[i])
		}
	}
	return snapped
}

func (m Margin) snap(s *Shape, got, want Value) Value {
	switch x, isNumber := got.number(); {
	case want.Kind == Float && isNumber && m.Near(x, want.Float, s.Pointee().Bits):
		return want
	case got.Kind == Map && want.Kind == Map:
		got.Items = slices.Clone(got.Items)
		for i, j := range match(got.keys(), want.keys()).partners {
			if j >= 0 {
				got.Items[2*j+1] = m.snap(s.item(1), got.Items[2*j+1], want.Items[2*i+1])
			}
		}
	case got.sequence() && want.sequence() && len(got.Items) == len(want.Items):
		items := slices.Clone(got.inOrderOf(want.Names))
		for i := range items {
			items[i] = m.snap(s.item(i), items[i], want.Items[i])
		}
		got.Kind, got.Items, got.Names = want.Kind, items, want.Names
	}
	return got
}

// snapUnordered pairs items from the smallest up, which finds a pairing of plain numbers whenever there is one.
func (m Margin) snapUnordered(s *Shape, got, want Value) Value {
	got.Items = slices.SortedFunc(slices.Values(got.Items), order)
	free := slices.SortedFunc(slices.Values(want.Items), order)
	for i, item := range got.Items {
		for j, other := range free[:min(len(free), maxPairs)] {
			if Equal(m.snap(s.item(0), item, other), other) {
				got.Items[i] = other
				copy(free[1:], free[:j])
				free = free[1:]
				break
			}
		}
	}
	return got
}

// LargestFloat returns the largest size of a finite float among values, or -1 if there is none.
func LargestFloat(values []Value) float64 {
	largest := -1.0
	for _, v := range values {
		if size := math.Abs(v.Float); v.Kind == Float && size <= math.MaxFloat64 {
			largest = max(largest, size)
		}
		largest = max(largest, LargestFloat(v.Items))
	}
	return largest
}
