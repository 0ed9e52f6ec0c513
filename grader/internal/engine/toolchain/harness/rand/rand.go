// Package rand is math/rand with the case's seed.
package rand

import (
	"math"
	"math/rand"

	"github.com/bareme/bareme/grader/internal/engine/toolchain/harness"
)

type source struct{}

func (source) Int63() int64   { return int64(harness.RandomV1() & math.MaxInt64) }
func (source) Uint64() uint64 { return harness.RandomV1() }
func (source) Seed(int64)     {}

var global = rand.New(source{})

// Seed does nothing, as in Go.
func Seed(int64) {}

// Read has a generator of its own, which would otherwise keep some bytes for the next case.
func Read(p []byte) (int, error) { return rand.New(source{}).Read(p) }

type (
	Rand     = rand.Rand
	Source   = rand.Source
	Source64 = rand.Source64
	Zipf     = rand.Zipf
)

var (
	New       = rand.New
	NewSource = rand.NewSource
	NewZipf   = rand.NewZipf
)

var (
	ExpFloat64  = global.ExpFloat64
	Float32     = global.Float32
	Float64     = global.Float64
	Int         = global.Int
	Int31       = global.Int31
	Int31n      = global.Int31n
	Int63       = global.Int63
	Int63n      = global.Int63n
	Intn        = global.Intn
	NormFloat64 = global.NormFloat64
	Perm        = global.Perm
	Shuffle     = global.Shuffle
	Uint32      = global.Uint32
	Uint64      = global.Uint64
)
