package host

import (
	randv1 "math/rand"
	"math/rand/v2"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Each user of the case's seed draws from a stream of its own.
const (
	streamV1 = iota + 1
	streamV2
	streamClock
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
