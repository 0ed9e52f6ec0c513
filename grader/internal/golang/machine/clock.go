package machine

// The clock is virtual. It begins at a moment that the seed decides, and jumps to the next timer when every goroutine waits.
//
// It must also move while they run, or a loop that polls for a timer would never end. It does
// so at the pace of a fast computer, so that no time-out cuts short work that would be in time.
// But a wait of a second would then take a billion steps. So unless the schedule is Patient,
// the pace grows with the time since every goroutine last waited.

import (
	"go/token"
	"math"
	"math/rand/v2"
	"time"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	// A case begins at some moment of the year 2026.
	firstStart  = 1_767_225_600 * time.Second
	startRange  = 365 * 24 * time.Hour
	clockStream = 3 // of the seed

	// Without a scheduler, only reading the clock moves it. It moves by uneven amounts, because programs
	// use its low digits as random numbers, and fast, so that a loop that waits for it takes few steps.
	shortestTick = 50 * time.Microsecond
	tickRange    = 100 * time.Microsecond

	stepTime = time.Nanosecond
	pollTime = 20 * time.Nanosecond
	// A clock that hurries counts a poll as pollWeight steps, and a step as one more nanosecond for each hurryEvery before it.
	pollWeight = 300
	hurryEvery = 100_000
	// A real clock is no more exact than tolerance. Timers that close together fire together, and a clock that far ahead has not hurried.
	tolerance = 50 * time.Microsecond
)

func draw(seed uint64, below time.Duration) time.Duration {
	return time.Duration(rand.NewPCG(seed, clockStream).Uint64() % uint64(below))
}

// later adds a duration to a time, without overflow.
func later(t, d time.Duration) time.Duration { return t + min(max(d, 0), math.MaxInt64-t) }

// clock returns the time, as the duration since 1970.
func (m *Machine) clock() time.Duration {
	if m.now == 0 {
		m.now = firstStart + draw(m.job.Seed, startRange)
	}
	return m.now
}

// Now moves the clock on, and reads it, in nanoseconds since 1970.
func (m *Machine) Now() int64 {
	if m.scheduler == nil {
		m.now = later(m.clock(), shortestTick+draw(uint64(m.clock()), tickRange))
		return int64(m.now)
	}
	if len(m.scheduler.pending) == 0 {
		m.advance(0, 1)
	}
	m.Poll(token.NoPos)
	m.now = later(m.clock(), draw(uint64(m.clock()), pollTime))
	return int64(m.now)
}

// Sleep makes the goroutine wait for some time.
func (m *Machine) Sleep(d time.Duration) {
	switch s := m.scheduler; {
	case s == nil:
		m.now = later(m.clock(), d)
	case d <= 0:
		m.Point(protocol.Sleeping, token.NoPos)
	default:
		m.arm(&Timer{sleeper: s.current}, later(m.clock(), d))
		m.park(protocol.Sleeping, token.NoPos)
	}
}

// passTime counts the time of some steps and some polls, if a timer is waiting for it.
func (m *Machine) passTime(steps, polls int) {
	if len(m.scheduler.pending) > 0 {
		m.advance(steps, polls)
		m.fireTimers()
	}
}

func (m *Machine) advance(steps, polls int) {
	s := m.scheduler
	d := time.Duration(steps)*stepTime + time.Duration(polls)*pollTime
	if !m.job.Schedule.IsPatient() {
		weight := int64(steps + polls*pollWeight)
		s.busy += weight
		haste := time.Duration(weight * s.busy / hurryEvery)
		d, s.ahead = d+haste, later(s.ahead, haste)
	}
	m.now = later(m.clock(), d)
}

// skipToTimer jumps to the next timer, and reports whether there was one.
func (m *Machine) skipToTimer() bool {
	s := m.scheduler
	if len(s.pending) == 0 || s.lingering && m.job.Linger != UntilQuiet {
		return false
	}
	s.busy = 0
	for last := later(s.pending[0].when, tolerance); len(s.pending) > 0 && s.pending[0].when <= last; m.fireTimers() {
		m.now = max(m.now, s.pending[0].when)
	}
	return true
}
