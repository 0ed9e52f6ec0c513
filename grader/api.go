// Package grader loads exercises and marks submissions against them.
package grader

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// An Exercise is a suite with its statement, starter, reference and driver.
type Exercise struct{}

// Load reads the exercise at the root of fsys. name is the folder as the user knows it:
// messages cite its files under that path, and its last element names the exercise unless the suite has an id.
func Load(fsys fs.FS, name string) (*Exercise, error) { return nil, errors.ErrUnsupported }

// LoadCompiled is Load for an exercise whose reference is compiled into the program.
func LoadCompiled(fsys fs.FS, name string, source fs.FS, funcs map[string]any) (*Exercise, error) {
	return nil, errors.ErrUnsupported
}

// Name returns the exercise's name.
func (e *Exercise) Name() string { return "" }

// Title returns the exercise's title.
func (e *Exercise) Title(language lang.Code) string { return "" }

// Statement returns the statement, in Markdown.
func (e *Exercise) Statement(language lang.Code) string { return "" }

// Starter returns the Go file that students start from.
func (e *Exercise) Starter() string { return "" }

// AnsweredBy reports whether a submission declares one of the questions' functions.
func (e *Exercise) AnsweredBy(sub submission.Submission) bool { return false }

// Options say how to grade.
type Options struct {
	Seed     uint64
	Language lang.Code
}

// A Grader marks submissions. It is safe for concurrent use.
type Grader struct{}

// New prepares the cases of the exercises. The caller must Close the Grader.
func New(ctx context.Context, exercises []*Exercise, options Options) (*Grader, error) {
	return nil, errors.ErrUnsupported
}

// Grade marks one submission.
func (g *Grader) Grade(ctx context.Context, sub submission.Submission) (StudentResult, error) {
	return StudentResult{}, errors.ErrUnsupported
}

// Close ends the Grader's processes.
func (g *Grader) Close() {}

// ForStudent returns a copy of the result with nothing of a hidden case.
func (r StudentResult) ForStudent() StudentResult { return r }

// A Program is a student's code to be run for its own sake, with no step budget.
type Program struct {
	Files    []submission.File
	Expr     string    // the expression to print on Stdout; if empty, main is run
	Exercise *Exercise // if set, Expr may use its driver and its given code
	Seed     uint64    // of random numbers, map order and the clock

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// An Ending is the way in which a Program ended.
type Ending int

// The endings of a Program.
const (
	Finished Ending = iota // all went well
	Failed                 // it does not compile, it panicked or it passed a limit
	Declined               // the interpreter does not run it, or is at fault
)

// Run runs a program. Unless it Finished, the text says why, in one line for each error.
func Run(ctx context.Context, program Program) (Ending, lang.Text, error) {
	return Declined, lang.Text{}, errors.ErrUnsupported
}
