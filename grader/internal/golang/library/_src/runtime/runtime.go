// Package runtime has only what is the same on every machine and on every run.
package runtime

type Error interface {
	error
	RuntimeError()
}

// A case's world is that of one system, whichever runs it.
const (
	GOOS     string = "linux"
	GOARCH   string = "amd64"
	Compiler        = "gc"
)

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

func Caller(skip int) (pc uintptr, file string, line int, ok bool)
func Goexit()
func Gosched()
func NumGoroutine() int
