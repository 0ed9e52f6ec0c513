package harness

import (
	"syscall"
	"time"
)

// processorTime returns what the process has used so far. If it cannot be read,
// time stands still, and the parent's backstop ends the case.
func processorTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	return duration(kernel) + duration(user)
}

func duration(t syscall.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
