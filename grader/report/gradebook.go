package report

import (
	"context"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/submission"
)

// Settings are the choices that a [Gradebook] keeps from one run to the next.
type Settings = ledger.Settings

// The bounds that a front end sets on a scale, on its step and on a question's points.
const (
	LeastAmount = 0.001
	MostAmount  = 1e6
)

// A Run is what is about to be graded.
type Run = ledger.Run

// A Weight changes what a question is worth.
type Weight = ledger.Weight

// A Gradebook is a class's marks over several runs, and the folder of reports
// that shows them; see docs/teacher/grading.md. A run is [OpenGradebook], [Gradebook.Enrol],
// the grading of what that returns, then [Gradebook.Record], which alone writes.
type Gradebook ledger.Ledger

func (g *Gradebook) ledger() *ledger.Ledger { return (*ledger.Ledger)(g) }

// HoldsGradebook reports whether a [Gradebook] was written in dir.
func HoldsGradebook(dir string) bool { return ledger.Holds(dir) }

// OpenGradebook reads the folder dir, which need not exist. If dir is empty, the
// Gradebook writes nothing, and serves only to account for a roster.
func OpenGradebook(dir string) (*Gradebook, error) {
	opened, err := ledger.Open(dir)
	return (*Gradebook)(opened), err
}

// Settings returns those of the last run, and whether there was one.
func (g *Gradebook) Settings() (Settings, bool) { return g.ledger().Settings() }

// Enrol returns the whole class, in order: the run's submissions, those kept from
// earlier runs, and an empty one for each absent student. Each member of a group has
// the group's files. Whatever can be found wrong before
// grading, such as a mark above its maximum, is an error here.
func (g *Gradebook) Enrol(run Run) ([]submission.Submission, error) { return g.ledger().Enrol(run) }

// Record takes the results of what [Gradebook.Enrol] returned, in that order. It
// counts the teacher's marks in them, in place, and writes the reports. It reads
// marks.csv again, so what was saved there during the grading counts too.
func (g *Gradebook) Record(ctx context.Context, results []grader.StudentResult) (*Summary, error) {
	told, err := g.ledger().Record(ctx, results)
	if err != nil {
		return nil, err
	}
	return &Summary{*told}, nil
}
