package grader

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// An attempt holds the verdicts on an automatic question in one program.
type attempt struct {
	question  *question
	verdicts  []verdict // one for each test
	missing   bool
	unwritten bool
	recursive bool
	at        protocol.Position // of the function
	reaches   []string          // the other questions' functions that a test can get to
	replaced  []string          // those of them that are the reference's
	compiler  Opinion
}

func (q *question) attempt(ctx context.Context, p *program) (*attempt, error) {
	if p.faulty() {
		return q.ruled(undecided, undecidedBecause(clipText(p.Fault))), nil
	}
	entry := p.entry(q.tests[0].target)
	if entry.Missing {
		a := q.absent(notDeclared(q.Func.Text, entry.Nearest))
		a.unwritten = entry.Nearest == ""
		return a, nil
	}
	if entry.Stub {
		a := q.ruled(lost, stillAStub(q.Func.Text))
		a.at, a.unwritten = entry.At, true
		return a, nil
	}
	a := &attempt{question: q, at: entry.At, recursive: entry.Recursive}
	broken := q.brokenRule(entry)
	for _, t := range q.tests {
		reached := p.entry(t.target)
		a.reaches = append(a.reaches, reached.Reaches...)
		if broken != (lang.Text{}) && len(reached.Errors) == 0 {
			a.verdicts = append(a.verdicts, verdict{ruling: lost, remark: broken})
			continue
		}
		v, err := t.judge(ctx, p)
		if err != nil {
			return nil, err
		}
		a.verdicts = append(a.verdicts, v)
	}
	a.discountCrashes()
	return a, nil
}

// discountCrashes takes back the tests that ask only for a panic, if every other
// test ends in one at its first case that should return: a crash earns nothing.
// They are pending as long as such a case is undecided.
func (a *attempt) discountCrashes() {
	crashes, doubtful := false, false
	for i, v := range a.verdicts {
		returning := slices.IndexFunc(a.question.tests[i].cases, func(c testCase) bool { return !c.panics })
		switch {
		case returning < 0:
		case v.rank <= returning && v.outcome.Ending == protocol.Panicked:
			crashes = true
		case v.rank <= returning && v.ruling == undecided && ours(v.outcome.Ending):
			doubtful = true
		default:
			return
		}
	}
	for i, v := range a.verdicts {
		switch {
		case v.ruling != won:
		case doubtful:
			a.verdicts[i] = verdict{ruling: undecided}
		case crashes:
			a.verdicts[i] = verdict{ruling: lost, remark: lang.T("The function panics on every call, not only where it should.",
				"La fonction panique à chaque appel, et pas seulement quand il le faut.")}
		}
	}
}

// ruled is an attempt that runs nothing, with one ruling for all the tests.
func (q *question) ruled(r ruling, remark lang.Text) *attempt {
	return &attempt{question: q, verdicts: slices.Repeat([]verdict{{ruling: r, remark: remark}}, len(q.tests))}
}

func (q *question) absent(remark lang.Text) *attempt {
	a := q.ruled(lost, remark)
	a.missing = true
	return a
}

func (a *attempt) all(r ruling) bool {
	return !slices.ContainsFunc(a.verdicts, func(v verdict) bool { return v.ruling != r })
}

func (a *attempt) some(r ruling) bool {
	return slices.ContainsFunc(a.verdicts, func(v verdict) bool { return v.ruling == r })
}

func (a *attempt) testPoints(i int) Points {
	points := Points{Max: round(a.question.tests[i].Points)}
	switch a.verdicts[i].ruling {
	case won:
		points.Score = points.Max
	case undecided:
		points.Pending = points.Max
	}
	return points
}

func (a *attempt) points() Points {
	var sum Points
	for i := range a.verdicts {
		sum.add(a.testPoints(i))
	}
	return sum
}

func (a *attempt) status() Status {
	switch {
	case a.missing:
		return Missing
	case a.some(undecided):
		return Review
	case a.all(uncompiled):
		return CompileError
	case !a.all(won):
		return Fail
	case len(a.replaced) > 0:
		return Carried
	default:
		return Pass
	}
}
