package harness

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"
)

// The streams of the seed and the pace of the clock are those of package
// library/host, so that both engines draw the same numbers.
const (
	streamV1 = iota + 1
	streamV2
	streamClock

	firstStart   = 1_767_225_600 * time.Second
	startRange   = 365 * 24 * time.Hour
	shortestTick = 50 * time.Microsecond
	tickRange    = 100 * time.Microsecond
)

// turnsToSleep is how many turns the other goroutines get before a sleeper wakes.
const turnsToSleep = 8

// chance holds what a case's seed decides.
type chance struct {
	v1, v2 *rand.PCG
	clock  time.Duration   // since 1970
	alarms []time.Duration // of the goroutines that sleep, in order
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

// Sleep moves the clock on without waiting. Since programs sleep to let their
// goroutines work, it gives way to them, and to those that are to wake earlier.
func Sleep(d time.Duration) {
	r := current
	r.mu.Lock()
	defer r.mu.Unlock()
	alarm := r.after(d)
	i, _ := slices.BinarySearch(r.alarms, alarm)
	r.alarms = slices.Insert(r.alarms, i, alarm)
	const alone = 2 // the sleeper and the watchdog
	for turns := 0; turns < turnsToSleep && runtime.NumGoroutine() > alone; turns++ {
		r.mu.Unlock()
		runtime.Gosched()
		r.mu.Lock()
		if r.alarms[0] < alarm {
			turns = 0
		}
	}
	i, _ = slices.BinarySearch(r.alarms, alarm)
	r.alarms, r.clock = slices.Delete(r.alarms, i, i+1), max(r.clock, alarm)
}
