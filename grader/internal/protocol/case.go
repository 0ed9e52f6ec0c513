package protocol

import (
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// Limits on one case. A step is a call or one turn of a loop.
const (
	DefaultSteps = 2_000_000
	MaxDepth     = 10_000    // calls in progress
	MaxOutput    = 1 << 20   // bytes printed
	MaxMemory    = 128 << 20 // bytes in use at one time, unless a suite raises it
	MaxWork      = 1 << 30   // bytes allocated, copied or scanned in all: see WorkFor
)

// A Case asks for one run of an entry of the current program, from a fresh start.
type Case struct {
	Entry int         // index in Program.Entries
	Args  value.Tuple // already fitted to the entry's Signature
	Input string      // standard input
	Argv  []string    // the arguments after the program's name
	Files []DiskFile  // those in the current folder at the start
	Dir   string      // if set, it starts in this sub-folder of the one that holds Files
	// Subtests narrows a Go test.
	Subtests Subtests
	// WantFiles asks for Outcome.Files.
	WantFiles bool
	Steps     int    // the budget; 0 lifts it, and MaxWork with it
	Seed      uint64 // of random numbers, map order and the clock

	// Schedule decides the order of goroutines, and Search asks for more orders.
	Schedule Schedule
	Search   Search

	// Tolerated is the cost below which a run may be slow rather than endless. If the
	// interpreter's budget runs out before that, the ending is Unfinished.
	Tolerated int
	// Memory is the Build's.
	Memory int
	// DropOutput says that nobody compares the output: past MaxOutput, it is dropped.
	DropOutput bool

	// Before are calls of the same entry to make first. Only the first of all starts afresh.
	Before []Case

	// Next are the cases that will be asked for if this one is right. An engine
	// may run some of them at once, which spares an exchange for each.
	Next []Case
}

// A DiskFile is a file of a case's own file system.
type DiskFile struct {
	Name string // from the current folder, with forward slashes; an empty folder's ends in one
	Data []byte
}

// An Ending is the way in which a case ended.
type Ending uint8

// The endings. The zero Ending is a fault, so that a silence earns nothing.
const (
	Fault    Ending = iota // ours or yaegi's, a worker's death included: see Outcome.Reason
	Declined               // the interpreter does not run this construct: see Outcome.Reason
	Returned
	Panicked // see Outcome.Panic
	OutOfSteps
	TooDeep
	OutOfMemory
	TooMuchOutput
	AnswerTooLarge
	Blocked      // every goroutine waits for ever: see Concurrency.Waiting
	NotCompiled  // it called, through an interface, a method that does not compile: see Outcome.Reason
	Incompatible // a value did not fit a signature that the driver or the reference expects: see Outcome.Reason
	Exited       // it called os.Exit, or log.Fatal: see Outcome.Status
	Unfinished   // it used up its budget, but less than Case.Tolerated
	Raced        // see Concurrency.Race
	TooManyGoroutines
)

// RanToItsEnd reports whether the code ended as it chose to, by returning or by exiting.
func (e Ending) RanToItsEnd() bool { return e == Returned || e == Exited }

// An Outcome is the answer to a Case.
type Outcome struct {
	Ending  Ending
	Results value.Tuple
	Output  []byte // standard output
	Stderr  []byte // from print and println
	Panic   string // as Go prints it after "panic: "
	Reason  lang.Text
	Observed
	Status int // the exit status, if it Exited
	// Reads holds the length of Output each time that standard input was read, without repeats.
	Reads []int
	// Files holds those left under the current folder, sorted by name, if they were asked for and it Returned or Exited.
	Files []DiskFile
	At    Position // where it ended, unless it returned
	Steps int      // used
	Trace string   // from a compiled program, the stack traces in which At is to be found

	// Cost is the steps used, or the work done if that is worth more, with those of initialisation.
	Cost int
	// Overdrawn says that the budget ran out, and that the case might end with a larger one.
	Overdrawn bool
	// Limit is, with Unfinished, the ending that the run would have had with nothing Tolerated.
	Limit Ending
	// Endless says, with OutOfSteps, that a loop came twice to the same state.
	Endless bool
	// Initialising says that it ended before the call, while package variables got their values.
	Initialising bool

	// Test is what a Go test has recorded so far, however the case ended.
	Test *TestReport

	// Concurrency is nil unless the run started a goroutine or a timer, waited, or had a select choose.
	Concurrency *Concurrency
	// Others holds the outcomes of the Search that differ from this one and from one another, in their ending or
	// their answer. Of those that are alike, it has the one with the fewest interruptions.
	Others []Outcome

	// Before holds the outcomes of the first few of Case.Before, which all returned.
	// The other fields are then about the call that follows them.
	Before []Outcome

	Next []Outcome // of the first few of Case.Next, which all returned
}

// Observed is what is seen of a call that returned, beside its results.
type Observed struct {
	// Changed has bit i set if the call changed its argument i.
	Changed uint64
	// Causes describes the error that it returned, if the target asks: the text of the
	// innermost error that it wraps, then the package variables that errors.Is finds in it.
	Causes []string
}

// Observe compares the arguments after a call with those before. read gives one of them, unless it is too large.
func Observe(before value.Tuple, causes []string, args int, read func(i int) (value.Value, bool)) Observed {
	o := Observed{Causes: causes}
	for i := range min(args, len(before)) {
		if after, ok := read(i); !ok || !value.Equal(after, before[i]) {
			o.Changed |= 1 << i
		}
	}
	return o
}
