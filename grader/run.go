package grader

import (
	"context"
	"io"

	"github.com/bareme/bareme/grader/internal/run"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// A Program is a student's code to be run for its own sake, with no step budget.
type Program struct {
	Files    []submission.File
	Expr     string    // the expression to print on Stdout; if empty, main is run
	Exercise *Exercise // if set, Expr may use its driver and its given code
	Seed     uint64    // of random numbers, map order and the clock

	Stdin          io.Reader // nil is empty
	Stdout, Stderr io.Writer // nil discards
}

// An Ending is the way in which a Program ended.
type Ending = run.Ending

// The endings of a Program.
const (
	Finished = run.Finished // all went well
	Failed   = run.Failed   // it does not compile, it panicked or it passed a limit
	Declined = run.Declined // the interpreter does not run it, or is at fault
)

// Run runs a program. Unless it Finished, the text says why, with the line of
// each compile error. An error means that ctx ended, that no worker could be started,
// or that the value could not be written.
func Run(ctx context.Context, program Program) (Ending, lang.Text, error) {
	p := run.Program{Files: program.Files, Expr: program.Expr, Seed: program.Seed, Stdin: program.Stdin, Stdout: program.Stdout, Stderr: program.Stderr}
	if program.Exercise != nil {
		p.Exercise = program.Exercise.loaded
	}
	w := newWorker()
	defer w.Close()
	return run.Run(ctx, w, p)
}
