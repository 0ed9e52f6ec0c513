package mark

// Budgets stop endless code, not slow code. Unless the teacher wrote it, a case's first
// budget only spares most submissions the question of what the reference needs.

import (
	"cmp"
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

const (
	// A run that takes slowness times what the reference needs is taken to be endless.
	slowness = 10_000
	// The interpreter gives up after mostSteps, or headroom times what the reference needs if that is more.
	mostSteps = protocol.LongSteps
	headroom  = 20
)

// An allowance is the budget of a case that may be slow.
type allowance struct {
	steps     int
	tolerated int // as in protocol.Case; 0 if using up the steps loses the case
}

// allow returns the allowance of a case, given what the reference needs, or 0 if that is not known.
func (known pace) allow(c plan.Case, need int) allowance {
	most := max(mostSteps, headroom*need)
	switch {
	case c.Steps > 0:
		return allowance{steps: c.Steps}
	case known == slowPace || need == 0 || need > most/slowness:
		return allowance{most, 1<<31 - 1}
	case slowness*need <= protocol.DefaultSteps:
		return allowance{steps: protocol.DefaultSteps}
	default:
		return allowance{slowness * need, slowness * need} // its work may run out before its steps
	}
}

// mayBeSlow reports a case that has only passed its first budget.
func (v Verdict) mayBeSlow() bool { return v.Outcome.Overdrawn && v.Case.Steps == 0 }

// judgeSlow finishes a test, of which the case in slow has passed its first budget.
// all holds the answers to the cases before that one.
//
// The cases that cost the reference least come first, since they tell soonest that code is
// endless. Those that could end undecided get their allowance only if the test is not lost anyway.
func judgeSlow(ctx context.Context, t *plan.Test, p *engine.Program, all, slow Verdict) (Verdict, error) {
	needs, err := t.Baseline.Needs(ctx, t)
	if err != nil || usualPace.allow(slow.Case, needs[slow.Rank]).tolerated == 0 {
		return slow, err
	}
	var queue []int
	for i := slow.Rank; i < len(t.Cases); i++ {
		queue, all.Answers = append(queue, i), append(all.Answers, value.Tuple(nil))
	}
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Compare(needs[a], needs[b]) })
	for firstRound, n := len(queue), 0; n < len(queue); n++ { // the queue grows meanwhile
		i := queue[n]
		c, given := t.Cases[i], usualPace.allow(t.Cases[i], needs[i])
		series := Series{Program: p, Test: t, Entry: p.Entry(t.Target)}
		if n >= firstRound || given.tolerated <= given.steps {
			c.Steps, series.tolerated = given.steps, given.tolerated
		}
		v := slow
		if series.Cases = []plan.Case{c}; i != slow.Rank || c.Steps > 0 {
			v, err = series.JudgeNext(ctx)
		}
		switch v.Rank = i; {
		case err == nil && v.Ruling == Won:
			all.Answers[i], all.signs = v.Answers[0], all.with(v.signs)
		case err == nil && v.mayBeSlow():
			queue = append(queue, i)
		default:
			return v, err
		}
	}
	return all, nil
}

// metLimit reports a test that stopped at one of the limits on a case.
func (v Verdict) metLimit() bool {
	switch v.Outcome.Ending {
	case protocol.OutOfSteps, protocol.Unfinished, protocol.TooDeep, protocol.OutOfMemory, protocol.TooMuchOutput, protocol.AnswerTooLarge, protocol.TooManyGoroutines:
		return v.Ran
	default:
		return false
	}
}

// withHiddenLimit adds to the text about one test that a hidden one met a limit, unless it says so already.
// The kind of limit gives away nothing of a case.
func (a *Attempt) withHiddenLimit(text lang.Text, reported int) lang.Text {
	if a.Verdicts[reported].metLimit() && !a.Question.Tests[reported].Hidden {
		return text
	}
	for i, v := range a.Verdicts {
		if t := a.Question.Tests[i]; t.Hidden && v.metLimit() {
			o := v.Outcome
			why := wording.WhyEnded(protocol.Outcome{Ending: o.Ending, Endless: o.Endless, Overdrawn: o.Overdrawn, Initialising: o.Initialising})
			if i == reported {
				return lang.T("%s A call stopped at a limit: %s.", "%s Un appel s'est arrêté à une limite : %s.", wording.Sentence(text), why)
			}
			return lang.T("%s In the hidden test “%s”, a call stopped at a limit: %s.",
				"%s Dans le test caché « %s », un appel s'est arrêté à une limite : %s.", wording.Sentence(text), t.Name, why)
		}
	}
	return text
}
