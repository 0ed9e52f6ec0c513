package testing

import (
	"fmt"

	"github.com/bareme/bareme/grader/internal/world"
)

// An F is a fuzz test. Only its seeds are run: those that it adds, then those under testdata/fuzz.
type F struct {
	common
	seeds  [][]any
	fuzzed bool
}

func (f *F) Add(args ...any) { f.seeds = append(f.seeds, append([]any(nil), args...)) }

func (f *F) Fuzz(ff any) {
	if f.fuzzed = true; f.Failed() {
		return
	}
	for i, seed := range f.seeds {
		f.try(ff, fmt.Sprint("seed#", i), seed)
	}
	for _, name := range f.host().Corpus() {
		f.try(ff, name, f.host().Seed(name))
	}
}

func (f *F) try(ff any, name string, seed []any) {
	f.host().Run(name, func(sub *world.Test) {
		if t := (&T{common{test: sub}}); !world.Apply(ff, append([]any{t}, seed...)) {
			t.Fatalf("the values of this seed do not fit a %T", ff)
		}
	})
}
