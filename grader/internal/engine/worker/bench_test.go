package worker

import (
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
)

func BenchmarkStartWorker(b *testing.B) {
	for b.Loop() {
		c := New()
		if _, err := c.Protections(b.Context()); err != nil {
			b.Fatal(err)
		}
		c.Close()
	}
}

// BenchmarkCase measures a case that does nothing, there and back.
func BenchmarkCase(b *testing.B) {
	c := New()
	defer c.Close()
	probe(b, c, "package main\n\nfunc Probe() int { return 0 }\n")
	for b.Loop() {
		runCase(b, c, protocol.Case{Steps: protocol.DefaultSteps})
	}
}
