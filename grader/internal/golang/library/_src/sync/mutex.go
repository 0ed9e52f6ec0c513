// Package sync waits through the machine's scheduler. As in Go, the state is in the
// values themselves, so a copy of a lock is another lock.
package sync

import (
	"internal/scheduler"
	"unsafe"
)

type Locker interface {
	Lock()
	Unlock()
}

// The structs have as many parts as Go's, so that fmt prints an unused one alike.

type counter struct {
	_ struct{}
	n int32
}

type Mutex struct {
	_  struct{}
	mu struct{ state, sema int32 }
}

func (m *Mutex) Lock()         { scheduler.Lock(&m.mu.state) }
func (m *Mutex) TryLock() bool { return scheduler.TryLock(&m.mu.state) }
func (m *Mutex) Unlock()       { scheduler.Unlock(&m.mu.state) }

// An RWMutex keeps new readers out as soon as a writer waits for the others to leave.
type RWMutex struct {
	writers Mutex
	claimed uint32 // 1 while a writer holds it or waits for it; that writer waits here
	reading uint32 // readers wait here, and acquire here what writers have released
	readers counter
	_       counter
}

func (rw *RWMutex) RLock() {
	scheduler.PollIfIdle()
	if scheduler.Point(scheduler.ReadLocking); rw.claimed == 0 {
		rw.readers.n++
	} else {
		scheduler.Wait(unsafe.Pointer(&rw.reading), scheduler.ReadLocking)
	}
	scheduler.Acquire(unsafe.Pointer(&rw.reading))
}

func (rw *RWMutex) TryRLock() bool {
	if scheduler.Point(scheduler.ReadLocking); rw.claimed != 0 {
		scheduler.Poll()
		return false
	}
	rw.readers.n++
	scheduler.Acquire(unsafe.Pointer(&rw.reading))
	return true
}

func (rw *RWMutex) RUnlock() {
	if rw.readers.n == 0 {
		scheduler.Fatal("sync: RUnlock of unlocked RWMutex")
	}
	scheduler.Release(unsafe.Pointer(&rw.readers))
	if rw.readers.n--; rw.readers.n == 0 && rw.claimed != 0 {
		scheduler.Wake(unsafe.Pointer(&rw.claimed), 1)
	}
}

func (rw *RWMutex) Lock() {
	rw.writers.Lock()
	if rw.claimed = 1; rw.readers.n > 0 {
		scheduler.Wait(unsafe.Pointer(&rw.claimed), scheduler.Locking)
	}
	scheduler.Acquire(unsafe.Pointer(&rw.readers))
}

func (rw *RWMutex) TryLock() bool {
	if !rw.writers.TryLock() {
		return false
	}
	if rw.readers.n > 0 {
		rw.writers.Unlock()
		scheduler.Poll()
		return false
	}
	rw.claimed = 1
	scheduler.Acquire(unsafe.Pointer(&rw.readers))
	return true
}

func (rw *RWMutex) Unlock() {
	if rw.claimed == 0 {
		scheduler.Fatal("sync: Unlock of unlocked RWMutex")
	}
	scheduler.Release(unsafe.Pointer(&rw.reading))
	rw.claimed = 0
	rw.readers.n += int32(scheduler.Wake(unsafe.Pointer(&rw.reading), scheduler.Everybody))
	rw.writers.Unlock()
}

func (rw *RWMutex) RLocker() Locker { return readLocker{rw} }

type readLocker struct{ rw *RWMutex }

func (r readLocker) Lock()   { r.rw.RLock() }
func (r readLocker) Unlock() { r.rw.RUnlock() }
