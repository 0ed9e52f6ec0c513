// Package atomic tells the scheduler of each operation, and then makes it as plain code, which nothing interrupts.
package atomic

import (
	"internal/scheduler"
	"unsafe"
)

type integer interface {
	int32 | int64 | uint32 | uint64 | uintptr
}

func load[T any](p *T) T {
	scheduler.Load(unsafe.Pointer(p))
	return *p
}

func store[T any](p *T, v T) {
	scheduler.Store(unsafe.Pointer(p))
	*p = v
}

func swap[T any](p *T, v T) (old T) {
	scheduler.Update(unsafe.Pointer(p))
	old, *p = *p, v
	return old
}

func compareAndSwap[T comparable](p *T, old, v T) bool {
	if scheduler.Load(unsafe.Pointer(p)); *p != old {
		return false
	}
	scheduler.Publish(unsafe.Pointer(p))
	*p = v
	return true
}

func add[T integer](p *T, delta T) T {
	scheduler.Update(unsafe.Pointer(p))
	*p += delta
	return *p
}

func and[T integer](p *T, mask T) (old T) {
	scheduler.Update(unsafe.Pointer(p))
	old, *p = *p, *p&mask
	return old
}

func or[T integer](p *T, mask T) (old T) {
	scheduler.Update(unsafe.Pointer(p))
	old, *p = *p, *p|mask
	return old
}

type Bool struct {
	_ struct{}
	v uint32
}

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

func (x *Bool) Load() bool                        { return load(&x.v) == 1 }
func (x *Bool) Store(val bool)                    { store(&x.v, bit(val)) }
func (x *Bool) Swap(new bool) bool                { return swap(&x.v, bit(new)) == 1 }
func (x *Bool) CompareAndSwap(old, new bool) bool { return compareAndSwap(&x.v, bit(old), bit(new)) }

type Pointer[T any] struct{ v *T }

func (x *Pointer[T]) Load() *T                        { return load(&x.v) }
func (x *Pointer[T]) Store(val *T)                    { store(&x.v, val) }
func (x *Pointer[T]) Swap(new *T) *T                  { return swap(&x.v, new) }
func (x *Pointer[T]) CompareAndSwap(old, new *T) bool { return compareAndSwap(&x.v, old, new) }

type Value struct{ v any }

func (x *Value) Load() any { return load(&x.v) }

func (x *Value) Store(val any) {
	scheduler.Store(unsafe.Pointer(x))
	x.check("store", val)
	x.v = val
}

func (x *Value) Swap(new any) (old any) {
	scheduler.Update(unsafe.Pointer(x))
	x.check("swap", new)
	old, x.v = x.v, new
	return old
}

func (x *Value) CompareAndSwap(old, new any) bool {
	if old != nil && new != nil && !sameType(old, new) {
		panic("sync/atomic: compare and swap of inconsistently typed values")
	}
	x.check("compare and swap", new)
	return compareAndSwap(&x.v, old, new)
}

func (x *Value) check(operation string, val any) {
	if val == nil {
		panic("sync/atomic: " + operation + " of nil value into Value")
	}
	if x.v != nil && !sameType(x.v, val) {
		panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
	}
}

func sameType(a, b any) bool
