package value

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
)

type (
	cell    struct{ i, j int }
	flipped struct{ J, I int }
	node    struct {
		label       string
		left, right *node
	}
	loop *loop
)

func of(t testing.TB, xs ...any) Tuple {
	t.Helper()
	var src []reflect.Value
	for _, x := range xs {
		src = append(src, reflect.ValueOf(x))
	}
	tuple, err := ReadAll(src)
	if err != nil {
		t.Fatal(err)
	}
	return tuple
}

func shapes(xs ...any) []*Shape {
	var all []*Shape
	for _, x := range xs {
		all = append(all, ShapeOf(reflect.TypeOf(x)))
	}
	return all
}

// difference judges got against want as the grader does, and returns "" for a match.
func difference(t testing.TB, got, want []any, anyOrder bool) string {
	t.Helper()
	fitted, err := FitAll(shapes(want...), of(t, got...))
	if err == nil {
		err = Compare(shapes(want...), fitted, of(t, want...), anyOrder)
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func TestMatchByShape(t *testing.T) {
	tenth := 0.1
	failure := func(text string) any { return struct{ err error }{errors.New(text)} }
	for _, c := range []struct {
		got, want any
		message   string
	}{
		{[]int{1, 2}, [2]int{1, 2}, ""},
		{cell{1, 2}, [2]int{1, 2}, ""},
		{&cell{1, 2}, []int{1, 2}, ""},
		{flipped{J: 2, I: 1}, cell{1, 2}, ""},
		{struct{ x, y int8 }{1, 2}, cell{1, 2}, ""},
		{[]cell(nil), [][2]int{}, ""},
		{map[string]int{}, map[string]int(nil), ""},
		{[]int{}, (*[2]int)(nil), ""},
		{tenth + 0.2, 0.3, ""},
		{3.0, 3, ""},
		{math.NaN(), math.NaN(), ""},
		{uint64(math.MaxUint64), uint64(math.MaxUint64), ""},
		{[]any{flipped{2, 1}, 1.0}, []any{cell{1, 2}, 1}, ""},
		{map[cell]bool{{0, 1}: true, {1, 0}: false}, map[[2]int]bool{{1, 0}: false, {0, 1}: true}, ""},
		{failure("this"), failure("that"), ""},

		{struct{ err error }{}, failure("that"), `at .err, got nil instead of error("that")`},
		{true, 1, "true is not a value of type int"},
		{1, true, "1 is not a value of type bool"},
		{[]any{true}, []any{1}, "at [0], got true instead of 1"},
		{"", []int{}, `"" is not a value of type []int`},
		{2.5, 2, "2.5 is not a value of type int"},
		{300, uint8(44), "300 is not a value of type uint8"},
		{-1, uint64(math.MaxUint64), "-1 is not a value of type uint64"},
		{1<<62 + 1, 1 << 62, "got 4611686018427387905 instead of 4611686018427387904"},
		{1.00000001, 1.0, "got 1.00000001 instead of 1.0"},
		{math.Inf(1), math.MaxFloat64, "got +Inf instead of 1.7976931348623157e+308"},
		{[]int{1, 2, 3}, [2]int{1, 2}, "[1, 2, 3] is not a value of type [2]int"},
		{(*cell)(nil), [2]int{}, "nil is not a value of type [2]int"},
		{1, loop(nil), "1 is not a value of type loop"},
		{cell{2, 1}, [2]int{1, 2}, "got (2, 1) instead of (1, 2)"},
		{[]int{2, 1}, []int{1, 2}, "the items are right, but not their order"},
		{[]cell{{0, 1}}, [][2]int{{0, 1}, {0, 2}}, "the length is 1 instead of 2: (0, 2) is missing"},
		{[][]int{{1}, {1, 0}}, [][]int{{1}, {2, 0}}, "at [1][0], got 1 instead of 2"},
		{map[string]int{"a": 1}, map[string]int{"a": 1, "b": 2}, `the key "b" is missing`},
		{map[string]int{"a": 1, "b": 2}, map[string]int{"a": 1}, `the key "b" should not be there`},
		{map[string]int{"a": 0}, map[string]int{"a": 1}, `at ["a"], got 0 instead of 1`},
		{"a\nx\n", "a\nb\n", `line 2 is "x" instead of "b"`},
		{"a\nb", "a\nb\n", "the text stops too early, on line 2"},
		{&node{left: &node{label: "a"}}, &node{left: &node{label: "b"}}, `at .left.label, got "a" instead of "b"`},
	} {
		if message := difference(t, []any{c.got}, []any{c.want}, false); message != c.message {
			t.Errorf("%#v against %#v: %q, want %q", c.got, c.want, message, c.message)
		}
	}
}

func TestSeveralResults(t *testing.T) {
	for _, c := range []struct {
		got, want []any
		anyOrder  bool
		message   string
	}{
		{[]any{1, 2}, []any{[2]int{1, 2}}, false, ""},
		{[]any{cell{1, 2}}, []any{1, 2}, false, ""},
		{[]any{1, 3}, []any{1, 2}, false, "in result 2, got 3 instead of 2"},
		{[]any{1}, []any{1, 2}, false, "1 value instead of 2"},
		{nil, []any{1}, false, "no value instead of 1"},
		{[]any{[]int{2, 1}, true}, []any{[]int{1, 2}, true}, true, ""},
		{[]any{cell{2, 1}, true}, []any{[2]int{1, 2}, true}, true, "in result 1, got (2, 1) instead of (1, 2)"},
	} {
		if message := difference(t, c.got, c.want, c.anyOrder); message != c.message {
			t.Errorf("%v against %v: %q, want %q", c.got, c.want, message, c.message)
		}
	}
}

func TestAnyOrder(t *testing.T) {
	const hair = 1 + 1e-12
	for _, c := range []struct {
		got, want any
		message   string
	}{
		{[]cell{{2, 1}, {1, 2}}, [][2]int{{1, 2}, {2, 1}}, ""},
		{[][2]float64{{hair, 5}, {1, 3}}, [][2]float64{{hair, 3}, {1, 5}}, ""},
		{[]any{2, flipped{2, 1}}, []any{cell{1, 2}, 2}, ""},
		{[]cell{{2, 1}}, [][2]int{{1, 2}}, "(1, 2) is missing, and (2, 1) should not be there"},
		{[][]int{{2, 1}}, [][]int{{1, 2}}, "[1, 2] is missing, and [2, 1] should not be there"},
		{[]int{1, 2, 2}, []int{2, 1}, "2 appears 2 times instead of 1"},
		{[]int{1, 2}, []int{2, 1, 2}, "2 appears once instead of 2 times"},
	} {
		if message := difference(t, []any{c.got}, []any{c.want}, true); message != c.message {
			t.Errorf("%v against %v: %q, want %q", c.got, c.want, message, c.message)
		}
	}
}

// A quadratic match would make billions of comparisons here.
func TestLargeAnswer(t *testing.T) {
	const n = 60_000
	got, want := make([][2]float64, n), make([][2]float64, n)
	for i := range n {
		want[i] = [2]float64{float64(i%7) / 3, float64(i) / 7}
		got[n-1-i] = [2]float64{want[i][0] * (1 + 1e-11*float64(i%5)), want[i][1] * (1 - 1e-11)}
	}
	if message := difference(t, []any{got}, []any{want}, true); message != "" {
		t.Error(message)
	}
	for i := range got {
		got[i][0] = -1
	}
	if message := difference(t, []any{got}, []any{want}, true); !strings.HasPrefix(message, "(0.0, 0.0) is missing") {
		t.Error(message)
	}
	if text := Short(shapes(got), of(t, got)); len(text) > 2*shortWidth || !strings.Contains(text, "…") {
		t.Errorf("printed %d bytes", len(text))
	}
}

func TestDifferenceInFrench(t *testing.T) {
	want := [][2]int{{0, 2}}
	err := Compare(shapes(want), of(t, [][2]int{}), of(t, want), true)
	if got := lang.Of(err).Fr; got != "il manque (0, 2)" {
		t.Error(got)
	}
}

func TestLiteral(t *testing.T) {
	for want, x := range map[string]any{
		`[][2]int{{0, 1}, {2, 3}}`:             [][2]int{{0, 1}, {2, 3}},
		`[][]int{nil, {}}`:                     [][]int{nil, {}},
		`map[cell]string{{0, 1}: "é\n"}`:       map[cell]string{{0, 1}: "é\n"},
		`&node{"a", &node{"", nil, nil}, nil}`: &node{label: "a", left: &node{}},
		`[]float64{1.0, math.Inf(-1), 1e-09}`:  []float64{1, math.Inf(-1), 1e-9},
		`[]any{1, 1.0, []any{"a"}}`:            []any{1, 1.0, []string{"a"}},
		`new((int8)(5))`:                       new(int8(5)),
		`struct{a []int}{[]int{1}}`:            struct{ a []int }{[]int{1}},
	} {
		if got := shapes(x)[0].Literal(of(t, x)[0]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	method := SignatureOf(reflect.TypeFor[func(*cell, ...int) (int, error)]())
	if got, want := method.Call("cell.move", of(t, &cell{1, 2}, []int{3})), "(*cell).move(&cell{1, 2}, []int{3}...)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := method.Header("f"), "f(*cell, ...int) (int, error)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStoreInPlace(t *testing.T) {
	type holder struct {
		grid  [][]int
		walls map[string]bool
		at    *cell
	}
	row, walls, at := []int{0, 0}, map[string]bool{"N": true, "S": true}, &cell{}
	dst := holder{[][]int{row}, walls, at}
	Store(reflect.ValueOf(&dst).Elem(), of(t, holder{[][]int{{1, 2}}, map[string]bool{"N": false}, &cell{3, 4}})[0])
	if row[1] != 2 || len(walls) != 1 || walls["N"] || *at != (cell{3, 4}) {
		t.Errorf("the aliases hold %v, %v and %v", row, walls, *at)
	}
}

func TestEmptyAsNil(t *testing.T) {
	var dst [][]int
	original := of(t, [][]int{{}, {1}})
	Store(reflect.ValueOf(&dst).Elem(), original.EmptyAsNil()[0])
	if !reflect.DeepEqual(dst, [][]int{nil, {1}}) || original[0].Items[0].Null {
		t.Errorf("stored %#v from %v", dst, original)
	}
}

func TestLimits(t *testing.T) {
	cycle, endless, self := &node{}, new(loop), map[int]any{}
	cycle.left, cycle.right, *endless, self[0] = cycle, cycle, endless, self
	for i, x := range []any{cycle, endless, self, make([]struct{}, math.MaxInt), strings.Repeat("x", MaxText+1)} {
		if _, err := Read(reflect.ValueOf(x)); !errors.Is(err, ErrTooLarge) {
			t.Errorf("reading value %d: %v", i, err)
		}
	}
	var deep Value
	for range MaxDepth + 1 {
		deep = Value{Kind: List, Items: []Value{deep}}
	}
	for i, tuple := range []Tuple{{deep}, make(Tuple, MaxNodes+1)} {
		if _, err := Decode(Encode(tuple)); !errors.Is(err, ErrTooLarge) {
			t.Errorf("decoding tuple %d: %v", i, err)
		}
	}
}

func TestSignatureJSON(t *testing.T) {
	want := SignatureOf(reflect.TypeFor[func(*node, map[string][2]int, ...any) error]())
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got Signature
	if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s came back as %v, %v", data, got, err)
	}
	for _, bad := range []string{`{"Params": [1]}`, `{"Shapes": [{"Kind": 6}]}`, `{"Shapes": [{"Kind": 8, "Fields": [1]}]}`} {
		if json.Unmarshal([]byte(bad), &got) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}
