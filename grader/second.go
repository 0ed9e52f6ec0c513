package grader

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// The compiler gives a second opinion on a question that the interpreter has
// marked. It goes through the same attempts, and changes no other question.

// consult returns the attempt that counts once the compiler has had its say, given
// the one that the interpreter kept.
func (m *marker) consult(ctx context.Context, kept *attempt, earlier []*attempt) (*attempt, error) {
	if m.options.Engine == Go {
		return kept, nil
	}
	if kept.some(undecided) && m.compiler.get() != nil {
		relay := &relay{engine: m.engine, compiler: m.compiler.get()}
		again, err := m.markAgain(ctx, relay, kept.question, earlier)
		if err != nil {
			return nil, err
		}
		if kept = again; relay.settled {
			kept.compiler = Settled
		}
	}
	if !m.options.Confirm || !slices.ContainsFunc(kept.verdicts, verdict.lostByRunning) {
		return kept, nil
	}
	compiled, err := m.markAgain(ctx, m.compiler.get(), kept.question, earlier)
	if err != nil {
		return nil, err
	}
	return confront(kept, compiled), nil
}

// markAgain marks a question with another engine. Every question starts from
// the same build, so that it is compiled once.
func (m *marker) markAgain(ctx context.Context, other engine, q *question, earlier []*attempt) (*attempt, error) {
	again := *m
	again.engine = other
	p, err := compile(ctx, other, m.submitted())
	if err != nil {
		return nil, err
	}
	first, err := q.attempt(ctx, p)
	if err != nil {
		return nil, err
	}
	return again.carry(ctx, first, earlier)
}

// A relay is the interpreter, but for the cases that it declines or fails on,
// which go to the compiler. So the compiler can only settle what was undecided.
type relay struct {
	engine
	compiler engine
	waiting  *protocol.Build // the current build, until the compiler is given it
	refusal  lang.Text       // the compiler's fault on it, if any
	settled  bool            // the compiler has decided a case
}

func (r *relay) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	r.waiting = &build
	return r.engine.Build(ctx, build)
}

func (r *relay) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	interpreted, err := r.engine.Run(ctx, c)
	if err != nil || !ours(interpreted.Ending) {
		return interpreted, err
	}
	compiled, err := r.runCompiled(ctx, c)
	if err != nil {
		return protocol.Outcome{}, err
	}
	if ours(compiled.Ending) {
		interpreted.Reason = lang.T("%s; then %s", "%s ; puis %s", whyEnded(interpreted), whyEnded(compiled))
		return interpreted, nil
	}
	r.settled = true
	return compiled, nil
}

func (r *relay) runCompiled(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if r.waiting != nil {
		p, err := compile(ctx, r.compiler, *r.waiting)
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
func (v verdict) lostByRunning() bool { return v.lost() && v.ran }

// confront makes pending the tests on which the engines disagree, and the lost
// ones that the compiler could not run.
func confront(interpreted, compiled *attempt) *attempt {
	a := *interpreted
	a.verdicts = slices.Clone(a.verdicts)
	disputed, unconfirmed := false, false
	for i, mine := range interpreted.verdicts {
		name := a.question.tests[i].Name
		switch theirs := compiled.verdicts[i]; {
		case mine.lost() && theirs.ruling == won:
			a.verdicts[i], disputed = dispute(name, mine, mine.account(), theirs.rightAt(mine.rank)), true
		case mine.ruling == won && theirs.lost():
			a.verdicts[i], disputed = dispute(name, theirs, mine.rightAt(theirs.rank), theirs.account()), true
		case mine.lostByRunning() && theirs.ruling == undecided:
			a.verdicts[i], unconfirmed = theirs, true
		}
	}
	switch {
	case disputed:
		a.compiler = Disputed
	case !unconfirmed && a.compiler == "":
		a.compiler = Confirmed
	}
	return &a
}

// dispute shows both answers to the case that one engine lost. They go in the
// reason, which is kept from the student if the test is hidden.
func dispute(test lang.Text, loser verdict, interpreted, compiled lang.Text) verdict {
	v := loser
	v.ruling, v.errors = undecided, nil
	v.reason = lang.T("Interpreter: %s Compiler: %s", "Interpréteur : %s Compilateur : %s", interpreted, compiled)
	v.remark = lang.T("The interpreter and the Go compiler disagree on the test “%s”, so the teacher will decide.",
		"L'interpréteur et le compilateur Go sont en désaccord sur le test « %s », l'enseignant tranchera.", test)
	return v
}

// account gives the answer at which a test was lost, or what came instead.
func (v verdict) account() lang.Text {
	if v.got == "" {
		return sentence(v.inFull())
	}
	return lang.T("%s. %s", "%s. %s", v.got, v.reason)
}

// rightAt gives the answer to one case of a test that was won.
func (v verdict) rightAt(rank int) lang.Text {
	if rank >= len(v.answers) {
		return lang.T("right.", "correct.")
	}
	return lang.T("%s, which is right.", "%s, ce qui est correct.", value.Short(v.shapes, v.answers[rank]))
}
