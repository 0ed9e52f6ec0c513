// Package world is all that a case sees outside its own variables: arguments, three
// streams, an environment and a file system. All of it is in memory, and answers as
// Linux does on any host. Nothing here opens a real file.
//
// A World is to a case what the kernel is to a process. It takes and gives plain data,
// and knows an open file by a number. The packages below it stand in for os, log, flag,
// path/filepath and io/ioutil on top of it, and both engines run that same source: the go
// engine compiles it, and the interpreter lowers it with the student's code. So those
// packages import only what the library has, and of this one they use only what the
// library declares again in bareme/world.
package world

import (
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// programName is os.Args[0].
const programName = "main"

// A Host is what a World needs of the engine that runs the case.
type Host interface {
	Stdin() io.Reader
	Stdout() io.Writer
	Stderr() io.Writer

	// Charge counts as work the bytes that are about to be moved.
	Charge(bytes int)
	// End ends the case. It may return, if the case is then stopped from outside.
	End(protocol.Outcome)
	// Wait returns once ready is closed, which only another goroutine can do.
	Wait(ready <-chan struct{})
}

// A World serves one case. It is safe for concurrent use.
type World struct {
	host Host
	argv []string

	mu          sync.Mutex // guards the rest
	environment map[string]string
	open        map[int]*file
	lastFile    int // the number that was last given to an open file
	lastTemp    int // and to a temporary name
	disk
}

// New returns the world in which a case starts. It never changes the files that it is given.
func New(host Host, argv []string, files []protocol.DiskFile) *World {
	w := &World{host: host, argv: argv, environment: map[string]string{}, open: map[int]*file{}, lastFile: -1}
	in, out, errs := newStream(hostReader(host.Stdin), nil), newStream(nil, hostWriter(host.Stdout)), newStream(nil, hostWriter(host.Stderr))
	w.register(&file{node: in, readable: true})
	w.register(&file{node: out, writable: true})
	w.register(&file{node: errs, writable: true})
	w.format(map[string]*node{"null": newNull(), "stdin": in, "stdout": out, "stderr": errs}, files)
	return w
}

// Args returns the program's name and its arguments.
func (w *World) Args() []string { return slices.Concat([]string{programName}, w.argv) }

// Exit ends the case with the low byte of the status, which is all that a parent process sees.
func (w *World) Exit(status int) {
	w.host.End(protocol.Outcome{Ending: protocol.Exited, Status: status & 0xff})
	w.host.Wait(nil)
}

// LookupEnv returns a variable of the environment, and whether it is set.
func (w *World) LookupEnv(key string) (string, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	value, found := w.environment[key]
	return value, found
}

// Setenv sets a variable of the environment.
func (w *World) Setenv(key, value string) syscall.Errno {
	if key == "" || strings.ContainsAny(key, "=\x00") || strings.Contains(value, "\x00") {
		return syscall.EINVAL
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.environment[key] = value
	return 0
}

// Unsetenv removes a variable from the environment.
func (w *World) Unsetenv(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.environment, key)
}

// Variables returns the names in the environment, in order.
func (w *World) Variables() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Sorted(maps.Keys(w.environment))
}

// Expand is os.Expand.
func Expand(s string, mapping func(string) string) string { return os.Expand(s, mapping) }
