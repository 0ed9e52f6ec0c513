package mark

import (
	"testing"

	"github.com/bareme/bareme/grader/internal/plan"
)

// For every pair of attempts, the result must leave room for whatever their undecided tests turn out to be.
func TestBetterNeverLosesAnUndecidedPoint(t *testing.T) {
	q := &plan.Question{Tests: make([]plan.Test, 3)}
	for i := range q.Tests {
		q.Tests[i].Points = float64(i + 1)
	}
	attemptNumber := func(n int) *Attempt {
		return &Attempt{Question: q, Verdicts: []Verdict{{Ruling: Ruling(n % 4)}, {Ruling: Ruling(n / 4 % 4)}, {Ruling: Ruling(n / 16)}}}
	}
	for n := range 64 * 64 {
		first, second := attemptNumber(n/64), attemptNumber(n%64)
		a, b, got := first.Points(), second.Points(), better(first, second).Points()
		if got.Score != max(a.Score, b.Score) || mostPoints(got) < max(mostPoints(a), mostPoints(b)) || a.Pending+b.Pending == 0 && got.Pending > 0 {
			t.Fatalf("%+v and %+v give %+v", a, b, got)
		}
	}
}
