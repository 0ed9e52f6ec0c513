package interpreter

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/lower"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// The benchmarks take one program through each stage: a search that
// lists every chain on a board of six cards, as students write it.

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func searchBuild() protocol.Build {
	return protocol.Build{
		Files:   []protocol.File{{Name: "search.go", Text: string(must(os.ReadFile("testdata/search.go")))}},
		Graded:  []string{"Probe"},
		Targets: []protocol.Target{{Func: "Probe"}},
	}
}

func searchProgram() *program {
	p := newProgram(new(source.Preparer), searchBuild(), new(atomic.Bool))
	p.warm(false)
	return p
}

func BenchmarkPrepare(b *testing.B) {
	build := searchBuild()
	for b.Loop() {
		source.Prepare(build)
	}
}

func BenchmarkCheckAndSSA(b *testing.B) {
	prepared := source.Prepare(searchBuild())
	for b.Loop() {
		typed := must(prepared.Check())
		lower.Build(typed.Fset, typed.Library, typed.Own)
	}
}

func BenchmarkLower(b *testing.B) {
	p := searchProgram()
	for b.Loop() {
		must(lower.Lower(p.main, p.options(false)))
	}
}

func BenchmarkLoad(b *testing.B) {
	p := searchProgram()
	for b.Loop() {
		if err := load(p.lowered, io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSteps(b *testing.B) {
	p, steps := searchProgram(), 0
	for b.Loop() {
		outcome := p.run(0, false, func() machine.Job { return machine.Job{Steps: protocol.DefaultSteps} })
		if outcome.Ending != protocol.Returned {
			b.Fatalf("%+v", outcome)
		}
		steps += outcome.Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}

// benchmarkTurns measures one turn of a loop that makes n of them, in a program with goroutines.
func benchmarkTurns(b *testing.B, body string) {
	b.Helper()
	const turns = 10_000
	text := fmt.Sprintf("package main; const n = %d; func f() { %s }", turns, body)
	p := newProgram(new(source.Preparer), protocol.Build{
		Files: []protocol.File{{Name: "work.go", Text: text}}, Graded: []string{"f"}, Targets: []protocol.Target{{Func: "f"}},
	}, new(atomic.Bool))
	p.warm(false)
	for b.Loop() {
		if outcome := p.run(0, false, func() machine.Job { return machine.Job{Steps: protocol.DefaultSteps} }); outcome.Ending != protocol.Returned {
			b.Fatalf("%+v", outcome)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*turns), "ns/turn")
}

func BenchmarkSwitch(b *testing.B) {
	benchmarkTurns(b, "c := make(chan int); go func() { for i := range n { c <- i } }(); for range n { <-c }")
}

func BenchmarkStart(b *testing.B) {
	benchmarkTurns(b, "c := make(chan int); for i := range n { go func() { c <- i }(); <-c }")
}

func BenchmarkWatchedLoop(b *testing.B) {
	benchmarkTurns(b, "go func() {}(); s := make([]int, 100); for i := range n { s[i%100] += i }")
}
