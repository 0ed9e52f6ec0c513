package interpreter

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// Each literal is large enough for the host to fill it in, once # stands for twenty ones.
func TestTables(t *testing.T) {
	const ones = "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"
	for body, want := range map[string]string{
		"t := []int{22: 7, 1: #}; return fmt.Sprint(t, cap(t))":                                                           "[0 # 0 7] 23",
		"t := [22]uint64{1 << 63, #}; return fmt.Sprint(t)":                                                               "[9223372036854775808 # 0]",
		"t := []float32{0.1, #}; return fmt.Sprint(t[0], t[1]/2)":                                                         "0.1 0.5",
		"t := [][]int{nil, {}, {#}}; return fmt.Sprint(t[0] == nil, t[1] == nil, t[2])":                                   "true false [#]",
		"t := []*row{{name: `a`}, nil, &row{`b`, []int{#}}}; return fmt.Sprint(*t[0], t[1], *t[2])":                       "{a []} <nil> {b [#]}",
		"t := &(row{cells: []int{#}}); t.name = `c`; return fmt.Sprint(*t)":                                               "{c [#]}",
		"t := map[[2]int]row{{1, 2}: {`d`, []int{#}}, {}: {}}; return fmt.Sprint(t)":                                      "map[[0 0]:{ []} [1 2]:{d [#]}]",
		"t := []any{`e`, 1.5, #}; return fmt.Sprintf(`%T %T %T`, t[0], t[1], t[2])":                                       "string float64 int",
		"n := 2; t := [][]int{{n}, {#}}; return fmt.Sprint(t)":                                                            "[[2] [#]]",
		"var all [][]int; for i := range 2 { t := []int{#}; t[i] = 0; all = append(all, t[:2]) }; return fmt.Sprint(all)": "[[0 1] [1 0]]",
		"n := 0; for _, k := range [...]int{#} { n += k }; return fmt.Sprint(n, len([...]int{#}), [20]int{#}[n-1])":       "20 20 1",
	} {
		text := "package main\nimport \"fmt\"\ntype row struct { name string; cells []int }\nfunc Probe() string { " + body + " }"
		var e Engine
		program := must(e.Build(t.Context(), protocol.Build{
			Files:   []protocol.File{{Name: "table.go", Text: strings.ReplaceAll(text, "#", strings.ReplaceAll(ones, " ", ", "))}},
			Targets: []protocol.Target{{Func: "Probe"}},
		}))
		if errors := program.Entries[0].Errors; len(errors) > 0 {
			t.Fatal(body, errors)
		}
		got := must(e.Run(t.Context(), protocol.Case{Steps: protocol.DefaultSteps}))
		if got.Ending != protocol.Returned || got.Results[0].Text != strings.ReplaceAll(want, "#", ones) {
			t.Errorf("%s: got %v %v, want %s", body, got.Results, got.Reason, want)
		}
	}
}
