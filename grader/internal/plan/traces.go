package plan

import (
	"encoding/json"
	"sync"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// StoredTraces is the content of Exercise.Traces. It holds for one suite and one seed.
type StoredTraces struct {
	Hash      string             `json:"suite_hash"`
	Seed      uint64             `json:"seed"`
	Questions map[string][]Trace `json:"questions"` // by id, a trace for each mistake
}

// A Catalogue holds the traces of a plan's mistakes. Those of a question are
// worked out when a student first fails it. It is safe for concurrent use.
type Catalogue struct {
	Mutex  sync.Mutex
	Traces map[string][]Trace
}

// newCatalogue starts from the exercise's stored traces, if they apply.
func newCatalogue(e *exercise.Exercise, seed uint64) *Catalogue {
	var stored StoredTraces
	if json.Unmarshal([]byte(e.Traces), &stored) != nil || stored.Hash != e.Hash || stored.Seed != seed || stored.Questions == nil {
		return &Catalogue{Traces: map[string][]Trace{}}
	}
	return &Catalogue{Traces: stored.Questions}
}

// A Trace says how some code fares on each test of a question. A test ends at its
// first failing case, so that case tells all: those before it were right.
// The nil trace is that of code which could not be run, and matches nothing.
type Trace []Stop

// A Stop is the case at which a test was lost. The zero stop is a test won.
type Stop struct {
	Case   int     `json:"case,omitempty"` // from 1
	How    Failing `json:"how,omitempty"`
	Digest string  `json:"digest,omitempty"` // of the answer, of the panic's text, or of the form of a race or a deadlock
	Blank  bool    `json:"-"`                // the answer is all zeros, or empty; only a student's trace need say
}

// A Failing is a way to lose a case.
type Failing string

// The ways to lose a case.
const (
	AnswersWrongly Failing = "answer"
	Panics         Failing = "panic"
	Races          Failing = "race"
	Deadlocks      Failing = "deadlock"
	PassesALimit   Failing = "limit" // which one an endless call meets first is chance
)
