package creer_labyrinthe

import (
	"errors"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// generator draws the arguments that the grader gives to a generator.
func generator(t *rapid.T) (*rand.Rand, int) {
	seed, size := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 6).Draw(t, "size")
	return rand.New(rand.NewPCG(seed, uint64(size))), size
}

// wantFault checks a checker's English feedback, "" for none, and that it has a French one.
func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	var got fault
	if located, ok := errors.AsType[wallFault](err); ok {
		err = located.fault
	}
	if err != nil && (!errors.As(err, &got) || got.Error() == got.English() || strings.Contains(got.Error(), "%!")) {
		t.Errorf("%q is not feedback in two languages", err)
	}
	if !strings.Contains(got.English(), want) || (err == nil) != (want == "") {
		t.Errorf("the feedback is %q, want %q", got.English(), want)
	}
}
