package machine

// A case has budgets of steps, depth, memory in use, work and output. A step is a
// call or a turn of a loop, and goroutines add some (see startSteps). Work is the
// total of bytes allocated, copied or scanned.
//
// Initialisation has budgets of steps and work of its own, and so has the call after it.
//
// The program counts Steps down. It is granted a few thousand at a time,
// and memory is measured whenever it asks for more. Once the budget is used up, it
// runs a little further, so that the outermost loop that is still turning can be
// blamed rather than whichever took the last step.

import (
	"go/token"
	"io"
	"runtime"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	// Memory in use is measured after this many steps, bytes allocated, or new stacks.
	stepsPerCheck  = 1 << 13
	bytesPerCheck  = 4 << 20
	stacksPerCheck = 256

	// fewStacks take too little memory to matter, however they grow.
	fewStacks = 64

	// maxExtraSteps are run beyond the budget, only to see which loop is to blame.
	maxExtraSteps = 1000

	// A case that runs out of steps more than endlessDepth calls deep is reported as an
	// endless recursion. With a small budget, it would never reach the limit on depth.
	endlessDepth = 500

	// copiesPerValue is how often the core copies a large argument that Go copies once.
	copiesPerValue = 4

	// droppedWork is the work charged for each byte of output that is dropped. Formatting
	// is far slower than copying, and no other limit stops a loop that prints.
	droppedWork = 16

	// maxNesting bounds the host's own recursion over a value.
	maxNesting = 100_000
)

type budget struct {
	stage
	earlierCost int  // of the stages before this one
	endless     bool // a loop has been seen never to end
	effects     int  // see Affecting
	unmeasured  int  // bytes allocated since memory was last measured
	printed     int

	extraSteps int // steps taken beyond the budget
	blamed     Site
}

// A stage is the initialisation or the call.
type stage struct {
	initialising  bool
	steps         int // the budget, or 0
	checked       int // the step at which memory was last measured
	granted       int // steps handed to the program so far
	work, maxWork int64
	dropped       int64 // bytes of output
	watch         watch
}

// A Site is a loop, or the entry of a recursive function.
type Site struct {
	Pos  token.Pos
	Rank int   // a function ranks above those that it calls
	Loop *Loop // nil if its state cannot be seen

	Interruptible bool // another goroutine may take a turn there
}

// outranks reports whether s is more to blame than other. The student's code comes
// before the library, a caller before its callee, and an outer loop before an inner
// one.
func (s Site) outranks(other Site) bool {
	if !s.Pos.IsValid() || !other.Pos.IsValid() {
		return s.Pos.IsValid()
	}
	return s.Rank > other.Rank || s.Rank == other.Rank && s.Pos < other.Pos
}

func (m *Machine) startBudget() {
	*m.Depth.int() = protocol.DepthFor(m.job.Steps)
	*m.Steps.int() = 0
}

// startStage gives the initialisation, or the call, its budget.
func (m *Machine) startStage(initialising bool) {
	m.checkSteps()
	m.earlierCost += m.cost()
	steps := m.job.Steps
	if initialising && steps > 0 {
		steps = max(steps, protocol.InitSteps)
	}
	m.stage = stage{initialising: initialising, steps: steps, maxWork: protocol.WorkFor(steps, m.maxMemory()), watch: newWatch(firstWatch)}
	if *m.Steps.int() = 0; m.scheduler != nil {
		m.startQuantum()
	}
	m.grantSteps()
}

// Initialise reports whether the package variables are to get their first values.
// If so, that has a budget of its own, until Initialised is called.
func (m *Machine) Initialise() bool {
	if !m.job.Again {
		m.startStage(true)
	}
	return !m.job.Again
}

// Initialised starts the budget of the call.
func (m *Machine) Initialised() { m.startStage(false) }

func (m *Machine) maxMemory() int   { return max(m.job.Memory, protocol.MaxMemory) }
func (m *Machine) stepsUsed() int   { return m.granted - *m.Steps.int() }
func (m *Machine) overBudget() bool { return m.steps > 0 && m.stepsUsed() > m.steps }
func (m *Machine) overworked() bool { return m.steps > 0 && m.work > m.maxWork }
func (m *Machine) cost() int        { return max(m.stepsUsed(), int(m.work/protocol.WorkPerStep)) }

// account completes the outcome with what became of the budget.
func (m *Machine) account() {
	ours := m.outcome.Ending == protocol.Fault
	if m.overBudget() && !ours {
		m.outcome, m.at = protocol.Outcome{Ending: protocol.OutOfSteps}, m.blamed.Pos
		if protocol.DepthFor(m.job.Steps)-*m.Depth.int() > endlessDepth {
			m.outcome.Ending = protocol.TooDeep
		}
	}
	o := &m.outcome
	o.Steps, o.Cost, o.Initialising = m.stepsUsed(), m.earlierCost+m.cost(), m.initialising
	o.Endless, o.Overdrawn = m.endless, !ours && (m.overBudget() || m.overworked())
	if o.Overdrawn && o.Cost < m.job.Tolerated {
		o.Ending, o.Limit = protocol.Unfinished, o.Ending
	}
}

// grantSteps lets the program run until the next thing that must be checked.
func (m *Machine) grantSteps() {
	used, until := m.stepsUsed(), m.checked+stepsPerCheck
	if m.steps > 0 {
		until = min(until, m.steps, m.watch.start)
	}
	if m.scheduler != nil {
		until = min(until, m.scheduler.turnEnd)
	}
	m.granted, *m.Steps.int() = until, until-used
}

// Step counts a step. Without a site, the budget is not tested.
func (m *Machine) Step(site *Site) Action {
	if site == nil {
		return Count(m.Steps, m.Steps, -1)
	}
	return Action{Op: func() {
		if m.takeStep() {
			m.moreSteps(site)
		}
	}}
}

func (m *Machine) takeStep() (overdrawn bool) {
	left := m.Steps.int()
	*left--
	return *left < 0
}

// Descend is Step for a call that counts towards the limit on depth.
func (m *Machine) Descend(site *Site, at token.Pos) Op {
	return func() {
		if m.takeStep() && site != nil {
			m.moreSteps(site)
		}
		left := m.Depth.int()
		if *left--; *left < 0 {
			m.endAt(protocol.TooDeep, at, lang.Text{})
		}
		if InBrowser && *left%browserDepth == browserDepth/2+1 {
			emptyBrowserStack()
		}
	}
}

// Ascend ends a call that Descend has counted.
func (m *Machine) Ascend() Action { return Count(m.Depth, m.Depth, 1) }

// moreSteps is called when Steps has gone below zero. It grants more, or ends the case.
func (m *Machine) moreSteps(site *Site) {
	if !m.overBudget() {
		if used := m.stepsUsed(); !m.watching(site) && used > m.checked+stepsPerCheck {
			m.checked = used
			m.checkMemory(0, site.Pos)
		}
		m.checkQuantum(site)
		m.grantSteps()
		return
	}
	if site.outranks(m.blamed) {
		m.blamed = *site
	}
	if m.extraSteps++; m.extraSteps >= maxExtraSteps {
		m.checkSteps()
	}
}

func (m *Machine) checkSteps() {
	if m.overBudget() {
		m.blamed.Pos = m.position(m.blamed.Pos)
		m.End(protocol.OutOfSteps, lang.Text{})
	}
}

// Charge counts as work the bytes that a native copies or scans.
func (m *Machine) Charge(bytes int) { m.charge(bytes, token.NoPos) }

func (m *Machine) charge(bytes int, at token.Pos) {
	if m.work += int64(bytes); !m.overworked() {
		return
	}
	if m.dropped*droppedWork > m.work/2 {
		m.endAt(protocol.TooMuchOutput, at, lang.Text{})
	}
	m.endAt(protocol.OutOfMemory, at, lang.Text{})
}

// Allocate charges bytes that a native is about to allocate. A negative number
// counts as a size that overflowed.
func (m *Machine) Allocate(bytes int) { m.allocate(bytes, token.NoPos) }

func (m *Machine) allocate(bytes int, at token.Pos) {
	if bytes < 0 || bytes > m.maxMemory() {
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
	m.charge(bytes, at)
	m.noteAllocation(0, bytes, at)
}

// noteAllocation notes bytes that have been allocated and bytes that are about to be.
func (m *Machine) noteAllocation(done, coming int, at token.Pos) {
	if m.Watching() {
		m.scheduler.detector.allocated += done + coming
	}
	if m.unmeasured += done + coming; m.unmeasured > bytesPerCheck {
		m.checkMemory(coming, at)
	}
}

// ChargeCopy counts as work the copy of a large value.
func (m *Machine) ChargeCopy(bytes int, at token.Pos) Op {
	return func() { m.charge(bytes/copiesPerValue, at) }
}

// checkMemory ends the case unless there is room for more bytes. Garbage does
// not count, so the verdict does not depend on when the collector last ran.
func (m *Machine) checkMemory(more int, at token.Pos) {
	m.unmeasured = 0
	if excess, calls := m.measure(); excess+more <= 0 && calls <= protocol.CallRoom {
		return
	}
	m.forgetRaces()
	runtime.GC()
	switch excess, calls := m.measure(); {
	case calls > protocol.CallRoom:
		m.endAt(protocol.Declined, at, lang.T("many goroutines that each have many calls in progress", "de nombreuses goroutines qui ont chacune de nombreux appels en cours"))
	case excess+more > 0:
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
}

// measure returns by how much the heap is past the limit. If there are many goroutines,
// what their calls take is left out of that, and is returned apart.
func (m *Machine) measure() (excess, calls int) {
	heap, stacks := memory()
	excess = heap - m.overhead - m.maxMemory()
	if m.Goroutines() <= protocol.ManyGoroutines {
		return excess, 0
	}
	calls = int(protocol.CallBytes(uint64(stacks)))
	return excess - (calls - stacks), calls
}

// DiscountHeap leaves what is now in use out of every case's memory. It takes a collection.
func (m *Machine) DiscountHeap() {
	runtime.GC()
	m.overhead, _ = memory()
}

// checkStacks comes first on each of the host's goroutines. It ends a recursion that goes
// through the host at every level, such as a String method that prints its receiver. Each level
// holds a large stack, so memory would run out before the limit on depth is reached.
func (m *Machine) checkStacks() {
	if m.stacks < fewStacks {
		growStack(0)
	}
	if m.stacks < m.measured+stacksPerCheck {
		return
	}
	if m.measured = m.stacks; m.Goroutines() > protocol.ManyGoroutines {
		m.checkMemory(0, token.NoPos)
	} else if _, stacks := memory(); stacks > m.maxMemory() {
		runtime.GC() // the stacks of an earlier case may still be counted
		if _, stacks = memory(); stacks > m.maxMemory() {
			m.End(protocol.TooDeep, lang.Text{})
		}
	}
}

// growStack makes room at once for the frames of a usual case. Left to grow by itself, a stack is
// copied several times with those frames on it, which costs more than a small case does.
//
//go:noinline
func growStack(i int) byte {
	var room [9 << 10]byte
	return room[i]
}

// memory returns the bytes in use. Inlined, its statistics would add 6 KiB to the stack of every goroutine.
//
//go:noinline
func memory() (heap, stacks int) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc), int(stats.StackInuse)
}

// nest counts one level of the host's recursion over a value, and ends the case if
// there are too many.
func (m *Machine) nest(at token.Pos) {
	m.charge(8, at)
	AtDepth(m.nesting)
	if m.nesting++; m.nesting > maxNesting {
		m.endAt(protocol.TooDeep, at, lang.Text{})
	}
}

func (m *Machine) unnest() { m.nesting-- }

// output is a stream that counts against the limit on output.
type output struct {
	m *Machine
	w io.Writer
}

func (o output) Write(p []byte) (int, error) {
	if o.m.scheduler != nil {
		o.m.Point(protocol.Printing, token.NoPos)
	}
	room := protocol.MaxOutput - o.m.printed
	if len(p) <= room || o.m.job.Steps == 0 {
		o.m.printed += len(p)
		return o.w.Write(p)
	}
	_, _ = o.w.Write(p[:room]) // the rest is lost whether or not this works
	o.m.printed += room
	if !o.m.job.DropOutput {
		o.m.End(protocol.TooMuchOutput, lang.Text{})
	}
	o.m.dropped += int64(len(p) - room)
	o.m.Charge((len(p) - room) * droppedWork)
	return len(p), nil
}
