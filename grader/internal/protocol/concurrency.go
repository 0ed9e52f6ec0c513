package protocol

// Concurrency is what is known of the goroutines of one run. Its positions are zero
// where the code is not in a cited file, as a driver's is not.
type Concurrency struct {
	Schedule Schedule
	// Starts holds, each once, the places at which goroutines were started.
	Starts []Position
	// Race is the first data race. It ends the case as Raced, unless neither access
	// is in the student's code: the run then goes on, since the fault may be the teacher's.
	Race *Race
	// Waiting lists the goroutines that wait for ever: all of them if the case is Blocked, or else those that it left.
	Waiting []Wait
	// Turns holds the few around the first interruption, or else the last few. TurnsBefore and TurnsAfter count the others.
	Turns                   []Turn
	TurnsBefore, TurnsAfter int
	Interruptions           int
	// Alive counts the goroutines that had not ended when the call did.
	Alive int
	// Last is the goroutine that returned or panicked.
	Last Goroutine
	// Late says that the panic or the race came after the call had returned.
	Late bool
	// Timed says that a timer was pending at the end, and that the goroutines had long been too busy for the clock to jump.
	Timed bool
	// Hurried says that the clock ran faster than a Patient one would have.
	Hurried bool
}

// A Goroutine is numbered from 1, in the order of starting. The first makes the call, and has no Start.
type Goroutine struct {
	Number int
	Start  Position
}

// A Race is two accesses to one variable, of which one at least is a write, and that nothing puts in order.
type Race struct {
	Variable      string // as the code spells it, such as "a.balance" or "results[…]"; "" if it has no name
	First, Second Access
}

// An Access is one side of a Race.
type Access struct {
	Goroutine
	At     Position
	Write  bool
	Atomic bool
	Result bool // it is the caller, who reads what the call has returned
}

// A Wait is a goroutine that waits.
type Wait struct {
	Goroutine
	At     Position
	On     Operation
	Others int // that were started at the same place, and wait at the same place
}

// A Turn is the time from one switch to the next.
type Turn struct {
	Goroutine
	Stop Stop
	At   Position  // where it stopped, unless it Ends
	On   Operation // what it waits on, or was about to do
}

// A Stop is the reason why a turn ends.
type Stop uint8

// The reasons.
const (
	Ends Stop = iota
	Waits
	GivesWay // by runtime.Gosched, or in a loop that polls
	Interrupted
)

// An Operation is something at which a goroutine may wait, or be interrupted.
type Operation uint8

// The operations. Package internal/scheduler of the library repeats some of their numbers.
const (
	Computing Operation = iota // none in particular
	Locking                    // a Mutex, or an RWMutex for writing
	ReadLocking
	GroupWaiting
	GroupCounting // Add or Done
	CondWaiting
	OnceWaiting
	Atomic // sync/atomic, or a sync.Map
	Sending
	Receiving
	Closing
	Selecting
	NilChannel // to send or to receive
	EmptySelect
	Sleeping
	Starting // a go statement, which has just been made
	Printing
	ReadingPipe
	Exiting // the first goroutine has called runtime.Goexit
)

// EndedByRace returns the outcome as if a race outside the student's code had ended it, if it has one and went on to its end.
func (o Outcome) EndedByRace() Outcome {
	if o.Concurrency != nil && o.Concurrency.Race != nil && o.Ending.RanToItsEnd() {
		o.Ending, o.At = Raced, o.Concurrency.Race.Second.At
	}
	return o
}

// Interruptions returns how often a goroutine lost its turn when it could have gone on.
func (o Outcome) Interruptions() int {
	if o.Concurrency == nil {
		return 0
	}
	return o.Concurrency.Interruptions
}
