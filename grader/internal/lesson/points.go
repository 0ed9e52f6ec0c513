package lesson

import (
	"math"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// Number writes some points to a hundredth.
func Number(points float64) lang.Text {
	return decimal(math.Round(points*100)/100, -1)
}

// decimal writes a number with so many digits after its point, or with all that it needs if that is -1.
func decimal(n float64, digits int) lang.Text {
	text := strconv.FormatFloat(n, 'f', digits, 64)
	return lang.Text{En: text, Fr: strings.Replace(text, ".", ",", 1)}
}

// Mark writes "11/20", with "?" for the score if all of it is pending.
func Mark(p result.Points) lang.Text {
	score := Number(p.Score)
	if p.Pending > 0 && p.Pending >= p.Max {
		score = lang.Same("?")
	}
	return lang.T("%v/%v", "%v/%v", score, Number(p.Max))
}

// Total is [Mark], followed by any points that are pending.
func Total(p result.Points) lang.Text {
	if p.Pending == 0 {
		return Mark(p)
	}
	return lang.T("%v (+%v pending)", "%v (+%v en attente)", Mark(p), Number(p.Pending))
}
