package mark

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// A Ruling is what becomes of a test's points. The zero ruling neither gives
// nor takes them.
type Ruling int

// The rulings.
const (
	Undecided Ruling = iota
	Won
	Lost
	Uncompiled // lost to a compile error
)

// A Verdict is the ruling on one test, with the case at which the test stopped.
type Verdict struct {
	Ruling Ruling
	// Remark is about the code and reveals nothing of a case, so it is fit for any reader.
	Remark lang.Text
	Errors []protocol.Diagnostic

	// If the test is won, these are the answers to its cases.
	Answers []value.Tuple
	signs
	Shapes []*value.Shape

	// The rest describes the case, if call is set.
	Rank            int // among the test's cases
	Ran             bool
	Call, Got, want string
	Reason          lang.Text
	at              protocol.Position
	output          string
	Case            plan.Case
	Outcome         protocol.Outcome
	random          bool      // the function may draw random numbers
	again           bool      // it came after other calls, with no fresh start
	varies          bool      // the case does not end in the same way under every schedule
	RightOnce       bool      // it is right under one of them
	failedAnyway    bool      // a Go test had failed before it was cut short
	Wall            plan.Wall // that the checker blames
}

func (v Verdict) IsLost() bool { return v.Ruling == Lost || v.Ruling == Uncompiled }

// InFull gives the reason, then the remark if there is one.
func (v Verdict) InFull() lang.Text {
	switch remark := cmp.Or(v.Remark, v.onOrders()); {
	case remark == lang.Text{}:
		return v.Reason
	case strings.Contains(v.Reason.En, "\n"): // it ends with a test's own words
		return lang.T("%s\n%s", "%s\n%s", v.Reason, remark)
	default:
		return lang.T("%s %s", "%s %s", wording.Sentence(v.Reason), remark)
	}
}

// judge runs a test on a program, up to the first case that is not won.
func judge(ctx context.Context, t *plan.Test, p *engine.Program, known pace) (Verdict, error) {
	entry := p.Entry(t.Target)
	if entry.Declined() {
		return Verdict{Ruling: Undecided, Remark: undecidedAt(entry.Errors[0])}, nil
	}
	if len(entry.Errors) > 0 {
		return Verdict{Ruling: Uncompiled, Errors: entry.Errors}, nil
	}
	if !SameArity(entry.Signature, t.Signature) {
		return Verdict{Ruling: Lost, Remark: otherSignature(t, entry)}, nil
	}
	all := Verdict{Ruling: Won, Shapes: entry.Signature.Results}
	if known == slowPace {
		return judgePatiently(ctx, t, p, all)
	}
	series := Series{Program: p, Test: t, Entry: entry, Cases: t.Cases}
	for i := range t.Cases {
		v, err := series.JudgeNext(ctx)
		if v.Rank = i; v.mayBeSlow() {
			return judgeSlow(ctx, t, p, all, v)
		}
		if err != nil || v.Ruling != Won {
			return v, err
		}
		all.Answers, all.signs = append(all.Answers, v.Answers...), all.with(v.signs)
	}
	return all, nil
}

// SameArity reports whether a function takes as many arguments as the oracle,
// and returns something if that does. An array or a struct may stand for all the parameters.
func SameArity(got, want value.Signature) bool {
	groups := func(params []*value.Shape, n int) bool {
		return n > 1 && len(params) == 1 && (len(params[0].Fields) == n || params[0].Kind == value.List && params[0].Len == n)
	}
	n, m := len(got.Params), len(want.Params)
	return (len(got.Results) > 0 || len(want.Results) == 0) && (n == m || groups(got.Params, m) || groups(want.Params, n))
}

// otherSignature points out that the student's signature is not the oracle's, if so.
func otherSignature(t *plan.Test, entry protocol.Entry) lang.Text {
	got, want := entry.Signature.Header(entry.Spelling), t.Signature.Header(entry.Spelling)
	if got == want {
		return lang.Text{}
	}
	return lang.T("Check the signature: it is %s, where %s is expected.",
		"Vérifiez la signature : c'est %s, alors qu'il faut %s.", wording.Clip(got, wording.MaxBrief), want)
}

// misfit rules on a case whose arguments the function cannot take.
func misfit(t *plan.Test, entry protocol.Entry, c plan.Case, why error) Verdict {
	return Verdict{
		Ruling: Lost,
		Remark: otherSignature(t, entry),
		Call:   wording.Clip(t.Signature.Call(entry.Spelling, c.Args), wording.MaxCall),
		Reason: lang.T("The function cannot take these arguments: %s.", "La fonction ne peut pas recevoir ces arguments : %s.", why),
	}
}

// judgeCase rules on a case that has been run with args, and describes it unless it is won.
func judgeCase(ctx context.Context, t *plan.Test, entry protocol.Entry, c plan.Case, args value.Tuple, outcome protocol.Outcome) (Verdict, error) {
	v, err := JudgeOutcome(ctx, t, entry, c, outcome)
	if err == nil && v.Ruling == Won {
		v = judgeArguments(t, entry, outcome)
	}
	if err != nil || v.Ruling == Won {
		v.Answers = []value.Tuple{outcome.Results}
		return v, err
	}
	v.Case, v.Outcome, v.random = c, outcome, entry.Random || outcome.Concurrency != nil
	v.Ran, v.Call = true, wording.Clip(entry.Signature.Call(entry.Spelling, args), wording.MaxCall)
	v.output = wording.Clip(string(outcome.Output)+string(outcome.Stderr), wording.MaxOutput)
	if t.Checker == nil && len(c.Want) > 0 && !v.isBesideTheAnswer() {
		v.want = value.Short(t.Signature.Results, c.Want)
	}
	return v, nil
}

// JudgeOutcome rules on the way in which a case ended.
func JudgeOutcome(ctx context.Context, t *plan.Test, entry protocol.Entry, c plan.Case, outcome protocol.Outcome) (Verdict, error) {
	switch {
	case c.Panics && outcome.Ending == protocol.Panicked:
		return Verdict{Ruling: Won}, nil
	case outcome.Ending != protocol.Returned && (outcome.Ending != protocol.Exited || !t.IsProgram() && !c.Exits):
		return judgeEnding(outcome), nil
	case c.Panics:
		return Verdict{Ruling: Lost, Reason: lang.T("This call should panic, but it returns.", "Cet appel devrait paniquer, mais il se termine normalement.")}, nil
	}
	effects := t.EffectsOf(outcome)
	v, err := judgeReading(ctx, t, entry, c, outcome, effects)
	if err != nil || v.Ruling != Lost {
		return v, err
	}
	for _, effects.Prints = range t.OtherReadings(outcome) {
		if other, err := judgeReading(ctx, t, entry, c, outcome, effects); err != nil || other.Ruling == Won {
			v.Remark = lang.T("Your answers may be right, but cannot be told from your prompts: end each answer with a line end, and write each prompt without one, with fmt.Print.",
				"Vos réponses sont peut-être justes, mais se confondent avec vos questions : terminez chaque réponse par un retour à la ligne, et écrivez chaque question sans, avec fmt.Print.")
			return v, err
		}
	}
	return v, nil
}

// judgeReading rules on a call that ended well, for one reading of its output.
func judgeReading(ctx context.Context, t *plan.Test, entry protocol.Entry, c plan.Case, outcome protocol.Outcome, effects plan.Effects) (Verdict, error) {
	if wrong := wrongEffect(t, c, effects); wrong != (lang.Text{}) {
		return Verdict{Ruling: Lost, Reason: wording.Sentence(wrong)}, nil
	}
	if !t.ChecksEffects() && (len(t.Signature.Results) == 0 || c.Exits) {
		return Verdict{Ruling: Won}, nil
	}
	v, err := judgeAnswer(ctx, t, entry, c, t.Answer(outcome.Results, effects))
	if t.ChecksEffects() {
		v.Got = "" // the output is shown anyway
	} else if wrong := wrongError(t, c, outcome); v.Ruling == Won && wrong != (lang.Text{}) {
		v = Verdict{Ruling: Lost, Got: value.Short(entry.Signature.Results, outcome.Results), Reason: wrong}
	}
	return v, err
}

// judgeEnding rules on a call that did not return.
func judgeEnding(outcome protocol.Outcome) Verdict {
	why := wording.WhyEnded(outcome)
	v := Verdict{Ruling: Lost, at: outcome.At, Reason: wording.Sentence(lang.T("The call stopped: %s", "L'appel s'est arrêté : %s", why))}
	switch {
	case engine.IsOurs(outcome.Ending):
		v.Ruling, v.Reason = Undecided, undecidedBecause(why)
	case wording.Clash(outcome) != lang.Text{}:
		v.Reason = wording.Clash(outcome)
	case outcome.Ending == protocol.Panicked && outcome.Concurrency != nil && outcome.Concurrency.Late:
		v.Reason = lang.T("After the call returned, one of its goroutines panicked: %s", "Après la fin de l'appel, une de ses goroutines a paniqué : %s", wording.Clip(outcome.Panic, wording.MaxReason))
	case outcome.Ending == protocol.Panicked:
		v.Reason = lang.T("The call panicked: %s", "L'appel a paniqué : %s", wording.Clip(outcome.Panic, wording.MaxReason))
	case outcome.Ending == protocol.NotCompiled:
		v.Ruling, v.Errors = Uncompiled, []protocol.Diagnostic{{At: outcome.At, Message: why}}
	}
	return v
}

// judgeAnswer rules on what a call returned.
func judgeAnswer(ctx context.Context, t *plan.Test, entry protocol.Entry, c plan.Case, results value.Tuple) (Verdict, error) {
	shapes := t.Signature.Results
	if t.Checker != nil {
		shapes = t.Checker.Results
	}
	got, err := value.FitAll(shapes, results)
	if err != nil {
		return Verdict{
			Ruling: Lost,
			Remark: otherSignature(t, entry),
			Got:    value.Short(entry.Signature.Results, results),
			Reason: lang.T("The answer does not have the expected form: %s.", "La réponse n'a pas la forme attendue : %s.", err),
		}, nil
	}
	var refusal *plan.Refusal
	if t.Checker != nil {
		refusal, err = t.Checker.Check(ctx, c.CheckArgs, got, c.Seed)
	} else if difference := value.Compare(shapes, t.Margin(c).Snap(shapes, got, c.Want, t.AnyOrder), c.Want, t.AnyOrder); difference != nil {
		refusal = &plan.Refusal{Feedback: lang.Of(difference)}
	}
	if f, ok := errors.AsType[exercise.Fault](err); ok {
		return Verdict{Ruling: Undecided, Got: value.Short(shapes, got), Reason: undecidedBecause(f.Text)}, nil
	}
	if err != nil {
		return Verdict{}, err
	}
	if refusal == nil {
		return Verdict{Ruling: Won}, nil
	}
	if refusal.Undecided {
		reason := wording.Sentence(lang.T("The answer could not be judged: %s", "La réponse n'a pas pu être jugée : %s", wording.ClipText(refusal.Feedback)))
		return Verdict{Ruling: Undecided, Got: value.Short(shapes, got), Reason: reason, Remark: notUnderstood(t.Name)}, nil
	}
	reason := wording.Sentence(lang.T("Wrong answer: %s", "Réponse incorrecte : %s", wording.ClipText(refusal.Feedback)))
	return Verdict{Ruling: Lost, Got: value.Short(shapes, got), Reason: reason, Wall: refusal.Wall}, nil
}
