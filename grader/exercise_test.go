package grader

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
)

func TestLoad(t *testing.T) {
	e := sample(t)
	got := []string{e.Name(), e.Title(lang.French), e.Statement(lang.French), e.Statement(lang.English)}
	if want := []string{"coins", "Des pièces", "# Des pièces\n", "# Coins\n"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !e.AnsweredBy(answer("func Total(")) || e.AnsweredBy(answer("// func total()\nfunc other() { total(nil) }")) {
		t.Error("only a declaration answers an exercise")
	}
	if named := sample(t, edit{"suite.yaml", "title:", "id: purse\ntitle:"}); named.Name() != "purse" || named.loaded.Hash == e.loaded.Hash {
		t.Errorf("with an id: %s, %s", named.Name(), named.loaded.Hash)
	}
	if windows := sample(t, edit{"starter.go", "package main\n", "\ufeffpackage main\r\n"}); windows.loaded.Hash != e.loaded.Hash {
		t.Error("a BOM or a line end changes the hash")
	}
	_, err := Load(fstest.MapFS{"statement.md": {}}, "x")
	if want := "x is not an exercise: it has neither suite.yaml nor any _test.go file"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestBrokenExercises(t *testing.T) {
	t.Parallel()
	for want, e := range map[string]edit{
		"suite.yaml:11: reference.go has no function prse; did you mean purse?":     {"suite.yaml", "from: purse", "from: prse"},
		"suite.yaml:18: driver.go has no function total":                            {"suite.yaml", "via: change_of_last_digits", "via: total"},
		"suite.yaml:28: starter.go has no function whyy; did you mean why?":         {"suite.yaml", "func: why", "func: whyy"},
		"suite.yaml:10: want is 6, but in the reference total([]int{2, 2, 1})":      {"suite.yaml", "want: 5", "want: 6"},
		"suite.yaml:10: args needs one item for each parameter of total([]int)":     {"suite.yaml", "[[2, 2, 1]]", "[2, 2, 1]"},
		"suite.yaml:22: the checker is_largest refuses want":                        {"suite.yaml", "want: 2}", "want: 1}"},
		"suite.yaml:22: the checker is_largest refuses the reference's answer":      {"reference.go", "slices.Max(pile)) }", "slices.Min(pile)) }"},
		"suite.yaml:20: the checker is_largest must take the arguments":             {"reference.go", "func is_largest(pile []int, i int) error {", "func is_largest(pile []int) error { i := 0"},
		"suite.yaml:11: the generator purse must return the arguments":              {"reference.go", "func purse(", "func purse(*rand.Rand, int) bool { return true }\nfunc old("},
		"suite.yaml:16: change_of_last_digits returns nothing to compare":           {"driver.go", "[]int { return", "{"},
		"reference.go:13: fault in the exercise, in total: undefined: coni":         {"reference.go", "sum += coin", "sum += coin + coni"},
		"reference.go:13: fault in the exercise, in total: panic: runtime error":    {"reference.go", "sum += coin", "sum += pile[coin*9]"},
		"reference.go:41: fault in the exercise, in purse: it takes too many steps": {"reference.go", "pile = append(pile, r.IntN(1000))", "for {}"},
	} {
		exercise, err := Load(sampleFolder(t, e), "coins")
		if err == nil {
			var g *Grader
			if g, err = New(t.Context(), []*Exercise{exercise}, Options{}); err == nil {
				g.Close()
			}
		}
		if want = filepath.Join("coins", want); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

type bilingual struct{}

func (bilingual) Error() string   { return "ce n'est pas vide" }
func (bilingual) English() string { return "it is not empty" }

type unsure struct{ bilingual }

func (unsure) Undecided() bool { return true }

// twins returns one exercise twice: compiled, then interpreted.
func twins(t *testing.T) []*Exercise {
	t.Helper()
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	folder := fstest.MapFS{
		"statement.md": file(""),
		"starter.go":   file("package main"),
		"suite.yaml":   file("questions: [{func: drain, check: is_drained, tests: [{generate: {from: fill, count: 5}}]}]"),
	}
	source := fstest.MapFS{
		"a.go": file(`// Package twin is a reference.
package twin
import "math/rand/v2"
func drain(m map[int]float64) []int { clear(m); return []int{} }
func fill(r *rand.Rand, size int) map[int]float64 { return map[int]float64{r.IntN(1000): r.Float64(), -size: r.NormFloat64()} }`),
		"b.go": file(`package twin
import ("math/rand/v2"; t "time")
var _, _ = rand.Int, t.Second
type bilingual struct{}
func (bilingual) Error() string   { return "ce n'est pas vide" }
func (bilingual) English() string { return "it is not empty" }
type unsure struct{ bilingual }
func (unsure) Undecided() bool { return true }
func is_drained(m map[int]float64, left []int) error { if len(left) > 2 { return unsure{} }; if left != nil && left[1] < len(m) { return bilingual{} }; return nil }`),
	}
	compiled, err := LoadCompiled(folder, "twin", source, map[string]any{
		"drain": func(m map[int]float64) []int { clear(m); return []int{} },
		"fill": func(r *rand.Rand, size int) map[int]float64 {
			return map[int]float64{r.IntN(1000): r.Float64(), -size: r.NormFloat64()}
		},
		"is_drained": func(m map[int]float64, left []int) error {
			if len(left) > 2 {
				return unsure{}
			}
			if left != nil && left[1] < len(m) {
				return bilingual{}
			}
			return nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	folder["reference.go"] = file(compiled.loaded.Reference)
	interpreted, err := Load(folder, "twin")
	if err != nil {
		t.Fatal(err)
	}
	return []*Exercise{compiled, interpreted}
}

func TestOraclesAgree(t *testing.T) {
	t.Parallel()
	var cases [][]plan.Case
	for i, e := range twins(t) {
		for language, feedback := range map[lang.Code]string{lang.French: "ce n'est pas vide", lang.English: "it is not empty"} {
			g := newGrader(t, e, Options{Seed: 3, Language: language})
			cases = append(cases, g.plans[0].Questions[0].Tests[0].Cases)
			const header = "func drain(m map[int]float64) []int { return "
			marking{code: header + "[]int{} }", question: "drain", status: Pass, score: 1}.check(t, g)
			marking{code: header + "[]int{1, 1} }", question: "drain", status: Fail, contains: feedback}.check(t, g)
			marking{code: header + "[]int{1, 1, 1} }", question: "drain", status: Review, pending: 1, contains: feedback}.check(t, g)
			marking{code: header + "[]int{1} }", question: "drain", status: Review, pending: 1, contains: []string{"exercise_test.go:", "reference.go:"}[i]}.check(t, g)
		}
	}
	if len(cases[0]) != 5 || !reflect.DeepEqual(cases[0], cases[3]) {
		t.Errorf("compiled: %v\ninterpreted: %v", cases[0], cases[3])
	}
	if _, err := New(t.Context(), twins(t), Options{}); err == nil || !strings.Contains(err.Error(), "two exercises are called twin") {
		t.Errorf("one name twice: %v", err)
	}
}
