// Package sandbox limits what a process can do, by the means that each operating
// system offers without privileges. It is the second line of defence: the first
// is that a student's code can import nothing that reaches the system.
package sandbox

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	// softMemory is what the collector stays under, as long as there is garbage to give back.
	softMemory = 192 << 20
	// watchedMemory ends the process. It leaves room, under 256 MiB, for the
	// executable and for what is allocated between two looks.
	watchedMemory = 224 << 20
	// mappedMemory is where the system refuses more. It is higher, since it also
	// counts the pages that Go has given back.
	mappedMemory = 768<<20 + protocol.CallRoom

	watchInterval = 10 * time.Millisecond
)

// memoryVariable, in the environment, gives the bytes that a case may have in use.
const memoryVariable = "BAREME_MEMORY"

// RoomFor returns the environment of a process whose cases may have that many bytes in use.
func RoomFor(memory int) []string {
	return []string{memoryVariable + "=" + strconv.Itoa(memory), "GOMEMLIMIT=" + strconv.FormatUint(scaled(softMemory, memory), 10)}
}

// scaled returns one of the limits above, which suit protocol.MaxMemory, in proportion to a case's memory.
func scaled(limit uint64, memory int) uint64 {
	return limit * uint64(max(memory, protocol.MaxMemory)) / protocol.MaxMemory
}

// inForce returns one of the limits above for this process.
func inForce(limit uint64) uint64 {
	memory, _ := strconv.Atoi(os.Getenv(memoryVariable)) // 0 if it is not set
	return scaled(limit, memory)
}

// Status says which of the system's protections are in force.
type Status struct {
	Limits   bool // on mapped memory and on the size of files: rlimits, or a job object
	Landlock bool // no access to any file
	Seccomp  bool // no file, socket or new process
}

// Lock confines the calling process for good. It can still use its standard
// streams, memory, threads and timers. It may start the process again first, so
// it must come before any input is read.
func Lock() Status {
	shrinkStacks()
	return lock("")
}

// Watch calls full when the process holds too much memory, and orphaned when its
// parent has gone. Either is expected to end the process. It must come before Lock.
func Watch(full, orphaned func()) {
	debug.SetMemoryLimit(int64(inForce(softMemory)))
	parentGone := watchParent()
	go func() {
		for crowded := false; ; {
			time.Sleep(watchInterval)
			if parentGone() {
				orphaned()
			}
			all, stacks := held()
			most, many := inForce(watchedMemory), runtime.NumGoroutine() > protocol.ManyGoroutines
			if many {
				debug.SetMemoryLimit(int64(inForce(softMemory) + min(protocol.CallBytes(stacks), protocol.CallRoom)))
			} else if crowded {
				debug.SetMemoryLimit(int64(inForce(softMemory)))
			}
			// The pages of goroutines stay for a while after them.
			if crowded = many || crowded && all > inForce(softMemory); crowded {
				most += protocol.CallRoom
			}
			if all > most {
				full()
			}
		}
	}()
}

func held() (all, stacks uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64(), samples[2].Value.Uint64()
}
