// Package result holds what grading returns. docs/teacher/results.md describes its JSON form.
package result

import (
	"slices"
)

// Format is the version of the JSON form of [Results].
const Format = 1

// Results are the marks of a class. They hold no time and no machine detail, so
// the same submissions and seed give the same JSON. Every text in them is in
// the language of the [Options], and may quote a student's code or output as it is.
type Results struct {
	Format   int             `json:"format"`
	Seed     uint64          `json:"seed"`
	Students []StudentResult `json:"students"`
}

// Points are a share of a mark. Those neither scored nor pending are lost.
type Points struct {
	Score   float64 `json:"score"`
	Pending float64 `json:"pending"` // left to the teacher; not part of Score
	Max     float64 `json:"max"`
}

// A StudentStatus says whether there was something to grade.
type StudentStatus string

// The statuses of a student.
const (
	Graded     StudentStatus = "graded"
	Absent     StudentStatus = "absent"     // nothing was handed in
	Unreadable StudentStatus = "unreadable" // something was, but no code can be read from it
)

// A StudentResult is the outcome of one submission.
type StudentResult struct {
	ID     string        `json:"id"`
	Name   string        `json:"name"`
	Status StudentStatus `json:"status"`
	Points
	Message   string           `json:"message,omitempty"` // why it is absent or unreadable
	Notes     []string         `json:"notes,omitempty"`   // what was done to read the files
	Hash      string           `json:"submission_hash,omitempty"`
	Exercises []ExerciseResult `json:"exercises"`
	// Adjustment is what the teacher adds to the total, or takes from it. Score
	// includes it, and stays between 0 and the points that are not pending.
	Adjustment float64 `json:"adjustment,omitempty"`
	Comment    string  `json:"comment,omitempty"` // the teacher's, on the whole submission
	Group      string  `json:"group,omitempty"`   // whose submission it is, if several students share it
}

// ForStudent returns a copy of the result with nothing of a hidden case: a hidden
// test keeps only its name, its points and its hint.
func (r StudentResult) ForStudent() StudentResult {
	r.Exercises = slices.Clone(r.Exercises)
	for i := range r.Exercises {
		exercise := &r.Exercises[i]
		exercise.Questions = slices.Clone(exercise.Questions)
		for j := range exercise.Questions {
			question := &exercise.Questions[j]
			question.Tests = slices.Clone(question.Tests)
			for k, test := range question.Tests {
				if test.Hidden {
					question.Tests[k].Failure = nil
				}
			}
		}
	}
	return r
}

// An ExerciseResult is the outcome of one exercise for one student.
type ExerciseResult struct {
	Exercise string   `json:"exercise"`
	Title    string   `json:"title,omitempty"`
	Files    []string `json:"files"` // those of the submission that were graded
	Notes    []string `json:"notes"` // what was done to the code
	Points
	Hash      string           `json:"suite_hash"`
	Questions []QuestionResult `json:"questions"`
	// Packed says that the exercise is a student's copy, and that the teacher's run may try more.
	Packed bool `json:"packed,omitempty"`
	// Changed names the declarations that the exercise gives and that the student changed. The tests ran with them as changed.
	Changed []string `json:"changed,omitempty"`
}

// A Status is the verdict on a question.
type Status string

// The statuses of a question.
const (
	Pass         Status = "pass"          // right as submitted
	Carried      Status = "carried"       // right once earlier questions' functions are the reference's
	Fail         Status = "fail"          // a wrong answer, a panic, a limit passed, or the starter's stub
	CompileError Status = "compile_error" // the function, or something that it needs, does not compile
	Missing      Status = "missing"       // not in the submission, or a prose answer left empty
	Review       Status = "review"        // the tool could not decide
	Manual       Status = "manual"        // the teacher marks it
)

// An Opinion is the part that the compiler took in a verdict of the interpreter's.
type Opinion string

// The opinions of the compiler.
const (
	Settled   Opinion = "settled"   // it ran what the interpreter could not
	Confirmed Opinion = "confirmed" // it loses the same tests
	Disputed  Opinion = "disputed"  // it disagrees on some tests, which are pending
)

// A QuestionResult is the verdict on one question, and what it rests on.
type QuestionResult struct {
	ID     string `json:"id"`
	Title  string `json:"title,omitempty"`
	Status Status `json:"status"`
	Points
	Message  string  `json:"message"` // the verdict in a sentence; empty for a pass that is not Settled
	Compiler Opinion `json:"compiler,omitempty"`
	// Unwritten says that the function is not begun: it is the starter's stub, or nothing looks like it.
	Unwritten bool `json:"unwritten,omitempty"`
	// Place is where the student declares the function.
	Place
	Hint     string       `json:"hint,omitempty"`     // set if points were lost
	Answer   string       `json:"answer,omitempty"`   // the prose of a manual question
	Mistake  *Mistake     `json:"mistake,omitempty"`  // the known one that the answers match
	Replaced []string     `json:"replaced,omitempty"` // the functions taken from the reference
	Errors   []Diagnostic `json:"errors,omitempty"`
	Tests    []TestResult `json:"tests"`
	// Automatic is set if Points are the teacher's, and holds those that they
	// replace. Status, Message and Tests remain those of the automatic verdict.
	Automatic *Points `json:"automatic,omitempty"`
	Comment   string  `json:"comment,omitempty"` // the teacher's
	Stale     bool    `json:"stale,omitempty"`   // the work has changed since the teacher marked it
}

// A Mistake is one that the suite lists, because students often make it.
type Mistake struct {
	Name string `json:"name"`
	Hint string `json:"hint"`
}

// A TestResult is all or nothing: its points are scored, pending or lost together.
type TestResult struct {
	Name string `json:"name"`
	Points
	Hidden  bool     `json:"hidden,omitempty"`
	Hint    string   `json:"hint,omitempty"`    // set if the points were lost
	Failure *Failure `json:"failure,omitempty"` // the case that failed or is undecided, if any was run
	// Withheld says that the exercise is a pack without this test, which is left to the teacher's run.
	Withheld bool `json:"withheld,omitempty"`
}

// A Failure describes the case at which a test stopped.
type Failure struct {
	Call   string `json:"call,omitempty"` // as Go, which [Run] evaluates
	Got    string `json:"got,omitempty"`  // empty if the call did not return
	Want   string `json:"want,omitempty"` // empty if a checker judges the answer
	Reason string `json:"reason"`         // what is wrong, in words
	// Place is where the call panicked or passed a limit.
	Place
	Output     string `json:"output,omitempty"`      // the start of what the call printed
	Input      string `json:"input,omitempty"`       // what the call was given to read
	WantOutput string `json:"want_output,omitempty"` // the start of what it should print, if that is compared

	Panic     string `json:"panic,omitempty"`      // what the call panicked with, as Go prints it after "panic: "
	OverLimit bool   `json:"over_limit,omitempty"` // the call was stopped at a limit, such as that on steps or on memory

	Explanation string    `json:"explanation,omitempty"` // of a panic or a habit that beginners meet
	Seed        uint64    `json:"seed,omitempty,string"` // with which [Run] draws the same random numbers, if any are drawn
	Picture     *Picture  `json:"picture,omitempty"`
	Launch      *Launch   `json:"launch,omitempty"`
	Schedule    int       `json:"schedule,omitempty"` // with which, and with Seed, [Run] has the goroutines take the same turns
	Timeline    *Timeline `json:"timeline,omitempty"`
}

// A Launch is what a case gives a program beside its input.
type Launch struct {
	Main  bool     `json:"main,omitempty"` // the whole program is run
	Test  bool     `json:"test,omitempty"` // the Call is the name of a Go test, or of one of its subtests
	Argv  []string `json:"argv,omitempty"`
	Files []File   `json:"files,omitempty"` // the first few of those present at the start
}

// A File is the start of a file that a program is given.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A Diagnostic is a compile error.
type Diagnostic struct {
	Place
	Message     string `json:"message"`
	Explanation string `json:"explanation,omitempty"` // in plain words, if the error is a common one
}

// A Place is a position in a submission. The zero Place is nowhere.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"` // in bytes, from 1
}
