package harness

import (
	"math"
	"math/rand/v2"
	"time"
)

// The streams of the seed and the pace of the clock are those of packages
// library/host and machine, so that both engines draw the same numbers.
const (
	streamV1 = iota + 1
	streamV2
	streamClock

	firstStart   = 1_767_225_600 * time.Second
	startRange   = 365 * 24 * time.Hour
	shortestTick = 50 * time.Microsecond
	tickRange    = 100 * time.Microsecond
)

// chance holds what a case's seed decides.
type chance struct {
	v1, v2 *rand.PCG
	clock  time.Duration // since 1970

}

func newChance(seed uint64) chance {
	return chance{v1: rand.NewPCG(seed, streamV1), v2: rand.NewPCG(seed, streamV2), clock: firstStart + draw(seed, startRange)}
}

func draw(seed uint64, below time.Duration) time.Duration {
	return time.Duration(rand.NewPCG(seed, streamClock).Uint64() % uint64(below))
}

// RandomV1 draws the next number for the functions of math/rand.
func RandomV1() uint64 { return next(current.v1) }

// RandomV2 draws the next number for those of math/rand/v2.
func RandomV2() uint64 { return next(current.v2) }

func next(source *rand.PCG) uint64 {
	current.mu.Lock()
	defer current.mu.Unlock()
	return source.Uint64()
}

func (c *chance) after(d time.Duration) time.Duration {
	return c.clock + min(max(d, 0), math.MaxInt64-c.clock)
}

// Now moves the clock on, and reads it.
func Now() time.Time {
	r := current
	r.mu.Lock()
	defer r.mu.Unlock()
	r.clock = r.after(shortestTick + draw(uint64(r.clock), tickRange))
	return time.Unix(0, int64(r.clock))
}

// Sleep moves the clock on without waiting.
func Sleep(d time.Duration) {
	current.mu.Lock()
	defer current.mu.Unlock()
	current.clock = current.after(d)
}
