package harness

import (
	"io"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// host is the current run as a world.Host.
type host struct{}

func (host) Stdin() io.Reader             { return current.input }
func (host) Stdout() io.Writer            { return output{&current.stdout} }
func (host) Stderr() io.Writer            { return output{&current.stderr} }
func (host) Charge(int)                   {} // processor time stands for work
func (host) Wait(ready <-chan struct{})   { <-ready }
func (host) End(outcome protocol.Outcome) { current.endHere(outcome) }

// printed returns the length of the standard output so far.
func (r *run) printed() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.stdout)
}
