//go:build unix

package harness

import (
	"syscall"
	"time"
)

// processorTime returns what the process has used so far.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // if time stands still, the parent's backstop ends the case
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
