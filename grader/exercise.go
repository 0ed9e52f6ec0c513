package grader

import (
	"context"
	"io/fs"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/pack"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// An Exercise is a suite with its statement, starter, reference and driver, or a folder of Go tests.
// It does not change once it is loaded.
type Exercise struct {
	loaded *exercise.Exercise
	pack   *pack.Pack // if it is a copy for students
}

// Load reads the exercise, or the pack, at the root of fsys. name is that folder as the user
// knows it: messages cite files under it, and its last element names the
// exercise unless the suite has an id. Load runs nothing, so the values in the
// suite's cases are checked only by [New].
func Load(fsys fs.FS, name string) (*Exercise, error) {
	folder := &exercise.Folder{FS: fsys, Name: name}
	if !pack.IsIn(folder) {
		return whole(exercise.Load(folder))
	}
	p, err := pack.Load(folder)
	if err != nil {
		return nil, err
	}
	return &Exercise{loaded: p.Exercise, pack: p}, nil
}

// LoadCompiled is [Load] for an exercise whose reference is compiled into the
// program. code holds the reference's Go files, and driver.go if there is one.
// funcs holds the oracles, checkers, generators and driver functions by name;
// a method is "Type.method", given as a method expression.
func LoadCompiled(fsys fs.FS, name string, code fs.FS, funcs map[string]any) (*Exercise, error) {
	return whole(exercise.LoadCompiled(&exercise.Folder{FS: fsys, Name: name}, code, funcs))
}

func whole(loaded *exercise.Exercise, err error) (*Exercise, error) {
	if err != nil {
		return nil, err
	}
	return &Exercise{loaded: loaded}, nil
}

// Name returns the suite's id, or else the name of its folder.
func (e *Exercise) Name() string { return e.loaded.Name }

// Title returns the suite's title, or else the exercise's name.
func (e *Exercise) Title(language lang.Code) string { return e.loaded.Title(language) }

// Statement returns statement.en.md or statement.fr.md, or else statement.md.
func (e *Exercise) Statement(language lang.Code) string { return e.loaded.Statement.In(language) }

// Starter returns the Go file that students start from.
func (e *Exercise) Starter() string { return e.loaded.Starter }

// Packages returns the folders of the packages of its Go tests, "." for its own. It is empty if there is no such test.
func (e *Exercise) Packages() (folders []string) {
	if g := e.loaded.GoTests; g != nil {
		for _, folder := range g.Folders {
			folders = append(folders, folder.Dir)
		}
	}
	return folders
}

// Packed reports whether the exercise is a copy that [Exercise.Pack] wrote.
func (e *Exercise) Packed() bool { return e.pack != nil }

// AnsweredBy reports whether a submission declares the function of one of the questions, or one that a Go test calls.
func (e *Exercise) AnsweredBy(sub submission.Submission) bool { return e.loaded.AnsweredBy(sub) }

// NearlyAnsweredBy reports whether a submission declares what may be a question's function, misspelt.
func (e *Exercise) NearlyAnsweredBy(sub submission.Submission) bool {
	return e.loaded.NearlyAnsweredBy(sub)
}

// HasTest reports whether a name, such as "TestLoad" or "TestLoad/no_file", starts with that of one of the exercise's Go tests.
func (e *Exercise) HasTest(name string) bool {
	_, _, found := e.loaded.Select(name)
	return found
}

// Declares reports whether the starter or the driver has a function or a method of
// that name, whatever its case and underscores.
func (e *Exercise) Declares(name string) bool { return e.loaded.Declares(name) }

func (e *Exercise) plan(ctx context.Context, start engine.Start, seed uint64) (*plan.Plan, error) {
	if e.Packed() {
		return e.pack.Plan(ctx, start)
	}
	return plan.New(ctx, start, e.loaded, seed)
}
