// Package engine says what it takes to run code. The packages below it are the ways of doing so:
// interpreter, in this process; worker, the same in a child process; and toolchain, with the Go compiler.
package engine

import (
	"context"
	"io"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// An Engine builds and runs one program at a time. Whatever the program does comes
// back as data; an error means that grading cannot go on. It is not safe for concurrent use.
type Engine interface {
	// Build replaces the current program.
	Build(context.Context, protocol.Build) (protocol.Program, error)
	// Run runs a case of the current program.
	Run(context.Context, protocol.Case) (protocol.Outcome, error)
	Close()
}

// An Interpreter is an Engine that needs no compiler.
type Interpreter interface {
	Engine
	// Prepare is Build for a program that a compiler is to run, and also returns its source.
	Prepare(context.Context, protocol.Build) (protocol.Program, protocol.Source, error)
	// Attach passes the streams of later cases through, with no limit on their size or on the time that they take.
	Attach(stdin io.Reader, stdout, stderr io.Writer)
}

// Start returns a new Interpreter, which the caller must close. Whoever needs one is given a Start.
type Start func() Interpreter
