package host

import (
	randv1 "math/rand"
	"math/rand/v2"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Each user of the case's seed draws from a stream of its own. The machine's come after these.
const (
	streamV1 = iota + 1
	streamV2
)

// sourceSize is about the size of what rand.NewSource allocates.
const sourceSize = 5 << 10

func newGlobalV2(m *machine.Machine) *rand.Rand { return rand.New(rand.NewPCG(m.Seed(), streamV2)) }

func newGlobalV1(m *machine.Machine) *randv1.Rand {
	r := rand.New(rand.NewPCG(m.Seed(), streamV1))
	return overFuncs64(r.Int64, func(int64) {}, r.Uint64)
}

func seeded(m *machine.Machine, seed int64) *randv1.Rand {
	m.Allocate(sourceSize)
	return randv1.New(randv1.NewSource(seed))
}

// A generator that the program has seeded is no safer than any variable, so the race detector sees each draw.

func overRand(m *machine.Machine, r *randv1.Rand) *randv1.Rand {
	draw := func() { m.Touch(unsafe.Pointer(r), 1, machine.NativeWrite) }
	return overFuncs64(func() int64 { draw(); return r.Int63() }, r.Seed, func() uint64 { draw(); return r.Uint64() })
}

func overPCG(m *machine.Machine, p *rand.PCG) *rand.Rand {
	return rand.New(funcSource(func() uint64 {
		m.Touch(unsafe.Pointer(p), 1, machine.NativeWrite)
		return p.Uint64()
	}))
}

func overFuncs(int63 func() int64, seed func(int64)) *randv1.Rand {
	return randv1.New(sourceV1{int63, seed})
}

func overFuncs64(int63 func() int64, seed func(int64), next func() uint64) *randv1.Rand {
	return randv1.New(struct {
		sourceV1
		funcSource
	}{sourceV1{int63, seed}, next})
}

type sourceV1 struct {
	int63 func() int64
	seed  func(int64)
}

func (s sourceV1) Int63() int64    { return s.int63() }
func (s sourceV1) Seed(seed int64) { s.seed(seed) }

type funcSource func() uint64

func (next funcSource) Uint64() uint64 { return next() }
