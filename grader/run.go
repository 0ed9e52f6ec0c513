package grader

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/run"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// A Program is a student's code to be run for its own sake, with no step budget.
type Program struct {
	Files  []submission.File
	Assets []submission.File // those of its submission
	// Expr is the expression to print on Stdout, or a Go test for which [Exercise.HasTest] holds. If it is empty, main is run.
	Expr     string
	Exercise *Exercise // if set, Expr may use its driver and its given code
	Seed     uint64    // of random numbers, map order and the clock
	// Schedule decides, with Seed, how goroutines take turns. It is 0, or that of a [Failure].
	Schedule int

	Args []string // those after the program's name
	// Folder holds the files of its current folder, by their paths with forward slashes. It works on a copy, in memory.
	Folder map[string][]byte

	Stdin          io.Reader // nil is empty
	Stdout, Stderr io.Writer // nil discards
}

// An Ending is the way in which a Program ended.
type Ending = run.Ending

// The endings of a Program.
const (
	Finished = run.Finished // all went well
	Failed   = run.Failed   // it does not compile, it panicked, it has a race or a deadlock, or it passed a limit
	Declined = run.Declined // the interpreter does not run it, or is at fault
)

// Run runs a program. Unless it Finished, the text says why, with the line of
// each compile error. An error means that ctx ended, that there is no such Schedule, that
// no worker could be started, or that the value could not be written.
func Run(ctx context.Context, program Program) (Ending, lang.Text, error) {
	outcome, err := Execute(ctx, program)
	return outcome.Ending, outcome.Why, err
}

// An Outcome is all that [Execute] has to say of a Program.
type Outcome struct {
	Ending Ending
	Why    lang.Text // unless it Finished, or is a Go test that has printed its own failure
	Status int       // what it gave to os.Exit
	// Folder holds the files that it left, and its empty folders under names that end in a
	// slash. It is nil if the program had no Folder, or did not end by itself.
	Folder map[string][]byte
}

// Execute is [Run], with the program's exit status and files.
func Execute(ctx context.Context, program Program) (Outcome, error) {
	p := run.Program{
		Files: program.Files, Assets: program.Assets, Expr: program.Expr, Argv: program.Args, WantDisk: program.Folder != nil,
		Seed: program.Seed, Schedule: protocol.Schedule(program.Schedule), Stdin: program.Stdin, Stdout: program.Stdout, Stderr: program.Stderr,
	}
	if !p.Schedule.Exists() {
		return Outcome{Ending: Declined}, lang.T("there is no schedule %d: give the one that check shows, or any from 0 to %d",
			"il n'y a pas d'ordonnancement %d : donnez celui qu'affiche check, ou un nombre de 0 à %d", program.Schedule, protocol.MaxSchedules-1)
	}
	for _, name := range slices.Sorted(maps.Keys(program.Folder)) {
		p.Disk = append(p.Disk, protocol.DiskFile{Name: name, Data: program.Folder[name]})
	}
	if program.Exercise != nil {
		p.Exercise = program.Exercise.loaded
	}
	w := newWorker()
	defer w.Close()
	ended, err := run.Run(ctx, w, p)
	outcome := Outcome{Ending: ended.Ending, Why: ended.Why, Status: ended.Status}
	if ended.Whole && p.WantDisk {
		outcome.Folder = map[string][]byte{}
		for _, file := range ended.Disk {
			outcome.Folder[file.Name] = file.Data
		}
	}
	return outcome, err
}
