package testing

import "time"

// A B lets the files that hold benchmarks compile. No benchmark is run, so a
// program can only have a zero B, which has no turn to make and no timer.
type B struct {
	common
	N int
}

func (b *B) Elapsed() time.Duration              { return 0 }
func (b *B) Loop() bool                          { return false }
func (b *B) ReportAllocs()                       {}
func (b *B) ReportMetric(n float64, unit string) {}
func (b *B) ResetTimer()                         {}
func (b *B) Run(name string, f func(b *B)) bool  { return true }
func (b *B) RunParallel(body func(*PB))          {}
func (b *B) SetBytes(n int64)                    {}
func (b *B) SetParallelism(p int)                {}
func (b *B) StartTimer()                         {}
func (b *B) StopTimer()                          {}

type PB struct{}

func (pb *PB) Next() bool { return false }
