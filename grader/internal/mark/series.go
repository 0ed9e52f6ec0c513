package mark

import (
	"context"
	"reflect"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// maxOffered is how many cases go to an engine at once.
const maxOffered = 8

// A Series runs cases of a test in turn. Most are so small that the exchange with
// the worker costs more than they do, so each goes with those that follow it.
type Series struct {
	Program *engine.Program
	Test    *plan.Test
	Entry   protocol.Entry
	Cases   []plan.Case // those left

	tolerated int                // as in protocol.Case
	requests  []protocol.Case    // for the first of them
	outcomes  []protocol.Outcome // of the first of those
}

// JudgeNext rules on the first case that is left.
func (s *Series) JudgeNext(ctx context.Context) (Verdict, error) {
	c := s.Cases[0]
	if len(s.outcomes) == 0 {
		if err := s.fill(); len(s.requests) == 0 {
			return misfit(s.Test, s.Entry, c, err), nil
		}
		request := s.requests[0]
		request.Next = s.requests[1:]
		outcome, err := s.Program.Engine.Run(ctx, request)
		if err != nil {
			return Verdict{}, err
		}
		s.outcomes = append([]protocol.Outcome{outcome}, outcome.Next[:min(len(outcome.Next), len(request.Next))]...)
	}
	request, outcome := s.requests[0], s.outcomes[0]
	s.Cases, s.requests, s.outcomes = s.Cases[1:], s.requests[1:], s.outcomes[1:]
	judge := func(o protocol.Outcome) (Verdict, error) { return judgeCase(ctx, s.Test, s.Entry, c, request.Args, o) }
	return rerun{s.Program.Engine, request, judge}.judgeAll(ctx, outcome)
}

// fill adds requests, up to the first case whose arguments do not fit the function.
func (s *Series) fill() (err error) {
	fitted := reflect.DeepEqual(s.Entry.Signature.Params, s.Test.Signature.Params) // as the plan's arguments are
	for _, c := range s.Cases[len(s.requests):min(len(s.Cases), maxOffered)] {
		if !fitted {
			if c.Args, err = value.FitAll(s.Entry.Signature.Params, c.Args); err != nil {
				return err
			}
		}
		request := requestFor(s.Program, s.Test, c)
		request.Tolerated, request.Search = s.tolerated, s.Test.Search()
		s.requests = append(s.requests, request)
	}
	return nil
}

// requestFor returns what an engine is asked, for a case whose arguments are fitted to the program.
func requestFor(p *engine.Program, t *plan.Test, c plan.Case) protocol.Case {
	request := p.Request(t.Target, c.Input, c.Budget())
	request.DropOutput = !t.Output
	return request
}
