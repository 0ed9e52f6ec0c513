package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// maxOffered is how many cases go to an engine at once.
const maxOffered = 8

// A series runs cases of a test in turn. Most are so small that the exchange with
// the worker costs more than they do, so each goes with those that follow it.
type series struct {
	program *program
	test    *test
	entry   protocol.Entry
	cases   []testCase // those left

	requests []protocol.Case    // for the first of them
	outcomes []protocol.Outcome // of the first of those
}

// judgeNext rules on the first case that is left.
func (s *series) judgeNext(ctx context.Context) (verdict, error) {
	c := s.cases[0]
	if len(s.outcomes) == 0 {
		if err := s.fill(); len(s.requests) == 0 {
			return s.test.misfit(s.entry, c, err), nil
		}
		request := s.requests[0]
		request.Next = s.requests[1:]
		outcome, err := s.program.engine.Run(ctx, request)
		if err != nil {
			return verdict{}, err
		}
		s.outcomes = append([]protocol.Outcome{outcome}, outcome.Next[:min(len(outcome.Next), len(request.Next))]...)
	}
	args, outcome := s.requests[0].Args, s.outcomes[0]
	s.cases, s.requests, s.outcomes = s.cases[1:], s.requests[1:], s.outcomes[1:]
	return s.test.judgeCase(ctx, s.entry, c, args, outcome)
}

// fill adds requests, up to the first case whose arguments do not fit the function.
func (s *series) fill() (err error) {
	for _, c := range s.cases[len(s.requests):min(len(s.cases), maxOffered)] {
		if c.args, err = value.FitAll(s.entry.Signature.Params, c.args); err != nil {
			return err
		}
		s.requests = append(s.requests, s.program.request(s.test.target, c.input, c.steps))
	}
	return nil
}
