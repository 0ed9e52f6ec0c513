//go:build linux && cgo

package sandbox

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// usualStack is the limit that most systems set.
const usualStack = 8 << 20

// shrinkStacks starts the process again under the usual limit on stacks, if its own
// is higher. The C library reads that limit once, at the start, and gives each thread
// as much: a few threads would then use up mappedMemory.
func shrinkStacks() {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) != nil || limit.Cur <= usualStack {
		return
	}
	limit.Cur = usualStack
	if unix.Setrlimit(unix.RLIMIT_STACK, &limit) == nil {
		_ = syscall.Exec("/proc/self/exe", os.Args, os.Environ()) // if it fails, the process goes on as it is
	}
}
