package race

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

// A model is a thread as textbooks have it: a plain vector clock, in which its own time is one entry.
type model struct {
	Thread
	vector map[int]uint32
}

func (m *model) release() map[int]uint32 {
	defer func() { m.vector[m.number]++ }()
	return maps.Clone(m.vector)
}

func joined(into, other map[int]uint32) map[int]uint32 {
	into = maps.Clone(into)
	for thread, time := range other {
		into[thread] = max(into[thread], time)
	}
	return into
}

// An event is an access, which the model never forgets.
type event struct {
	thread     int
	time       uint32
	start, end int
	kind       Kind
}

func (e event) racesWith(now event, known map[int]uint32) bool {
	return e.start < now.end && now.start < e.end && e.time > known[e.thread] &&
		(e.kind&Write != 0 || now.kind&Write != 0) && (e.kind&Atomic == 0 || now.kind&Atomic == 0)
}

// play makes random moves until the first race. It returns whether there was one, and whether the Memory saw it.
func play(t *testing.T, seed uint64, mostThreads int, forgets bool) (raced, seen bool) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	var (
		memory   Memory[int]
		events   []event
		words    = new([3]uint64)
		locks    = new([2]int)
		released = [2]map[int]uint32{{}, {}}
		threads  = []*model{{NewThread(1, Clock{}), map[int]uint32{1: 1}}}
	)
	for range 200 {
		m, lock := threads[r.IntN(len(threads))], r.IntN(len(locks))
		switch move := r.IntN(12); {
		case move < 2 && len(threads) < mostThreads:
			number := threads[len(threads)-1].number + 1 + r.IntN(200) // so that clocks differ in height
			threads = append(threads, &model{NewThread(number, m.Release()), joined(m.release(), map[int]uint32{number: 1})})
		case move < 5:
			memory.Release(&m.Thread, unsafe.Pointer(&locks[lock]))
			released[lock] = joined(released[lock], m.release())
		case move < 8:
			memory.Acquire(&m.Thread, unsafe.Pointer(&locks[lock]))
			m.vector = joined(m.vector, released[lock])
		case move == 8 && forgets:
			memory.Forget()
		default:
			now := event{thread: m.number, time: m.vector[m.number], start: r.IntN(14), kind: []Kind{0, 0, 0, 0, 0, Atomic, Write, Atomic | Write}[r.IntN(8)]}
			now.end = now.start + 1 + r.IntN(1+r.IntN(10))
			earlier := memory.Touch(&m.Thread, unsafe.Add(unsafe.Pointer(words), now.start), now.end-now.start, now.kind, len(events))
			if earlier != nil && !events[earlier.Label].racesWith(now, m.vector) {
				t.Fatalf("seed %d: %+v is said to race with %+v", seed, events[earlier.Label], now)
			}
			if slices.ContainsFunc(events, func(e event) bool { return e.racesWith(now, m.vector) }) {
				return true, earlier != nil
			}
			events = append(events, now)
		}
	}
	return false, false
}

func TestFindsTheFirstRaceAndNoOther(t *testing.T) {
	races := 0
	for seed := range uint64(2000) {
		if raced, seen := play(t, seed, 2+int(seed%4), false); raced != seen {
			t.Fatalf("seed %d: a race was missed", seed)
		} else if raced {
			races++
		}
	}
	if races < 1000 {
		t.Errorf("only %d runs had a race", races)
	}
}

func TestForgettingMakesUpNoRace(t *testing.T) {
	for seed := range uint64(2000) {
		play(t, seed, 40, true)
	}
}

func TestClocksAreVectors(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	clocks, vectors := []Clock{{}}, []map[int]uint32{{}}
	for range 500 {
		a, b := r.IntN(len(clocks)), r.IntN(len(clocks))
		thread := r.IntN(1 << r.IntN(16))
		entry := map[int]uint32{thread: vectors[a][thread] + 1}
		clocks = append(clocks, clocks[a].with(thread, entry[thread]).Join(clocks[b]))
		vectors = append(vectors, joined(joined(vectors[a], entry), vectors[b]))
	}
	for i, c := range clocks { // only now, since no clock may change those that it shares with
		for _, vector := range vectors[len(vectors)-10:] {
			for thread := range joined(vector, vectors[i]) {
				if got, want := c.timeOf(thread), vectors[i][thread]; got != want {
					t.Fatalf("clock %d has %d for thread %d, want %d", i, got, thread, want)
				}
			}
		}
	}
}

func TestManyReadersHideNoWrite(t *testing.T) {
	var memory Memory[string]
	word, main := unsafe.Pointer(new(uint64)), NewThread(1, Clock{})
	stranger := NewThread(2, main.Release())
	memory.Touch(&main, word, 1, Write, "write")
	memory.Touch(&main, unsafe.Add(word, 1), 1, 0, "neighbour")
	for i := range 3 * maxAccesses {
		reader := NewThread(3+i, main.Release())
		memory.Touch(&reader, word, 1, 0, "read")
	}
	for offset, want := range []string{"write", "neighbour"} {
		if got := memory.Touch(&stranger, unsafe.Add(word, offset), 1, Kind(offset)*Write, ""); got == nil || got.Label != want {
			t.Errorf("got %v, want a race with the %s", got, want)
		}
	}
}
