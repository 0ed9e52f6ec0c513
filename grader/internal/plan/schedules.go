package plan

import (
	"context"
	"slices"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Unless the suite gives their number, a case that starts a goroutine is run under
// defaultSchedules, or under as many as it takes for the runs to cost defaultEffort steps in all.
// A sweep of up to as many again follows, since chance may miss a fault that takes just one interruption.
const (
	defaultSchedules = 48
	defaultEffort    = 500_000
)

// The teacher's own code is verified under this many, with ten times the effort.
const thoroughSchedules = 200

// Thorough returns the question with its tests under many more schedules.
func (q Question) Thorough() Question {
	q.Tests = slices.Clone(q.Tests)
	for i := range q.Tests {
		q.Tests[i].thorough = true
	}
	return q
}

// Search returns what is asked for after the first run of each of the test's cases.
func (t *Test) Search() protocol.Search {
	schedules, effort := defaultSchedules, defaultEffort
	switch {
	case t.thorough && t.Schedules <= thoroughSchedules:
		schedules, effort = thoroughSchedules, 10*defaultEffort
	case t.Schedules > 0:
		schedules, effort = t.Schedules, 0
	}
	return protocol.Search{More: schedules - 1, Effort: effort, Sweep: schedules - 1}
}

// An Unsteadiness says how the reference loses a case under some schedule. Packs store it.
type Unsteadiness string

// From the least to the worst.
const (
	Steady     Unsteadiness = ""
	Varies     Unsteadiness = "answer" // it gives another answer
	BreaksDown Unsteadiness = "ending" // it races, deadlocks or panics
)

// SetUnsteadiness is SetNeed for Unsteadiness.
func (b *Baseline) SetUnsteadiness(c Case, u Unsteadiness) { b.unsteady[c.Seed] = u }

// Unsteadiness returns that of a case, which try tells from the reference's program,
// and from the test under many more schedules. It is Steady where it is not known.
func (b *Baseline) Unsteadiness(ctx context.Context, t Test, c Case, try func(*engine.Program, *Test) (Unsteadiness, error)) (Unsteadiness, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if u, known := b.unsteady[c.Seed]; known || !c.concurrent {
		return u, nil
	}
	p, err := b.reference(ctx, t.Target)
	if p == nil {
		return Steady, err
	}
	t.thorough = true
	u, err := try(p, &t)
	if err == nil {
		b.unsteady[c.Seed] = u
	}
	return u, err
}
