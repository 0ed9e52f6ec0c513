// Package rand wraps the host's generators. The global one is seeded for each case.
package rand

import "internal/budget"

type Source interface {
	Int63() int64
	Seed(seed int64)
}

type Source64 interface {
	Source
	Uint64() uint64
}

type rngSource struct{ r *Rand }

func NewSource(seed int64) Source    { return &rngSource{seeded(seed)} }
func (s *rngSource) Int63() int64    { return s.r.Int63() }
func (s *rngSource) Uint64() uint64  { return s.r.Uint64() }
func (s *rngSource) Seed(seed int64) { s.r.Seed(seed) }

func New(src Source) *Rand {
	switch src := src.(type) {
	case *rngSource:
		return overRand(src.r)
	case Source64:
		return overFuncs64(src.Int63, src.Seed, src.Uint64)
	}
	return overFuncs(func() int64 { return src.Int63() }, func(seed int64) { src.Seed(seed) })
}

var global = newGlobal()

func Seed(seed int64)                    {}
func Read(p []byte) (int, error)         { return global.Read(p) }
func Perm(n int) []int                   { return global.Perm(n) }
func (r *Rand) Perm(n int) []int         { budget.Allocate(n, 8); return _Rand_Perm(r, n) }
func Shuffle(n int, swap func(i, j int)) { _Rand_Shuffle(global, n, swap) }
func ExpFloat64() float64                { return _Rand_ExpFloat64(global) }
func NormFloat64() float64               { return _Rand_NormFloat64(global) }
func Float32() float32                   { return _Rand_Float32(global) }
func Float64() float64                   { return _Rand_Float64(global) }
func Int() int                           { return _Rand_Int(global) }
func Int31() int32                       { return _Rand_Int31(global) }
func Int63() int64                       { return _Rand_Int63(global) }
func Uint32() uint32                     { return _Rand_Uint32(global) }
func Uint64() uint64                     { return _Rand_Uint64(global) }
func Intn(n int) int                     { return _Rand_Intn(global, n) }
func Int31n(n int32) int32               { return _Rand_Int31n(global, n) }
func Int63n(n int64) int64               { return _Rand_Int63n(global, n) }

func newGlobal() *Rand
func seeded(seed int64) *Rand
func overRand(r *Rand) *Rand
func overFuncs(int63 func() int64, seed func(int64)) *Rand
func overFuncs64(int63 func() int64, seed func(int64), uint64 func() uint64) *Rand
