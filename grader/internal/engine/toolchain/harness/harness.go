// Package harness is the run-time support of the programs that the go engine
// builds: it answers the parent's cases and holds each to its limits. It is never
// linked into bareme, which only carries its source.
//
// The packages below it take the place of fmt, time, math/rand and the glue in a
// student's imports, and Print and Println that of the built-in functions. So
// standard input and output carry only the protocol, and standard error only
// what the runtime says as it dies.
package harness

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// A run is one case in progress.
type run struct {
	protocol.Case
	ended chan protocol.Outcome // takes the first ending
	input *strings.Reader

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
		current = &run{Case: *c, ended: make(chan protocol.Outcome, 1), input: strings.NewReader(c.Input), chance: newChance(c.Seed)}
		outcome := current.supervise(entries[c.Entry])
		// Nothing can stop a goroutine, or free what a package variable holds, but the end of the process.
		last := runtime.NumGoroutine() > 1 || memoryInUse() > maxLeftover
		if err := protocol.Write(os.Stdout, protocol.Reply{Outcome: &outcome, Last: last}); err != nil || last {
			return err
		}
	}
}

func (r *run) supervise(entry func()) protocol.Outcome {
	outcome := r.watch(entry)
	r.mu.Lock()
	defer r.mu.Unlock()
	outcome.Output, outcome.Stderr = r.stdout, r.stderr
	if outcome.Ending == protocol.Returned {
		outcome.Results, outcome.Observed = r.results, r.observed
	}
	return outcome
}

func (r *run) call(entry func()) {
	defer func() {
		if thrown := recover(); thrown != nil {
			r.end(protocol.Outcome{Ending: protocol.Panicked, Panic: panicText(thrown), Trace: string(debug.Stack())})
		}
	}()
	entry()
	r.end(protocol.Outcome{Ending: protocol.Returned})
}

func (r *run) end(outcome protocol.Outcome) {
	select {
	case r.ended <- outcome:
	default:
	}
}

// End ends the case at once: no deferred call runs. It does not return.
func End(outcome protocol.Outcome) {
	outcome.Trace = string(debug.Stack())
	current.end(outcome)
	select {}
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
