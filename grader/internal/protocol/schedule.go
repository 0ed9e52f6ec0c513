package protocol

// A Schedule is one way of letting a case's goroutines take turns. With the case's seed, it decides every switch.
type Schedule int

// The first schedules are fixed patterns. Those after them, up to MaxSchedules, are drawn at random.
const (
	Unhurried    Schedule = iota // a goroutine runs until it waits, or has had its share of steps
	Lockstep                     // the goroutines take turns at every operation
	ChildFirst                   // a new goroutine runs at once
	FirstRandom                  // the first of the random ones
	MaxSchedules = 1000
)

// OneInterruption + k interrupts a goroutine only once, at chance number k, for k below
// MaxSchedules. Such a schedule is the easiest to explain.
const OneInterruption Schedule = MaxSchedules

// Patient is added to a schedule to keep the clock to the pace of a fast computer. Otherwise it runs
// faster and faster while goroutines stay busy, so that a loop which waits for a timer ends in few steps.
const Patient Schedule = 10_000

// Exists reports whether a number is that of a schedule.
func (s Schedule) Exists() bool {
	return s >= 0 && s < 2*Patient && s.Order() < OneInterruption+MaxSchedules
}

// IsPatient reports whether Patient has been added.
func (s Schedule) IsPatient() bool { return s >= Patient }

// Order returns the schedule without Patient.
func (s Schedule) Order() Schedule { return s % Patient }

// MaxGoroutines is how many may exist at one time, with the usual limit on memory.
const MaxGoroutines = 16_000

// A call in progress takes far more memory when it is interpreted. So a case that has more than
// ManyGoroutines may have up to CallRoom bytes for their calls, beyond its limit on memory.
const (
	ManyGoroutines = 16
	CallRoom       = 640 << 20
)

// CallBytes returns about what calls take in all, with their registers, if their stacks take that much.
func CallBytes(stacks uint64) uint64 { return stacks + stacks/2 }

// A Search asks for a case to be run under more schedules than its own: those that follow it, and then a sweep.
// It ends early if the case has no choice to make, or at the first run that is cut short.
type Search struct {
	More   int // schedules
	Effort int // if not 0, the search also ends once the runs have cost that much in all, or a few times that among the fixed patterns
	Sweep  int // schedules from OneInterruption on, until one has no chance left to take or they have cost SweepEffort
}

// SweepEffort is in steps. It lets a sweep take every chance of a small case.
const SweepEffort = 100_000
