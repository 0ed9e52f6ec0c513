package host

import "github.com/bareme/bareme/grader/internal/golang/machine"

// coroutineSize is about what a goroutine's stack costs.
const coroutineSize = 16 << 10

// newCoroutine makes the one that runs the sequence of an iter.Pull.
func newCoroutine(m *machine.Machine, body func()) *machine.Coroutine {
	m.Allocate(coroutineSize)
	return m.NewCoroutine(body)
}
