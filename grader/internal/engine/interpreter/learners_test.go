//go:build unix

package interpreter

import (
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/bareme/bareme/grader/internal/engine/interpreter/testdata/learners"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A learnersProgram is a file of testdata/learners, which is both compiled into this test and interpreted.
type learnersProgram struct {
	name     string
	compiled func() int
}

var learnersPrograms = []learnersProgram{
	{"Collatz", learners.Collatz}, {"Distance", learners.Distance}, {"Fibonacci", learners.Fibonacci},
	{"Maze", learners.Maze}, {"MergeSort", learners.MergeSort}, {"Palindromes", learners.Palindromes},
	{"Queens", learners.Queens}, {"Ranking", learners.Ranking}, {"Shapes", learners.Shapes},
	{"Sieve", learners.Sieve}, {"Tree", learners.Tree}, {"Words", learners.Words},
}

// load returns the function that interprets the program, under a budget as in grading, and checks its result.
func (l learnersProgram) load(tb testing.TB) (interpret func()) {
	tb.Helper()
	file := strings.ToLower(l.name) + ".go"
	p := newProgram(new(source.Preparer), protocol.Build{
		Files:  []protocol.File{{Name: file, Text: string(must(os.ReadFile("testdata/learners/" + file)))}},
		Graded: []string{l.name}, Targets: []protocol.Target{{Func: l.name}},
	}, new(atomic.Bool))
	p.warm(false)
	want := int64(l.compiled())
	return func() {
		outcome := p.run(0, false, func() machine.Job { return machine.Job{Steps: protocol.DefaultSteps} })
		if outcome.Ending != protocol.Returned || outcome.Results[0].Int != want || p.checked {
			tb.Fatalf("%s: got %+v, want %d at the first attempt", l.name, outcome, want)
		}
	}
}

func TestLearnersPrograms(t *testing.T) {
	for _, l := range learnersPrograms {
		l.load(t)()
	}
}

// BenchmarkAgainstCompiled reports how many times more processor time each program takes
// when it is interpreted. The two sides take turns, so that a busy machine slows both.
func BenchmarkAgainstCompiled(b *testing.B) {
	const compiledRuns = 20                           // for each interpreted one, so that both sides take about as long
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // as in a worker
	var ratios []float64
	for _, l := range learnersPrograms {
		b.Run(l.name, func(b *testing.B) {
			interpret := l.load(b)
			var interpreted, compiled time.Duration
			for b.Loop() {
				interpreted += processorTime(1, interpret)
				compiled += processorTime(compiledRuns, func() { l.compiled() })
			}
			ratios = append(ratios, float64(interpreted)/float64(compiled))
			b.ReportMetric(float64(interpreted)/float64(b.N), "ns/op")
			b.ReportMetric(ratios[len(ratios)-1], "times")
		})
	}
	b.Run("All", func(b *testing.B) {
		if len(ratios) < len(learnersPrograms) {
			b.Skip("some programs were left out")
		}
		slices.Sort(ratios)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric((ratios[(len(ratios)-1)/2]+ratios[len(ratios)/2])/2, "median-times")
		b.ReportMetric(slices.Max(ratios), "worst-times")
	})
}

// processorTime returns what one run costs this process, its collector included.
func processorTime(runs int, run func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			panic(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := used()
	for range runs {
		run()
	}
	return (used() - start) / time.Duration(runs)
}
