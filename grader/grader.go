// Package grader marks Go submissions against exercises.
//
// Start with three calls, as the example does. [Load] reads an exercise. [New] works
// out its inputs and expected values, once. [Grader.Grade] then runs a submission in
// a worker process, and compares and scores what comes back in this one, so a
// student's code never shares a process with an expected value.
// [StudentResult.ForStudent] takes the hidden cases out of a result.
//
// For whoever writes an exercise there are [Verify], [Exercise.Pack] and
// [Exercise.Copy]. [Run] runs a student's program without marking it. [Compare] finds
// the works that look copied.
//
// A worker is the running program started again: importing this package is all
// that a program has to do for that.
//
// docs/teacher/marking.md gives the rules, and docs/contributor/architecture.md the packages behind this one.
package grader

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/memo"
	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/picture"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// An Engine is a way to run students' code; see docs/teacher/engines.md.
type Engine string

// The engines.
const (
	// Yaegi is the interpreter. What it cannot run goes to a Go on the PATH, if there is one.
	Yaegi Engine = "yaegi"
	// Go is the compiler on the PATH.
	Go Engine = "go"
)

// Options say how to grade.
type Options struct {
	Seed     uint64    // of generated cases, and of the random numbers that students' code draws
	Language lang.Code // of the texts in results
	Engine   Engine    // Yaegi if empty
	Confirm  bool      // with Yaegi, put the questions that lose points before the compiler too
	// Cache, if set, is a folder that keeps what the exercises' own code answers, for later Graders.
	// It changes no result. Whoever may write there is trusted, as whoever may write the exercises is.
	Cache string
}

// A Grader marks submissions. It is safe for concurrent use.
type Grader struct {
	options   Options
	plans     []*plan.Plan
	memos     []*memo.Memo // one for each exercise
	start     engine.Start
	toolchain func() (*toolchain.Toolchain, error)
	// upset is set once a worker that runs a reference has failed, which may bear on any later result.
	upset atomic.Bool
}

// New prepares the cases of the exercises by running their references. A broken
// exercise is an error with a file and a line. Options that need a compiler are an
// error where there is none. The caller must close the Grader.
func New(ctx context.Context, exercises []*Exercise, options Options) (*Grader, error) {
	return newOn(ctx, newWorker, exercises, options)
}

func newOn(ctx context.Context, start engine.Start, exercises []*Exercise, options Options) (*Grader, error) {
	g := &Grader{options: options, start: start, toolchain: sync.OnceValues(findToolchain)}
	if err := g.checkEngine(); err != nil {
		return nil, err
	}
	if err := distinctNames(exercises); err != nil {
		return nil, err
	}
	g.plans, g.memos = make([]*plan.Plan, len(exercises)), make([]*memo.Memo, len(exercises))
	errs := make([]error, len(exercises))
	var planning sync.WaitGroup
	for i, e := range exercises {
		planning.Go(func() {
			g.memos[i] = openMemo(e, options)
			g.plans[i], errs[i] = e.plan(ctx, g.memos[i].Before(watch(start, &g.upset)), options.Seed)
		})
	}
	planning.Wait()
	if err := cmp.Or(errs...); err != nil {
		g.plans = slices.DeleteFunc(g.plans, func(p *plan.Plan) bool { return p == nil })
		g.Close()
		return nil, err
	}
	names := make([]string, len(exercises))
	for i, e := range exercises {
		names[i] = e.Name()
	}
	for _, p := range g.plans {
		p.Exercise = p.Among(names)
	}
	return g, nil
}

func distinctNames(exercises []*Exercise) error {
	for i, e := range exercises {
		for _, earlier := range exercises[:i] {
			if earlier.Name() == e.Name() {
				return lang.T("two exercises are called %s: %s and %s", "deux exercices s'appellent %s : %s et %s", e.Name(), earlier.loaded.Folder, e.loaded.Folder)
			}
		}
	}
	return nil
}

// Grade marks one submission on every exercise. Whatever is wrong with the
// submission is part of the result: an error means that ctx ended, or that no
// worker could be started.
func (g *Grader) Grade(ctx context.Context, sub submission.Submission) (StudentResult, error) {
	r, _, err := g.GradeToKeep(ctx, sub)
	return r, err
}

// GradeToKeep is [Grader.Grade] for a caller that keeps results: see [Fingerprint]. A result is not
// lasting if the state of the machine may have had a part in it, as when a worker was killed.
func (g *Grader) GradeToKeep(ctx context.Context, sub submission.Submission) (r StudentResult, lasting bool, err error) {
	var upset atomic.Bool
	engines, newCompiler := mark.Engines{}, func() engine.Engine { return g.newCompiler(&upset) }
	if g.options.Engine == Go {
		engines.Main = newCompiler()
	} else {
		engines.Main, engines.Compiler = watch(g.start, &upset)(), newCompiler
	}
	defer engines.Main.Close()
	options := mark.Options{Seed: g.options.Seed, Language: g.options.Language, Confirm: g.options.Confirm, Draw: picture.Draw}
	r, err = mark.Student(ctx, g.plans, sub, engines, options)
	return r, err == nil && !upset.Load() && !g.upset.Load(), err
}

// Outlines returns the questions of each exercise, in the order of the results.
func (g *Grader) Outlines() []result.Outline {
	outlines := make([]result.Outline, len(g.plans))
	for i, p := range g.plans {
		outlines[i] = mark.Outline(p, g.options.Language)
	}
	return outlines
}

// Notices returns what the teacher should know before grading: the Go tests that cannot be run, whoever answers.
func (g *Grader) Notices() (notices []lang.Text) {
	for _, p := range g.plans {
		notices = append(notices, p.Notices()...)
	}
	return notices
}

// Close ends the workers that run the references, and writes the cache. No call to Grade may follow.
func (g *Grader) Close() {
	for _, p := range g.plans {
		p.Oracle.Close()
	}
	for _, m := range g.memos {
		_ = m.Save() // the next run can do without
	}
}
