package grader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// A trace says how some code fares on each test of a question. A test ends at its
// first failing case, so that case tells all: those before it were right.
// The nil trace is that of code which could not be run, and matches nothing.
type trace []stop

// A stop is the case at which a test was lost. The zero stop is a test won.
type stop struct {
	Case   int     `json:"case,omitempty"` // from 1
	How    failing `json:"how,omitempty"`
	Digest string  `json:"digest,omitempty"` // of the answer, or of the panic's text
	blank  bool    // the answer is all zeros, or empty; only a student's trace need say
}

// A failing is a way to lose a case.
type failing string

const (
	answersWrongly failing = "answer"
	panics         failing = "panic"
	passesALimit   failing = "limit" // which one an endless call meets first is chance
)

const (
	digestLength = 16 // hexadecimal digits
	floatDigits  = 9  // those that count when answers are compared
)

// matches reports whether a mistake fails in the same way on the same cases, and
// whether that tells anything. Faults of all sorts panic, never end or come back
// empty-handed, so it takes the same wrong answer, the same text of a panic, or
// the same blank answer twice.
func (t trace) matches(mistake trace) bool {
	same, telling := 0, false
	alike := slices.EqualFunc(t, mistake, func(a, b stop) bool {
		if a.Digest != "" && a.Digest == b.Digest {
			same, telling = same+1, telling || !a.blank
		}
		return a.Case == b.Case && a.How == b.How && (a.Digest == b.Digest || a.How == panics)
	})
	return alike && (telling || same > 1)
}

func (a *attempt) trace() trace {
	stops := make(trace, len(a.verdicts))
	for i, v := range a.verdicts {
		switch {
		case v.ruling == won:
		case v.ruling != lost || !v.ran:
			return nil
		default:
			stops[i] = a.question.tests[i].stopAt(v)
		}
	}
	return stops
}

func (t *test) stopAt(v verdict) stop {
	s := stop{Case: v.rank + 1, How: passesALimit}
	switch v.outcome.Ending {
	case protocol.Returned:
		s.How, s.Digest = answersWrongly, hash(t.answerKey(v.outcome)...)[:digestLength]
		s.blank = allBlank(v.outcome.Results) && (!t.Output || len(v.outcome.Output) == 0)
	case protocol.Panicked:
		s.How, s.Digest = panics, hash(v.outcome.Panic)[:digestLength]
	case protocol.Incompatible:
		s.How = answersWrongly
	default:
	}
	return s
}

// allBlank reports whether values are what a search that finds nothing falls back
// on. A boolean never is: it has no other way to be wrong.
func allBlank(values []value.Value) bool {
	return !slices.ContainsFunc(values, func(v value.Value) bool {
		return v.Kind == value.Bool || v.Int != 0 || v.Float != 0 || v.Text != "" || !allBlank(v.Items)
	})
}

// answerKey spells an answer so that those which marking holds equal read the same.
func (t *test) answerKey(outcome protocol.Outcome) []string {
	var key []string
	if t.Output {
		key = visibleLines(string(outcome.Output))
	}
	shapes := t.signature.Results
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
