package host

import (
	"go/token"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/race"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// This file holds the natives of package internal/scheduler that are not the machine's own methods.

// lock waits its turn. A mutex goes straight to the first that waits for it, so none starves.
func lock(m *machine.Machine, mutex *int32) {
	m.PollIfIdle()
	if m.Point(protocol.Locking, token.NoPos); *mutex != 0 {
		m.Wait(unsafe.Pointer(mutex), protocol.Locking)
	}
	*mutex = 1
	m.Acquire(unsafe.Pointer(mutex))
}

func tryLock(m *machine.Machine, mutex *int32) bool {
	if m.Point(protocol.Locking, token.NoPos); *mutex != 0 {
		m.Poll(token.NoPos)
		return false
	}
	*mutex = 1
	m.Acquire(unsafe.Pointer(mutex))
	return true
}

func unlock(m *machine.Machine, mutex *int32) {
	if *mutex == 0 {
		m.Fatal("sync: unlock of unlocked mutex", token.NoPos)
	}
	m.Release(unsafe.Pointer(mutex))
	*mutex = int32(m.Wake(unsafe.Pointer(mutex), 1))
}

// The first byte stands for an atomic variable, since every plain access to it covers that.
var (
	atomicRead  = &machine.Use{Kind: race.Atomic}
	atomicWrite = &machine.Use{Kind: race.Atomic | race.Write}
)

func atomicLoad(m *machine.Machine, variable unsafe.Pointer) {
	m.Poll(token.NoPos)
	m.Point(protocol.Atomic, token.NoPos)
	m.Acquire(variable)
	m.Touch(variable, 1, atomicRead)
}

func atomicStore(m *machine.Machine, variable unsafe.Pointer) {
	m.Point(protocol.Atomic, token.NoPos)
	publish(m, variable)
}

func atomicUpdate(m *machine.Machine, variable unsafe.Pointer) {
	m.Point(protocol.Atomic, token.NoPos)
	m.Acquire(variable)
	publish(m, variable)
}

func publish(m *machine.Machine, variable unsafe.Pointer) {
	m.Touch(variable, 1, atomicWrite)
	m.Release(variable)
}
