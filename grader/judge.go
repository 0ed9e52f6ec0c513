package grader

import (
	"context"
	"errors"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A ruling is what becomes of a test's points. The zero ruling neither gives
// nor takes them.
type ruling int

const (
	undecided ruling = iota
	won
	lost
	uncompiled // lost to a compile error
)

// A verdict is the ruling on one test, with the case at which the test stopped.
type verdict struct {
	ruling ruling
	// remark is about the code and reveals nothing of a case, so it is fit for any reader.
	remark lang.Text
	errors []protocol.Diagnostic

	// If the test is won, these are the answers to its cases.
	answers []value.Tuple
	shapes  []*value.Shape

	// The rest describes the case, if call is set.
	rank            int // among the test's cases
	ran             bool
	call, got, want string
	reason          lang.Text
	at              protocol.Position
	output          string
	testCase        testCase
	outcome         protocol.Outcome
	uses            []string // the library members that the function reaches
}

func (v verdict) lost() bool { return v.ruling == lost || v.ruling == uncompiled }

// inFull gives the reason, then the remark if there is one.
func (v verdict) inFull() lang.Text {
	if v.remark == (lang.Text{}) {
		return v.reason
	}
	return lang.T("%s %s", "%s %s", v.reason, v.remark)
}

// judge runs a test on a program, up to the first case that is not won.
func (t *test) judge(ctx context.Context, p *program) (verdict, error) {
	entry := p.entry(t.target)
	if len(entry.Errors) > 0 {
		return verdict{ruling: uncompiled, errors: entry.Errors}, nil
	}
	if !sameArity(entry.Signature, t.signature) {
		return verdict{ruling: lost, remark: t.otherSignature(entry)}, nil
	}
	all := verdict{ruling: won, shapes: entry.Signature.Results}
	series := series{program: p, test: t, entry: entry, cases: t.cases}
	for i := range t.cases {
		v, err := series.judgeNext(ctx)
		if err != nil || v.ruling != won {
			v.rank = i
			return v, err
		}
		all.answers = append(all.answers, v.answers...)
	}
	return all, nil
}

// sameArity reports whether a function takes as many arguments as the oracle,
// and returns something if that does. An array or a struct may stand for all the parameters.
func sameArity(got, want value.Signature) bool {
	groups := func(params []*value.Shape, n int) bool {
		return n > 1 && len(params) == 1 && (len(params[0].Fields) == n || params[0].Kind == value.List && params[0].Len == n)
	}
	n, m := len(got.Params), len(want.Params)
	return (len(got.Results) > 0 || len(want.Results) == 0) && (n == m || groups(got.Params, m) || groups(want.Params, n))
}

// otherSignature points out that the student's signature is not the oracle's, if so.
func (t *test) otherSignature(entry protocol.Entry) lang.Text {
	got, want := entry.Signature.Header(entry.Spelling), t.signature.Header(entry.Spelling)
	if got == want {
		return lang.Text{}
	}
	return lang.T("Check the signature: it is %s, where %s is expected.",
		"Vérifiez la signature : c'est %s, alors qu'il faut %s.", clip(got, maxBrief), want)
}

// misfit rules on a case whose arguments the function cannot take.
func (t *test) misfit(entry protocol.Entry, c testCase, why error) verdict {
	return verdict{
		ruling: lost,
		remark: t.otherSignature(entry),
		call:   clip(t.signature.Call(entry.Spelling, c.args), maxCall),
		reason: lang.T("The function cannot take these arguments: %s.", "La fonction ne peut pas recevoir ces arguments : %s.", why),
	}
}

// judgeCase rules on a case that has been run with args, and describes it unless it is won.
func (t *test) judgeCase(ctx context.Context, entry protocol.Entry, c testCase, args value.Tuple, outcome protocol.Outcome) (verdict, error) {
	v, err := t.judgeOutcome(ctx, entry, c, outcome)
	if err != nil || v.ruling == won {
		v.answers = []value.Tuple{outcome.Results}
		return v, err
	}
	v.testCase, v.outcome, v.uses = c, outcome, entry.Uses
	v.ran, v.call = true, clip(entry.Signature.Call(entry.Spelling, args), maxCall)
	v.output = clip(string(outcome.Output)+string(outcome.Stderr), maxOutput)
	if t.checker == nil && len(c.want) > 0 {
		v.want = value.Short(t.signature.Results, c.want)
	}
	return v, nil
}

func (t *test) judgeOutcome(ctx context.Context, entry protocol.Entry, c testCase, outcome protocol.Outcome) (verdict, error) {
	switch {
	case c.panics && outcome.Ending == protocol.Panicked:
		return verdict{ruling: won}, nil
	case outcome.Ending != protocol.Returned:
		return judgeEnding(outcome), nil
	case c.panics:
		return verdict{ruling: lost, reason: lang.T("This call should panic, but it returns.", "Cet appel devrait paniquer, mais il se termine normalement.")}, nil
	}
	if t.Output {
		if difference := compareOutput(string(outcome.Output), c.prints); difference != nil {
			return verdict{ruling: lost, reason: sentence(lang.T("Wrong output: %s", "Affichage incorrect : %s", difference))}, nil
		}
		if len(t.signature.Results) == 0 {
			return verdict{ruling: won}, nil
		}
	}
	return t.judgeAnswer(ctx, entry, c, outcome.Results)
}

// judgeEnding rules on a call that did not return.
func judgeEnding(outcome protocol.Outcome) verdict {
	why := whyEnded(outcome)
	v := verdict{ruling: lost, at: outcome.At, reason: sentence(lang.T("The call stopped: %s", "L'appel s'est arrêté : %s", why))}
	switch {
	case ours(outcome.Ending):
		v.ruling, v.reason = undecided, undecidedBecause(why)
	case outcome.Ending == protocol.Panicked:
		v.reason = lang.T("The call panicked: %s", "L'appel a paniqué : %s", clip(outcome.Panic, maxReason))
	case outcome.Ending == protocol.NotCompiled:
		v.ruling, v.errors = uncompiled, []protocol.Diagnostic{{At: outcome.At, Message: why}}
	}
	return v
}

// judgeAnswer rules on what a call returned.
func (t *test) judgeAnswer(ctx context.Context, entry protocol.Entry, c testCase, results value.Tuple) (verdict, error) {
	shapes := t.signature.Results
	if t.checker != nil {
		shapes = t.checker.results
	}
	got, err := value.FitAll(shapes, results)
	if err != nil {
		return verdict{
			ruling: lost,
			remark: t.otherSignature(entry),
			got:    value.Short(entry.Signature.Results, results),
			reason: lang.T("The answer does not have the expected form: %s.", "La réponse n'a pas la forme attendue : %s.", err),
		}, nil
	}
	var (
		right    bool
		feedback lang.Text
	)
	if t.checker != nil {
		right, feedback, err = t.checker.check(ctx, c.checkArgs, got, c.seed)
	} else if difference := value.Compare(shapes, got, c.want, t.AnyOrder); difference != nil {
		feedback = lang.Of(difference)
	} else {
		right = true
	}
	if f, ok := errors.AsType[fault](err); ok {
		return verdict{ruling: undecided, got: value.Short(shapes, got), reason: undecidedBecause(f.Text)}, nil
	}
	if err != nil {
		return verdict{}, err
	}
	if right {
		return verdict{ruling: won}, nil
	}
	reason := sentence(lang.T("Wrong answer: %s", "Réponse incorrecte : %s", clipText(feedback)))
	return verdict{ruling: lost, got: value.Short(shapes, got), reason: reason}, nil
}
