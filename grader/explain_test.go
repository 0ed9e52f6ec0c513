package grader

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
)

func TestCommonErrorsAreExplained(t *testing.T) {
	g := newGrader(t, sample(t), Options{Language: lang.English})
	for body, want := range map[string]string{
		"x := 1":                               "Use x, or remove it",
		"if n > 0 { return 1 }\n}\nfunc f() {": "End it with a return",
		"count := 1\n_ = count\nn = cuont":     "Did you mean count?",
		"n = lenn(p)":                          "Did you mean len?",
		"for k := range 3 { _ = k }\nn = k":    "lives only inside the braces",
		`n = strings.Count("", "")`:            `Add import "strings"`,
		"n = rand.Intn(2)":                     `Add import "math/rand"`,
		"while n < 3 {\n}":                     "Go has no while",
		"if n > 0 {\n}\nelse {\n}":             "} else {",
		"if n > 0\n{\n}":                       "opening brace",
		"for k := 0; k < n; k++\n{\n}":         "opening brace",
		"k = 1":                                "write := instead of =",
		"k := 1\nk := 2\nn = k":                "To change its value, write =",
		"if n = 0 {\n}":                        "To compare, write ==",
		"x := 1.5\n_ = x * n":                  "float64(n)",
		"x := 1.5\nn = x":                      "float64(n)",
		"n = n * 1.5":                          "float64(n)",
		"if n > 0 {\n} elif n < 0 {\n}":        "else if",
		"_ = n > 0 and n < 3":                  "&&",
		"if n > 0 or n < 3 {\n}":               "||",
		"_ = not n":                            "!condition",
		"_ = True":                             "write true",
		"_ = p == None":                        "write nil",
		"for x in p {\n}":                      "range list",
		"# c'est ici":                          "starts with //",
		"if n > 0:\n\tn = 1":                   "a block opens with {",
		"p.append(1)":                          "list = append(list, x)",
		"append(p, 1)":                         "list = append(list, x)",
		"p.pop()":                              "has no pop",
		`print(n, end="")`:                     "fmt.Println",
		"n = n**2":                             "math.Pow",
		"_ = 'text'":                           "double quotes",
		"n = p[-1]":                            "never negative",
		"_ = 0 <= n < 3":                       "a < b && b < c",
		"_ = “a”":                              "curly quotes",
		"p = [1, 2]":                           "[]int{1, 2}",
		`_ = "while # “a”" ) // and def or not`: "", // what is quoted is no habit
		"return (n, n)":     "no tuples",
		"if n > 0 {\n\tn++": "should be closed after line",
		`n = "1"`:           "",
	} {
		errors := questionOf(t, grade(t, g, "func total(p []int) int {\nn := len(p)\n"+body+"\nreturn n\n}\n"), "total").Errors
		if len(errors) == 0 || !strings.Contains(errors[0].Explanation, want) || want == "" && errors[0].Explanation != "" {
			t.Errorf("%q gives %+v, want %q", body, errors, want)
		}
	}
}

func TestPythonFunctionIsPointedOut(t *testing.T) {
	q := questionOf(t, grade(t, newGrader(t, sample(t), Options{Language: lang.French}), "def total(p):\n    return 0\n"+greedy), "total")
	if q.Unwritten || len(q.Errors) != 1 || !strings.Contains(q.Errors[0].Explanation, "def vient de Python") {
		t.Errorf("%+v", q)
	}
}
