// Package world is all that a case sees outside its own variables: arguments, three
// streams, an environment and a file system. All of it is in memory, and answers as
// Linux does on any host. Nothing here opens a real file.
//
// A World is to a case what the kernel is to a process. It takes and gives plain data,
// and knows an open file by a number. The packages below it stand in for os, log, flag,
// testing and their like on top of it, and both engines run that same source: the go
// engine compiles it, and the interpreter lowers it with the student's code. So those
// packages import only what the library has, and of this one they use only what the
// library declares again in bareme/world.
package world

import (
	"encoding/binary"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path"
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

	// NewThread returns a thread that is to run body.
	NewThread(body func()) Thread
	// Goexit is the program's runtime.Goexit.
	Goexit()
	// CallSite returns the line from which the program has called the library, or
	// else the helper of a test that did so.
	CallSite() protocol.Position
}

// A Thread is a goroutine of the program's that takes turns with whoever resumes it.
// Goexit ends it alone, and a panic that it does not recover ends the case.
type Thread interface {
	// Resume runs it until it suspends itself or is over.
	Resume() (over bool)
	// Suspend is called by the thread, and returns when it is resumed.
	Suspend()
}

// A Setup is what a World takes from its case, which describes each field.
type Setup struct {
	Argv     []string
	Files    []protocol.DiskFile
	Dir      string
	Subtests protocol.Subtests
	Seed     uint64
}

// SetupOf returns the setup of a case.
func SetupOf(c protocol.Case) Setup { return Setup{c.Argv, c.Files, c.Dir, c.Subtests, c.Seed} }

// A World serves one case. It is safe for concurrent use.
type World struct {
	host Host
	name string // of the program
	argv []string
	seed uint64

	mu          sync.Mutex // guards the rest
	environment map[string]string
	open        map[int]*file
	lastFile    int           // the number that was last given to an open file
	lastTemp    int           // and to a temporary name
	chance      *rand.ChaCha8 // nil until Random is called
	disk
	tests testLog
}

// New returns the world in which a case starts. It never changes the files that it is given.
func New(host Host, setup Setup) *World {
	w := &World{host: host, argv: setup.Argv, seed: setup.Seed, environment: map[string]string{}, open: map[int]*file{}, lastFile: -1}
	in, out, errs := newStream(hostReader(host.Stdin), nil), newStream(nil, hostWriter(host.Stdout)), newStream(nil, hostWriter(host.Stderr))
	w.register(&file{node: in, readable: true})
	w.register(&file{node: out, writable: true})
	w.register(&file{node: errs, writable: true})
	w.format(map[string]*node{"null": newNull(), "stdin": in, "stdout": out, "stderr": errs}, setup.Files)
	w.working, w.tests.wanted = w.working.folder(path.Clean("/"+setup.Dir)), setup.Subtests
	if w.name = programName; setup.Dir != "" { // a Go test, which may count on what go test gives it
		w.name += ".test"
		w.environment["HOME"], w.environment["PWD"] = path.Dir(Home), path.Join(Home, setup.Dir)
	}
	return w
}

// Args returns the program's name and its arguments.
func (w *World) Args() []string { return slices.Concat([]string{w.name}, w.argv) }

// Exit ends the case with the low byte of the status, which is all that a parent process sees.
func (w *World) Exit(status int) {
	w.end(protocol.Outcome{Ending: protocol.Exited, Status: status & 0xff})
}

// end ends the case. It does not return.
func (w *World) end(outcome protocol.Outcome) {
	w.host.End(outcome)
	w.host.Wait(nil)
}

// Random fills p with the next bytes that the case's seed gives.
func (w *World) Random(p []byte) {
	w.host.Charge(len(p))
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.chance == nil {
		var key [32]byte
		binary.LittleEndian.PutUint64(key[:], w.seed)
		w.chance = rand.NewChaCha8(key)
	}
	_, _ = w.chance.Read(p) // it never fails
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
