package interpreter

import (
	"crypto/sha256"
	"encoding/json"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// roomForOthers bounds the bytes of Outcome.Others, so that the outcome fits in a frame.
const roomForOthers = protocol.MaxFrame / 4

// search runs a case under the further schedules that it asks for, and completes the outcome of its first run.
func (e *Engine) search(c protocol.Case, first *protocol.Outcome) {
	if first.Concurrency == nil || c.Search.More == 0 {
		return
	}
	gist, _ := gistOf(*first)
	places := map[[sha256.Size]byte]int{gist: -1} // in Others
	last, cost, room := first, first.Cost, roomForOthers
	for range c.Search.More {
		if isCutShort(last.Ending) || room < 0 || c.Search.Effort > 0 && cost > c.Search.Effort*(1+owed(c.Schedule)) {
			return
		}
		c.Schedule++
		last = e.run(c)
		cost += last.Cost
		gist, size := gistOf(*last)
		switch i, seen := places[gist]; {
		case !seen:
			places[gist], first.Others, room = len(first.Others), append(first.Others, *last), room-size
		case i >= 0 && last.Interruptions() < first.Others[i].Interruptions():
			first.Others[i] = *last
		}
	}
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
	text, _ := json.Marshal(o) // it is what a frame holds
	return sha256.Sum256(text), size + len(text)
}
