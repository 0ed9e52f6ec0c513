package similar

import (
	"cmp"
	"iter"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/normal"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// An answer is the fragments of a function and of its helpers.
type answer struct {
	all   []piece   // sorted by hash
	parts [][]piece // the same, for each function by itself
}

// A piece is a fragment. Those of a work that differ only in their constants, as the cases of
// a long switch do, or that are in several answers, each have a part of one fragment's size.
type piece struct {
	hash uint64
	size float64
}

func answersOf(forms []normal.Form) []answer {
	distinct, ofKind := make([][]normal.Fragment, len(forms)), map[uint64]float64{}
	for i, form := range forms {
		distinct[i] = byHash(slices.Clone(form.Fragments))
		for _, f := range distinct[i] {
			ofKind[f.Kind]++
		}
	}
	pieces := func(fragments []normal.Fragment) []piece {
		found := make([]piece, len(fragments))
		for i, f := range fragments {
			found[i] = piece{f.Hash, 1 / ofKind[f.Kind] / normal.FragmentsPerNode}
		}
		return found
	}
	answers := make([]answer, len(forms))
	for i, form := range forms {
		answers[i].all = pieces(distinct[i])
		parts := map[*source.Declaration][]normal.Fragment{}
		for _, f := range form.Fragments {
			parts[f.In] = append(parts[f.In], f)
		}
		for _, d := range form.Code {
			answers[i].parts = append(answers[i].parts, pieces(byHash(parts[d])))
		}
	}
	return answers
}

// byHash sorts fragments, and keeps one of each hash.
func byHash(fragments []normal.Fragment) []normal.Fragment {
	slices.SortFunc(fragments, func(x, y normal.Fragment) int { return cmp.Compare(x.Hash, y.Hash) })
	return slices.CompactFunc(fragments, func(x, y normal.Fragment) bool { return x.Hash == y.Hash })
}

// isWritten reports whether the author has written the function, be it without any fragment.
func (a answer) isWritten() bool { return len(a.parts) > 0 }

func (a answer) has(hash uint64) bool {
	_, found := slices.BinarySearchFunc(a.all, hash, func(p piece, hash uint64) int { return cmp.Compare(p.hash, hash) })
	return found
}

// common yields the pieces that two sorted lists share, each at its smaller size.
func common(mine, theirs []piece) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for x, y := mine, theirs; len(x) > 0 && len(y) > 0; {
			switch {
			case x[0].hash < y[0].hash:
				x = x[1:]
			case x[0].hash > y[0].hash:
				y = y[1:]
			case !yield(piece{x[0].hash, min(x[0].size, y[0].size)}):
				return
			default:
				x, y = x[1:], y[1:]
			}
		}
	}
}
