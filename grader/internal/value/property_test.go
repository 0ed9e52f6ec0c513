package value

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // the command line has the last word
		panic(err)
	}
	os.Exit(m.Run())
}

type sample struct {
	Flag   bool
	Small  int8
	Large  uint64
	Real   float64
	Text   string
	Grid   [][]int16
	Pair   [2]int
	Table  map[[2]int8][]string
	Option *float32
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		want := rapid.Make[sample]().Draw(r, "sample")
		data, err := json.Marshal(of(t, want))
		if err != nil {
			r.Fatal(err)
		}
		var sent Tuple
		if err := json.Unmarshal(data, &sent); err != nil {
			r.Fatal(err)
		}
		fitted, err := FitAll(shapes(want), sent)
		if err != nil || !reflect.DeepEqual(fitted, of(t, want)) {
			r.Fatalf("fitting changed it to %v: %v", fitted, err)
		}
		var got sample
		Store(reflect.ValueOf(&got).Elem(), fitted[0])
		if !reflect.DeepEqual(got, want) {
			r.Fatalf("came back as %#v", got)
		}
	})
}

func TestCompareAgreesWithGo(t *testing.T) {
	lists := rapid.SliceOfN(rapid.IntRange(0, 2), 0, 50)
	tables := rapid.MapOfN(rapid.IntRange(0, 2), rapid.IntRange(0, 1), 0, 3)
	rapid.Check(t, func(r *rapid.T) {
		a, b := lists.Draw(r, "a"), lists.Draw(r, "b")
		if rapid.Bool().Draw(r, "shuffle") {
			b = rapid.Permutation(a).Draw(r, "b")
		}
		if same := difference(t, []any{a}, []any{b}, false) == ""; same != slices.Equal(a, b) {
			r.Errorf("in order: %v", same)
		}
		sorted := slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
		if same := difference(t, []any{a}, []any{b}, true) == ""; same != sorted {
			r.Errorf("in any order: %v", same)
		}
		m, n := tables.Draw(r, "m"), tables.Draw(r, "n")
		if same := difference(t, []any{m}, []any{n}, false) == ""; same != maps.Equal(m, n) {
			r.Errorf("maps: %v", same)
		}
	})
}

// FuzzDecode checks that whatever a worker sends can be refused, or else fitted,
// compared, printed and stored.
func FuzzDecode(f *testing.F) {
	type target struct {
		tree  *node
		table map[any]any
		pairs [][2]uint8
	}
	want := target{&node{label: "a"}, map[any]any{1: []any{2.5, "b"}}, [][2]uint8{{1, 2}}}
	f.Add(Encode(of(f, want)))
	f.Add(Encode(of(f, nil, map[cell]error{{}: ErrTooLarge}, []cell{{1, 2}})))
	f.Add([]byte{1, byte(Map), 0, 1, byte(Nil)})
	f.Add([]byte{0xff, 0xff, 0xff, 0xff, 0x0f})
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := Decode(data)
		if err != nil {
			return
		}
		if _, err := Decode(Encode(got)); err != nil {
			t.Fatalf("%s does not decode again: %v", Short(nil, got), err)
		}
		if got, err = FitAll(shapes(want), got); err != nil {
			return
		}
		if err := Compare(shapes(want), got, of(t, want), false); (err == nil) != Equal(got[0], of(t, want)[0]) {
			t.Fatalf("Compare and Equal disagree on %s", shapes(want)[0].Literal(got[0]))
		}
		Store(reflect.ValueOf(new(target)).Elem(), got[0])
	})
}
