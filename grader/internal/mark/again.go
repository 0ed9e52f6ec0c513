package mark

// A function must be right on its second call too. Starting each case afresh hides a
// counter or a set that is kept in a package variable. So where the code may change one,
// the cases of the tests that it has won are run again, with no fresh start between them.

import (
	"context"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

const (
	maxRepeated      = 50                    // cases of one test
	maxRepeatedBytes = protocol.MaxFrame / 8 // of the arguments of all the calls
	maxNamed         = 5                     // variables in a message
)

// A call is one case in a repetition.
type call struct {
	test, rank int
	request    protocol.Case
}

// A repetition calls one target of a question.
type repetition struct {
	question *plan.Question
	program  *engine.Program
	target   protocol.Target
	pace     pace
}

// callAgain takes back the tests that go wrong when the package variables are kept between calls.
func (a *Attempt) callAgain(ctx context.Context, p *engine.Program) error {
	for _, target := range a.Question.Targets() {
		if len(p.Entry(target).Writes) == 0 {
			continue
		}
		// A call that does not return ends the repetition, so the tests that are left get another.
		for stopped := true; stopped; {
			wrong, err := repetition{a.paced(), p, target, a.pace}.judge(ctx, func(test int) bool { return a.Verdicts[test].Ruling == Won })
			if err != nil {
				return err
			}
			if len(wrong) == 0 {
				break
			}
			fair, err := ReferenceRepeats(ctx, a.Question, target)
			if err != nil {
				return err
			}
			stopped = false
			for test, v := range wrong {
				if fair {
					a.Verdicts[test], stopped = v, stopped || v.Outcome.Ending != protocol.Returned
				}
			}
		}
	}
	return nil
}

// ReferenceRepeats reports whether the reference stays right with no fresh start between the calls to a target.
func ReferenceRepeats(ctx context.Context, q *plan.Question, target protocol.Target) (bool, error) {
	return q.Tests[0].Baseline.Repeats(ctx, plan.Repetition{Question: q.ID, Target: target}, func(reference *engine.Program) (bool, error) {
		r := repetition{q, reference, target, usualPace}
		calls := r.calls(func(int) bool { return true })
		for i := range calls {
			calls[i].request.Steps = max(calls[i].request.Steps, mostSteps)
		}
		outcomes, err := r.run(ctx, calls)
		if err != nil {
			return false, err
		}
		wrong, err := r.wrongAmong(ctx, calls, outcomes)
		return len(wrong) == 0, err
	})
}

// judge repeats the chosen tests, and returns the verdicts on those that go wrong.
func (r repetition) judge(ctx context.Context, chosen func(test int) bool) (map[int]Verdict, error) {
	calls := r.calls(chosen)
	outcomes, err := r.run(ctx, calls)
	if last := len(outcomes) - 1; last >= 0 && (outcomes[last].Overdrawn || outcomes[last].Ending == protocol.TooDeep) && r.caseOf(calls[last]).Steps == 0 {
		if err = r.allowFor(ctx, calls); err == nil {
			outcomes, err = r.run(ctx, calls)
		}
	}
	if err != nil {
		return nil, err
	}
	return r.wrongAmong(ctx, calls, outcomes)
}

func (r repetition) caseOf(c call) plan.Case { return r.question.Tests[c.test].Cases[c.rank] }

// calls lists the cases of the chosen tests twice over. The hidden tests come last, so that
// nothing of theirs can show in the answer to a visible one.
func (r repetition) calls(chosen func(test int) bool) []call {
	var all []call
	room := maxRepeatedBytes
	for _, hidden := range []bool{false, true} {
		var round []call
		for i := range r.question.Tests {
			t := &r.question.Tests[i]
			if t.Hidden != hidden || t.Target != r.target || !chosen(i) {
				continue
			}
			for rank, c := range t.Cases[:min(len(t.Cases), maxRepeated)] {
				request, ok := r.request(t, c)
				if size := 2 * len(value.Encode(request.Args)); ok && size <= room {
					round, room = append(round, call{i, rank, request}), room-size
				}
			}
		}
		all = slices.Concat(all, round, round)
	}
	return all
}

// request reports false for a case that cannot follow another. A program runs only once,
// and has only one input and one folder; and a panic may leave anything behind.
func (r repetition) request(t *plan.Test, c plan.Case) (protocol.Case, bool) {
	var err error
	c.Args, err = value.FitAll(r.program.Entry(r.target).Signature.Params, c.Args)
	request := requestFor(r.program, t, c)
	alone := t.IsProgram() || request.Input != "" || len(request.Argv)+len(request.Files) > 0 || request.WantFiles || c.Panics || c.Exits
	return request, err == nil && !alone
}

// allowFor gives each call the budget of a case that may be slow.
func (r repetition) allowFor(ctx context.Context, calls []call) error {
	for i, c := range calls {
		t := &r.question.Tests[c.test]
		needs, err := t.Baseline.Needs(ctx, t)
		if err != nil {
			return err
		}
		given := r.pace.allow(r.caseOf(c), needs[c.rank])
		calls[i].request.Steps, calls[i].request.Tolerated = given.steps, given.tolerated
	}
	return nil
}

// run returns the outcomes of the first few calls. Only the last of them may not have returned.
func (r repetition) run(ctx context.Context, calls []call) ([]protocol.Outcome, error) {
	if len(calls) == 0 {
		return nil, nil
	}
	last := len(calls) - 1
	request := calls[last].request
	for _, c := range calls[:last] {
		request.Before = append(request.Before, c.request)
	}
	outcome, err := r.program.Engine.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	return append(slices.Clone(outcome.Before[:min(len(outcome.Before), last)]), outcome), nil
}

// wrongAmong returns the verdict on each test's first call that is not right.
func (r repetition) wrongAmong(ctx context.Context, calls []call, outcomes []protocol.Outcome) (map[int]Verdict, error) {
	wrong, entry := map[int]Verdict{}, r.program.Entry(r.target)
	for i, outcome := range outcomes {
		c := calls[i]
		// A cache that is right may fill the memory in the end, and that is no wrong answer.
		if _, found := wrong[c.test]; found || filledMemory(outcome) {
			continue
		}
		v, err := judgeCase(ctx, &r.question.Tests[c.test], entry, r.caseOf(c), c.request.Args, outcome)
		if err != nil {
			return nil, err
		}
		if v.Ruling == Lost {
			v.Remark = keptBetweenCalls(entry.Writes)
		}
		if v.Rank, v.again = c.rank, true; v.Ruling != Won {
			wrong[c.test] = v
		}
	}
	return wrong, nil
}

func keptBetweenCalls(variables []string) lang.Text {
	names := wording.Clip(strings.Join(variables[:min(len(variables), maxNamed)], ", "), wording.MaxBrief)
	cause := lang.T("%s, declared outside the functions, keeps its value from one call to the next",
		"%s, déclarée en dehors des fonctions, garde sa valeur d'un appel à l'autre", names)
	if len(variables) > 1 {
		cause = lang.T("the variables declared outside the functions (%s) keep their values from one call to the next",
			"les variables déclarées en dehors des fonctions (%s) gardent leur valeur d'un appel à l'autre", names)
	}
	return lang.T("The function is right on its first call, but not when it is called again: %s. Use a local variable, or reset it at the start of each call.",
		"La fonction est juste au premier appel, mais plus quand on la rappelle : %s. Utilisez une variable locale, ou réinitialisez-la au début de chaque appel.", cause)
}
