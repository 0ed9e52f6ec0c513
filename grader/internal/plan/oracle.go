package plan

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
)

// An Oracle runs the teacher's code: reference functions, generators and
// checkers, each in the way that its protocol.Role sets out. It is safe for
// concurrent use.
type Oracle interface {
	// Signature gives the types of one of the targets that the oracle was opened with.
	Signature(protocol.Target) value.Signature
	// Call runs such a target. Its error is a fault if the exercise is to blame,
	// as it is for any ending but a return, or a panic that the input calls for.
	Call(ctx context.Context, target protocol.Target, in engine.Input) (protocol.Outcome, error)
	Close()
}

// OpenOracle calls the teacher's code compiled if it can, and interprets it otherwise.
func OpenOracle(ctx context.Context, start engine.Start, e *exercise.Exercise) (Oracle, error) {
	streams := false // and the rest of a program's world, which compiled code would share with this process
	for _, q := range e.Suite.Questions {
		for _, t := range q.Tests {
			streams = streams || t.Comparison != suite.Comparison{Tolerance: t.Tolerance} || isProgram(FunctionOf(q, t)) ||
				slices.ContainsFunc(t.Cases, func(c suite.Case) bool { return c.Input != "" || len(c.Argv)+len(c.Files) > 0 })
		}
	}
	if e.Funcs != nil && !streams || !e.Suite.UsesFunctions() {
		return OpenCompiled(e, OracleTargets(e))
	}
	return openInterpreted(ctx, start, e, OracleTargets(e))
}

// OracleTargets lists the ways in which the suite calls the teacher's code.
func OracleTargets(e *exercise.Exercise) []protocol.Target {
	var targets engine.Targets
	for _, q := range e.Suite.Questions {
		if q.IsGoTest() {
			continue
		}
		for _, t := range q.Tests {
			targets.Add(FunctionOf(q, t))
			if t.Check.Text != "" {
				targets.Add(CheckerOf(t))
			}
			if t.Generate.Text != "" {
				targets.Add(generatorOf(t))
			}
		}
	}
	return targets
}

func FunctionOf(q suite.Question, t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Function, Func: q.Func.Text, Via: t.Via.Text, Causes: t.SameErrors}
}

func CheckerOf(t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Checker, Func: t.Check.Text}
}

func generatorOf(t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Generator, Func: t.Generate.Text}
}
