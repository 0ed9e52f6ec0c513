// Package machine is the run-time support of lowered programs: it is to them
// what the runtime package is to compiled ones. It holds the type table,
// interfaces, maps, channels, panics, goroutines, the clock and the budgets.
//
// Values have Go's own memory layout (see Type.Repr). Every function, whether
// interpreted or supplied by the host, is a func(): arguments and results
// travel through slots, which are package variables of the lowered program, one
// for each position and representation. A callee reads its arguments at once,
// and a caller its results, so no slot is live across a call.
//
// The methods that return an Op make the host's half of one instruction. Their
// comments give the slots as "operands -> results". The program asks for several
// at a time, along with the copies that fill and empty the slots (op.go). A native
// is a function of the library that is compiled into the host.
package machine

import (
	"go/token"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/lang"
)

// A Machine runs one program, one case at a time.
//
// Every position given to it is in the student's code. Other code gives
// token.NoPos, and the machine then uses the last position stored in Line.
type Machine struct {
	Steps  *Var // steps left before moreSteps must be called
	Depth  *Var // calls that may still be nested
	Line   *Var // where the student's code last called other code
	Env    *Var // the closure being called
	Made   *Var // see NewUncharged
	Racing *Var // whether accesses to memory must be shown to the detector

	Library Library
	bridge

	types     []*Type
	pointers  map[*Type]*Type // the cache of PointerTo
	vars      []*Var
	globals   []*Var          // those of vars that are the program's package variables
	large     map[string]*Var // the addresses of the large package variables
	registers []*Registers
	slots     map[slotKey]*Var
	runtime   runtimeTypes
	overhead  int // see DiscountHeap
	state
	lasting
}

// lasting is the part of a Machine that lasts as long as the package variables do.
type lasting struct {
	largeInOrder []Ref
	converted    conversions
	cleanups     map[*func()]bool
	locals       map[reflect.Type]any // see State
	originals    map[any]Iface        // the values that the host was given a copy of
	world        *world.World
	scheduler    *scheduler
	now          time.Duration // 0 until the clock is read
	stacks       int           // of the host's goroutines that run the program
	measured     int           // how many there were when their size was last measured
}

// state is the part of a Machine that is reset for each call.
type state struct {
	job     Job
	outcome protocol.Outcome
	at      token.Pos
	ended   bool
	budget
	private
	random *rand.Rand
}

// A Job is one case, with the streams that it reads and writes.
type Job struct {
	Args              value.Tuple
	Steps             int // 0 for no budget of steps, work or output
	Seed              uint64
	Tolerated, Memory int // as in protocol.Case
	DropOutput        bool
	Again             bool // the package variables stay as the last job left them
	Kept              bool // the next job may be run Again; if none is, the caller must call Finish
	Schedule          protocol.Schedule
	Linger            Linger
	Stdin             io.Reader
	Stdout, Stderr    io.Writer

	World     world.Setup
	WantFiles bool
	Positions *token.FileSet // of the program
	// IsStudents reports whether a file that positions are in is the student's own.
	IsStudents func(file string) bool
}

// New returns a machine that knows no type of the program yet.
func New() *Machine {
	m := &Machine{types: []*Type{nil}, pointers: map[*Type]*Type{}, slots: map[slotKey]*Var{}, large: map[string]*Var{}}
	m.bridge = bridge{map[typePair]bool{}, map[reflect.Type]*Type{}, map[reflect.Type]*Type{}}
	integer := reflect.TypeFor[int]()
	m.Steps = m.Variable("Steps", integer)
	m.Depth = m.Variable("Depth", integer)
	m.Line = m.Variable("Line", integer)
	m.Env = m.Variable("Env", PointerRepr)
	m.Made = m.Variable("Made", PointerRepr)
	m.Racing = m.Variable("Racing", reflect.TypeFor[bool]())
	m.addRuntimeTypes()
	return m
}

// Run zeroes every variable, unless the job is run Again, then calls each function in turn. All but
// the last are initialisation. It returns how that ended and, unless it returned, where.
func (m *Machine) Run(job Job, functions ...*Closure) (protocol.Outcome, token.Pos) {
	if !job.Again {
		for _, v := range m.vars {
			v.reset()
		}
	}
	for _, r := range m.registers {
		r.calls = 0
	}
	m.state = state{job: job}
	m.startBudget()
	returned := m.try(func() {
		for i, f := range functions {
			m.startStage(i < len(functions)-1)
			m.call(f)
		}
		m.checkSteps()
	})
	switch {
	case returned:
		m.outcome.Ending = protocol.Returned
	case !m.ended:
		m.reportPanic()
	}
	m.account()
	if job.WantFiles && m.outcome.Ending.RanToItsEnd() {
		m.outcome.Files = m.World().Files()
	}
	if m.world != nil {
		m.outcome.Test = m.world.TestReport()
	}
	if m.scheduler != nil {
		m.tell()
	}
	outcome, at := m.outcome, m.at
	if !job.Kept {
		m.Finish()
	}
	return outcome, at
}

// Finish lets go of all that the last jobs held.
func (m *Machine) Finish() {
	if m.ended = true; m.scheduler != nil {
		m.abandonGoroutines()
	}
	for cleanup := range m.cleanups {
		(*cleanup)()
	}
	m.state, m.lasting = state{}, lasting{}
}

// Cleanup has f called once the case has ended, in no set order, unless it is cancelled.
func (m *Machine) Cleanup(f func()) (cancel func()) {
	if m.cleanups == nil {
		m.cleanups = map[*func()]bool{}
	}
	m.cleanups[&f] = true
	return func() { delete(m.cleanups, &f) }
}

// try runs f on a goroutine of its own, and reports whether it returned. The program's
// panics and limits end that goroutine with runtime.Goexit. Interpreted code cannot
// intercept that, and it is much faster than a Go panic, for which yaegi searches its
// whole syntax tree at each frame. So a Go panic that gets here is a fault of ours.
func (m *Machine) try(f func()) (returned bool) {
	done := make(chan struct{})
	callbacks, frame, calls := m.callbacks, m.frame, len(m.stack.calls)
	m.stacks++
	go func() {
		defer close(done)
		defer m.recordFault()
		m.checkStacks()
		f()
		returned = true
	}()
	<-done
	m.callbacks = callbacks
	if m.stacks--; !returned {
		m.leaveCalls(calls)
		m.unwindTo(frame)
	}
	return returned
}

// recordFault is deferred by each goroutine that runs the program.
func (m *Machine) recordFault() {
	if fault := recover(); fault != nil {
		m.record(protocol.Fault, token.NoPos, FaultText(fault))
	}
}

// FaultText describes a Go panic in our own code or in yaegi's.
func FaultText(fault any) lang.Text {
	return lang.T("the interpreter failed (%v)", "l'interpréteur a échoué (%v)", fault)
}

// End ends the case at once: no deferred call runs. It does not return.
func (m *Machine) End(ending protocol.Ending, reason lang.Text) {
	m.endAt(ending, token.NoPos, reason)
}

// Trap ends the case when it is reached.
func (m *Machine) Trap(ending protocol.Ending, at token.Pos, reason lang.Text) Op {
	return func() { m.endAt(ending, at, reason) }
}

func (m *Machine) endAt(ending protocol.Ending, at token.Pos, reason lang.Text) {
	m.record(ending, at, reason)
	runtime.Goexit()
}

func (m *Machine) record(ending protocol.Ending, at token.Pos, reason lang.Text) {
	m.outcome = protocol.Outcome{Ending: ending, Reason: reason}
	m.at, m.ended = m.position(at), true
}

func (m *Machine) position(at token.Pos) token.Pos {
	return max(m.origin(at), token.NoPos)
}

// Seed returns the case's seed.
func (m *Machine) Seed() uint64 { return m.job.Seed }

// Stdin returns the case's standard input.
func (m *Machine) Stdin() io.Reader {
	if m.job.Stdin == nil {
		return strings.NewReader("")
	}
	return m.job.Stdin
}

// Stdout returns the case's standard output. Writing too much to it ends the case.
func (m *Machine) Stdout() io.Writer { return output{m, m.job.Stdout} }
