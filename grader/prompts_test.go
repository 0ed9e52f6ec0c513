package grader

import (
	"strings"
	"testing"
)

func TestFreePrompts(t *testing.T) {
	t.Parallel()
	program := func(body string) string {
		return "import (\"bufio\"; \"fmt\"; \"log\"; \"os\")\nvar n int\nvar _, _, _ = log.Fatal, bufio.ScanLines, os.Exit\n" +
			"func read() bool { _, err := fmt.Scanln(&n); return err == nil }\nfunc main() { " + body + " }\n"
	}
	suite := `questions: [{func: main, output: numbers, prompts: free, tests: [{cases: [{input: "3\n5\n"}]}]}]`
	g := newGrader(t, written(t, suite, program(""), program("for fmt.Print(`> `); read(); fmt.Print(`> `) { fmt.Println(2 * n) }")), Options{})
	const mixed = "cannot be told from your prompts"
	for _, c := range []struct{ name, body, want string }{ // want is "" for a pass
		{"prompts of its own", "for fmt.Print(`Hello\n0 to 9: `); read(); fmt.Print(`0 to 9: `) { fmt.Println(2 * n) }", ""},
		{"no line end", "for read() { fmt.Print(2*n, ` `) }", mixed},
		{"all on one line", "for fmt.Print(`0 to 9: `); read(); fmt.Print(`0 to 9: `) { fmt.Print(2*n, ` `) }", mixed},
		{"waits for Enter", "fmt.Print(`1? `); read(); m := n; fmt.Print(`2? `); read(); fmt.Print(2*m, 2*n); read()", mixed},
		{"whole lines", "for i := range 2 { fmt.Println(`Number`, i, `?`); read(); fmt.Println(2 * n) }", mixed},
		{"no question mark", "for i := range 2 { fmt.Println(`Type number`, i); read(); fmt.Println(2 * n) }", mixed},
		{"wrong, no line end", "for read() { fmt.Print(3*n, ` `) }", "Wrong output"},
		{"wrong, whole lines", "for i := range 2 { fmt.Println(`Number`, i, `?`); read(); fmt.Println(n + 3) }", "Wrong output"},
		{"a line too many", "fmt.Println(`Type numbers`); for read() { fmt.Println(2 * n); fmt.Println(`Half`, n) }", "Wrong output"},
		{"not flushed", "w := bufio.NewWriter(os.Stdout); for read() { fmt.Fprintln(w, 2*n) }", "until you call its Flush"},
		{"gives up", "log.Fatal(`no`)", "stopped itself with the status 1"},
	} {
		got := grade(t, g, program(c.body))
		if (got.Score == 1) != (c.want == "") || !strings.Contains(asJSON(t, got), c.want) {
			t.Errorf("%s: want %q in %s", c.name, c.want, asJSON(t, got))
		}
	}
}
