// Package suite reads suite.yaml, an exercise's questions and tests.
//
// It works in two steps. Parse checks all that the file says by itself. The
// values of a case are read later, by Case.Values, because their types come
// from the oracle's signature. Every error is a lang.Text with file and line.
package suite

import (
	"path"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Format is the version of suite.yaml that this package reads.
const Format = 1

// Defaults and limits.
const (
	defaultPoints = 1
	defaultCount  = 20
	maxPoints     = 1_000_000
	maxCount      = 10_000
	maxSteps      = 2_000_000_000
	leastMemory   = protocol.MaxMemory >> 20 // MiB
	maxMemory     = 1024                     // MiB
	maxExpanded   = 1_000_000                // YAML nodes, once aliases are followed
)

// A Suite is the content of suite.yaml.
type Suite struct {
	ID        string // may be empty
	Title     lang.Text
	Memory    int // the MiB that a case may have in use; 0 if the suite does not say
	Questions []Question

	// These bear on Go tests.
	Given    []Name // the files, or folders, that every student is given
	Solution Name   // the file or the folder that holds the teacher's, or "."
	Ignore   []Name // the tests that are no questions
}

// A Question grades one function, or one Go test.
type Question struct {
	ID     string
	Title  lang.Text
	Func   Name
	GoTest Name // in place of Func. The first of Tests is then the whole test, and the others are subtests
	Hint   lang.Text
	Carry  bool
	Manual bool
	Points float64 // of a manual question
	Tests  []Test  // of any other

	Lenient  bool // its steps are no requirement, and only stop endless code early
	Rules    Rules
	Mistakes []Mistake
}

// Rules bear on the method, whatever the answers.
type Rules struct {
	Recursive  bool
	Concurrent bool   // the student's own code must start a goroutine
	Unchanged  bool   // the function must leave alone the arguments that the reference does
	Forbid     []Name // "sort", "slices.Sort" or "slices.Sort*"
}

// A Mistake is a wrong version of a question's function that students often write.
type Mistake struct {
	At   Position
	Name lang.Text
	Hint lang.Text
	// Code declares the function. It may use the reference's other declarations.
	Code   string
	CodeAt Position // of its first line
}

// A Picture is a way to draw a failing case.
type Picture string

// The pictures.
const (
	Maze  Picture = "maze"  // a grid of 0 to 4, and cells or a path on it
	Walls Picture = "walls" // a grid of cells with four walls each
	Board Picture = "board" // a grid of numbers, and cells or a chain on it
)

// A Test holds what its question sets for all its tests, unless it says otherwise.
type Test struct {
	At        Position
	Name      lang.Text
	Hint      lang.Text // its own only
	Points    float64
	Hidden    bool
	Steps     int // 0 if the suite does not say
	Schedules int // of a case that starts a goroutine; 0 if the suite does not say
	AnyOrder  bool
	Comparison
	Picture  Picture
	Via      Name
	Check    Name
	Cases    []Case
	Generate Name
	Count    int    // of generated cases
	Subtest  string // of a Go test, as protocol.Subtests names it
}

// A Comparison says what is compared beside a call's results, and how closely. Packs store it.
type Comparison struct {
	Output      bool    `json:"output,omitempty"` // what the call prints
	By          Unit    `json:"by,omitempty"`     // of the output
	FreePrompts bool    `json:"free_prompts,omitempty"`
	Exit        bool    `json:"exit,omitempty"`   // the exit status
	Writes      bool    `json:"writes,omitempty"` // the files that are left
	SameErrors  bool    `json:"same_errors,omitempty"`
	Tolerance   float64 `json:"tolerance,omitempty"` // absolute
}

// A Unit is what an output is cut into before it is compared.
type Unit string

// The units.
const (
	Lines   Unit = ""
	Words   Unit = "words"
	Numbers Unit = "numbers"
)

// A Case is a call written out in the suite.
type Case struct {
	At         Position
	Input      string // standard input
	Argv       []string
	Files      []protocol.DiskFile // sorted by name
	Prints     *string             // what it must print, if the suite says
	Panics     bool                // it must panic
	Steps      int
	args, want *yaml.Node
}

// A Name is that of a Go function, "f" or "Type.method", of a test or of a file. Its Text is empty if none was given.
type Name struct {
	Text string
	At   Position
}

// Unknown reports that the name is not one of those that a file declares.
func (n Name) Unknown(file string, declared []string) error {
	meant := n.Text
	for _, name := range declared {
		if _, method, found := strings.Cut(name, "."); found && source.Key(method) == source.Key(n.Text) {
			meant = name
		}
	}
	return n.At.Errorf("%s has no function %s%s", "%s n'a pas de fonction %s%s", file, n.Text, suggestion(meant, declared))
}

// NotInLibrary reports that the name is not that of a package of Go's, nor of a member of one.
func (n Name) NotInLibrary(known []string) error {
	return n.At.Errorf("%s is not in Go's library%s", "%s ne fait pas partie de la bibliothèque de Go%s", n.Text, suggestion(path.Base(n.Text), known))
}

func suggestion(word string, among []string) lang.Text {
	nearest := source.Nearest(word, among)
	if nearest == "" {
		return lang.Text{}
	}
	return lang.T("; did you mean %s?", " ; vouliez-vous dire %s ?", nearest)
}

// A Position is a line of one of an exercise's files.
type Position struct {
	File string
	Line int
}

// Errorf formats an error at this position, as lang.T does.
func (p Position) Errorf(en, fr string, args ...any) error {
	return lang.T("%s:%d: %s", "%s:%d : %s", p.File, p.Line, lang.T(en, fr, args...))
}
