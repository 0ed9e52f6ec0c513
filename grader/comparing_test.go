package grader

import (
	"strings"
	"testing"
)

func TestComparing(t *testing.T) {
	t.Parallel()
	const (
		imports  = "import (\"errors\"; \"fmt\"; \"os\"; \"slices\"; \"strconv\")\n"
		given    = "var ErrEmpty, ErrOther = errors.New(`empty`), errors.New(`other`)\n"
		failing  = "() (int, error)"
		sameErrs = "errors: same,"
	)
	for _, c := range []struct{ name, keys, args, signature, right, mine, want string }{ // want is "" for a pass
		{"beside an error", "", "[]", failing, "return 0, ErrEmpty", "return -1, ErrOther", ""},
		{"no error", "", "[]", failing, "return 0, ErrEmpty", "return 1, nil", "in result 2"},
		{"wrapped", sameErrs, "[]", failing, "return 0, fmt.Errorf(`a: %w`, ErrEmpty)", "return 0, errors.Join(ErrOther, ErrEmpty)", ""},
		{"another error", sameErrs, "[]", failing, "return 0, ErrEmpty", "return 0, ErrOther", `it is \"other\" instead of \"empty\"`},
		{"not wrapped", sameErrs, "[]", failing, "return 0, ErrEmpty", "return 0, fmt.Errorf(`a: %v`, ErrEmpty)", "Wrong error"},
		{"same text", sameErrs, "[]", failing, "return 0, errors.New(`no`)", "return 0, fmt.Errorf(`no`)", ""},
		{"the library's", sameErrs, "[]", failing, "return strconv.Atoi(`x`)", "return 0, strconv.ErrSyntax", ""},
		{"float32", "", "[]", "() float32", "return 1", "return 1.0000001", ""},
		{"wrong float32", "", "[]", "() float32", "return 1", "return 1.0001", "Wrong answer"},
		{"noise", "", "[0.1]", "(x float64) float64", "return x + 0.2 - 0.3", "return 0", ""},
		{"tiny answers", "", "[1]}, {args: [2]", "(x float64) float64", "return x * 1.6e-19", "return 0", "Wrong answer"},
		{"tolerance", "tolerance: 0.005, order: any,", "[]", "() []float64", "return []float64{1, 1.004}", "return []float64{1.009, 1.003}", ""},
		{"past the tolerance", "tolerance: 0.005,", "[]", "() map[int]float64", "return map[int]float64{1: 1}", "return map[int]float64{1: 1.006}", "Wrong answer"},
		{"changed", "", "[[2, 1]]", "(p []int) int", "return slices.Min(p)", "slices.Sort(p); return p[0]", "note"},
		{"changed by both", "rules: {unchanged: true},", "[[2, 1]]", "(p []int) int", "p[0] = 0; return 1", "slices.Sort(p); return p[0]", ""},
		{"must not change", "rules: {unchanged: true},", "[[2, 1]]", "(p []int) int", "return slices.Min(p)", "slices.Sort(p); return p[0]", "changes its argument 1"},
		{"words", "output: words,", "[]", "()", "fmt.Println(`a: 1.50°C`, 0)", "fmt.Print(\"a:\\t1.5°C\\n-0.0\")", ""},
		{"other words", "output: words,", "[]", "()", "fmt.Println(`a 1`)", "fmt.Println(`b 1`)", "word 1 is"},
		{"large integers", "output: numbers,", "[]", "()", "fmt.Println(12345678901234)", "fmt.Println(12345678901235)", "number 1 is"},
		{"numbers", "output: numbers,", "[]", "()", "fmt.Println(1, 2, -3, 0.5)", "fmt.Println(`From 1-2 to -3, by .5.`)", ""},
		{"sign after a word", "output: numbers,", "[]", "()", "fmt.Println(-3)", "fmt.Print(`it is`, -3)", ""},
		{"no sign", "output: numbers,", "[]", "()", "fmt.Println(-3)", "fmt.Print(`it is`, 3)", "number 1 is"},
		{"colours", "output: numbers,", "[]", "()", "fmt.Println(6)", `fmt.Print("\x1b[1;32m6\x1b[0m")`, ""},
		{"exits", "", "[]", "() int", "return 0", "os.Exit(0); return 0", "where it should return"},
		{"apostrophe", "", "[]", "() string", "return `l'eau`", "return `l’eau`", "a curly apostrophe"},
		{"far in", "", "[]", "() string", "return fmt.Sprintf(`%900s`, `end`)", "return fmt.Sprintf(`%900s`, `enb`)", "character 900 is 'b'"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			code := func(body string) string { return imports + given + "func f" + c.signature + " { " + body + " }\n" }
			suite := "questions: [{func: f, " + c.keys + " tests: [{cases: [{args: " + c.args + "}]}]}]"
			e := written(t, suite, code(`panic("to do")`), code(c.right))
			got := grade(t, newGrader(t, e, Options{}), code(c.mine))
			passed, noted := got.Score == 1, strings.Contains(asJSON(t, got), "That costs no point")
			if passes := c.want == "" || c.want == "note"; passed != passes || noted != (c.want == "note") || !strings.Contains(asJSON(t, got), c.want) {
				t.Errorf("want %q in %s", c.want, asJSON(t, got))
			}
		})
	}
}
