package mark

// A case that starts a goroutine is run under several schedules, and must be right under each.

import (
	"context"
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// simplest is the search for a failure that takes only one interruption.
var simplest = protocol.Search{More: 150, Effort: protocol.SweepEffort}

// A rerun can run one case again, and rule on each of its runs.
type rerun struct {
	engine  engine.Engine
	request protocol.Case
	judge   func(protocol.Outcome) (Verdict, error)
}

// judgeAll rules on a case from its first outcome, which holds the others.
func (r rerun) judgeAll(ctx context.Context, first protocol.Outcome) (Verdict, error) {
	if first.Concurrency == nil {
		return r.judge(first)
	}
	usual, err := r.judgeRun(ctx, first)
	if err != nil {
		return usual, err
	}
	worst, rightOnce := usual, usual.Ruling == Won
	for _, other := range first.Others {
		v, err := r.judgeRun(ctx, other)
		if err != nil {
			return v, err
		}
		if rightOnce, usual.signs = rightOnce || v.Ruling == Won, usual.with(v.signs); v.tellsMoreThan(worst) {
			worst = v
		}
	}
	if worst.signs = usual.signs; !worst.IsLost() || worst.metLimit() || worst.Outcome.Ending == protocol.Raced {
		return worst, nil
	}
	worst, err = r.simplify(ctx, worst)
	worst.signs, worst.RightOnce, worst.varies = usual.signs, rightOnce, len(first.Others) > 0
	return worst, err
}

// runsOf returns an outcome, which may be nil, and those of the other schedules.
func runsOf(first *protocol.Outcome) []protocol.Outcome {
	if first == nil {
		return nil
	}
	return append([]protocol.Outcome{*first}, first.Others...)
}

// judgeRun rules on one run. One that fails with a clock that hurried is made again with a clock that does not.
func (r rerun) judgeRun(ctx context.Context, o protocol.Outcome) (Verdict, error) {
	o.Others = nil
	v, err := r.judge(o)
	c := o.Concurrency
	if err == nil && v.Ruling == Won && c != nil && c.Race != nil {
		v, err = r.judge(o.EndedByRace())
	}
	if err != nil || c == nil {
		return v, err
	}
	if c.Hurried && v.IsLost() && !v.metLimit() && v.Outcome.Ending != protocol.Raced {
		request := r.request
		request.Schedule, request.Search, request.Next = c.Schedule+protocol.Patient, protocol.Search{}, nil
		if o, err = r.engine.Run(ctx, request); err != nil {
			return v, err
		}
		return r.judgeRun(ctx, o)
	}
	v.signs = v.with(signsIn(c))
	return v, nil
}

// tellsMoreThan reports whether a verdict on a case is to be kept rather than another. A race
// is the cause of whatever else goes wrong, and a limit may yet be lifted.
func (v Verdict) tellsMoreThan(other Verdict) bool {
	rank := func(v Verdict) int {
		switch {
		case v.Ruling == Won:
			return 0
		case v.Ruling == Undecided:
			return 1
		case v.metLimit():
			return 2
		case v.Outcome.Ending != protocol.Raced:
			return 3
		}
		return 4
	}
	return rank(v) > rank(other) || rank(v) == rank(other) && v.IsLost() && v.Outcome.Interruptions() < other.Outcome.Interruptions()
}

// simplify looks for a schedule under which a case fails with fewer interruptions.
func (r rerun) simplify(ctx context.Context, v Verdict) (Verdict, error) {
	if v.Outcome.Interruptions() <= 1 {
		return v, nil
	}
	request := r.request
	request.Schedule, request.Search, request.Next = protocol.OneInterruption, simplest, nil
	first, err := r.engine.Run(ctx, request)
	for _, o := range runsOf(&first) {
		if err != nil {
			break
		}
		var simpler Verdict
		if simpler, err = r.judgeRun(ctx, o); err == nil && simpler.tellsMoreThan(v) {
			return simpler, nil
		}
	}
	return v, err
}

// signs are what a verdict has seen of the code, beside its answers.
type signs struct {
	changed uint64         // the arguments that it changed, and the reference does not
	started bool           // its own code started a goroutine
	left    *protocol.Wait // a goroutine that it left waiting, at a line of its own
}

func (s signs) with(more signs) signs {
	if s.changed, s.started = s.changed|more.changed, s.started || more.started; s.left == nil {
		s.left = more.left
	}
	return s
}

func isStudents(at protocol.Position) bool {
	return at.Line > 0 && at.File != protocol.DriverFile && !exercise.IsTestFile(at.File)
}

func signsIn(c *protocol.Concurrency) signs {
	s := signs{started: slices.ContainsFunc(c.Starts, isStudents)}
	if i := slices.IndexFunc(c.Waiting, func(w protocol.Wait) bool { return isStudents(w.At) }); i >= 0 {
		s.left = &c.Waiting[i]
	}
	return s
}

// requireGoroutine takes back the tests of a question whose rule asks for a goroutine, if the code starts none. A
// test that is not won may have stopped short of the case that would, so then the code must hold no go statement.
func (a *Attempt) requireGoroutine(entry protocol.Entry) {
	a.mayStart = slices.Contains(entry.Uses, token.GO.String())
	if !a.Question.Rules.Concurrent || slices.ContainsFunc(a.Verdicts, func(v Verdict) bool { return v.started }) ||
		!a.All(Won) && (a.mayStart || entry.Declined()) || a.mayStart && len(a.Question.Withheld) > 0 {
		return
	}
	remark := lang.T("This question must be answered with goroutines, and your code starts none.",
		"Cette question doit être traitée avec des goroutines, or votre code n'en lance aucune.")
	for i, v := range a.Verdicts {
		if !v.IsLost() {
			a.Verdicts[i] = Verdict{Ruling: Lost, Remark: remark}
		}
	}
}

// leftWaiting tells of a goroutine that a right answer leaves behind, or returns the zero Text.
func (a *Attempt) leftWaiting() lang.Text {
	for _, v := range a.Verdicts {
		if v.Ruling == Won && v.left != nil {
			return lang.T("A goroutine never ends: it still %s at %s. That costs no point, but such goroutines pile up in a real program.",
				"Une goroutine ne se termine jamais : elle %s à %s. Cela ne coûte aucun point, mais de telles goroutines s'accumulent dans un vrai programme.",
				wording.Waiting(v.left.On), wording.Line(v.left.At))
		}
	}
	return lang.Text{}
}

// isTimed reports a run that was stopped while its goroutines kept busy and a timer was pending. A longer one may reach that timer.
func isTimed(o protocol.Outcome) bool { return o.Concurrency != nil && o.Concurrency.Timed }

// concurrentFault names the kind of a failure that comes of goroutines, and nothing of its case. It may return the zero Text.
func (v Verdict) concurrentFault() lang.Text {
	switch o := v.Outcome; {
	case o.Ending == protocol.Blocked:
		return lang.T("There is a deadlock: the code waits for ever.", "Il y a un interblocage : le code attend sans fin.")
	case o.Ending == protocol.Raced && isStudents(o.At):
		return lang.T("There is a data race at %s.", "Il y a une situation de compétition (data race) à %s.", wording.Line(o.At))
	case o.Ending == protocol.Raced:
		return lang.T("There is a data race.", "Il y a une situation de compétition (data race).")
	}
	return v.onOrders()
}

// onOrders warns a student whose code has seemed to work. It may return the zero Text.
func (v Verdict) onOrders() lang.Text {
	if !v.RightOnce || !v.IsLost() {
		return lang.Text{}
	}
	return lang.T("The code works when the goroutines run in some orders, but Go may choose any order.",
		"Le code fonctionne pour certains ordres des goroutines, mais Go peut choisir n'importe lequel.")
}

// isBesideTheAnswer reports a failure that the expected answer would not help to understand.
func (v Verdict) isBesideTheAnswer() bool {
	o := v.Outcome
	return o.Ending == protocol.Raced || o.Ending == protocol.Blocked || o.Concurrency != nil && o.Concurrency.Late
}

// timeline shows what the goroutines did, unless the case goes just as wrong in any order.
func (m *marker) timeline(v Verdict) *result.Timeline {
	t := wording.Timeline(v.Outcome, m.files, m.options.Language)
	if t != nil && t.Kind == result.Turns && !v.varies {
		return nil
	}
	return t
}
