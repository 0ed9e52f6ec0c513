package mark

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// An Attempt holds the verdicts on an automatic question in one program.
type Attempt struct {
	Question  *plan.Question
	Verdicts  []Verdict // one for each test
	missing   bool
	unwritten bool
	recursive bool
	mayStart  bool // its code holds a go statement, or would if earlier questions were right
	Scheduled bool // its runs may depend on a schedule, so the compiler can tell nothing of it
	pace      pace
	carried   bool              // this is a first attempt, and the second won
	At        protocol.Position // of the function
	reaches   []string          // the other questions' functions that a test can get to
	calls     []string          // those of them that it can get to without going through another
	replaced  []string          // those that it reaches that were wrong, and are the reference's
	compiler  result.Opinion
}

// Try runs the tests of an automatic question on a program.
func Try(ctx context.Context, q *plan.Question, p *engine.Program) (*Attempt, error) {
	if q.IsGoTest() {
		return newTester(p).try(ctx, q)
	}
	if p.Faulty() {
		return Ruled(q, Undecided, undecidedBecause(wording.ClipText(p.Fault))), nil
	}
	entry := p.Entry(q.Tests[0].Target)
	if entry.Missing {
		a := absent(q, notDeclared(q.Func.Text, entry.Nearest))
		a.unwritten = entry.Nearest == ""
		return a, nil
	}
	if entry.Stub {
		a := Ruled(q, Lost, stillAStub(q.Func.Text))
		a.At, a.unwritten = entry.At, true
		return a, nil
	}
	a := &Attempt{Question: q, At: entry.At, recursive: entry.Recursive}
	broken := BrokenRule(q, entry)
	for _, t := range q.Tests {
		reached := p.Entry(t.Target)
		a.Scheduled = a.Scheduled || reached.Scheduled
		a.reaches, a.calls = append(a.reaches, reached.Reaches...), append(a.calls, reached.Calls...)
		if broken != (lang.Text{}) && (len(reached.Errors) == 0 || reached.Declined()) {
			a.Verdicts = append(a.Verdicts, Verdict{Ruling: Lost, Remark: broken})
			continue
		}
		v, err := a.judge(ctx, &t, p)
		if err != nil {
			return nil, err
		}
		a.Verdicts = append(a.Verdicts, v)
	}
	a.discountCrashes()
	a.requireGoroutine(entry)
	err := a.callAgain(ctx, p)
	a.spare(entry.Doubt)
	return a, err
}

// spare makes the lost tests pending, if there is a doubt that the right code was tried.
func (a *Attempt) spare(doubt lang.Text) {
	for i, v := range a.Verdicts {
		if doubt != (lang.Text{}) && v.IsLost() {
			a.Verdicts[i] = Verdict{Ruling: Undecided, Remark: undecidedBecause(wording.ClipText(doubt))}
		}
	}
}

// discountCrashes takes back the tests that ask only for a panic, if every other
// test ends in one at its first case that should return: a crash earns nothing.
// They are pending as long as such a case is undecided.
func (a *Attempt) discountCrashes() {
	crashes, doubtful := false, false
	for i, v := range a.Verdicts {
		returning := slices.IndexFunc(a.Question.Tests[i].Cases, func(c plan.Case) bool { return !c.Panics })
		switch {
		case returning < 0:
		case v.Rank <= returning && v.Outcome.Ending == protocol.Panicked:
			crashes = true
		case v.Rank <= returning && v.Ruling == Undecided && engine.IsOurs(v.Outcome.Ending):
			doubtful = true
		default:
			return
		}
	}
	for i, v := range a.Verdicts {
		switch {
		case v.Ruling != Won:
		case doubtful:
			a.Verdicts[i] = Verdict{Ruling: Undecided}
		case crashes:
			a.Verdicts[i] = Verdict{Ruling: Lost, Remark: lang.T("The function panics on every call, not only where it should.",
				"La fonction panique à chaque appel, et pas seulement quand il le faut.")}
		}
	}
}

// Ruled is an attempt that runs nothing, with one ruling for all the tests.
func Ruled(q *plan.Question, r Ruling, remark lang.Text) *Attempt {
	return &Attempt{Question: q, Verdicts: slices.Repeat([]Verdict{{Ruling: r, Remark: remark}}, len(q.Tests))}
}

func absent(q *plan.Question, remark lang.Text) *Attempt {
	a := Ruled(q, Lost, remark)
	a.missing = true
	return a
}

func (a *Attempt) All(r Ruling) bool {
	return !slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.Ruling != r })
}

func (a *Attempt) Some(r Ruling) bool {
	return slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.Ruling == r })
}

func (a *Attempt) testPoints(i int) result.Points {
	points := result.Points{Max: round(a.Question.Tests[i].Points)}
	switch a.Verdicts[i].Ruling {
	case Won:
		points.Score = points.Max
	case Undecided:
		points.Pending = points.Max
	}
	return points
}

func (a *Attempt) Points() result.Points {
	var sum result.Points
	for i := range a.Verdicts {
		addPoints(&sum, a.testPoints(i))
	}
	return sum
}

func (a *Attempt) status() result.Status {
	switch {
	case a.missing:
		return result.Missing
	case a.Some(Undecided):
		return result.Review
	case a.All(Uncompiled):
		return result.CompileError
	case !a.All(Won):
		return result.Fail
	case len(a.replaced) > 0:
		return result.Carried
	default:
		return result.Pass
	}
}
