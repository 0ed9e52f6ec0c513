package interpreter

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// A largeProgram has a part that is repeated many times, with its rank in place of each #.
type largeProgram struct {
	name, before, part, after string
	size                      int
}

// Each has a function Probe, which returns how many parts there are.
var largePrograms = []largeProgram{
	{"table", "var t = []int{", "#,", "}\nfunc Probe() int { return t[len(t)-1] }", 40_000},
	{"array", "var t = [...]int{", "#,", "}\nfunc Probe() int { return t[len(t)-1] }", 40_000},
	{"local table", "func Probe() int { t := []float64{", "#,", "}; return int(t[len(t)-1]) }", 40_000},
	{"rows", "var t = [][]int{", "{0, #},", "}\nfunc Probe() int { return t[len(t)-1][1] }", 20_000},
	{"structs", "var t = []struct{ s string; n int }{", `{"#", #},`, "}\nfunc Probe() int { return t[len(t)-1].n }", 20_000},
	{"map", "var t = map[string]int{", `"#": #,`, "}\nfunc Probe() int { return t[\"1\"] * len(t) }", 20_000},
	{"table of calls", "func id(n int) int { return n }\nvar one = 1\nvar t = []int{", "id(#) * one,", "}\nfunc Probe() int { return t[len(t)-1] }", 10_000},
	{"map of variables", "var one = 1\nvar t = map[int]int{", "#: one,", "}\nfunc Probe() int { return len(t) }", 10_000},
	{"map updates", "func Probe() int { m := map[int]int{}\n", "m[#] = m[0] + 1\n", "return len(m) }", 10_000},
	{"indexes", "func Probe() (n int) { s := \"\\x01\"\n", "n += int(s[0])\n", "return }", 10_000},
	{"variables", "func Probe() (n int) {\n", "v# := n + 1; n = v#\n", "return }", 10_000},
	{"assignments", "func Probe() (n int) {\n", "n = n*# % 1 + #\n", "return }", 10_000},
	{"ifs", "func Probe() (n int) {\n", "if n < # { n++ }\n", "return }", 10_000},
	{"loops", "func Probe() (n int) {\n", "for n < # { n++ }\n", "return }", 10_000},
	{"calls", "func next(n int) int { return n + 1 }\nfunc Probe() (n int) {\n", "n = next(n)\n", "return }", 10_000},
	{"appends", "func Probe() int { var s []int\n", "s = append(s, #)\n", "return len(s) }", 10_000},
	{"prints", "import \"fmt\"\nfunc Probe() (n int) {\n", "n++; fmt.Println(n)\n", "return }", 10_000},
	{"cases", "func Probe() int { return f(0) }\nfunc f(n int) int { switch n {\n", "case # - SIZE: return #\n", "}; return 0 }", 10_000},
}

func (l largeProgram) run(tb testing.TB, size int) {
	var text strings.Builder
	for i := 1; i <= size; i++ {
		text.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "SIZE", fmt.Sprint(size)).Replace(l.part))
	}
	var e Engine
	must(e.Build(tb.Context(), protocol.Build{
		Files:   []protocol.File{{Name: "large.go", Text: "package main\n" + l.before + text.String() + l.after}},
		Targets: []protocol.Target{{Func: "Probe"}},
	}))
	outcome := must(e.Run(tb.Context(), protocol.Case{Steps: protocol.DefaultSteps}))
	if outcome.Ending != protocol.Returned || outcome.Results[0].Int != int64(size) {
		tb.Fatalf("%s: got %v, %v, %v", l.name, outcome.Ending, outcome.Reason, outcome.Results)
	}
}

func TestLargePrograms(t *testing.T) {
	for _, l := range largePrograms {
		l.run(t, 300)
	}
}

// BenchmarkGrowth builds and runs each program, whole and a tenth of it. The whole should take about ten times as long.
func BenchmarkGrowth(b *testing.B) {
	for _, l := range largePrograms {
		for _, size := range []int{l.size / 10, l.size} {
			b.Run(fmt.Sprintf("%s/%d", l.name, size), func(b *testing.B) {
				for b.Loop() {
					l.run(b, size)
				}
			})
		}
	}
}
