package interpreter

import (
	"crypto/sha256"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// roomForOthers bounds the bytes of Outcome.Others, so that the outcome fits in a frame.
const roomForOthers = protocol.MaxFrame / 4

// search runs a case under the further schedules that it asks for, and completes the outcome of its first run.
func (e *Engine) search(c protocol.Case, first *protocol.Outcome) {
	if first.Concurrency == nil || c.Search == (protocol.Search{}) {
		return
	}
	found := newFindings(first)
	for n, cost := 0, first.Cost; n < c.Search.More && !found.over; n++ {
		if c.Search.Effort > 0 && cost > c.Search.Effort*(1+owed(c.Schedule)) {
			break
		}
		c.Schedule++
		o := e.run(c)
		found.add(o)
		cost += o.Cost
	}
	// The first run tells what the next will cost, so a costly case gets no sweep.
	for n, cost := 0, first.Cost; n < c.Search.Sweep && !found.over && cost <= protocol.SweepEffort; n++ {
		c.Schedule = protocol.OneInterruption + protocol.Schedule(n)
		o := e.run(c)
		if found.add(o); o.Interruptions() == 0 {
			break
		}
		cost += o.Cost
	}
}

// findings gathers in the first outcome of a case the others that differ from it.
type findings struct {
	first  *protocol.Outcome
	places map[[sha256.Size]byte]int // in first.Others, by gist
	room   int
	over   bool // a run was cut short, or there is no room for another
}

func newFindings(first *protocol.Outcome) *findings {
	gist, _ := gistOf(*first)
	return &findings{first: first, places: map[[sha256.Size]byte]int{gist: -1}, room: roomForOthers, over: isCutShort(first.Ending)}
}

// add keeps an outcome that is new, or that takes fewer interruptions than the like of it.
func (f *findings) add(o *protocol.Outcome) {
	gist, size := gistOf(*o)
	switch i, seen := f.places[gist]; {
	case !seen:
		f.places[gist], f.first.Others, f.room = len(f.first.Others), append(f.first.Others, *o), f.room-size
	case i >= 0 && o.Interruptions() < f.first.Others[i].Interruptions():
		f.first.Others[i] = *o
	}
	f.over = isCutShort(o.Ending) || f.room < 0
}

// owed returns how many further efforts a search may make after a schedule: the fixed patterns find the most.
func owed(done protocol.Schedule) int { return 2 * max(int(protocol.FirstRandom-1-done), 0) }

// isCutShort reports an ending that no case expects.
func isCutShort(ending protocol.Ending) bool {
	return !ending.RanToItsEnd() && ending != protocol.Panicked
}

// gistOf returns a digest of all in an outcome that may bear on a verdict, and the size of that.
func gistOf(o protocol.Outcome) (digest [sha256.Size]byte, size int) {
	if c := o.Concurrency; c != nil {
		o.Concurrency = &protocol.Concurrency{Race: c.Race, Late: c.Late, Waiting: make([]protocol.Wait, min(len(c.Waiting), 1))}
	}
	size, o.Stderr, o.Steps, o.Cost = len(o.Stderr), nil, 0, 0
	text := protocol.Encode(nil, &o)
	return sha256.Sum256(text), size + len(text)
}
