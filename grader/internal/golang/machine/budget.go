package machine

// A case has budgets of steps, depth, memory in use, work and output. A step is a
// call or a turn of a loop. Work is the total of bytes allocated, copied or scanned.
//
// The program counts Steps down by itself. It is granted a few thousand at a time,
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
	// Memory in use is measured after this many steps, bytes allocated, or nested goroutines.
	stepsPerCheck      = 1 << 13
	bytesPerCheck      = 4 << 20
	goroutinesPerCheck = 256

	// maxExtraSteps are run beyond the budget, only to see which loop is to blame.
	maxExtraSteps = 1000

	// A case that runs out of steps more than endlessDepth calls deep is reported as an
	// endless recursion. With a small budget, it would never reach the limit on depth.
	endlessDepth = 500

	// copiesPerValue is how often the core copies a large argument that Go copies once.
	copiesPerValue = 4

	// unbudgetedDepth replaces protocol.MaxDepth when there is no budget.
	unbudgetedDepth = 100_000

	// maxNesting bounds the host's own recursion over a value.
	maxNesting = 100_000
)

type budget struct {
	granted    int // steps handed to the program so far
	work       int
	unmeasured int // bytes allocated since memory was last measured
	printed    int
	nesting    int
	goroutines int // calls of try in progress
	measured   int // how many there were when their stacks were last measured
	extraSteps int // steps taken beyond the budget
	blamed     Site
}

// A Site is a loop, or the entry of a recursive function.
type Site struct {
	Pos  token.Pos
	Rank int // a function ranks above those that it calls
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
	*m.Depth.int() = protocol.MaxDepth
	if m.job.Steps == 0 {
		*m.Depth.int() = unbudgetedDepth
	}
	m.grantSteps()
}

func (m *Machine) stepsUsed() int   { return m.granted - *m.Steps.int() }
func (m *Machine) overBudget() bool { return m.job.Steps > 0 && m.stepsUsed() > m.job.Steps }

func (m *Machine) grantSteps() {
	steps := stepsPerCheck
	if m.job.Steps > 0 {
		steps = min(steps, m.job.Steps-m.granted)
	}
	m.granted += steps
	*m.Steps.int() += steps
}

// MoreSteps is called when Steps has gone below zero. It grants more, or ends the case.
func (m *Machine) MoreSteps(site *Site) Op {
	return func() {
		if !m.overBudget() {
			m.checkMemory(0, site.Pos)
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
	if m.work += bytes; m.work > protocol.MaxWork && m.job.Steps > 0 {
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
}

// Allocate charges bytes that a native is about to allocate. A negative number
// counts as a size that overflowed.
func (m *Machine) Allocate(bytes int) { m.allocate(bytes, token.NoPos) }

func (m *Machine) allocate(bytes int, at token.Pos) {
	if bytes < 0 || bytes > protocol.MaxMemory {
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
	m.charge(bytes, at)
	m.noteAllocation(0, bytes, at)
}

// noteAllocation notes bytes that have been allocated and bytes that are about to be.
func (m *Machine) noteAllocation(done, coming int, at token.Pos) {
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
	if heapSize()+more <= protocol.MaxMemory {
		return
	}
	runtime.GC()
	if heapSize()+more > protocol.MaxMemory {
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
}

// checkStacks ends a recursion that goes through the host at every level, such as a
// String method that prints its receiver. Each level holds a large stack, so memory
// would run out before the limit on depth is reached.
func (m *Machine) checkStacks() {
	if m.goroutines < m.measured+goroutinesPerCheck {
		return
	}
	if m.measured = m.goroutines; memory().StackInuse > protocol.MaxMemory {
		m.End(protocol.TooDeep, lang.Text{})
	}
}

func heapSize() int { return int(memory().HeapAlloc) }

func memory() *runtime.MemStats {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return &stats
}

// nest counts one level of the host's recursion over a value, and ends the case if
// there are too many.
func (m *Machine) nest(at token.Pos) {
	m.charge(8, at)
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
	room := protocol.MaxOutput - o.m.printed
	o.m.printed += len(p)
	if len(p) > room && o.m.job.Steps > 0 {
		_, _ = o.w.Write(p[:room]) // the case is over whether or not this works
		o.m.End(protocol.TooMuchOutput, lang.Text{})
	}
	return o.w.Write(p)
}
