package toolchain

import (
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// These are the deaths that a program cannot bring about at will.
func TestExplainDeath(t *testing.T) {
	const frames = " [running]:\nruntime.mallocgc(0x4000, 0x0, 0x0)\n\truntime/a.go:9 +0x1\nmain.f()\n\tprogram/a.go:3 +0x1\n"
	for _, c := range []struct {
		lastWords string
		want      protocol.Ending
	}{
		{"fatal error: sync: unlock of unlocked mutex\n\ngoroutine 7" + frames, protocol.Panicked},
		{"runtime: out of memory: cannot allocate 999999999-byte block\nfatal error: out of memory\n\ngoroutine 7" + frames, protocol.OutOfMemory},
		{"fatal error: runtime: out of memory\n\ngoroutine 7" + frames, protocol.Fault}, // the machine is short
		{"panic: in the harness\n\ngoroutine 1" + frames, protocol.Fault},
		{"SIGSYS: bad system call\n\ngoroutine 7" + frames, protocol.Fault},
		{"", protocol.Fault},
	} {
		got, certain := explainDeath(c.lastWords, false)
		if got.Ending != c.want || certain != (c.want != protocol.Fault) {
			t.Errorf("%q: ending %d, certain %t; want %d", c.lastWords, got.Ending, certain, c.want)
		}
		if at := locate(got.Trace, []protocol.File{{Name: "a.go"}}); certain && at.Line != 3 {
			t.Errorf("%q: at %v, want line 3", c.lastWords, at)
		}
	}
}

func TestASmallRefusalWhereMemoryIsPlenty(t *testing.T) {
	for goroutine, want := range map[string]protocol.Ending{"7": protocol.OutOfMemory, "1": protocol.Fault} {
		lastWords := "fatal error: out of memory allocating heap arena metadata\n\ngoroutine " + goroutine + " [running]:\n"
		if got, _ := explainDeath(lastWords, true); got.Ending != want {
			t.Errorf("goroutine %s: ending %d, want %d", goroutine, got.Ending, want)
		}
	}
}
