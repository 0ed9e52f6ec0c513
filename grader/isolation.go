package grader

import (
	"context"

	"github.com/bareme/bareme/grader/internal/engine/worker"
)

// Isolation says which of the operating system's protections confine a worker.
// The rule on imports, the budgets and the memory watchdog hold everywhere.
type Isolation struct {
	Limits   bool // on memory: rlimits on Linux, a job object on Windows
	Landlock bool // no access to any file
	Seccomp  bool // no file, socket or new process
}

// ProbeIsolation starts a worker, and reports what it could put in force.
func ProbeIsolation(ctx context.Context) (Isolation, error) {
	w := worker.New()
	defer w.Close()
	protections, err := w.Protections(ctx)
	return Isolation(protections), err
}
