// Package source turns a protocol.Build into clean Go that compiles.
package source

import (
	"errors"
	"go/token"

	"github.com/bareme/bareme/grader/internal/library"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Prepared is a Build made ready for an engine.
type Prepared struct {
	Program protocol.Program
	Files   []protocol.File // package main; line directives give the student's positions
	Funcs   []string        // for each target, the func() that runs it, or ""
}

// Checked is a Prepared program with its types, ready for go/ssa.
type Checked struct {
	Fset     *token.FileSet
	Packages []*library.Package // the library's first, main last
}

// Prepare is being written.
func Prepare(protocol.Build) *Prepared { return &Prepared{} }

// Check is being written.
func (p *Prepared) Check() (*Checked, error) { return nil, errors.ErrUnsupported }
