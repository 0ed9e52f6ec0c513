// Package similar finds the works of a class that look copied; docs/teacher/copies.md gives the method.
//
// Each exercise is taken by itself. Package normal cuts each answer into fragments, from which
// those of the starter are taken out (topic.go). A fragment weighs more the fewer works have it
// (class.go). Two answers to a question score the weight of what they share, lessened by what they
// do not (score.go). The best pairs are then read again, for the lines to show (evidence.go).
package similar

import (
	"cmp"
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// A Work is what a student or a group handed in.
type Work struct {
	ID, Name string
	Files    []submission.File
	// Team is the same for the works of one group, which are not compared with each other. It is empty for a student alone.
	Team string
	// Earlier says that it is from another class. It is compared only with the works of this one.
	Earlier bool
}

// Compare ranks the pairs of all the exercises together.
func Compare(ctx context.Context, exercises []*exercise.Exercise, works []Work) (result.Comparison, error) {
	var names []string
	for _, e := range exercises {
		names = append(names, e.Name)
	}
	found := result.Comparison{Format: result.ComparisonFormat, Pairs: []result.Pair{}}
	for _, e := range exercises {
		one, err := compare(ctx, newTopic(e, names), works)
		if err != nil {
			return result.Comparison{}, err
		}
		found.Pairs, found.Rings, found.Notes = append(found.Pairs, one.Pairs...), append(found.Rings, one.Rings...), append(found.Notes, one.Notes...)
	}
	slices.SortStableFunc(found.Pairs, func(x, y result.Pair) int {
		return cmp.Or(cmp.Compare(standing(y.Flagged, y.Identical), standing(x.Flagged, x.Identical)), cmp.Compare(y.Score, x.Score))
	})
	return found, nil
}

// mostListed bounds the pairs of one exercise, since a thousand works that are all the same make half a million.
const mostListed = 50_000

func compare(ctx context.Context, t *topic, works []Work) (found result.Comparison, err error) {
	profiles, err := t.profiles(ctx, works)
	if err != nil {
		return found, err
	}
	c, err := newClass(ctx, t, profiles)
	if err != nil {
		return found, err
	}
	ranked, err := c.rank(ctx)
	if err != nil {
		return found, err
	}
	found.Rings, found.Notes = c.rings(ranked), c.notes()
	if all := len(ranked); all > mostListed {
		ranked = append(ranked[:mostListed], slices.DeleteFunc(ranked[mostListed:], func(p *pair) bool { return !p.joins })...)
		found.Notes = append(found.Notes, lang.T("%s: only %d of %d pairs are listed. Each flagged work is in one of them.",
			"%s : seules %d des %d paires sont énumérées. Chaque rendu signalé figure dans l'une d'elles.", t.name, len(ranked), all))
	}
	found.Pairs, err = c.describe(ctx, ranked)
	return found, err
}

// standing ranks a pair before its score does.
func standing(flagged, identical bool) int {
	switch {
	case flagged:
		return 2
	case identical:
		return 1
	}
	return 0
}
