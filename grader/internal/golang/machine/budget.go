package machine

import (
	"go/token"
	"io"
	"runtime"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	// Memory in use is measured after this many steps, bytes allocated, or nested goroutines.
	stepsPerTick       = 1 << 13
	bytesPerCheck      = 4 << 20
	goroutinesPerCheck = 256

	// graceSteps are run beyond the budget, only to see which loop is to blame.
	graceSteps = 1000

	// A case that runs out of steps this many calls deep is in a recursion without
	// end, which a small budget stops before the limit on depth does.
	suspectDepth = 500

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
	unchecked  int // bytes allocated since memory was last measured
	printed    int
	nesting    int
	goroutines int // waiting on one another in protect
	measured   int // how many there were when their stacks were last measured
	grace      int // steps taken beyond the budget
	culprit    Site
}

// A Site is a loop, or the entry of a recursive function.
type Site struct {
	Pos  token.Pos
	Rank int // a function ranks above those that it calls
}

// outranks reports whether s can be the loop that keeps running other.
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

func (m *Machine) stepsUsed() int  { return m.granted - *m.Steps.int() }
func (m *Machine) overdrawn() bool { return m.job.Steps > 0 && m.stepsUsed() > m.job.Steps }

func (m *Machine) grantSteps() {
	steps := stepsPerTick
	if m.job.Steps > 0 {
		steps = min(steps, m.job.Steps-m.granted)
	}
	m.granted += steps
	*m.Steps.int() += steps
}

// Tick is called when Steps has gone below zero. It grants more, or ends the case.
func (m *Machine) Tick(site *Site) Op {
	return func() {
		if !m.overdrawn() {
			m.checkMemory(0, site.Pos)
			m.grantSteps()
			return
		}
		if site.outranks(m.culprit) {
			m.culprit = *site
		}
		if m.grace++; m.grace >= graceSteps {
			m.checkSteps()
		}
	}
}

func (m *Machine) checkSteps() {
	if m.overdrawn() {
		m.culprit.Pos = m.position(m.culprit.Pos)
		m.End(protocol.OutOfSteps, lang.Text{})
	}
}

// Work charges bytes that a native copies or scans.
func (m *Machine) Work(bytes int) { m.spend(bytes, token.NoPos) }

func (m *Machine) spend(bytes int, at token.Pos) {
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
	m.spend(bytes, at)
	m.grow(0, bytes, at)
}

// grow notes bytes that have been allocated and bytes that are about to be.
func (m *Machine) grow(done, coming int, at token.Pos) {
	if m.unchecked += done + coming; m.unchecked > bytesPerCheck {
		m.checkMemory(coming, at)
	}
}

// Charge counts the copy of a large value.
func (m *Machine) Charge(bytes int, at token.Pos) Op {
	return func() { m.spend(bytes/copiesPerValue, at) }
}

// checkMemory ends the case unless there is room for more bytes. Garbage does
// not count, so the verdict does not depend on when the collector last ran.
func (m *Machine) checkMemory(more int, at token.Pos) {
	m.unchecked = 0
	if heapSize()+more <= protocol.MaxMemory {
		return
	}
	runtime.GC()
	if heapSize()+more > protocol.MaxMemory {
		m.endAt(protocol.OutOfMemory, at, lang.Text{})
	}
}

// checkStacks ends a recursion whose every level holds a large stack of the
// host's, as that of a String method through fmt does.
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

// nest guards one level of the host's recursion over a value.
func (m *Machine) nest(at token.Pos) {
	m.spend(8, at)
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
