package grader

import (
	"context"
	"encoding/json"

	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
)

// TraceMistakes runs all the mistakes of an exercise, and returns what its mistakes.json should hold.
func TraceMistakes(ctx context.Context, e *Exercise, seed uint64) ([]byte, error) {
	p, err := plan.New(ctx, newWorker, e.loaded, seed)
	if err != nil {
		return nil, err
	}
	defer p.Oracle.Close()
	clear(p.Catalogue.Traces)
	for i := range p.Questions {
		if _, err := mark.TracesOf(ctx, p, &p.Questions[i]); err != nil {
			return nil, err
		}
	}
	data, err := json.Marshal(plan.StoredTraces{Hash: e.loaded.Hash, Seed: seed, Questions: p.Catalogue.Traces})
	return append(data, '\n'), err
}
