package pack

import (
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// The files that a pack has in place of the suite and the reference.
const (
	packFile     = "pack.json"
	checkersFile = "checkers.go"
)

// packFormat is the version of packFile. Packs outlive the program that wrote
// them, so it changes with the meaning of any field, with the encoding of values
// and with the digests of traces. testdata keeps a pack of each version.
const packFormat = 1

// worldFormat is that of a pack with keys that a program of format 1 would ignore, and so mark wrongly.
const worldFormat = 2

// A document is the content of packFile: a plan, less what students may not have.
type document struct {
	Format    int              `json:"format"`
	Name      string           `json:"name"`
	Title     lang.Text        `json:"title,omitzero"`
	Seed      uint64           `json:"seed"`
	Memory    int              `json:"memory,omitempty"`
	Questions []packedQuestion `json:"questions"`
	Vendor    []string         `json:"vendor,omitempty"`
	Data      []string         `json:"data,omitempty"`
	GoTests   *packedGoTests   `json:"go_tests,omitempty"`
}

type packedQuestion struct {
	ID         string          `json:"id"`
	Func       string          `json:"func"`
	GoTest     *packedGoTest   `json:"go_test,omitempty"`
	Title      lang.Text       `json:"title,omitzero"`
	Hint       lang.Text       `json:"hint,omitzero"`
	Carry      bool            `json:"carry,omitempty"`
	Lenient    bool            `json:"lenient,omitempty"`
	Manual     bool            `json:"manual,omitempty"`
	Points     float64         `json:"points,omitempty"`
	Recursive  bool            `json:"recursive,omitempty"`
	Concurrent bool            `json:"concurrent,omitempty"`
	Unchanged  bool            `json:"unchanged,omitempty"`
	Forbid     []string        `json:"forbid,omitempty"`
	Tests      []packedTest    `json:"tests,omitempty"`
	Mistakes   []packedMistake `json:"mistakes,omitempty"`
}

type packedTest struct {
	Name   lang.Text  `json:"name"`
	Points float64    `json:"points"`
	Hidden bool       `json:"hidden,omitempty"`
	Run    *packedRun `json:"run,omitempty"` // nil if the test is left to the teacher's run
}

// A packedRun is what it takes to run a test.
type packedRun struct {
	Hint     lang.Text `json:"hint,omitzero"`
	AnyOrder bool      `json:"any_order,omitempty"`
	suite.Comparison
	Keeps     uint64          `json:"keeps,omitempty"`
	Picture   suite.Picture   `json:"picture,omitempty"`
	Via       string          `json:"via,omitempty"`
	Check     string          `json:"check,omitempty"`
	Repeats   bool            `json:"repeats,omitempty"` // the reference stays right with no fresh start
	Signature value.Signature `json:"signature,omitzero"`
	Cases     []packedCase    `json:"cases,omitempty"`
	// A Go test has only these.
	Schedules int    `json:"schedules,omitempty"`
	Subtest   string `json:"subtest,omitempty"`
	Steps     int    `json:"steps,omitempty"`
}

type packedCase struct {
	Args   value.Tuple         `json:"args,omitempty"`
	Input  string              `json:"input,omitempty"`
	Seed   uint64              `json:"seed"`
	Steps  int                 `json:"steps"`
	Strict bool                `json:"strict,omitempty"` // the teacher wrote Steps
	Need   int                 `json:"need,omitempty"`   // what it costs the reference
	Panics bool                `json:"panics,omitempty"`
	Want   value.Tuple         `json:"want,omitempty"`   // none if a checker judges, unless a picture needs it
	Prints []byte              `json:"prints,omitempty"` // which need not be UTF-8
	Argv   []string            `json:"argv,omitempty"`
	Files  []protocol.DiskFile `json:"files,omitempty"`
	Exits  bool                `json:"exits,omitempty"`
	Status int                 `json:"status,omitempty"`
	Left   []protocol.DiskFile `json:"left,omitempty"`
	Causes []string            `json:"causes,omitempty"`
	Noise  float64             `json:"noise,omitempty"`

	Unsteady plan.Unsteadiness `json:"unsteady,omitempty"`
}

type packedMistake struct {
	Name  lang.Text  `json:"name"`
	Hint  lang.Text  `json:"hint"`
	Trace plan.Trace `json:"trace"` // on the tests that are run
}

// packQuestion leaves out the tests and the mistakes.
func packQuestion(q suite.Question) packedQuestion {
	packed := packedQuestion{
		ID: q.ID, Func: q.Func.Text, Title: q.Title, Hint: q.Hint,
		Carry: q.Carry, Lenient: q.Lenient, Manual: q.Manual, Points: q.Points,
		Recursive: q.Rules.Recursive, Concurrent: q.Rules.Concurrent, Unchanged: q.Rules.Unchanged,
	}
	for _, name := range q.Rules.Forbid {
		packed.Forbid = append(packed.Forbid, name.Text)
	}
	return packed
}

// unpack gives the question as a suite would, with the tests that are run but not their cases.
func (q packedQuestion) unpack() suite.Question {
	written := suite.Question{
		ID: q.ID, Func: suite.Name{Text: q.Func}, Title: q.Title, Hint: q.Hint,
		Carry: q.Carry, Lenient: q.Lenient, Manual: q.Manual, Points: q.Points,
		Rules: suite.Rules{Recursive: q.Recursive, Concurrent: q.Concurrent, Unchanged: q.Unchanged},
	}
	if q.GoTest != nil {
		written.GoTest.Text = q.GoTest.ID
	}
	for _, name := range q.Forbid {
		written.Rules.Forbid = append(written.Rules.Forbid, suite.Name{Text: name})
	}
	for _, m := range q.Mistakes {
		written.Mistakes = append(written.Mistakes, suite.Mistake{Name: m.Name, Hint: m.Hint})
	}
	for _, t := range q.Tests {
		if t.Run != nil {
			written.Tests = append(written.Tests, t.unpack())
		}
	}
	return written
}

func packRun(t *plan.Test) *packedRun {
	run := &packedRun{
		Hint: t.Hint, AnyOrder: t.AnyOrder, Comparison: t.Comparison, Keeps: t.Keeps, Picture: t.Picture,
		Via: t.Via.Text, Check: t.Check.Text, Signature: t.Signature, Schedules: t.Schedules,
	}
	for _, c := range t.Cases {
		packed := packedCase{Args: c.Args, Input: c.Stdin, Seed: c.Seed, Steps: c.Budget(), Strict: c.Steps > 0, Panics: c.Panics}
		packed.Argv, packed.Files, packed.Exits, packed.Causes, packed.Noise = c.Argv, c.Files, c.Exits, c.Causes, c.Noise
		if !t.ChecksEffects() {
			packed.Prints = []byte(c.Prints)
		}
		if t.Exit {
			packed.Status = c.Status
		}
		if t.Writes {
			packed.Left = c.Left
		}
		if t.Checker == nil || t.Picture != "" {
			packed.Want = c.Want
		}
		run.Cases = append(run.Cases, packed)
	}
	return run
}

// unpack gives a test that is run as a suite would. Of its cases, it says only which must panic.
func (t packedTest) unpack() suite.Test {
	written := suite.Test{
		Name: t.Name, Points: t.Points, Hint: t.Run.Hint, AnyOrder: t.Run.AnyOrder, Comparison: t.Run.Comparison,
		Picture: t.Run.Picture, Via: suite.Name{Text: t.Run.Via}, Check: suite.Name{Text: t.Run.Check},
		Subtest: t.Run.Subtest, Steps: t.Run.Steps, Schedules: t.Run.Schedules,
	}
	for _, c := range t.Run.Cases {
		written.Cases = append(written.Cases, suite.Case{Panics: c.Panics, Steps: c.writtenSteps()})
	}
	return written
}

// format returns the earliest that can hold the pack.
func (d document) format() int {
	if d.GoTests != nil || len(d.Vendor)+len(d.Data) > 0 {
		return worldFormat
	}
	for _, q := range d.Questions {
		if q.bearsOnGoroutines() {
			return worldFormat
		}
		for _, t := range q.Tests {
			hasWorld := func(c packedCase) bool { return len(c.Argv)+len(c.Files) > 0 }
			if run := t.Run; run != nil && (q.Unchanged || q.Func == "main" || run.Comparison != suite.Comparison{Output: run.Output} || slices.ContainsFunc(run.Cases, hasWorld)) {
				return worldFormat
			}
		}
	}
	return packFormat
}

func (q packedQuestion) bearsOnGoroutines() bool {
	unsteady := func(c packedCase) bool { return c.Unsteady != plan.Steady }
	return q.Concurrent || slices.Contains(q.Forbid, token.GO.String()) || slices.Contains(q.Forbid, token.SELECT.String()) ||
		slices.ContainsFunc(q.Tests, func(t packedTest) bool {
			return t.Run != nil && (t.Run.Schedules > 0 || slices.ContainsFunc(t.Run.Cases, unsteady))
		})
}
