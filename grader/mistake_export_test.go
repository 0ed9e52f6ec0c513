package grader

import (
	"context"
	"encoding/json"
)

// TraceMistakes runs all the mistakes of an exercise, and returns what its mistakes.json should hold.
func TraceMistakes(ctx context.Context, e *Exercise, seed uint64) ([]byte, error) {
	p, err := newPlan(ctx, e, seed)
	if err != nil {
		return nil, err
	}
	defer p.oracle.close()
	clear(p.catalogue.traces)
	for i := range p.questions {
		if _, err := p.tracesOf(ctx, &p.questions[i]); err != nil {
			return nil, err
		}
	}
	data, err := json.Marshal(storedTraces{Hash: e.hash, Seed: seed, Questions: p.catalogue.traces})
	return append(data, '\n'), err
}
