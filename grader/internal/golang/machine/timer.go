package machine

import (
	"cmp"
	"container/heap"
	"go/token"
	"time"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// timerCost is about what a timer takes, in bytes.
const timerCost = 256

// A Timer wakes a sleeper, sends the time on a channel, or calls a function in a new goroutine.
type Timer struct {
	sleeper *goroutine
	channel *Channel
	zone    *time.Location // of the times that it sends
	call    func()
	start   token.Pos // of the goroutine that makes the call

	when, period time.Duration
	armed        race.Clock
	rank         int // among those of the same time
	place        int // in the heap, from 1; 0 unless it is pending
}

// timers is the scheduler's part of the clock.
type timers struct {
	pending timerHeap
	ranks   int
	busy    int64         // steps since every goroutine last waited, with the polls' weight
	ahead   time.Duration // of a Patient clock

	uncalled bool // a function was due after the return, so those who wait may not do so for ever
}

// ChannelTimer returns a stopped timer for a channel of times, which must have room for one.
func (m *Machine) ChannelTimer(c *Channel, zone *time.Location) *Timer {
	m.Allocate(timerCost)
	c.timer = &Timer{channel: c, zone: zone}
	return c.timer
}

// FuncTimer returns a stopped timer for a function. Unless it is own, its goroutine is not counted as the caller's.
func (m *Machine) FuncTimer(call func(), own bool) *Timer {
	m.Allocate(timerCost)
	m.watchRaces()
	t := &Timer{call: call, start: Elsewhere}
	if own {
		t.start = m.origin(token.NoPos)
	}
	if call == nil {
		t.call = func() { m.nilDereference(token.NoPos) }
	}
	return t
}

// StopTimer reports whether it has kept the timer from firing, or its time from being received.
func (m *Machine) StopTimer(t *Timer) bool {
	m.Point(protocol.Computing, token.NoPos)
	stopped := t.place > 0
	if stopped {
		heap.Remove(&m.scheduler.pending, t.place-1)
	}
	if c := t.channel; c != nil && len(c.queue) > 0 {
		c.queue, stopped = nil, true
	}
	t.period = 0
	return stopped
}

// ResetTimer is StopTimer, after which the timer fires in d, and then at every period unless that is 0.
func (m *Machine) ResetTimer(t *Timer, d, period time.Duration) bool {
	m.scheduling()
	stopped := m.StopTimer(t)
	t.period, t.armed = period, t.armed.Join(m.release())
	m.arm(t, later(m.clock(), d))
	m.fireTimers()
	return stopped
}

func (m *Machine) arm(t *Timer, when time.Duration) {
	s := m.scheduler
	s.ranks++
	t.when, t.rank = when, s.ranks
	heap.Push(&s.pending, t)
}

// fireTimers fires those that are due. Once the call has returned, no function is called any more: it may be a watchdog.
func (m *Machine) fireTimers() {
	for s := m.scheduler; len(s.pending) > 0 && s.pending[0].when <= m.now; {
		switch t := heap.Pop(&s.pending).(*Timer); {
		case t.sleeper != nil:
			m.unpark(t.sleeper)
		case t.channel != nil:
			sent := time.Unix(0, int64(t.when)).In(cmp.Or(t.zone, time.UTC))
			m.deliver(t.channel, message{Ref{t.channel.elem, unsafe.Pointer(&sent)}, t.armed})
		case !s.lingering:
			m.spawn(t.call, t.start, t.armed)
		default:
			s.uncalled = true
		}
	}
}

// tickTaken arms a ticker again. One whose last tick nobody takes is not pending, so it hides no deadlock.
func (m *Machine) tickTaken(t *Timer) {
	if t != nil && t.period > 0 {
		m.arm(t, later(m.now, t.period-(m.now-t.when)%t.period))
	}
}

// A timerHeap has the next timer first.
type timerHeap []*Timer

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].when, h[j].when), h[i].rank-h[j].rank) < 0
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].place, h[j].place = i+1, j+1
}

func (h *timerHeap) Push(timer any) {
	t := timer.(*Timer)
	*h = append(*h, t)
	t.place = len(*h)
}

func (h *timerHeap) Pop() any {
	t := (*h)[len(*h)-1]
	*h, t.place = (*h)[:len(*h)-1], 0
	return t
}
