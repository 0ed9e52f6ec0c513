package verify

import (
	"context"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// maxConstants is how many of a test's expected answers are tried as a constant,
// where a checker judges. Elsewhere only the first could win the test.
const maxConstants = 30

// A constant is an answer that is given whatever the arguments.
type constant struct {
	shapes  []*value.Shape
	results value.Tuple
	prints  string
	status  int
	causes  []string
}

func (c constant) text() lang.Text {
	if len(c.results) == 0 {
		return lang.T("printing %s", "afficher %s", strconv.Quote(wording.Clip(c.prints, wording.MaxBrief)))
	}
	return lang.T("answering %s", "répondre %s", value.Short(c.shapes, c.results))
}

// constants warns of each question with arguments on which one constant answer earns half the points or more.
func (v *verifier) constants(ctx context.Context) error {
	for _, q := range v.automatic() {
		if !slices.ContainsFunc(q.Tests, takesInput) {
			continue
		}
		var (
			best constant
			most result.Points
		)
		for _, c := range constants(q) {
			points, err := earns(ctx, q, c)
			if err != nil {
				return err
			}
			if points.Score > most.Score {
				best, most = c, points
			}
		}
		switch {
		case most.Score == 0:
		case most.Score == most.Max:
			v.warn(q.Func.At, lang.T("a constant wins %s: always %s earns all its points",
				"une constante réussit %s : toujours %s en rapporte tous les points", q.ID, best.text()))
		case 2*most.Score >= most.Max:
			v.warn(q.Func.At, lang.T("a constant scores %g out of %g on %s, by always %s",
				"une constante obtient %g sur %g à %s : il suffit de toujours %s", most.Score, most.Max, q.ID, best.text()))
		}
	}
	return nil
}

func takesInput(t plan.Test) bool {
	return len(t.Signature.Params) > 0 || slices.ContainsFunc(t.Cases, func(c plan.Case) bool { return c.Stdin != "" || len(c.Argv)+len(c.Files) > 0 })
}

// constants lists the answers worth trying: expected ones, and the zero values, which a checker may let through.
func constants(q *plan.Question) []constant {
	var all []constant
	for _, t := range q.Tests {
		shapes, n := t.Signature.Results, 1
		if t.Checker != nil {
			n = maxConstants
		}
		for _, c := range t.Cases[:min(n, len(t.Cases))] {
			if !c.Panics && (!c.Exits || t.IsProgram()) {
				all = append(all, constant{shapes, c.Want, c.Prints, c.Status, c.Causes})
			}
		}
		all = append(all, constant{shapes: shapes, results: zeros(shapes)})
	}
	return all
}

func zeros(shapes []*value.Shape) value.Tuple {
	all := make(value.Tuple, len(shapes))
	for i, s := range shapes {
		switch s.Kind {
		case value.Pointer, value.Any, value.Error:
		case value.Uint:
			all[i] = value.OfUint(0)
		case value.BigInt, value.BigRat, value.Time:
			all[i] = s.Kind.Zero()
		case value.Struct:
			all[i] = value.Value{Kind: s.Kind, Items: zeros(s.Fields), Names: s.Names}
		case value.List:
			all[i] = value.Value{Kind: s.Kind, Items: zeros(slices.Repeat([]*value.Shape{s.Elem}, min(max(s.Len, 0), value.MaxNodes)))}
		default:
			all[i] = value.Value{Kind: s.Kind}
		}
	}
	return all
}

// earns marks a constant as if a function had returned it on every case.
func earns(ctx context.Context, q *plan.Question, answer constant) (result.Points, error) {
	entry := protocol.Entry{Signature: value.Signature{Results: answer.shapes}}
	outcome := protocol.Outcome{Ending: protocol.Returned, Results: answer.results, Output: []byte(answer.prints), Status: answer.status}
	outcome.Causes = answer.causes
	a := mark.Ruled(q, mark.Won, lang.Text{})
	for i, t := range q.Tests {
		for _, c := range t.Cases {
			var err error
			outcome.Files = c.Files // it writes nothing
			if a.Verdicts[i], err = mark.JudgeOutcome(ctx, &t, entry, c, outcome); err != nil {
				return result.Points{}, err
			}
			if a.Verdicts[i].Ruling != mark.Won {
				break
			}
		}
	}
	return a.Points(), nil
}
