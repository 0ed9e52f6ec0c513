package grader

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// A mistake costs once. A question that loses points, and reaches the function
// of an earlier question that did not pass, gets a second attempt in which the
// functions of all earlier questions are the reference's.

// carry returns the attempt that counts for a question, given the one on the code
// as submitted and those for the automatic questions before it.
func (m *marker) carry(ctx context.Context, first *attempt, earlier []*attempt) (*attempt, error) {
	q := first.question
	if points := first.points(); !q.Carry || points.reach() == points.Max {
		return first, nil
	}
	var replace, reached []string
	worthwhile := false
	for _, other := range earlier {
		name := other.question.Func.Text
		if source.HasName([]string{q.Func.Text}, name) {
			continue // two questions may grade one function
		}
		reaches := source.HasName(first.reaches, name)
		worthwhile = worthwhile || reaches && other.status() != Pass
		if !slices.Contains(replace, name) {
			replace = append(replace, name)
			if reaches {
				reached = append(reached, name)
			}
		}
	}
	if !worthwhile {
		return first, nil
	}
	second, err := m.retry(ctx, first, replace)
	if err != nil {
		return nil, err
	}
	second.replaced, second.at = reached, first.at
	return better(first, second), nil
}

// retry makes the second attempt, with some functions taken from the reference.
func (m *marker) retry(ctx context.Context, first *attempt, replace []string) (*attempt, error) {
	build := m.plan.build(m.files, first.question.targets())
	build.Replace, build.Reference = replace, m.plan.reference
	p, err := compile(ctx, m.engine, build)
	if err != nil {
		return nil, err
	}
	for i := range p.Entries {
		// The student's recursion may be in a function that has just been replaced.
		p.Entries[i].Recursive = p.Entries[i].Recursive || first.recursive
	}
	return first.question.attempt(ctx, p)
}

// better keeps the attempt with the higher score, and on a tie the first that
// ran. If neither did it keeps the second, whose errors are this question's own.
//
// The other attempt may have undecided tests that could yet make it the better
// one. What it did not lose is then pending rather than lost.
func better(first, second *attempt) *attempt {
	kept, other := first, second
	if a, b := first.points().Score, second.points().Score; b > a || b == a && first.all(uncompiled) {
		kept, other = second, first
	}
	if other.points().reach() <= kept.points().reach() {
		return kept
	}
	merged := *kept
	merged.verdicts, merged.replaced = slices.Clone(kept.verdicts), second.replaced
	for i, v := range other.verdicts {
		switch {
		case !kept.verdicts[i].lost():
		case v.ruling == undecided:
			merged.verdicts[i] = v
		case v.ruling == won:
			merged.verdicts[i] = verdict{ruling: undecided}
		}
	}
	return &merged
}
