package mark

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

const (
	digestLength = 16 // hexadecimal digits
	floatDigits  = 9  // those that count when answers are compared
)

// matches reports whether a mistake fails in the same way on the same cases, and
// whether that tells anything. Faults of all sorts panic, never end or come back
// empty-handed, so it takes the same wrong answer, the same text of a panic, a
// race or a deadlock of the same form, or the same blank answer twice.
func matches(t plan.Trace, mistake plan.Trace) bool {
	same, telling := 0, false
	alike := slices.EqualFunc(t, mistake, func(a, b plan.Stop) bool {
		if a.Digest != "" && a.Digest == b.Digest {
			same, telling = same+1, telling || !a.Blank
		}
		return a.Case == b.Case && a.How == b.How && (a.Digest == b.Digest || a.How == plan.Panics)
	})
	return alike && (telling || same > 1)
}

func (a *Attempt) traceOf() plan.Trace {
	stops := make(plan.Trace, len(a.Verdicts))
	for i, v := range a.Verdicts {
		switch {
		case v.Ruling == Won:
		case v.Ruling != Lost || !v.Ran || v.again:
			return nil
		default:
			stops[i] = stopAt(&a.Question.Tests[i], v)
		}
	}
	return stops
}

func stopAt(t *plan.Test, v Verdict) plan.Stop {
	s := plan.Stop{Case: v.Rank + 1, How: plan.PassesALimit}
	switch v.Outcome.Ending {
	case protocol.Returned, protocol.Exited:
		s.How, s.Digest = plan.AnswersWrongly, exercise.Hash(answerKey(t, v.Outcome)...)[:digestLength]
		s.Blank = allBlank(v.Outcome.Results) && (!t.Output || len(v.Outcome.Output) == 0)
	case protocol.Panicked:
		s.How, s.Digest = plan.Panics, exercise.Hash(v.Outcome.Panic)[:digestLength]
	case protocol.Raced, protocol.Blocked:
		if how, key := clashKey(v.Outcome); key != nil {
			s.How, s.Digest = how, exercise.Hash(key...)[:digestLength]
		}
	case protocol.Incompatible:
		s.How = plan.AnswersWrongly
	default:
	}
	return s
}

// clashKey spells a race or a deadlock without its names and its lines, which are each student's own.
// The key is nil for a goroutine that waits alone.
func clashKey(o protocol.Outcome) (how plan.Failing, key []string) {
	switch c := o.Concurrency; {
	case c == nil:
	case o.Ending == protocol.Raced && c.Race != nil:
		// Which of two goroutines alike is first, and whether the second reads or writes, is chance.
		a, b := c.Race.First, c.Race.Second
		how, key = plan.Races, []string{fmt.Sprint("one line: ", a.At == b.At), fmt.Sprint("atomic: ", a.Atomic || b.Atomic)}
		for _, side := range []protocol.Access{a, b} {
			if side.Number == 1 {
				key = append(key, fmt.Sprint("the first goroutine writes: ", side.Write))
			}
		}
	case len(c.Waiting) > 1:
		how = plan.Deadlocks
		for _, w := range c.Waiting {
			key = append(key, fmt.Sprintf("first: %t, own line: %t, %d", w.Number == 1, isStudents(w.At), w.On))
		}
		key = slices.Compact(slices.Sorted(slices.Values(key)))
	}
	return how, key
}

// allBlank reports whether values are what a search that finds nothing falls back
// on. A boolean never is: it has no other way to be wrong.
func allBlank(values []value.Value) bool {
	return !slices.ContainsFunc(values, func(v value.Value) bool {
		return v.Kind == value.Bool || v.Int != 0 || v.Float != 0 || v.Text != "" || !allBlank(v.Items)
	})
}

// answerKey spells an answer so that those which marking holds equal read the same.
func answerKey(t *plan.Test, outcome protocol.Outcome) []string {
	var key []string
	if t.Output {
		key = plan.VisibleLines(t.Printed(outcome))
	}
	if effects := t.EffectsOf(outcome); t.Exit || t.Writes || t.ChecksEffects() {
		key = append(key, fmt.Sprintf("%d %q %q", effects.Status, effects.Prints, effects.Left))
	}
	shapes := t.Signature.Results
	if len(shapes) == 0 {
		return key
	}
	results, err := value.FitAll(shapes, outcome.Results)
	if err != nil {
		return append(key, valueKeys(outcome.Results)...)
	}
	for i, result := range results {
		if t.AnyOrder && result.Kind == value.List && shapes[i].Unordered(len(shapes)) {
			key = append(key, listKey(slices.Sorted(slices.Values(valueKeys(result.Items)))))
		} else {
			key = append(key, valueKey(result))
		}
	}
	return key
}

func valueKey(v value.Value) string {
	switch v.Kind {
	case value.Nil, value.List, value.Struct:
		return listKey(valueKeys(v.Items))
	case value.Map:
		var entries []string
		for entry := range slices.Chunk(valueKeys(v.Items), 2) {
			entries = append(entries, listKey(entry))
		}
		slices.Sort(entries)
		return listKey(entries)
	case value.Float:
		return strconv.FormatFloat(v.Float+0, 'g', floatDigits, 64) // -0 + 0 is 0
	case value.String:
		return strconv.Quote(v.Text)
	case value.BigInt, value.BigRat:
		return v.Text
	case value.Time:
		return fmt.Sprint(v.Instant())
	case value.Error:
		return "error"
	default:
		return fmt.Sprint(v.Int)
	}
}

func valueKeys(values []value.Value) []string {
	keys := make([]string, len(values))
	for i, v := range values {
		keys[i] = valueKey(v)
	}
	return keys
}

func listKey(items []string) string { return "[" + strings.Join(items, ",") + "]" }
