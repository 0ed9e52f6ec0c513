// Package harness is the run-time support of the programs that the go engine
// builds: it answers the parent's cases and holds each to its limits. It is never
// linked into bareme, which only carries its source.
//
// The packages below it take the place of fmt, time, math/rand and the glue in a
// student's imports, those below package world that of os and its like, and Print
// and Println that of the built-in functions. So standard input and output carry
// only the protocol, and standard error only what the runtime says as it dies.
package harness

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/world"
)

// A run is one case in progress.
type run struct {
	protocol.Case
	ended chan protocol.Outcome // takes the first ending
	input *world.Input
	again bool         // the package variables stay as the last call left them
	stage atomic.Int32 // see Initialise

	mu             sync.Mutex // guards the rest
	results        value.Tuple
	observed       protocol.Observed
	stdout, stderr []byte
	chance
}

// current changes only while none of the student's goroutines exists.
var current *run

func init() { time.Local = time.FixedZone("UTC", 0) }

// Serve runs cases until its input ends. An entry that cannot be run is nil.
func Serve(entries ...func()) {
	debug.SetMaxStack(maxStack)
	if err := serve(entries); err != nil && !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(entries []func()) error {
	in := bufio.NewReader(os.Stdin)
	for {
		request, err := protocol.Read[protocol.Request](in)
		if err != nil {
			return err
		}
		c := request.Case
		if c == nil || entries[c.Entry] == nil {
			return errors.New("unexpected request")
		}
		outcome := c.MakeCalls(func(c protocol.Case, fresh bool) protocol.Outcome {
			if fresh {
				current = &run{Case: c, ended: make(chan protocol.Outcome, 1), chance: newChance(c.Seed)}
				world.Begin(world.New(host{}, world.SetupOf(c)), Now)
			} else {
				current.goOn(c)
			}
			current.input = world.NewInput(world.Typed(c.Input), current.printed)
			return current.supervise(entries[c.Entry])
		})
		// Nothing can stop a goroutine, or free what a package variable holds, but the end of the process.
		last := runtime.NumGoroutine() > 1 || memoryInUse() > maxLeftover
		if err := protocol.Write(os.Stdout, protocol.Reply{Outcome: &outcome, Last: last}); err != nil || last {
			return err
		}
	}
}

// goOn readies the run for one more call. Its world stays the same, since a package variable may hold a file.
func (r *run) goOn(c protocol.Case) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Case, r.again = c, true
	r.results, r.stdout, r.stderr = nil, nil, nil
}

func (r *run) supervise(entry func()) protocol.Outcome {
	outcome := r.watch(entry)
	outcome.Reads, outcome.Test = r.input.Reads(), world.Current().TestReport()
	if r.WantFiles && outcome.Ending.RanToItsEnd() {
		outcome.Files = world.Current().Files()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	outcome.Output, outcome.Stderr = r.stdout, r.stderr
	outcome.Initialising = r.stage.Load() == initialising
	if outcome.Ending == protocol.Returned {
		outcome.Results, outcome.Observed = r.results, r.observed
	}
	return outcome
}

func (r *run) call(entry func()) {
	defer func() {
		if thrown := recover(); thrown != nil {
			r.endHere(panicked(thrown))
		}
	}()
	entry()
	r.end(protocol.Outcome{Ending: protocol.Returned})
}

func panicked(thrown any) protocol.Outcome {
	return protocol.Outcome{Ending: protocol.Panicked, Panic: panicText(thrown)}
}

func (r *run) end(outcome protocol.Outcome) {
	select {
	case r.ended <- outcome:
	default:
	}
}

// End ends the case at once: no deferred call runs. It does not return.
func End(outcome protocol.Outcome) {
	current.endHere(outcome)
	select {}
}

// endHere is end, with the calls that are in progress.
func (r *run) endHere(outcome protocol.Outcome) {
	outcome.Trace = string(debug.Stack())
	r.end(outcome)
}

// Args returns the case's arguments.
func Args() value.Tuple { return current.Args }

// Return records the case's results.
func Return(results value.Tuple) {
	current.mu.Lock()
	defer current.mu.Unlock()
	current.results = results
}

// Observe records what is seen of the call beside its results.
func Observe(observed protocol.Observed) {
	current.mu.Lock()
	defer current.mu.Unlock()
	current.observed = observed
}
