package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/similar"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// A Work is a submission to [Compare].
type Work struct {
	ID, Name string
	Files    []submission.File
	// Team is the same for the works of one group, which are not compared with each other. It is empty for a student alone.
	Team string
	// Earlier says that it is from another class. It is compared only with the works of this one.
	Earlier bool
}

// Compare finds the works that look copied from one another or from a model solution, with
// the evidence; docs/teacher/copies.md gives the method. It runs no code, and the same works always
// give the same result. An error means that ctx ended, that two exercises have one name, or a fault of ours.
func Compare(ctx context.Context, exercises []*Exercise, works []Work) (result.Comparison, error) {
	if err := distinctNames(exercises); err != nil {
		return result.Comparison{}, err
	}
	loaded, class := make([]*exercise.Exercise, len(exercises)), make([]similar.Work, len(works))
	for i, e := range exercises {
		loaded[i] = e.loaded
	}
	for i, w := range works {
		class[i] = similar.Work(w)
	}
	return similar.Compare(ctx, loaded, class)
}
