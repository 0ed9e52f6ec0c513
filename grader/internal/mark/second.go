package mark

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// The compiler gives a second opinion on a question that the interpreter has
// marked. It goes through the same attempts, and changes no other question.

// consult returns the attempt that counts once the compiler has had its say, given
// the one that the interpreter kept.
func (m *marker) consult(ctx context.Context, kept *Attempt, earlier []*Attempt) (*Attempt, error) {
	if kept.Scheduled {
		return kept, nil
	}
	if kept.Some(Undecided) && m.compiler.get() != nil {
		relay := &relay{Engine: m.engine, compiler: m.compiler.get(), unfinished: kept.unfinished()}
		again, err := m.markAgain(ctx, relay, kept.Question, earlier)
		if err != nil {
			return nil, err
		}
		if kept = again; relay.settled {
			kept.compiler = result.Settled
		}
	}
	if !m.options.Confirm || !slices.ContainsFunc(kept.Verdicts, Verdict.lostByRunning) {
		return kept, nil
	}
	compiled, err := m.markAgain(ctx, m.compiler.get(), kept.Question, earlier)
	if err != nil {
		return nil, err
	}
	return compareEngines(kept, compiled), nil
}

// markAgain marks a question with another engine. Every question starts from
// the same build, so that it is compiled once.
func (m *marker) markAgain(ctx context.Context, other engine.Engine, q *plan.Question, earlier []*Attempt) (*Attempt, error) {
	again := *m
	again.engine = other
	p, err := engine.Compile(ctx, other, m.submitted())
	if err != nil {
		return nil, err
	}
	first, err := tryFairly(ctx, q, p)
	if err != nil {
		return nil, err
	}
	seconds, err := again.retry(ctx, earlier, first)
	return carry(first, seconds[first], earlier), err
}

// A relay is the interpreter, but for the cases that it declines or fails on,
// which go to the compiler. So the compiler can only settle what was undecided.
type relay struct {
	engine.Engine
	compiler   engine.Engine
	unfinished []uint64        // the seeds of the cases for which the interpreter is known to be too slow
	waiting    *protocol.Build // the current build, until the compiler is given it
	refusal    lang.Text       // the compiler's fault on it, if any
	settled    bool            // the compiler has decided a case
}

func (r *relay) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	r.waiting = &build
	return r.Engine.Build(ctx, build)
}

func (r *relay) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	interpreted, err := r.runInterpreted(ctx, c)
	if err != nil || !engine.IsOurs(interpreted.Ending) {
		return interpreted, err
	}
	compiled, err := r.runCompiled(ctx, c)
	if err != nil {
		return protocol.Outcome{}, err
	}
	if engine.IsOurs(compiled.Ending) {
		interpreted.Reason = lang.T("%s; then %s", "%s ; puis %s", wording.WhyEnded(interpreted), wording.WhyEnded(compiled))
		return interpreted, nil
	}
	r.settled = true
	return compiled, nil
}

func (r *relay) runInterpreted(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if c.Tolerated > 0 && len(c.Before) == 0 && slices.Contains(r.unfinished, c.Seed) {
		return protocol.Outcome{Ending: protocol.Unfinished}, nil
	}
	return r.Engine.Run(ctx, c)
}

// unfinished returns the seeds of the cases that the interpreter gave up as too slow.
func (a *Attempt) unfinished() []uint64 {
	var seeds []uint64
	for _, v := range a.Verdicts {
		if v.Outcome.Ending == protocol.Unfinished {
			seeds = append(seeds, v.Case.Seed)
		}
	}
	return seeds
}

func (r *relay) runCompiled(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if r.waiting != nil {
		p, err := engine.Compile(ctx, r.compiler, *r.waiting)
		if err != nil {
			return protocol.Outcome{}, err
		}
		r.waiting, r.refusal = nil, p.Fault
	}
	if r.refusal != (lang.Text{}) {
		return protocol.Outcome{Reason: r.refusal}, nil
	}
	return r.compiler.Run(ctx, c)
}

// lostByRunning leaves out what is lost before any engine has a part in it.
func (v Verdict) lostByRunning() bool { return v.IsLost() && v.Ran }

// compareEngines makes pending the tests on which the engines disagree, and the lost
// ones that the compiler could not run.
func compareEngines(interpreted, compiled *Attempt) *Attempt {
	a := *interpreted
	a.Verdicts = slices.Clone(a.Verdicts)
	disputed, unconfirmed := false, false
	for i, mine := range interpreted.Verdicts {
		name := a.Question.Tests[i].Name
		switch theirs := compiled.Verdicts[i]; {
		case mine.IsLost() && theirs.Ruling == Won:
			a.Verdicts[i], disputed = dispute(name, mine, mine.account(), theirs.rightAt(mine.Rank)), true
		case mine.Ruling == Won && theirs.IsLost():
			a.Verdicts[i], disputed = dispute(name, theirs, mine.rightAt(theirs.Rank), theirs.account()), true
		case mine.lostByRunning() && theirs.Ruling == Undecided:
			a.Verdicts[i], unconfirmed = theirs, true
		}
	}
	switch {
	case disputed:
		a.compiler = result.Disputed
	case !unconfirmed && a.compiler == "":
		a.compiler = result.Confirmed
	}
	return &a
}

// dispute shows both answers to the case that one engine lost. They go in the
// reason, which is kept from the student if the test is hidden.
func dispute(test lang.Text, loser Verdict, interpreted, compiled lang.Text) Verdict {
	v := loser
	v.Ruling, v.Errors = Undecided, nil
	v.Reason = lang.T("Interpreter: %s Compiler: %s", "Interpréteur : %s Compilateur : %s", interpreted, compiled)
	v.Remark = lang.T("The interpreter and the Go compiler disagree on the test “%s”, so the teacher will decide.",
		"L'interpréteur et le compilateur Go sont en désaccord sur le test « %s », l'enseignant tranchera.", test)
	return v
}

// account gives the answer at which a test was lost, or what came instead.
func (v Verdict) account() lang.Text {
	if v.Got == "" {
		return wording.Sentence(v.InFull())
	}
	return lang.T("%s. %s", "%s. %s", v.Got, v.Reason)
}

// rightAt gives the answer to one case of a test that was won.
func (v Verdict) rightAt(rank int) lang.Text {
	if rank >= len(v.Answers) {
		return lang.T("right.", "correct.")
	}
	return lang.T("%s, which is right.", "%s, ce qui est correct.", value.Short(v.Shapes, v.Answers[rank]))
}

// A lazyEngine is looked for only when it is needed.
type lazyEngine struct {
	find   func() engine.Engine // may be nil, or return nil
	engine engine.Engine
}

func (l *lazyEngine) get() engine.Engine {
	if l.engine == nil && l.find != nil {
		l.engine = l.find()
	}
	return l.engine
}

func (l *lazyEngine) close() {
	if l.engine != nil {
		l.engine.Close()
	}
}
