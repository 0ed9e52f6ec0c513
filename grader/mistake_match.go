package grader

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/bareme/bareme/grader/internal/suite"
)

// tracesFile spares the built-in exercises the running of their mistakes.
const tracesFile = "mistakes.json"

// storedTraces is the content of tracesFile. It holds for one suite and one seed.
type storedTraces struct {
	Hash      string             `json:"suite_hash"`
	Seed      uint64             `json:"seed"`
	Questions map[string][]trace `json:"questions"` // by id, a trace for each mistake
}

// A catalogue holds the traces of a plan's mistakes. Those of a question are
// worked out when a student first fails it. It is safe for concurrent use.
type catalogue struct {
	mutex  sync.Mutex
	traces map[string][]trace
}

// newCatalogue starts from the exercise's stored traces, if they apply.
func newCatalogue(e *Exercise, seed uint64) *catalogue {
	var stored storedTraces
	if json.Unmarshal([]byte(e.traces), &stored) != nil || stored.Hash != e.hash || stored.Seed != seed || stored.Questions == nil {
		return &catalogue{traces: map[string][]trace{}}
	}
	return &catalogue{traces: stored.Questions}
}

// mistakeIn names the known mistake that an attempt's answers match, if any. It
// names none if they match two of different names: a wrong diagnosis is worse.
func (m *marker) mistakeIn(ctx context.Context, a *attempt) (*Mistake, error) {
	own := a.trace()
	if len(a.question.Mistakes) == 0 || !own.matches(own) {
		return nil, nil
	}
	traces, err := m.plan.tracesOf(ctx, a.question)
	if err != nil {
		return nil, err
	}
	var matching []suite.Mistake
	for i, mistake := range a.question.Mistakes {
		if own.matches(traces[i]) {
			matching = append(matching, mistake)
		}
	}
	if len(matching) == 0 || slices.ContainsFunc(matching, func(other suite.Mistake) bool { return other.Name != matching[0].Name }) {
		return nil, nil
	}
	return &Mistake{Name: m.in(matching[0].Name), Hint: m.in(matching[0].Hint)}, nil
}

// tracesOf gives a trace for each of a question's mistakes, which is nil for one
// that is broken. They run in a worker that never sees a student's code.
func (p *plan) tracesOf(ctx context.Context, q *question) ([]trace, error) {
	p.catalogue.mutex.Lock()
	defer p.catalogue.mutex.Unlock()
	if traces := p.catalogue.traces[q.ID]; len(traces) == len(q.Mistakes) {
		return traces, nil
	}
	worker := newEngine()
	defer worker.Close()
	traces := make([]trace, len(q.Mistakes))
	for i, mistake := range q.Mistakes {
		files, err := p.withMistake(q.Question, mistake)
		if err != nil {
			continue // for verify to report
		}
		program, err := compile(ctx, worker, p.build(files, q.targets()))
		if err != nil {
			return nil, err
		}
		a, err := q.attempt(ctx, program)
		if err != nil {
			return nil, err
		}
		traces[i] = a.trace()
	}
	p.catalogue.traces[q.ID] = traces
	return traces, nil
}
