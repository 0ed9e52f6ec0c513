// Package run runs a student's program for its own sake, without marking it.
package run

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/explain"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// A Program is some code to be run with no step budget; package grader describes each field.
type Program struct {
	Files    []submission.File
	Assets   []submission.File
	Expr     string
	Exercise *exercise.Exercise
	Seed     uint64
	Schedule protocol.Schedule
	Argv     []string
	Disk     []protocol.DiskFile
	WantDisk bool

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// An Ending is the way in which a Program ended.
type Ending int

// The endings of a Program.
const (
	Finished Ending = iota // all went well
	Failed                 // it does not compile, it panicked, it has a race or a deadlock, or it passed a limit
	Declined               // the interpreter does not run it, or is at fault
)

// An Outcome is how a Program ended.
type Outcome struct {
	Ending Ending
	Why    lang.Text             // unless it Finished
	Status int                   // what it gave to os.Exit
	Disk   []protocol.DiskFile   // the files left, if they were asked for
	Errors []protocol.Diagnostic // if it does not compile
	Whole  bool                  // it ended by itself, so that Disk holds all that it left
}

// Run runs a program on an interpreter.
func Run(ctx context.Context, w engine.Interpreter, program Program) (Outcome, error) {
	stdout := cmp.Or(program.Stdout, io.Discard)
	w.Attach(cmp.Or(program.Stdin, io.Reader(strings.NewReader(""))), stdout, cmp.Or(program.Stderr, io.Discard))

	test, subtest, isTest := program.Exercise.Select(program.Expr)
	build := program.build()
	if isTest {
		build = program.Exercise.BuildTests(test.Dir(), engine.SourceFiles(program.Files), []protocol.Target{test.Target()})
	}
	build.Assets = engine.Assets(program.Assets)
	p, err := engine.Compile(ctx, w, build)
	switch {
	case err != nil:
		return Outcome{Ending: Declined}, err
	case p.Faulty():
		return Outcome{Ending: Declined, Why: p.Fault}, nil
	case p.Entries[0].Declined():
		gap := p.Entries[0].Errors[0]
		return Outcome{Ending: Declined, Why: located(cmp.Or(gap.InTest, gap.At), gap.Message)}, nil
	case len(p.Entries[0].Errors) > 0 && !isTest && isUnknownTest(program.Expr, p.Entries[0].Errors[0]):
		return Outcome{Ending: Failed, Why: noSuchTest(program.Exercise, program.Expr)}, nil
	case len(p.Entries[0].Errors) > 0:
		return Outcome{Ending: Failed, Why: listErrors(p.Entries[0].Errors, build.Files), Errors: p.Entries[0].Errors}, nil
	case p.Entries[0].Missing && isTest:
		return Outcome{Ending: Failed, Why: wording.NamesNotFound(p.Entries[0].Absent, p.Entries[0].Nearest)}, nil
	case isTest:
		return program.runGoTest(ctx, p, test, subtest, stdout)
	case p.Entries[0].Missing:
		return Outcome{Ending: Failed, Why: lang.T("there is no main function; write one, or give an expression to evaluate",
			"il n'y a pas de fonction main ; écrivez-en une, ou donnez une expression à évaluer")}, nil
	}
	input := engine.Input{Seed: program.Seed, Argv: program.Argv, Files: program.Disk, WantFiles: program.WantDisk}
	ended, err := program.runCase(ctx, p, p.Request(build.Targets[0], input, 0))
	if err != nil {
		return Outcome{Ending: Declined}, err
	}
	if len(ended.Results) > 0 {
		_, err = fmt.Fprintln(stdout, display(p.Entries[0].Signature.Results, ended.Results))
	}
	return program.outcomeOf(ended), err
}

// runCase runs a case under the program's schedule, and no other. Any race fails it, wherever it is.
func (p Program) runCase(ctx context.Context, built *engine.Program, c protocol.Case) (protocol.Outcome, error) {
	c.Schedule, c.Search = p.Schedule, protocol.Search{}
	ended, err := built.Engine.Run(ctx, c)
	return ended.EndedByRace(), err
}

func (p Program) outcomeOf(ended protocol.Outcome) Outcome {
	switch {
	case engine.IsOurs(ended.Ending):
		return Outcome{Ending: Declined, Why: located(ended.At, wording.WhyEnded(ended))}
	case ended.Ending == protocol.Panicked:
		return Outcome{Ending: Failed, Why: p.withGoroutines(located(ended.At, lang.Same("panic: "+ended.Panic)), ended)}
	case ended.Ending == protocol.Raced || ended.Ending == protocol.Blocked:
		return Outcome{Ending: Failed, Why: p.withGoroutines(located(ended.At, wording.WhyEnded(ended)), ended)}
	case ended.Ending != protocol.Returned && ended.Ending != protocol.Exited:
		return Outcome{Ending: Failed, Why: located(ended.At, lang.T("the program stopped: %s", "le programme s'est arrêté : %s", wording.WhyEnded(ended)))}
	case ended.Status != 0:
		return Outcome{Ending: Failed, Why: lang.T("exit status %d", "code de sortie %d", ended.Status), Status: ended.Status, Disk: ended.Files, Whole: true}
	}
	return Outcome{Ending: Finished, Disk: ended.Files, Whole: true}
}

// withGoroutines adds to why a run ended what its goroutines did, where that matters, and the advice that goes with it.
func (p Program) withGoroutines(why lang.Text, ended protocol.Outcome) lang.Text {
	in := func(language lang.Code) string {
		lines := []string{why.In(language)}
		if ended.Ending != protocol.Panicked || ended.Interruptions() > 0 {
			lines = append(lines, wording.PlainTimeline(wording.Timeline(ended, engine.SourceFiles(p.Files), language), language)...)
		}
		if advice := explain.Goroutines(ended).In(language); advice != "" {
			lines = append(lines, advice)
		}
		return strings.Join(lines, "\n  ")
	}
	return lang.Text{En: in(lang.English), Fr: in(lang.French)}
}

func (p Program) build() protocol.Build {
	files := engine.SourceFiles(p.Files)
	if p.Expr == "" && p.Exercise != nil && slices.Contains(p.Exercise.Graded(), "main") { // the very program that is graded
		return p.Exercise.Build(files, []protocol.Target{{Role: protocol.Function, Func: "main"}})
	}
	if p.Expr == "" {
		build := protocol.Build{Files: files, Targets: []protocol.Target{{Role: protocol.Main}}}
		if p.Exercise != nil {
			build.Files, build.Vendor, build.Data = p.Exercise.WithGiven(files), p.Exercise.Vendor, p.Exercise.Data
		}
		return build
	}
	targets := []protocol.Target{{Role: protocol.Expression, Expr: p.Expr}}
	if p.Exercise == nil {
		return protocol.Build{Files: files, Targets: targets}
	}
	return p.Exercise.Build(files, targets)
}

// display prints an expression's values in full. A text of several lines, such
// as a drawing, is shown as it is.
func display(shapes []*value.Shape, results value.Tuple) string {
	if first := results[0]; len(results) == 1 && first.Kind == value.String && strings.Contains(first.Text, "\n") {
		return strings.TrimSuffix(first.Text, "\n")
	}
	return value.Format(shapes, results)
}

func listErrors(errors []protocol.Diagnostic, files []protocol.File) lang.Text {
	list := explained(errors[0], files)
	for _, e := range errors[1:min(len(errors), wording.MaxErrors)] {
		list = lang.T("%s\n%s", "%s\n%s", list, explained(e, files))
	}
	return list
}

// explained writes an error as compilers do, then its line with a caret, then its explanation.
func explained(e protocol.Diagnostic, files []protocol.File) lang.Text {
	if e.InTest.Line > 0 {
		return located(e.InTest, e.Message)
	}
	text := located(e.At, e.Message)
	if quote := explain.Quote(e.At, files); quote != "" {
		text = lang.T("%s\n%s", "%s\n%s", text, quote)
	}
	if explanation := explain.Error(e, files); explanation != (lang.Text{}) {
		text = lang.T("%s\n  %s", "%s\n  %s", text, explanation)
	}
	return text
}

// located starts a message with its position, as compilers do.
func located(at protocol.Position, message lang.Text) lang.Text {
	if at.Line == 0 {
		return message
	}
	where := fmt.Sprintf("%s:%d", at.File, at.Line)
	if at.Column > 0 {
		where += fmt.Sprintf(":%d", at.Column)
	}
	return lang.T("%s: %s", "%s: %s", where, message)
}
