package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/similar"
	"github.com/bareme/bareme/grader/result"
)

// A Work is a submission to [Compare].
type Work = similar.Work

// Compare finds the works that look copied from one another or from a model solution, with
// the evidence; docs/teacher/copies.md gives the method. It runs no code, and the same works always
// give the same result. An error means that ctx ended, that two exercises have one name, or a fault of ours.
func Compare(ctx context.Context, exercises []*Exercise, works []Work) (result.Comparison, error) {
	if err := distinctNames(exercises); err != nil {
		return result.Comparison{}, err
	}
	loaded := make([]*exercise.Exercise, len(exercises))
	for i, e := range exercises {
		loaded[i] = e.loaded
	}
	return similar.Compare(ctx, loaded, works)
}
