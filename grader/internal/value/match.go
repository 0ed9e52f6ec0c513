package value

import (
	"encoding/binary"
	"math"
	"slices"
)

// Two multisets are matched in near-linear time by numbering their items, so
// that equal ones get the same number. An item's number follows from those of
// its parts, and a float first moves to the expected float that it is near.
// Numbers miss what only Equal sees, such as fields in another order under an
// interface, so a few items left over are still compared with one another.

// maxLeftovers is the most unmatched items that are compared pair by pair.
const maxLeftovers = 32

// A matching pairs the items that were got with those that were wanted.
type matching struct {
	partners []int // for each wanted item, the index of its equal, or -1
	extra    []int // the items that were got and not wanted, in order
}

func match(got, want []Value) matching {
	n := newNumbering(want)
	waiting := map[int][]int{}
	for j, item := range got {
		number := n.of(item)
		waiting[number] = append(waiting[number], j)
	}
	m, used := matching{partners: make([]int, len(want))}, make([]bool, len(got))
	for i, item := range want {
		m.partners[i] = -1
		number := n.of(item)
		if queue := waiting[number]; len(queue) > 0 {
			m.partners[i], used[queue[0]], waiting[number] = queue[0], true, queue[1:]
		}
	}
	for j := range got {
		if !used[j] {
			m.extra = append(m.extra, j)
		}
	}
	if len(m.extra) <= maxLeftovers {
		m.pairLeftovers(got, want)
	}
	return m
}

func (m *matching) pairLeftovers(got, want []Value) {
	for i, partner := range m.partners {
		if partner >= 0 {
			continue
		}
		if k := slices.IndexFunc(m.extra, func(j int) bool { return Equal(got[j], want[i]) }); k >= 0 {
			m.partners[i] = m.extra[k]
			m.extra = slices.Delete(m.extra, k, k+1)
		}
	}
}

type numbering struct {
	numbers map[string]int
	floats  []float64 // the expected ones, sorted
	anchors []float64 // for each, the first of the run of near floats that it is in
}

func newNumbering(want []Value) *numbering {
	n := &numbering{numbers: map[string]int{}}
	n.collect(want)
	slices.Sort(n.floats)
	n.anchors = slices.Clone(n.floats)
	for i := 1; i < len(n.floats); i++ {
		if near(n.anchors[i-1], n.floats[i]) {
			n.anchors[i] = n.anchors[i-1]
		}
	}
	return n
}

func (n *numbering) collect(items []Value) {
	for _, item := range items {
		if item.Kind == Float {
			n.floats = append(n.floats, item.Float)
		}
		n.collect(item.Items)
	}
}

// anchor returns the float that stands for f and for the expected ones near it.
func (n *numbering) anchor(f float64) float64 {
	i, _ := slices.BinarySearch(n.floats, f)
	if i == len(n.floats) || i > 0 && f-n.floats[i-1] < n.floats[i]-f {
		i--
	}
	if i >= 0 && near(f, n.floats[i]) {
		return n.anchors[i]
	}
	return f
}

func (n *numbering) of(v Value) int {
	if v.Kind == Float {
		v.Float = n.anchor(v.Float)
		if whole, ok := integer(v); ok {
			v = whole
		}
	}
	key := []byte{byte(v.Kind)}
	switch {
	case v.empty():
		key[0] = byte(Nil)
	case v.sequence():
		key[0] = byte(List)
		for _, item := range v.Items {
			key = binary.AppendUvarint(key, uint64(n.of(item)))
		}
	case v.Kind == Map:
		var entries []int
		for entry := range slices.Chunk(v.Items, 2) {
			entries = append(entries, n.of(Value{Kind: List, Items: entry}))
		}
		slices.Sort(entries)
		for _, entry := range entries {
			key = binary.AppendUvarint(key, uint64(entry))
		}
	case v.Kind == Time:
		for _, part := range v.Instant() {
			key = binary.AppendVarint(key, part)
		}
	case v.Kind == String || v.Kind == BigInt || v.Kind == BigRat:
		key = append(key, v.Text...)
	case v.Kind == Float:
		key = binary.AppendUvarint(key, math.Float64bits(v.Float))
	default:
		key = binary.AppendVarint(key, v.Int)
	}
	number, known := n.numbers[string(key)]
	if !known {
		number = len(n.numbers)
		n.numbers[string(key)] = number
	}
	return number
}
