package race

import (
	"slices"
	"unsafe"
)

const (
	wordSize = 8
	// maxAccesses is how many are remembered for the same bytes of a word. Only reads by many goroutines pile up.
	maxAccesses = 12
	// Of a long range of memory, only edgeSize bytes at each end are looked at. That is where two ranges overlap by mistake.
	edgeSize = 256
)

// A Kind says what an access does. The zero Kind is a plain read.
type Kind uint8

// The parts of a Kind.
const (
	Write Kind = 1 << iota
	Atomic
)

// An Access is a read or a write. Its Label is the caller's own.
type Access[Label any] struct {
	Label  Label
	Thread int
	Kind   Kind

	bytes uint8 // a bit for each byte of the word
	time  uint32
}

func (a *Access[Label]) conflicts(b *Access[Label]) bool {
	return a.bytes&b.bytes != 0 && (a.Kind|b.Kind)&Write != 0 && a.Kind&b.Kind&Atomic == 0
}

// hides reports whether whatever conflicts with an earlier access conflicts with this one too.
func (a *Access[Label]) hides(earlier *Access[Label]) bool {
	return earlier.bytes&^a.bytes == 0 && earlier.Kind&^a.Kind&Write == 0 && a.Kind&^earlier.Kind&Atomic == 0
}

// A Memory holds past accesses, and the clocks of what goroutines synchronise on. It keeps
// those variables from the collector, so that no address is used for two of them. The zero Memory is empty.
type Memory[Label any] struct {
	words  map[unsafe.Pointer]*[]Access[Label]
	clocks map[unsafe.Pointer]Clock
}

// Size returns how many words and clocks are remembered.
func (m *Memory[Label]) Size() int { return len(m.words) + len(m.clocks) }

// Forget empties the memory. No later access can then be said to race with an
// earlier one, so the earlier releases have nothing left to put in order.
func (m *Memory[Label]) Forget() { *m = Memory[Label]{} }

// Release puts what a thread has done so far before the later calls of Acquire on a variable.
func (m *Memory[Label]) Release(t *Thread, variable unsafe.Pointer) {
	if m.clocks == nil {
		m.clocks = map[unsafe.Pointer]Clock{}
	}
	m.clocks[variable] = m.clocks[variable].Join(t.Release())
}

// Acquire is the other half of Release.
func (m *Memory[Label]) Acquire(t *Thread, variable unsafe.Pointer) { t.Acquire(m.clocks[variable]) }

// Touch notes an access to some bytes, and returns an earlier one that it races with, or nil.
func (m *Memory[Label]) Touch(t *Thread, start unsafe.Pointer, size int, kind Kind, label Label) *Access[Label] {
	if size > 2*edgeSize {
		if earlier := m.Touch(t, start, edgeSize, kind, label); earlier != nil {
			return earlier
		}
		start, size = unsafe.Add(start, size-edgeSize), edgeSize
	}
	if m.words == nil {
		m.words = map[unsafe.Pointer]*[]Access[Label]{}
	}
	access := Access[Label]{Label: label, Thread: t.number, Kind: kind, time: t.time}
	for done := 0; done < size; {
		offset := int((uintptr(start) + uintptr(done)) % wordSize)
		n := min(wordSize-offset, size-done)
		access.bytes = uint8(1<<n-1) << offset
		if earlier := m.touchWord(t, unsafe.Add(start, done-offset), &access); earlier != nil {
			return earlier
		}
		done += n
	}
	return nil
}

func (m *Memory[Label]) touchWord(t *Thread, word unsafe.Pointer, access *Access[Label]) (racing *Access[Label]) {
	past := m.words[word]
	if past == nil {
		past = new([]Access[Label])
		m.words[word] = past
	}
	kept := (*past)[:0]
	for _, earlier := range *past {
		ordered := t.follows(earlier.Thread, earlier.time)
		if !ordered && access.conflicts(&earlier) {
			racing = new(earlier)
		}
		if !ordered || !access.hides(&earlier) {
			kept = append(kept, earlier)
		}
	}
	if len(kept) >= maxAccesses {
		kept = makeRoom(kept, access.bytes)
	}
	*past = append(kept, *access)
	return racing
}

// makeRoom drops an old access to some bytes if there are too many, a read if it can. Those to other
// bytes do not count, since it is the allocator that decides which small variables share a word.
func makeRoom[Label any](past []Access[Label], bytes uint8) []Access[Label] {
	count, dropped := 0, 0
	for i, a := range past {
		if a.bytes != bytes {
			continue
		}
		if count++; count == 1 || past[dropped].Kind&Write > a.Kind&Write {
			dropped = i
		}
	}
	if count < maxAccesses {
		return past
	}
	return slices.Delete(past, dropped, dropped+1)
}
