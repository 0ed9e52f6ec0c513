// Package rand wraps the host's generators. The global one is seeded for each case.
package rand

import (
	"internal/budget"
)

type Source interface{ Uint64() uint64 }

func New(src Source) *Rand {
	if pcg, ok := src.(*PCG); ok {
		return overPCG(pcg)
	}
	return overFunc(func() uint64 { return src.Uint64() })
}

type intType interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

func N[Int intType](n Int) Int {
	if n > 0 {
		return Int(Uint64N(uint64(n)))
	}
	panic("invalid argument to N")
}

var global = newGlobal()

func Perm(n int) []int                   { return global.Perm(n) }
func (r *Rand) Perm(n int) []int         { budget.Allocate(n, 8); return _Rand_Perm(r, n) }
func Shuffle(n int, swap func(i, j int)) { _Rand_Shuffle(global, n, swap) }
func ExpFloat64() float64                { return _Rand_ExpFloat64(global) }
func NormFloat64() float64               { return _Rand_NormFloat64(global) }
func Float32() float32                   { return _Rand_Float32(global) }
func Float64() float64                   { return _Rand_Float64(global) }
func Int() int                           { return _Rand_Int(global) }
func Int32() int32                       { return _Rand_Int32(global) }
func Int64() int64                       { return _Rand_Int64(global) }
func Uint() uint                         { return _Rand_Uint(global) }
func Uint32() uint32                     { return _Rand_Uint32(global) }
func Uint64() uint64                     { return _Rand_Uint64(global) }
func IntN(n int) int                     { return _Rand_IntN(global, n) }
func Int32N(n int32) int32               { return _Rand_Int32N(global, n) }
func Int64N(n int64) int64               { return _Rand_Int64N(global, n) }
func UintN(n uint) uint                  { return _Rand_UintN(global, n) }
func Uint32N(n uint32) uint32            { return _Rand_Uint32N(global, n) }
func Uint64N(n uint64) uint64            { return _Rand_Uint64N(global, n) }

func newGlobal() *Rand
func overPCG(p *PCG) *Rand
func overFunc(next func() uint64) *Rand
