package plan

import (
	"cmp"
	"context"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Budget returns the steps with which a case is first run: the teacher's, if the suite gives any.
func (c Case) Budget() int { return cmp.Or(c.Steps, protocol.DefaultSteps) }

// A Baseline says how the reference fares when it is run as a submission. Most classes
// need little of that, so each fact is found on first use; a pack stores them all.
// It is safe for concurrent use.
type Baseline struct {
	plan     *Plan // nil in a pack
	mutex    sync.Mutex
	program  *engine.Program         // in a worker that never sees a student's code
	needs    map[uint64]int          // by the seed of the case
	unsteady map[uint64]Unsteadiness // likewise
	repeats  map[Repetition]bool
	goTests  map[string]int                 // what each needs, by its question; only in a pack
	models   map[modelRun]*protocol.Outcome // of each Go test on the teacher's files
}

// A Repetition is the calls that one question makes to one target, with no fresh start between them.
type Repetition struct {
	Question string
	Target   protocol.Target
}

// NewBaseline returns one that knows only what it is told.
func NewBaseline() *Baseline {
	return &Baseline{
		needs: map[uint64]int{}, unsteady: map[uint64]Unsteadiness{}, repeats: map[Repetition]bool{},
		goTests: map[string]int{}, models: map[modelRun]*protocol.Outcome{},
	}
}

// SetNeed and SetRepeats store what Needs and Repeats are to answer. They are for a baseline that is not yet in use.
func (b *Baseline) SetNeed(c Case, cost int)            { b.needs[c.Seed] = cost }
func (b *Baseline) SetRepeats(r Repetition, right bool) { b.repeats[r] = right }

// SetNeedOfGoTest is SetNeed for the Go test of a question.
func (b *Baseline) SetNeedOfGoTest(question string, cost int) { b.goTests[question] = cost }

// Needs returns what each case of a test costs the reference, in steps. It is 0 where that is not known.
func (b *Baseline) Needs(ctx context.Context, t *Test) ([]int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	needs := make([]int, len(t.Cases))
	for i, c := range t.Cases {
		if _, known := b.needs[c.Seed]; !known {
			cost, err := b.measure(ctx, t.Target, c)
			if err != nil {
				return nil, err
			}
			b.needs[c.Seed] = cost
		}
		needs[i] = b.needs[c.Seed]
	}
	return needs, nil
}

func (b *Baseline) measure(ctx context.Context, target protocol.Target, c Case) (int, error) {
	p, err := b.reference(ctx, target)
	if p == nil {
		return 0, err
	}
	request := p.Request(target, c.Input, max(oracleSteps, c.Steps))
	request.DropOutput = true
	outcome, err := p.Engine.Run(ctx, request)
	if engine.IsOurs(outcome.Ending) {
		return 0, err
	}
	return outcome.Cost, err
}

// Repeats reports whether the reference stays right in a repetition, which try tells
// from the reference's program. It is false where that is not known.
func (b *Baseline) Repeats(ctx context.Context, r Repetition, try func(*engine.Program) (bool, error)) (bool, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if right, known := b.repeats[r]; known {
		return right, nil
	}
	p, err := b.reference(ctx, r.Target)
	if p == nil {
		return false, err
	}
	right, err := try(p)
	if err == nil {
		b.repeats[r] = right
	}
	return right, err
}

// reference returns the reference's program, or nil if it cannot run the target.
func (b *Baseline) reference(ctx context.Context, target protocol.Target) (*engine.Program, error) {
	if b.plan == nil {
		return nil, nil
	}
	if b.program == nil {
		worker := b.plan.Start()
		p, err := engine.Compile(ctx, worker, b.plan.Submitted([]protocol.File{{Name: exercise.ReferenceFile, Text: b.plan.Reference}}))
		if err != nil {
			worker.Close()
			return nil, err
		}
		b.program = p
	}
	if !b.program.CanRun(target) {
		return nil, nil
	}
	return b.program, nil
}

// addBaseline gives a whole plan's tests their baseline, which is closed with its oracle.
func (p *Plan) addBaseline() {
	b := NewBaseline()
	b.plan, p.Oracle = p, oracleAndBaseline{p.Oracle, b}
	for _, q := range p.Questions {
		for i := range q.Tests {
			q.Tests[i].Baseline = b
		}
	}
}

type oracleAndBaseline struct {
	Oracle
	baseline *Baseline
}

func (o oracleAndBaseline) Close() {
	o.Oracle.Close()
	o.baseline.mutex.Lock()
	defer o.baseline.mutex.Unlock()
	if p := o.baseline.program; p != nil {
		p.Engine.Close()
	}
}
