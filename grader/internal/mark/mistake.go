package mark

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/result"
)

// mistakeIn names the known mistake that an attempt's answers match, if any. It
// names none if they match two of different names: a wrong diagnosis is worse.
func (m *marker) mistakeIn(ctx context.Context, a *Attempt) (*result.Mistake, error) {
	own := a.traceOf()
	if len(a.Question.Mistakes) == 0 || !matches(own, own) {
		return nil, nil
	}
	traces, err := TracesOf(ctx, m.plan, a.Question)
	if err != nil {
		return nil, err
	}
	var matching []suite.Mistake
	for i, mistake := range a.Question.Mistakes {
		if matches(own, traces[i]) {
			matching = append(matching, mistake)
		}
	}
	if len(matching) == 0 || slices.ContainsFunc(matching, func(other suite.Mistake) bool { return other.Name != matching[0].Name }) {
		return nil, nil
	}
	return &result.Mistake{Name: m.in(matching[0].Name), Hint: m.in(matching[0].Hint)}, nil
}

// TracesOf gives a trace for each of a question's mistakes, which is nil for one
// that is broken. They run in a worker that never sees a student's code.
func TracesOf(ctx context.Context, p *plan.Plan, q *plan.Question) ([]plan.Trace, error) {
	p.Catalogue.Mutex.Lock()
	defer p.Catalogue.Mutex.Unlock()
	if traces := p.Catalogue.Traces[q.ID]; len(traces) == len(q.Mistakes) {
		return traces, nil
	}
	worker := p.Start()
	defer worker.Close()
	traces := make([]plan.Trace, len(q.Mistakes))
	for i, mistake := range q.Mistakes {
		files, err := p.WithMistake(q.Question, mistake)
		if err != nil {
			continue // for verify to report
		}
		program, err := engine.Compile(ctx, worker, p.Build(files, q.Targets()))
		if err != nil {
			return nil, err
		}
		a, err := Try(ctx, q, program)
		if err != nil {
			return nil, err
		}
		traces[i] = a.traceOf()
	}
	p.Catalogue.Traces[q.ID] = traces
	return traces, nil
}
