package world

// This file runs Go tests as go test -parallel 1 does. Package testing is a thin front
// for it, so the program can neither read nor change what is known of a test.

import (
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// testSize is the work that is charged for starting a test, besides its name.
const testSize = 1 << 10

// maxWaiting is how many subtests of one test may wait in Parallel, since each holds a stack. The next ones go on at once.
const maxWaiting = 1000

// A Test is a test or a subtest. Its fields are under the world's lock, which is
// never held while the program runs.
type Test struct {
	w      *World
	parent *Test
	entry

	thread   Thread // that of its function, until that is over
	returned bool   // its function has
	stopped  bool   // FailNow or SkipNow has been called
	cleaning bool   // its cleanups have begun
	parallel bool
	serial   bool    // it has changed the environment or the current folder, so it cannot be parallel
	waiting  []*Test // its parallel subtests, which go on when its function is over
	cleanups []func()
	cancel   func() // of its context

	tempDir  string // holds those that TempDir has made
	tempDirs int
}

func (t *Test) locked(f func()) {
	t.w.mu.Lock()
	defer t.w.mu.Unlock()
	f()
}

// RunTest runs the case's test. If it is run again, a failure of either run counts.
func (w *World) RunTest(name string, body func(*Test)) (passed bool) {
	t := &Test{w: w}
	t.locked(func() { w.tests.beginTop(t, name) })
	return t.start(body)
}

// LooseTest returns a test that nothing runs or reports: that of a zero testing.T.
func (w *World) LooseTest() *Test { return &Test{w: w} }

// Run runs a subtest until it ends or calls Parallel, unless the case leaves it out.
func (t *Test) Run(name string, body func(*Test)) (passed bool) {
	t.w.host.Charge(testSize + len(name))
	sub, wanted := &Test{w: t.w, parent: t}, false
	t.locked(func() {
		if t.cleaning {
			panic("testing: t.Run called during t.Cleanup")
		}
		wanted = t.w.tests.begin(sub, name)
	})
	if !wanted {
		return true
	}
	passed, strayed := sub.start(body), false
	if t.locked(func() { strayed = sub.Finished && sub.strayed() }); strayed {
		t.w.host.Goexit()
	}
	return passed
}

func (t *Test) start(body func(*Test)) (passed bool) {
	t.thread = t.w.host.NewThread(func() {
		body(t)
		t.locked(func() { t.returned = true })
	})
	t.proceed()
	return !t.Failed()
}

// proceed runs the test's function until it waits, or else the test to its end.
func (t *Test) proceed() {
	if !t.thread.Resume() {
		return
	}
	var waiting []*Test
	var strayed bool
	if t.locked(func() { t.thread, waiting, strayed = nil, t.waiting, t.strayed() }); strayed {
		t.blameGoexit()
	}
	for _, sub := range waiting {
		t.locked(func() { sub.paused = false })
		sub.proceed()
	}
	for cleanup := t.nextCleanup(); cleanup != nil; cleanup = t.nextCleanup() {
		t.w.host.NewThread(cleanup).Resume()
	}
	t.locked(func() { t.w.tests.finish(t) })
}

// strayed reports whether the test's function was ended by a Goexit that the test did not ask for.
func (t *Test) strayed() bool { return !t.returned && !t.stopped }

func (t *Test) blameGoexit() {
	const complaint = "test executed panic(nil) or runtime.Goexit"
	if !t.within(func(outer *Test) bool { return outer.stopped }) {
		t.w.end(protocol.Outcome{Ending: protocol.Panicked, Panic: complaint})
	}
	(&Remark{test: t}).Error(complaint + ": subtest may have called FailNow on a parent test")
}

// within reports whether something holds of the test, or of one around it.
func (t *Test) within(holds func(*Test) bool) (found bool) {
	t.locked(func() {
		for outer := t; outer != nil && !found; outer = outer.parent {
			found = holds(outer)
		}
	})
	return found
}

// Cleanup has f called when the test and its subtests are over, before those that were given earlier.
func (t *Test) Cleanup(f func()) { t.locked(func() { t.cleanups = append(t.cleanups, f) }) }

// CancelWith has f called just before the first of the test's cleanups.
func (t *Test) CancelWith(f func()) {
	var late bool
	if t.locked(func() { t.cancel, late = f, t.cleaning || t.Finished }); late {
		f()
	}
}

func (t *Test) nextCleanup() (f func()) {
	t.locked(func() {
		if t.cancel != nil {
			f, t.cancel = t.cancel, nil
		} else if last := len(t.cleanups) - 1; last >= 0 {
			f, t.cleanups, t.cleaning = t.cleanups[last], t.cleanups[:last], true
		}
	})
	return f
}

// Parallel has a subtest wait until its parent's function is over.
func (t *Test) Parallel() {
	var thread Thread
	t.locked(func() {
		switch {
		case t.parallel:
			panic("testing: t.Parallel called multiple times")
		case t.serial:
			panic(serialAndParallel)
		case t.parent != nil && t.thread != nil && len(t.parent.waiting) < maxWaiting:
			t.parent.waiting, t.paused, thread = append(t.parent.waiting, t), true, t.thread
		}
		t.parallel = true
	})
	if thread != nil {
		thread.Suspend()
	}
}

// Name returns the test's name in full.
func (t *Test) Name() string { return t.TestRecord.Name }

// Failed reports whether the test, or a subtest, has failed.
func (t *Test) Failed() (failed bool) {
	t.locked(func() { failed = t.TestRecord.Failed })
	return failed
}

// Skipped reports whether the test was skipped.
func (t *Test) Skipped() (skipped bool) {
	t.locked(func() { skipped = t.TestRecord.Skipped })
	return skipped
}

// Fail fails the test, and those around it.
func (t *Test) Fail() {
	t.locked(func() {
		for outer := t; outer != nil; outer = outer.parent {
			outer.TestRecord.Failed = true
		}
		if t.Finished {
			panic("Fail in goroutine after " + t.Name() + " has completed")
		}
	})
}

// FailNow fails the test, and ends its function.
func (t *Test) FailNow() {
	t.Fail()
	t.stop()
}

// SkipNow skips the test, and ends its function.
func (t *Test) SkipNow() {
	t.locked(func() { t.TestRecord.Skipped = true })
	t.stop()
}

func (t *Test) stop() {
	t.locked(func() { t.stopped = true })
	t.w.host.Goexit()
}

// A Remark is a message that is about to be made. Its place is taken
// first, since formatting the text may run other lines of the program.
type Remark struct {
	test *Test
	at   protocol.Position
}

// Remark begins a message.
func (t *Test) Remark() *Remark { return &Remark{t, t.w.host.CallSite()} }

func (r *Remark) note(text string, failure, decisive bool) {
	message := protocol.TestMessage{At: r.at, Text: strings.TrimSuffix(text, "\n"), Failure: failure}
	r.test.locked(func() { r.test.add(message, decisive) })
}

// Log records the text.
func (r *Remark) Log(text string) { r.note(text, false, false) }

// Error records the text, and calls Fail.
func (r *Remark) Error(text string) {
	r.note(text, true, true)
	r.test.Fail()
}

// Fatal records the text, and calls FailNow.
func (r *Remark) Fatal(text string) {
	r.note(text, true, true)
	r.test.FailNow()
}

// Skip records the text, and calls SkipNow.
func (r *Remark) Skip(text string) {
	r.note(text, false, true)
	r.test.SkipNow()
}
