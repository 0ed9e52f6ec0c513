package harness

import (
	"regexp"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	// A case may use this much processor time. A step of compiled code takes a
	// few nanoseconds, so whatever the interpreter finishes is far inside it.
	baseTime    = 500 * time.Millisecond
	timePerStep = 250 * time.Nanosecond

	maxStack    = 32 << 20 // bytes, for one goroutine
	maxLeftover = 32 << 20 // bytes that one case may leave in use for the next

	watchPeriod = 10 * time.Millisecond
	maxTrace    = 64 << 10 // bytes of stack traces in an outcome
	maxDump     = 64 << 20 // and in the search for a deadlock
	maxLooks    = 20
)

// The stages of a run that has package variables to initialise. Each has a budget of its own.
const (
	initialising = iota + 1
	initialised
)

// Initialise reports whether the package variables are to get their first values.
// If so, Initialised must be called once they have.
func Initialise() bool {
	if !current.again {
		current.stage.Store(initialising)
	}
	return !current.again
}

// Initialised starts the budget of the call.
func Initialised() { current.stage.Store(initialised) }

// allowedTime returns the processor time for one stage of the run.
func (r *run) allowedTime(stage int32) time.Duration {
	steps := r.Steps
	if stage == initialising {
		steps = max(steps, protocol.InitSteps)
	}
	return baseTime + time.Duration(min(steps, 1<<32))*timePerStep
}

// watch calls entry on another goroutine, and waits until it ends or passes a limit.
func (r *run) watch(entry func()) protocol.Outcome {
	used := processorTime()
	stage, started, memory := r.stage.Load(), used, uint64(r.MemoryLimit())
	ticker := time.NewTicker(watchPeriod)
	defer ticker.Stop()
	go r.call(entry)
	for {
		select {
		case outcome := <-r.ended:
			if outcome.Ending == protocol.Returned && farOutOfMemory(memory) {
				return protocol.Outcome{Ending: protocol.OutOfMemory}
			}
			return outcome
		case <-ticker.C:
		}
		before := used
		used = processorTime()
		if now := r.stage.Load(); now != stage {
			stage, started = now, used
		}
		var ending protocol.Ending
		switch {
		case outOfMemory(memory):
			ending = protocol.OutOfMemory
		case r.Steps > 0 && used-started > r.allowedTime(stage):
			ending = protocol.OutOfSteps
		case used-before < watchPeriod/10 && deadlocked():
			ending = protocol.Blocked
		default:
			continue
		}
		if len(r.ended) == 0 { // a goroutine that has called End looks blocked
			traces := tracesWithLines()
			if ending != protocol.Blocked && tooDeep(traces) {
				ending = protocol.TooDeep
			}
			return protocol.Outcome{Ending: ending, Trace: traces, Overdrawn: ending == protocol.OutOfSteps}
		}
	}
}

// tracesWithLines looks again if a goroutine is between two lines, which the runtime calls line 1.
func tracesWithLines() string {
	traces, _ := otherStacks(maxTrace)
	for looks := 1; looks < maxLooks && strings.Contains(traces, ":1 +0x"); looks++ {
		runtime.Gosched()
		traces, _ = otherStacks(maxTrace)
	}
	return traces
}

var elided = regexp.MustCompile(`\.\.\.(\d+) frames elided`)

// tooDeep spots an endless recursion that has run out of time or memory before it ran out of stack.
func tooDeep(traces string) bool {
	match := elided.FindStringSubmatch(traces)
	if match == nil {
		return false
	}
	frames, err := strconv.Atoi(match[1])
	return err == nil && frames > protocol.MaxDepth
}

// memoryInUse counts garbage too.
func memoryInUse() uint64 { return withStacks("/memory/classes/heap/objects:bytes") }

func withStacks(metric string) uint64 {
	samples := []metrics.Sample{{Name: metric}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

// farOutOfMemory needs no collection, which could take minutes on a giant slice:
// the collector does not let garbage outgrow what is in use.
func farOutOfMemory(limit uint64) bool { return memoryInUse() > 2*limit }

func outOfMemory(limit uint64) bool {
	switch {
	case memoryInUse() <= limit:
		return false
	case farOutOfMemory(limit):
		return true
	}
	runtime.GC()
	return withStacks("/gc/heap/live:bytes") > limit
}

// otherStacks returns the traces of all goroutines but the caller's, and whether they fitted.
func otherStacks(size int) (traces string, whole bool) {
	buffer := make([]byte, size)
	n := runtime.Stack(buffer, true)
	_, traces, _ = strings.Cut(string(buffer[:n]), "\n\n")
	return traces, n < size
}

var waiting = regexp.MustCompile(`^goroutine \d+ \[(chan |select|coroutine|sync\.)`)

// deadlocked reports whether every other goroutine waits for another. Code
// with timers is not run here, so none will ever wake.
func deadlocked() bool {
	for size := maxTrace; size <= maxDump; size *= 4 {
		traces, whole := otherStacks(size)
		for line := range strings.Lines(traces) {
			if strings.HasPrefix(line, "goroutine ") && strings.HasSuffix(line, "\n") && !waiting.MatchString(line) {
				return false
			}
		}
		if whole {
			return true
		}
	}
	return false
}
