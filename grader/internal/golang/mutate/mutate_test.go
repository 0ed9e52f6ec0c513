package mutate

import (
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

func TestChanges(t *testing.T) {
	for body, want := range map[string][]string{
		"_ = a < b":                    {"", "a <= b", "a > b"},
		"_ = p && !q":                  {"", "p", "!q", "p || !q", "q"},
		"a -= 0":                       {"", "a += 0", "a = 0", "a -= 1", "a -= (-1)"},
		"a++":                          {"", "a--"},
		"x := g[a][b]":                 {"g[b][a]"},
		"x := min(a, b)":               {"max(a, b)"},
		"x := len(g)":                  {"x := (len(g) - 1)"},
		"x := [2]int{a, b}":            {"[2]int{b, a}"},
		"x := [2]int{a, a}":            nil,
		"x := limit":                   {"x := (limit + 1)", "x := (limit - 1)"},
		`x, y := true, "é"`:            {`x, y := false, "é"`, `x, y := true, ""`},
		"x := h(a, p, b)":              {"h(b, p, a)"},
		"x := make([]int, a, 9)":       nil,
		`panic("no" + "pe")`:           {""},
		"for range a {\nbreak\n}":      {"range a - 1", "", "continue"},
		"for range g {\n}":             {"range g[min(1, len(g)):]", "range g[:max(0, len(g)-1)]"},
		"switch {\ncase p:\nreturn\n}": {""},
	} {
		const given = "package main\nconst limit = 3\nfunc h(int, bool, int) int { return 0 }\n"
		p := Parse("package main\nfunc f(a, b int, p, q bool, g [][]int) {\n"+body+"\n}\n", given, "", []string{"f"})
		var got []string
		for _, m := range p.Mutants(p.Reach("f")) {
			got = append(got, m.After)
			if _, err := parser.ParseFile(token.NewFileSet(), "", m.Text(), 0); err != nil || m.Line < 3 || !strings.Contains(m.Text(), m.After) {
				t.Errorf("%s: at line %d, %v in\n%s", body, m.Line, err, m.Text())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestOnlyWhatIsReachedAndNotGivenChanges(t *testing.T) {
	const text = `package main
import "fmt"
var table = []int{7}
type T struct{}
type sized interface{ size() int }
func (T) size() int      { return 1 }
func (T) String() string { return "t" }
func (T) unused() int    { return 1 }
func helper() int        { return table[0] }
func given() int         { return 1 + behind() }
func behind() int        { return 1 }
func checker() int       { return 1 }
func Graded_one() string { var s sized = T{}; return fmt.Sprint(s, s.size(), helper(), given(), supplied(), 1) }
`
	const starter = "package main\nfunc given() int { return 1 }\nfunc supplied() int { return 1 }\nfunc gradedOne() string { return \"\" }\n"
	p := Parse(text, starter, "package main\nfunc via() int { return checker() }\n", []string{"gradedOne"})
	changed := func(roots ...string) string {
		var names []string
		for _, m := range p.Mutants(p.Reach(roots...)) {
			names = append(names, m.In.Name)
		}
		return strings.Join(slices.Compact(names), " ")
	}
	if got, want := changed("gradedOne"), "table T.size T.String helper behind Graded_one"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := changed("via"); got != "checker" {
		t.Errorf("from the driver, got %s", got)
	}
}

func TestAResultBesideAnErrorDoesNotChange(t *testing.T) {
	for last, want := range map[string]int{"nil": 2, "err": 2, "ErrNo": 0, "errors.New(s)": 0} {
		p := Parse("package main\nimport \"errors\"\nvar ErrNo error\nfunc f(s string, err error) (int, error) { return 7, "+last+" }\n", "package main", "", []string{"f"})
		if got := len(slices.DeleteFunc(p.Mutants(p.Reach("f")), func(m Mutant) bool { return m.After == "" })); got != want {
			t.Errorf("beside %s, 7 has %d mutants, want %d", last, got, want)
		}
	}
}

func TestALockIsDroppedWithItsUnlocks(t *testing.T) {
	const head = "package main\nimport \"sync\"\nvar mu sync.RWMutex\nfunc f(p bool) {\n"
	for body, want := range map[string]string{
		"mu.RLock()\ndefer mu.RUnlock()\nprint()":                                  "print() }",
		"mu.Lock()\nif p { mu.Unlock(); return }\nprint()\nmu.Unlock()\nmu.Lock()": "if p { ; return } print() mu.Lock() }",
	} {
		mutants := slices.DeleteFunc(InPackage(head+body+"\n}"), func(m Mutant) bool { return !strings.Contains(m.Before, "…") })
		if len(mutants) != 1 || oneLine(strings.TrimPrefix(mutants[0].Text(), head)) != want {
			t.Errorf("%s: got %+v, want %s", body, mutants, want)
		}
	}
}
