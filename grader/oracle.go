package grader

import (
	"context"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// An oracle runs the teacher's code: reference functions, generators and
// checkers, each in the way that its protocol.Role sets out. It is safe for
// concurrent use.
type oracle interface {
	// signature gives the types of one of the targets that the oracle was opened with.
	signature(protocol.Target) value.Signature
	// call runs such a target. Its error is a fault if the exercise is to blame,
	// as it is for any ending but a return, or a panic that the input calls for.
	call(ctx context.Context, target protocol.Target, in input) (protocol.Outcome, error)
	close()
}

// An input is all that one call is given.
type input struct {
	args   value.Tuple
	stdin  string
	seed   uint64
	panics bool // the call is meant to
}

// A fault is an error in the exercise. It never costs a student a point.
type fault struct{ lang.Text }

func (f fault) Unwrap() error { return f.Text }

// faultAt blames a function of the exercise, at a line of one of its files.
func (e *Exercise) faultAt(at protocol.Position, name string, what lang.Text) fault {
	where := e.folder
	if at.Line > 0 {
		where = e.path(at.File) + ":" + strconv.Itoa(at.Line)
	}
	return fault{lang.T("%s: fault in the exercise, in %s: %s", "%s : défaut de l'exercice, dans %s : %s", where, name, what)}
}

func openOracle(ctx context.Context, e *Exercise) (oracle, error) {
	streams := false // which compiled code would share with this process
	for _, q := range e.suite.Questions {
		for _, t := range q.Tests {
			streams = streams || t.Output || slices.ContainsFunc(t.Cases, func(c suite.Case) bool { return c.Input != "" })
		}
	}
	if e.funcs != nil && !streams {
		return openCompiled(e, e.oracleTargets())
	}
	return openInterpreted(ctx, e, e.oracleTargets())
}

// oracleTargets lists the ways in which the suite calls the teacher's code.
func (e *Exercise) oracleTargets() []protocol.Target {
	var targets targetList
	for _, q := range e.suite.Questions {
		for _, t := range q.Tests {
			targets.add(functionOf(q, t))
			if t.Check.Text != "" {
				targets.add(checkerOf(t))
			}
			if t.Generate.Text != "" {
				targets.add(generatorOf(t))
			}
		}
	}
	return targets
}

func functionOf(q suite.Question, t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Function, Func: q.Func.Text, Via: t.Via.Text}
}

func checkerOf(t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Checker, Func: t.Check.Text}
}

func generatorOf(t suite.Test) protocol.Target {
	return protocol.Target{Role: protocol.Generator, Func: t.Generate.Text}
}

// A checker is a function of the reference that judges answers.
type checker struct {
	oracle          oracle
	target          protocol.Target
	params, results []*value.Shape // its parameters for a call's arguments, and for its results
}

// check judges results that are fitted to c.results. It returns the feedback if they are wrong.
func (c *checker) check(ctx context.Context, args, results value.Tuple, seed uint64) (right bool, feedback lang.Text, err error) {
	// Nil equals empty, so a checker is not given the means to tell them apart.
	all := append(args[:len(args):len(args)], results.EmptyAsNil()...)
	outcome, err := c.oracle.call(ctx, c.target, input{args: all, seed: seed})
	if err != nil {
		return false, lang.Text{}, err
	}
	verdict := outcome.Results
	if len(verdict) != 3 || verdict[0].Kind != value.Bool {
		return false, lang.Text{}, fault{lang.T("the checker %s gave no verdict", "le vérificateur %s n'a rendu aucun verdict", c.target.Func)}
	}
	return verdict[0].Int != 0, lang.Text{Fr: verdict[1].Text, En: verdict[2].Text}, nil
}
