// Package protocol defines what the parent and a worker say to each other, and
// how it is framed. Like package value, it is also built into the programs of
// the go engine, so it imports only lang, value and the standard library.
package protocol

import (
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A File is Go source in UTF-8, under the name that its author knows.
type File struct {
	Name string
	Text string
}

// A Position is a place in one of Build.Files. The zero Position is nowhere.
type Position struct {
	File   string
	Line   int
	Column int // in bytes, from 1; 0 if unknown
}

// A Build asks for a program: some code, and the calls to be made into it.
// Functions are named as a suite names them: "f" or "Type.method".
type Build struct {
	Exercise  string   // its name, which tells its program from others when "main" is in Graded
	Others    []string // the names of the exercises that are graded with it
	Folder    string   // the name of the folder that holds Files, if that may tell whose program they are
	Files     []File   // the student's code, or in a trusted worker the reference
	Starter   string   // supplies given code, and the signatures that a driver expects
	Driver    string   // may be empty
	Graded    []string // the function of every question
	Tested    []string // the functions that Go tests call: the student may have to change these too
	Replace   []string // those of Graded to take from Reference instead
	Reference string   // empty unless Replace is not
	Targets   []Target
	Trusted   bool // the teacher reads the answer: positions may be in Starter and Driver too
	Memory    int  // the bytes that a case may have in use, if that is more than MaxMemory

	// Assets are the student's files that are not Go, for go:embed and for a Go test to read.
	Assets []DiskFile
	// Vendor holds the exercise's own packages. A file's name is "vendor/", the import path, "/" and its own name.
	Vendor []File
	// Data holds the exercise's files that are not Go, by their paths in its folder.
	Data []DiskFile
	// Tests is set if the targets are Go tests. There is then no starter, driver, reference or graded function.
	Tests *Tests
}

// Cited returns the files in which an outcome's position may be.
func (b *Build) Cited() []File {
	files := slices.Clip(b.Files)
	if b.Tests != nil {
		files = append(files, b.Tests.Files...)
	}
	if b.Trusted {
		files = append(files, File{Name: StarterFile}, File{Name: DriverFile})
	}
	return files
}

// The names under which a Trusted build cites its Starter and its Driver.
const (
	StarterFile = "starter.go"
	DriverFile  = "driver.go"
)

// A Role says how a Target is called.
type Role uint8

// The roles of a Target.
const (
	// Function calls Func, or Via if it is set, with the case's arguments.
	Function Role = iota
	// Generator takes a seed (an int) and a size, and calls Func with
	// rand.New(rand.NewPCG(uint64(seed), uint64(size))) and that size.
	Generator
	// Checker calls Func with the case's arguments. It returns seven values about the
	// error. The first three are whether it is nil, its Error(), and its English()
	// if it has one, else Error() again. The next three name a wall of a maze: they
	// are the results of its method Wall() (row, column int, side string), or 0, 0
	// and "" if it has no such method. The last is the result of its method
	// Undecided() bool, or false. An error that it wraps is not searched.
	Checker
	// Expression evaluates Expr, which may use the driver and the given code.
	// Its Entry.Signature has the results' shapes and no parameter.
	Expression
	// Main runs main as go run would. It is the only target of its Build, and
	// the files are left whole, so any compile error stops it.
	Main
	// Test runs Func, which is a Test, Example or Fuzz function of Build.Tests, after TestMain
	// if there is one. Its Case has no arguments, and its Outcome has a Test.
	Test
)

// A Target is one way into a program.
type Target struct {
	Role Role
	Func string // the function under test, also when Via calls it
	Via  string // a function of the driver
	Expr string
	// Causes asks for Outcome.Causes.
	Causes bool
	// External says that a Test is declared in the package whose name ends in _test.
	External bool
}

// A Diagnostic is a compile error.
type Diagnostic struct {
	At      Position
	Message lang.Text
	Gap     bool // the code may well be right: it uses a package, or a part of one, that bareme lacks
	// InTest is set if the error is in a Go test, or in a file that the exercise gives.
	// At is then that of the student's declaration that it is most likely about, if any.
	InTest Position
}

// An Entry says what became of a Target. It can be run unless it is Missing
// or has Errors.
type Entry struct {
	Missing   bool            // Func is not declared
	Nearest   string          // if Missing, a declared function that may be it, misspelt
	Errors    []Diagnostic    // in Func first, then in what it reaches
	Doubt     lang.Text       // if set, why this may not be the code that the student meant: it loses no point
	Stub      bool            // Func's body is still the starter's
	Spelling  string          // Func, or Via, as the program spells it
	At        Position        // of Func's declaration
	Reaches   []string        // the others of Build.Graded that it reaches, declared or not
	Calls     []string        // those of Reaches that it reaches without going through another
	Uses      []string        // what Func reaches that a suite may forbid: "list.New", "container/list.New", "max", "for"
	Recursive bool            // Func reaches a function or a closure that can call itself
	Random    bool            // Func reaches a member of math/rand or math/rand/v2
	Writes    []string        // the package variables that a call may change
	Signature value.Signature // of what is called: Func, or Via

	// Scheduled says that a call may start a goroutine, select or set a timer. Only the interpreter can then judge it.
	Scheduled bool

	// LargeConstant says that the code holds a number that may be the size of a large table.
	LargeConstant bool

	// For a Test, Func stands for all the student's declarations that the test reaches: At and
	// Spelling are those of the first function among them, and Spelling is "" if there is none.
	// Missing says that it needs the names in Absent, and Nearest may be the first of them, misspelt.
	Absent []string
	// Besides holds what else is wrong in a Test that is Missing.
	Besides []Diagnostic
}

// Declined reports whether the entry cannot be run through our fault alone.
// Its Errors are gaps either all or none.
func (e Entry) Declined() bool { return len(e.Errors) > 0 && e.Errors[0].Gap }

// A Program is the answer to a Build.
type Program struct {
	Entries []Entry     // one for each target
	Files   []string    // those of Build.Files that it was made from
	Notes   []lang.Text // what was done to the code, for the student and the teacher
	Changed []string    // the given declarations that are used as the student changed them
	Fault   lang.Text   // if set, a fault of ours: no entry can be run

	// Rejections holds, for a build with Go tests, the first errors for which go test would run none, reached or not.
	Rejections []Diagnostic
}

// A Source is a program as clean Go, for a compiler.
type Source struct {
	Packages []Package // those that main needs beside Go's, each after those that it imports
	Files    []File    // package main, without a main function
	Funcs    []string  // for each target, the func() that runs it from a fresh start, or ""

	// Disk and Dir are the Files and the Dir of each case, if the targets are Go tests.
	Disk []DiskFile
	Dir  string
}

// Complete gives a case the files that come with the program, if any do.
func (s *Source) Complete(c Case) Case {
	if s.Dir != "" {
		c.Files, c.Dir = s.Disk, s.Dir
	}
	return c
}

// A Package is a part of a Source.
type Package struct {
	Path  string // as PackagePath gives it
	Files []File
}

// PackagePath returns the import path of a program's i-th package. It is never the
// one that the student chose, so no package of theirs can pass for one of Go's.
func PackagePath(i int) string { return "program/" + strconv.Itoa(i) }
