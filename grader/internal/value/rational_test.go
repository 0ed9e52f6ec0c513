package value_test

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/bareme/bareme/grader/internal/value"
)

func TestAnUnsetRatEqualsZeroAlone(t *testing.T) {
	read := func(r *big.Rat) value.Value {
		v, err := value.Read(reflect.ValueOf(r))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	for n, want := range map[int64]bool{0: true, 1: false} {
		if got := value.Equal(read(new(big.Rat)), read(big.NewRat(n, 1))); got != want {
			t.Errorf("an unset Rat equals %d: %t, want %t", n, got, want)
		}
	}
}
