// Package randv2 is math/rand/v2 with the case's seed.
package randv2

import (
	"math/rand/v2"

	"github.com/bareme/bareme/grader/internal/engine/toolchain/harness"
)

type source struct{}

func (source) Uint64() uint64 { return harness.RandomV2() }

var global = rand.New(source{})

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

func N[Int integer](n Int) Int {
	if n > 0 {
		return Int(global.Uint64N(uint64(n)))
	}
	return rand.N(n) // for its panic
}

type (
	ChaCha8 = rand.ChaCha8
	PCG     = rand.PCG
	Rand    = rand.Rand
	Source  = rand.Source
	Zipf    = rand.Zipf
)

var (
	New        = rand.New
	NewChaCha8 = rand.NewChaCha8
	NewPCG     = rand.NewPCG
	NewZipf    = rand.NewZipf
)

var (
	ExpFloat64  = global.ExpFloat64
	Float32     = global.Float32
	Float64     = global.Float64
	Int         = global.Int
	Int32       = global.Int32
	Int32N      = global.Int32N
	Int64       = global.Int64
	Int64N      = global.Int64N
	IntN        = global.IntN
	NormFloat64 = global.NormFloat64
	Perm        = global.Perm
	Shuffle     = global.Shuffle
	Uint        = global.Uint
	Uint32      = global.Uint32
	Uint32N     = global.Uint32N
	Uint64      = global.Uint64
	Uint64N     = global.Uint64N
	UintN       = global.UintN
)
