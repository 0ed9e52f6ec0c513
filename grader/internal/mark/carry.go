package mark

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A mistake costs once. A question that loses points, and reaches the function
// of an earlier question that did not pass, gets a second attempt in which the
// functions of all earlier questions are the reference's.

// carry returns the attempt that counts for a question, given the one on the code as
// submitted, the second if it has one, and the first ones of the automatic questions before it.
func carry(first, second *Attempt, earlier []*Attempt) *Attempt {
	if second == nil {
		return first
	}
	second.replaced, second.At = culprits(first, earlier), first.At
	return better(first, second)
}

// culprits names the wrong functions of earlier questions that a question reaches.
func culprits(first *Attempt, earlier []*Attempt) []string {
	reached := map[string]bool{}
	for _, name := range first.reaches {
		reached[name] = true
	}
	var wrong, carried []string
	for _, other := range earlier {
		switch name := other.Question.Func.Text; {
		case !reached[name] || other.All(Won) || source.HasName([]string{first.Question.Func.Text}, name):
		case other.carried:
			carried = append(carried, name)
		default:
			wrong = append(wrong, name)
		}
	}
	if len(wrong) == 0 {
		wrong = carried // what made them fail is out of this question's reach, or is its own function
	}
	return reach.From(wrong, func(string) []string { return nil }) // each once
}

// better keeps the attempt with the higher score, and on a tie the first that
// ran. If neither did it keeps the second, whose errors are this question's own.
//
// The other attempt may have undecided tests that could yet make it the better
// one. What it did not lose is then pending rather than lost.
func better(first, second *Attempt) *Attempt {
	kept, other := first, second
	if a, b := first.Points().Score, second.Points().Score; b > a || b == a && first.All(Uncompiled) {
		kept, other = second, first
	}
	if mostPoints(other.Points()) <= mostPoints(kept.Points()) {
		return kept
	}
	merged := *kept
	merged.Verdicts, merged.replaced = slices.Clone(kept.Verdicts), second.replaced
	for i, v := range other.Verdicts {
		switch {
		case !kept.Verdicts[i].IsLost():
		case v.Ruling == Undecided:
			merged.Verdicts[i] = v
		case v.Ruling == Won:
			merged.Verdicts[i] = Verdict{Ruling: Undecided}
		}
	}
	return &merged
}
