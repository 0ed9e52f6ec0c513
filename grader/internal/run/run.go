// Package run runs a student's program for its own sake, without marking it.
package run

import (
	"cmp"
	"context"
	"fmt"
	"io"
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
	Expr     string
	Exercise *exercise.Exercise
	Seed     uint64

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

// Run runs a program on an interpreter. Unless it Finished, the text says why.
func Run(ctx context.Context, w engine.Interpreter, program Program) (Ending, lang.Text, error) {
	stdout := cmp.Or(program.Stdout, io.Discard)
	w.Attach(cmp.Or(program.Stdin, io.Reader(strings.NewReader(""))), stdout, cmp.Or(program.Stderr, io.Discard))

	build := program.build()
	p, err := engine.Compile(ctx, w, build)
	if err != nil {
		return Declined, lang.Text{}, err
	}
	if p.Faulty() {
		return Declined, p.Fault, nil
	}
	entry := p.Entries[0]
	if entry.Declined() {
		return Declined, located(entry.Errors[0].At, entry.Errors[0].Message), nil
	}
	if len(entry.Errors) > 0 {
		return Failed, listErrors(entry.Errors, build.Files), nil
	}
	if entry.Missing {
		return Failed, lang.T("there is no main function; write one, or give an expression to evaluate",
			"il n'y a pas de fonction main ; écrivez-en une, ou donnez une expression à évaluer"), nil
	}
	outcome, err := p.Run(ctx, build.Targets[0], engine.Input{Seed: program.Seed}, 0)
	switch {
	case err != nil:
		return Declined, lang.Text{}, err
	case engine.IsOurs(outcome.Ending):
		return Declined, located(outcome.At, wording.WhyEnded(outcome)), nil
	case outcome.Ending == protocol.Panicked:
		return Failed, located(outcome.At, lang.Same("panic: "+outcome.Panic)), nil
	case outcome.Ending != protocol.Returned:
		return Failed, located(outcome.At, lang.T("the program stopped: %s", "le programme s'est arrêté : %s", wording.WhyEnded(outcome))), nil
	case len(outcome.Results) > 0:
		_, err = fmt.Fprintln(stdout, display(entry.Signature.Results, outcome.Results))
	}
	return Finished, lang.Text{}, err
}

func (p Program) build() protocol.Build {
	files := engine.SourceFiles(p.Files)
	if p.Expr == "" {
		return protocol.Build{Files: files, Targets: []protocol.Target{{Role: protocol.Main}}}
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
