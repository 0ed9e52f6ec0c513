package host

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const (
	// A case begins at some moment of the year 2026.
	firstStart = 1_767_225_600 * time.Second
	startRange = 365 * 24 * time.Hour

	// The clock advances by uneven amounts, because programs use its low digits as random
	// numbers. It advances fast, so that a loop that waits for it takes few steps.
	shortestTick = 50 * time.Microsecond
	tickRange    = 100 * time.Microsecond
)

// startClock returns a case's first time, in nanoseconds since 1970.
func startClock(m *machine.Machine) time.Duration {
	return firstStart + draw(m.Seed(), startRange)
}

// tick returns the reading that follows clock.
func tick(clock time.Duration) time.Duration {
	return clock + min(shortestTick+draw(uint64(clock), tickRange), math.MaxInt64-clock)
}

func draw(seed uint64, below time.Duration) time.Duration {
	return time.Duration(rand.NewPCG(seed, streamClock).Uint64() % uint64(below))
}
