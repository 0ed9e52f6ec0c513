package mark

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/result"
)

// A mistake costs once. A question that loses points, and reaches the function
// of an earlier question that did not pass, gets a second attempt in which the
// functions of all earlier questions are the reference's.

// carry returns the attempt that counts for a question, given the one on the code
// as submitted and those for the automatic questions before it.
func (m *marker) carry(ctx context.Context, first *Attempt, earlier []*Attempt) (*Attempt, error) {
	q := first.Question
	if points := first.Points(); !q.Carry || m.plan.Partial || mostPoints(points) == points.Max {
		return first, nil
	}
	var replace, wrong, carried []string
	for _, other := range earlier {
		name := other.Question.Func.Text
		if source.HasName([]string{q.Func.Text}, name) {
			continue // two questions may grade one function
		}
		if !slices.Contains(replace, name) {
			replace = append(replace, name)
		}
		switch {
		case other.status() == result.Pass || !source.HasName(first.reaches, name):
		case other.carried && !slices.Contains(carried, name):
			carried = append(carried, name)
		case !other.carried && !slices.Contains(wrong, name):
			wrong = append(wrong, name)
		}
	}
	if len(wrong) == 0 {
		wrong = carried // what made them fail is out of this question's reach, or is its own function
	}
	if len(wrong) == 0 {
		return first, nil
	}
	second, err := m.retry(ctx, first, replace)
	if err != nil {
		return nil, err
	}
	second.replaced, second.At = wrong, first.At
	return better(first, second), nil
}

// retry makes the second attempt, with some functions taken from the reference.
func (m *marker) retry(ctx context.Context, first *Attempt, replace []string) (*Attempt, error) {
	build := m.plan.Build(m.files, first.Question.Targets())
	build.Replace, build.Reference = replace, m.plan.Reference
	p, err := engine.Compile(ctx, m.engine, build)
	if err != nil {
		return nil, err
	}
	for i := range p.Entries {
		// The student's recursion may be in a function that has just been replaced.
		p.Entries[i].Recursive = p.Entries[i].Recursive || first.recursive
	}
	return Try(ctx, first.Question, p)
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
