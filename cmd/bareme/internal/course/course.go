// Package course does what any front end does with a class: it chooses the
// exercises, grades the submissions, and records the marks. It prints nothing.
package course

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

// A Request says what to grade, and how.
type Request struct {
	Paths []string
	// Settings may name no exercise: the built-in ones that the class answers are then chosen.
	Settings report.Settings
	Out      string // the folder of reports, if any
	Jobs     int    // how many submissions to take at a time
	Forget   bool   // drop the students of earlier runs who are not under Paths
	// Weights change Settings.Points. Both count only through [Class.Enrol] and [Class.Record].
	Weights []report.Weight
	// SameExercises says that the exercises are the last run's, and that nobody has named them since.
	SameExercises bool
	// InApp says that the teacher has no command line, so that no advice may name a flag.
	InApp bool
	// Progress is called before the grading, and after each submission.
	Progress func(done, total int)
}

// A Class is the submissions of a Request, ready to be graded.
type Class struct {
	Exercises []*grader.Exercise
	Notes     []lang.Text // for the teacher

	request Request
	batch   *submission.Batch
	shelf   *shelf

	starting sync.Mutex
	grader   *grader.Grader // nil for as long as the shelf has every result
}

// Open lists the students and prepares the exercises. The caller must close the Class.
func Open(ctx context.Context, r Request) (_ *Class, err error) {
	places, err := r.Settings.Places()
	if err == nil {
		err = checkApart(r.Paths, r.Settings.Against)
	}
	if err != nil {
		return nil, err
	}
	c := &Class{request: r}
	if c.Exercises, err = LoadAll(r.Settings.Exercises); err != nil {
		return nil, err
	}
	if c.batch, err = r.listStudents(c.Exercises, places); err != nil {
		return nil, err
	}
	var mentions []lang.Text
	if len(c.Exercises) == 0 {
		c.Exercises, mentions, err = r.setForClass(ctx, c.batch.Entries)
		c.request.Settings.Exercises = Names(c.Exercises)
	}
	if err == nil {
		err = c.prepare(ctx)
	}
	if err != nil {
		c.batch.Close()
		return nil, err
	}
	c.Notes = slices.Concat(c.batch.Notes, mentions, c.shelf.kept.Notices)
	return c, nil
}

func (c *Class) options() grader.Options {
	s := c.request.Settings
	return grader.Options{Seed: s.Seed, Language: s.Language, Engine: s.Engine, Confirm: s.Confirm, Cache: Cache()}
}

// Cache returns the folder for [grader.Options.Cache], or "" if the user has no cache.
func Cache() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "bareme")
}

// prepare learns the exercises' questions: from the shelf if it has them, and else by starting the grader.
func (c *Class) prepare(ctx context.Context) error {
	if c.shelf = openShelf(c.request.Out, c.Exercises, c.options()); c.shelf.kept.Outlines != nil {
		return nil
	}
	g, err := c.start(ctx)
	if err == nil {
		c.shelf.kept.Outlines, c.shelf.kept.Notices = g.Outlines(), g.Notices()
	}
	return err
}

// start returns the grader, which runs the references when it is first needed.
func (c *Class) start(ctx context.Context) (_ *grader.Grader, err error) {
	c.starting.Lock()
	defer c.starting.Unlock()
	if c.grader == nil {
		c.grader, err = grader.New(ctx, c.Exercises, c.options())
	}
	return c.grader, err
}

// grade returns the automatic result of a submission, from the shelf if it is there.
func (c *Class) grade(ctx context.Context, sub submission.Submission) (grader.StudentResult, error) {
	if result, found := c.shelf.get(sub); found {
		return result, nil
	}
	g, err := c.start(ctx)
	if err != nil {
		return grader.StudentResult{}, err
	}
	result, lasting, err := g.GradeToKeep(ctx, sub)
	if lasting {
		c.shelf.put(sub, result)
	}
	return result, err
}

// Close releases the archives and the workers.
func (c *Class) Close() {
	if c.grader != nil {
		c.grader.Close()
	}
	c.batch.Close()
}

// Grade hands each result to use, in order. It holds only a few submissions at a time, however large the class.
func (c *Class) Grade(ctx context.Context, use func(grader.StudentResult) error) error {
	gradeOne := func(ctx context.Context, e submission.Entry) (grader.StudentResult, error) {
		sub := e.Read()
		if sub.Doubt != (lang.Text{}) {
			sub.Notes = append(sub.Notes, lang.Text{En: strings.TrimSuffix(sub.Doubt.En, ".") + ".", Fr: strings.TrimSuffix(sub.Doubt.Fr, ".") + "."})
		}
		return c.grade(ctx, sub)
	}
	return inOrder(ctx, c.batch.Entries, c.request.Jobs, gradeOne, c.counting(len(c.batch.Entries), use))
}

// Enrol adds the submissions to a gradebook, and returns its whole class, for [Class.Record]. It may add to Notes.
func (c *Class) Enrol(ctx context.Context, book *report.Gradebook) ([]submission.Submission, error) {
	r := c.request
	r.Settings.Exercises = slices.Clone(r.Settings.Exercises)
	for i, name := range r.Settings.Exercises {
		if !IsBuiltIn(name) && !strings.ContainsAny(name, `/\`) {
			r.Settings.Exercises[i] = "./" + name // a gradebook tells a folder by its separator
		}
	}
	run := report.Run{Settings: r.Settings, Exercises: c.shelf.kept.Outlines, Weights: r.Weights, Forget: r.Forget, Notes: c.Notes}
	read := func(_ context.Context, e submission.Entry) (submission.Submission, error) { return e.Read(), nil }
	if err := inOrder(ctx, c.batch.Entries, r.Jobs, read, appendTo(&run.Submissions)); err != nil {
		return nil, err
	}
	if r.SameExercises {
		if err := r.checkAssignment(&run, c.Exercises); err != nil {
			return nil, err
		}
	}
	c.Notes = run.Notes
	return book.Enrol(run)
}

// Record grades what Enrol returned, counts the teacher's marks and writes the reports.
// It grades only the work that has no kept result. Once the folder holds a class, even a run that is cut short keeps its results.
func (c *Class) Record(ctx context.Context, book *report.Gradebook, enrolled []submission.Submission) ([]grader.StudentResult, *report.Summary, error) {
	c.shelf.keepOnly(enrolled)
	defer func() { _ = c.shelf.save() }() // the next run can do without
	var results []grader.StudentResult
	if err := inOrder(ctx, enrolled, c.request.Jobs, c.grade, c.counting(len(enrolled), appendTo(&results))); err != nil {
		return nil, nil, err
	}
	if c.request.Out != "" {
		copies, err := c.compare(ctx, book)
		if err != nil {
			return nil, nil, err
		}
		book.ShowCopies(copies)
	}
	summary, err := book.Record(ctx, results)
	return results, summary, err
}

// counting tells the request's Progress of each result that goes to use.
func (c *Class) counting(total int, use func(grader.StudentResult) error) func(grader.StudentResult) error {
	done := 0
	c.request.Progress(done, total)
	return func(result grader.StudentResult) error {
		done++
		c.request.Progress(done, total)
		return use(result)
	}
}

func appendTo[T any](items *[]T) func(T) error {
	return func(item T) error {
		*items = append(*items, item)
		return nil
	}
}
