package mark

import (
	"math"

	"github.com/bareme/bareme/grader/result"
)

// precision is the fraction of a point to which sums are rounded, so that 0.1 + 0.2 is 0.3.
const precision = 1e9

func round(points float64) float64 { return math.Round(points*precision) / precision }

func addPoints(p *result.Points, other result.Points) {
	p.Score, p.Pending, p.Max = round(p.Score+other.Score), round(p.Pending+other.Pending), round(p.Max+other.Max)
}

// mostPoints is the most that the score can come to.
func mostPoints(p result.Points) float64 { return round(p.Score + p.Pending) }
