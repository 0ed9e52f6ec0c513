package worker

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/bareme/bareme/grader/internal/engine/sandbox"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxStack is enough for the deepest recursion that the machine allows.
const maxStack = 200 << 20

// Taking over here, rather than in main, makes any program that imports the
// grader a worker too, tests included.
func init() {
	if os.Getenv(roleVariable) == "" {
		return
	}
	// The goroutine that runs init is tied to its thread, which makes switching slow.
	go func() {
		in, out := parentPipes()
		s := server{in: bufio.NewReaderSize(in, protocol.ChunkSize), out: out}
		debug.SetMaxStack(maxStack)
		useHugePages()
		sandbox.Watch(s.outOfMemory, func() { os.Exit(1) })
		s.protections = sandbox.Lock()
		growStack(0)
		if err := s.serve(); !errors.Is(err, io.EOF) {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}()
	select {}
}

// growStack makes room at once for a build. Left to grow by itself, the stack is copied
// several times with the frames of the type checker on it.
//
//go:noinline
func growStack(i int) byte {
	var room [120 << 10]byte
	return room[i]
}
