// Package runtime has only what is the same on every machine and on every run.
package runtime

type Error interface {
	error
	RuntimeError()
}

// A program with one goroutine and no finalizer cannot tell that these do nothing.

func GC()             {}
func Gosched()        {}
func KeepAlive(x any) {}

func Goexit()
