// Package scheduler is what packages sync, time and context are built on. Their own code is
// never interrupted and never seen by the race detector, except where it calls this one.
package scheduler

import "unsafe"

// An Operation is a protocol.Operation.
type Operation uint8

const (
	Locking Operation = iota + 1
	ReadLocking
	GroupWaiting
	GroupCounting
	CondWaiting
	OnceWaiting
	Atomic
)

// Everybody is a number of goroutines to wake.
const Everybody = 1 << 30

// These are the methods of machine.Machine that have the same names.

func Point(before Operation)
func Poll()
func PollIfIdle()
func Wait(variable unsafe.Pointer, on Operation)
func Wake(variable unsafe.Pointer, n int) int
func Acquire(variable unsafe.Pointer)
func Release(variable unsafe.Pointer)
func AtGoexit(f func())
func Fatal(text string)

// A mutex is an int32, which is 1 while it is locked.

func Lock(mutex *int32)
func TryLock(mutex *int32) bool
func Unlock(mutex *int32)

// One of these comes just before each atomic operation. Publish may follow a Load, if that leads to a store.

func Load(variable unsafe.Pointer)
func Store(variable unsafe.Pointer)
func Update(variable unsafe.Pointer)
func Publish(variable unsafe.Pointer)

// A Timer is a machine.Timer.
type Timer struct{}

func FuncTimer(f func(), own bool) *Timer
func ResetTimer(t *Timer, nanoseconds, period int64) bool
func StopTimer(t *Timer) bool
