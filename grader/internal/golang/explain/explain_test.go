package explain

import (
	"errors"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// explained parses code, in which a bar stands for a new line, and explains its first error.
func explained(t *testing.T, code string) string {
	t.Helper()
	text := "package main;" + strings.ReplaceAll("|"+code, "|", "\n")
	_, err := parser.ParseFile(token.NewFileSet(), "a.go", text, 0)
	list, ok := errors.AsType[scanner.ErrorList](err)
	if !ok {
		t.Fatalf("%q parses", code)
	}
	at := protocol.Position{File: "a.go", Line: list[0].Pos.Line, Column: list[0].Pos.Column}
	return Error(protocol.Diagnostic{At: at, Message: lang.Same("syntax error: " + list[0].Msg)}, []protocol.File{{Name: "a.go", Text: text}}).En
}

func wantExplanations(t *testing.T, table map[string]string) {
	t.Helper()
	for code, want := range table {
		if got := explained(t, code); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q gives %q, want %q", code, got, want)
		}
	}
}

// The code starts at line 2.
func TestMissingBrace(t *testing.T) {
	wantExplanations(t, map[string]string{
		"func f() {|\tif a {|\t\tb()|\tc()|}":                                     "{ of line 3 should be closed after line 4",
		"func f() {|  for a {|    if b {|      c()|  }|}||func g() {}":            "{ of line 4 should be closed after line 5",
		"func f() {|\ta()||// g is next.|func g() {|}":                            "{ of line 2 should be closed after line 3",
		"func f() {|\tfmt.Println()|func (t T) g(a, b int) {|}":                   "{ of line 2 should be closed after line 3",
		"func f() {|\tfmt.Println()":                                              "{ of line 2 should be closed after line 3",
		"func f() {|\ta()|":                                                       "{ of line 2 should be closed after line 3",
		"func f() {|\tif a {|\t\tb()|\telse {|\t\tc()|\t}|}":                      "{ of line 3 should be closed after line 4",
		"func f() {|\tswitch {|\tcase a:|\t\tif b {|\t\t\tc()|\tcase d:|\t}|}":    "{ of line 5 should be closed after line 6",
		"func f() {|\tif a &&|\t\tb {|\t\tc(`}|`) // }|\t}|up:|\tfor {|\t\td()|}": "{ of line 9 should be closed after line 10",
		"type T struct {|\ta int||func (t T) f() {}":                              "{ of line 2 should be closed after line 3",
		"func f() {|\treturn [][2]int{{1, 1}, {2, 2}|}":                           "a { of line 3 is never closed",
		"func f() {|if a {|b()|c()|}":                                             "between lines 2 and 6",
		"func f() {|\tif a {|\t\tb(\"})|\t}|}":                                    "",
		"func f() {|\ta b|\tif a {|\t\tb()|}":                                     "",
		"func f() {|\tif a {|\t}|\telse {|\t}|}":                                  "} else {",
	})
}

func TestTuple(t *testing.T) {
	wantExplanations(t, map[string]string{
		"func f(l [][]int) [2]int {|\treturn (i, j)|}":             "return [2]int{i, j}",
		"func (t *T) f() []int {|\tif a { return(g(1, 2), -1) }|}": "return []int{g(1, 2), -1}",
		"func f() [2]int {|\treturn [i, j] // found|}":             "return [2]int{i, j}",
		"func f() (int, int, int) {|\treturn (30, -1, -1)|}":       "Write return 30, -1, -1",
		"func f() [][2]int {|\treturn ((1, 1), (2, 2))|}":          "no tuples such as",
		"func f() int {|\treturn (i, j)|}":                         "no tuples such as",
		"func f() {|\tr = append(r, (i, j))|}":                     "[2]int{i, j}",
		"func f() {|\t(i, j) := g()|}":                             "take no parentheses",
		"func f() int {|\treturn (a + b) c|}":                      "",
	})
}
