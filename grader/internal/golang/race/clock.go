// Package race finds data races, by the happens-before order of Go's memory model.
//
// Each goroutine is a Thread, with a time of its own that moves on whenever it releases: when it
// unlocks a mutex, sends on a channel, or starts another goroutine. A release gives a Clock, which
// holds the last time of every thread that is known to come before it. The thread at the other
// end acquires that clock. So an access happens before whatever a thread does now exactly if
// that thread knows of the time at which the access was made.
//
// A Memory remembers the last few accesses to each word, and compares each new one with them.
// It may forget, and so miss a race. It never reports two accesses that are in order.
package race

// A clock has an entry for every goroutine, and there may be thousands. So it is a tree whose
// nodes never change, and which shares with the clocks that it comes from all that is the same.
const (
	bitsPerLevel = 3
	width        = 1 << bitsPerLevel
)

// A Clock holds a time for each thread. The zero Clock knows of none.
type Clock struct {
	root   *node
	height int // of root above the leaves
}

// A node has times if it is a leaf, and else children. A nil node holds only zeros.
type node struct {
	times    [width]uint32
	children [width]*node
}

func digit(thread, height int) int { return thread >> (height * bitsPerLevel) % width }

func (c Clock) covers(thread int) bool { return thread>>((c.height+1)*bitsPerLevel) == 0 }

func (c Clock) timeOf(thread int) uint32 {
	if !c.covers(thread) {
		return 0
	}
	n := c.root
	for height := c.height; height > 0 && n != nil; height-- {
		n = n.children[digit(thread, height)]
	}
	if n == nil {
		return 0
	}
	return n.times[digit(thread, 0)]
}

// raised returns the same clock in a tree that is one level higher.
func (c Clock) raised() Clock {
	if c.root != nil {
		c.root = &node{children: [width]*node{c.root}}
	}
	return Clock{c.root, c.height + 1}
}

func (c Clock) with(thread int, time uint32) Clock {
	for !c.covers(thread) {
		c = c.raised()
	}
	return Clock{c.root.with(thread, time, c.height), c.height}
}

func (n *node) with(thread int, time uint32, height int) *node {
	changed := new(node)
	if n != nil {
		*changed = *n
	}
	if i := digit(thread, height); height == 0 {
		changed.times[i] = time
	} else {
		changed.children[i] = changed.children[i].with(thread, time, height-1)
	}
	return changed
}

// Join returns the clock that knows all that either does.
func (c Clock) Join(other Clock) Clock {
	for c.height < other.height {
		c = c.raised()
	}
	for other.height < c.height {
		other = other.raised()
	}
	return Clock{join(c.root, other.root, c.height), c.height}
}

// join returns one of the two nodes where it can, since nodes that are shared need no comparing.
func join(a, b *node, height int) *node {
	switch {
	case a == b || b == nil:
		return a
	case a == nil:
		return b
	}
	var both node
	for i := range width {
		if height == 0 {
			both.times[i] = max(a.times[i], b.times[i])
		} else {
			both.children[i] = join(a.children[i], b.children[i], height-1)
		}
	}
	switch both {
	case *b:
		return b
	case *a:
		return a
	}
	return new(both)
}

// A Thread is a goroutine's place in the order.
type Thread struct {
	number int
	time   uint32
	known  Clock
}

// NewThread returns a thread that comes after a release. Its number must be a new one, and should be small.
func NewThread(number int, after Clock) Thread { return Thread{number, 1, after} }

// Number returns the thread's number.
func (t *Thread) Number() int { return t.number }

// Release returns the clock of all that comes before this point of the thread.
func (t *Thread) Release() Clock {
	t.known = t.known.with(t.number, t.time)
	t.time++
	return t.known
}

// Acquire puts the rest of the thread after a release.
func (t *Thread) Acquire(c Clock) { t.known = t.known.Join(c) }

func (t *Thread) follows(thread int, time uint32) bool {
	return thread == t.number || time <= t.known.timeOf(thread)
}
