// Package worker runs the interpreter in a confined child process, which is the same executable started again.
package worker

import (
	"os"
	"os/exec"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine/process"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// roleVariable, in the environment, makes the process a worker.
const roleVariable = "BAREME_WORKER"

// caseTookTheMemory are the last words of a worker that the student's code has filled.
const caseTookTheMemory = "the case has used up the memory"

// New returns the client of a worker, which starts on first use.
func New() *process.Client {
	return process.New(self, func(lastWords string) (protocol.Outcome, bool) {
		return protocol.Outcome{Ending: protocol.OutOfMemory}, strings.HasPrefix(lastWords, caseTookTheMemory)
	})
}

// self returns the command that starts this executable as a worker.
func self() (*exec.Cmd, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path)
	// The machine starts a goroutine for each call that defers: their stacks must start small.
	cmd.Env = []string{roleVariable + "=1", "GOMAXPROCS=1", "GOGC=800", "GODEBUG=adaptivestackstart=0"}
	return cmd, nil
}
