package sync

import (
	"internal/scheduler"
	"unsafe"
)

type Once struct{ begun, over bool }

func (o *Once) Do(f func()) {
	if scheduler.Point(scheduler.OnceWaiting); !o.begun {
		o.first(f)
	} else if !o.over {
		scheduler.Wait(unsafe.Pointer(o), scheduler.OnceWaiting)
	}
	scheduler.Acquire(unsafe.Pointer(o))
}

func (o *Once) first(f func()) {
	o.begun = true
	defer o.finish()
	f()
}

func (o *Once) finish() {
	o.over = true
	scheduler.Release(unsafe.Pointer(o))
	scheduler.Wake(unsafe.Pointer(o), scheduler.Everybody)
}

func OnceFunc(f func()) func() {
	var (
		once     Once
		returned bool
		thrown   any
	)
	attempt := func() {
		defer func() {
			if !returned {
				thrown = recover()
			}
		}()
		f()
		returned = true
	}
	return func() {
		if once.Do(attempt); !returned {
			panic(thrown)
		}
	}
}

func OnceValue[T any](f func() T) func() T {
	var v T
	compute := OnceFunc(func() { v = f() })
	return func() T { compute(); return v }
}

func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var a T1
	var b T2
	compute := OnceFunc(func() { a, b = f() })
	return func() (T1, T2) { compute(); return a, b }
}
