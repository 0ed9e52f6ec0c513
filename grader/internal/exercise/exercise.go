// Package exercise loads an exercise's folder, and checks what can be checked without running anything.
package exercise

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// The files of an exercise.
const (
	SuiteFile     = "suite.yaml"
	StatementFile = "statement.md"
	StarterFile   = protocol.StarterFile
	ReferenceFile = "reference.go"
	DriverFile    = protocol.DriverFile
)

// An Exercise is a suite with its statement, starter, reference and driver, or with its Go tests.
// It does not change once it is loaded.
type Exercise struct {
	Folder    string // as the user knows it
	Source    fs.FS  // that folder, for the files that are only ever copied
	Name      string // the suite's id, or else the name of its folder
	Hash      string
	Suite     *suite.Suite
	suiteText string
	Statement lang.Text
	Starter   string
	Reference string
	Driver    string
	Traces    string         // of its mistakes, if they were worked out beforehand
	Funcs     map[string]any // the reference and the driver, if they are compiled
	Merged    outline.Merged // the reference, if it was written as several files
	GoTests   *GoTests       // nil if it has none. Its Suite then has a question for each that counts, listed or not
	Vendor    []protocol.File
	Data      []protocol.DiskFile
	others    []string // the names of the exercises that are graded with it
}

// Path returns that of one of the exercise's files, as the user knows it.
func (e *Exercise) Path(file string) string { return filepath.Join(e.Folder, file) }

// Title returns the suite's title, or else the exercise's name.
func (e *Exercise) Title(language lang.Code) string {
	return cmp.Or(e.Suite.Title.In(language), e.Name)
}

// Graded lists the function of every question, once.
func (e *Exercise) Graded() []string {
	var names []string
	for _, q := range e.Suite.Questions {
		if !q.IsGoTest() && !slices.Contains(names, q.Func.Text) {
			names = append(names, q.Func.Text)
		}
	}
	return names
}

// Among returns a copy of e that is graded with other exercises, and so does not take their programs for its own.
func (e *Exercise) Among(names []string) *Exercise {
	among := *e
	among.others = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == e.Name })
	return &among
}

// Build asks for files to be built as an answer to this exercise.
func (e *Exercise) Build(files []protocol.File, targets []protocol.Target) protocol.Build {
	build := protocol.Build{
		Exercise: e.Name, Others: e.others, Files: e.WithGiven(files), Starter: e.Starter, Driver: e.Driver, Graded: e.Graded(), Targets: targets,
		Memory: e.Suite.Memory << 20, Vendor: e.Vendor, Data: e.Data,
	}
	if e.GoTests != nil && e.Starter != "" {
		build.Tested = e.asked()
	}
	return build
}

// Declares reports whether the starter or the driver has a function or a method of
// that name, whatever its case and underscores.
func (e *Exercise) Declares(name string) bool {
	return slices.ContainsFunc(append(source.Declared(e.Starter), source.Declared(e.Driver)...), func(declared string) bool {
		return source.Key(declared[strings.LastIndexByte(declared, '.')+1:]) == source.Key(name)
	})
}
