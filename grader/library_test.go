package grader

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheLibrarysTypesCompareByValue(t *testing.T) {
	t.Parallel()
	const suite = `questions:
  - {func: square, tests: [{cases: [{args: [0], want: 0}, {args: [-123456789012345678901234567890]}]}]}
  - {func: half, tests: [{cases: [{args: [0]}, {args: [2/3], want: 1/3}]}]}
  - {func: later, order: any, tests: [{cases: [{args: ["2024-02-28T23:00:00+01:00"]}, {args: [2024-02-29]}]}]}
  - {func: hour, tests: [{cases: [{args: ["2024-02-28T23:00:00+01:00"], want: 23}]}]}`
	code := func(square, half, later, hour string) string {
		return "import (\"math/big\"; \"time\")\ntype Day time.Time\n" +
			"func square(n *big.Int) *big.Int { return " + square + " }\n" +
			"func half(x *big.Rat) *big.Rat { if x.Sign() == 0 { return new(big.Rat) }; return " + half + " }\n" +
			"func later(t time.Time) []Day { return []Day{" + later + "} }\n" +
			"func hour(t time.Time) int { return " + hour + " }\n"
	}
	e := written(t, suite, code("nil", "nil", "", "0"),
		code("new(big.Int).Mul(n, n)", "new(big.Rat).Mul(x, big.NewRat(1, 2))", "Day(t), Day(t.AddDate(0, 0, 1))", "t.Hour()"))
	right := code("new(big.Int).Exp(n, big.NewInt(2), nil)", "x.Quo(x, big.NewRat(4, 2))", "Day(time.Unix(t.Unix()+86400, 0)), Day(t.UTC())", "t.Hour()")
	wrong := code("n.Add(n.Mul(n, n), big.NewInt(int64(n.Sign())))", "x", "Day(t), Day(t.Add(24*time.Hour + 1))", "t.UTC().Hour()")
	for _, options := range []Options{{}, {Engine: Go}} {
		if _, err := exec.LookPath("go"); err != nil && options.Engine == Go {
			continue
		}
		g := newGrader(t, e, options)
		g.toolchain = findToolchain
		if got := grade(t, g, right); got.Score != 4 {
			t.Errorf("right code gets %s", asJSON(t, got))
		}
		got := grade(t, g, wrong)
		for _, want := range []string{"052101 instead of 1524", "half(big.NewRat(2, 3))", "got 2/3 instead of 1/3", "2024-02-29T23:00:00+01:00 is missing"} {
			if got.Score != 0 || !strings.Contains(asJSON(t, got), want) {
				t.Errorf("want %q and no point in %s", want, asJSON(t, got))
			}
		}
	}
}

func TestASealedResultNeedsAChecker(t *testing.T) {
	t.Parallel()
	const (
		starter = "import \"math/big\"\nfunc f() []*big.Float { return nil }\n"
		code    = "import \"math/big\"\nfunc f() []*big.Float { return []*big.Float{big.NewFloat(1)} }\n"
		checker = "func one(got []*big.Float) error { _ = got[0].Cmp(big.NewFloat(1)); return nil }\n"
	)
	e := written(t, "questions: [{func: f, tests: [{cases: [{args: []}]}]}]", starter, code)
	if _, err := New(t.Context(), []*Exercise{e}, Options{}); err == nil || !strings.Contains(err.Error(), "f returns a big.Float") {
		t.Errorf("without a checker, the error is %v", err)
	}
	e = written(t, "questions: [{func: f, check: one, tests: [{cases: [{args: []}]}]}]", starter, code+checker)
	if got := grade(t, newGrader(t, e, Options{}), code); got.Score != 1 {
		t.Errorf("with a checker, the result is %s", asJSON(t, got))
	}
}
