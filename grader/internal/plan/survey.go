package plan

import "github.com/bareme/bareme/grader/internal/value"

// Rounding leaves of 0 about this fraction of the numbers that went into it, counted up to maxScale.
const (
	relativeNoise = 1e-12
	maxScale      = 1e3
)

// survey sets what only all the cases of a question can show.
func (q *Question) survey() {
	changed, largest, notZero := map[string]uint64{}, 0.0, 0
	for _, t := range q.Tests {
		for _, c := range t.Cases {
			changed[t.Via.Text] |= c.changed
			if size := value.LargestFloat(c.Want); size > 0 {
				largest, notZero = max(largest, size), notZero+1
			}
		}
	}
	// Where every answer is tiny, as in some physics, a tiny number is no noise.
	allTiny := notZero > 1 && largest <= relativeNoise*maxScale
	for i := range q.Tests {
		t := &q.Tests[i]
		t.Unchanged = q.Rules.Unchanged
		t.Keeps = ^changed[t.Via.Text] & (1<<len(t.Signature.Params) - 1)
		for j, c := range t.Cases {
			if hasFloats := t.By != "" || value.LargestFloat(c.Want) >= 0; hasFloats && !allTiny {
				t.Cases[j].Noise = relativeNoise * min(max(1, value.LargestFloat(c.Args), value.LargestFloat(c.Want)), maxScale)
			}
		}
	}
}

// Margin returns how far a float may be from the one that a case wants.
func (t *Test) Margin(c Case) value.Margin {
	return value.Margin{Absolute: t.Tolerance, Noise: c.Noise}
}
