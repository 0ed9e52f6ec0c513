// Package runtime has only what is the same on every machine and on every run.
package runtime

type Error interface {
	error
	RuntimeError()
}

// processors is how many every case is told that it has.
const processors = 4

var maxProcs = processors

func NumCPU() int { return processors }

func GOMAXPROCS(n int) int {
	before := maxProcs
	if n > 0 {
		maxProcs = n
	}
	return before
}

// A program that has no finalizer, and makes no system call, cannot tell that these do nothing.

func GC()             {}
func KeepAlive(x any) {}
func LockOSThread()   {}
func UnlockOSThread() {}

func Goexit()
func Gosched()
func NumGoroutine() int
