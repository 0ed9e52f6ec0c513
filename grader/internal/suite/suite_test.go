package suite

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

const whole = `format: 1
id: monnaie
title: {fr: Monnaie, en: Change}
questions:
  - func: rendu
    order: any
    steps: 500
    check: est_juste
    hint: {fr: Un conseil.}
    tests:
      - &first
        name: exemples
        points: 0.5
        cases: [{args: [8], want: [5, 2, 1]}]
      - <<: *first
        points: 2
        hidden: true
        check: null
        via: pilote
        generate: {from: somme, count: 3}
  - {func: Pile.empile, id: pile, carry: false, tests: [{cases: [{}]}]}
  - {func: pourquoi, manual: true, points: 2}
`

func TestParse(t *testing.T) {
	for _, text := range []string{whole, "\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n")} {
		s, err := Parse("suite.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		rendu, pile, prose := s.Questions[0], s.Questions[1], s.Questions[2]
		first, second, bare := rendu.Tests[0], rendu.Tests[1], pile.Tests[0]
		for i, c := range []struct{ got, want []any }{
			{[]any{s.ID, s.Title}, []any{"monnaie", lang.Text{En: "Change", Fr: "Monnaie"}}},
			{[]any{rendu.ID, rendu.Hint.En, rendu.Carry}, []any{"rendu", "Un conseil.", true}},
			{[]any{first.Points, first.Steps, first.AnyOrder, first.Hidden}, []any{0.5, 500, true, false}},
			{[]any{first.Check}, []any{Name{"est_juste", Position{"suite.yaml", 8}}}},
			{[]any{second.Name.Fr, second.Points, second.Hidden, len(second.Cases)}, []any{"exemples", 2.0, true, 1}},
			{[]any{second.Check.Text, second.Via.Text, second.Generate.Text, second.Count}, []any{"", "pilote", "somme", 3}},
			{[]any{pile.ID, pile.Func.Text, pile.Carry}, []any{"pile", "Pile.empile", false}},
			{[]any{bare.Name.En, bare.Points, bare.Steps}, []any{"test 1", 1.0, 0}},
			{[]any{prose.Manual, prose.Points}, []any{true, 2.0}},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("check %d: got %v, want %v", i, c.got, c.want)
			}
		}
	}
}

const (
	question = "questions:\n  - func: f\n"
	test     = question + "    tests:\n      - cases: [{}]\n"
)

var mistakes = map[string]string{
	"":                                   "1: the suite is empty",
	"- a":                                "1: expected a map, found a list of 1",
	"title: x\nquestion: []":             `2: unknown key "question"; did you mean questions?`,
	"zzz: 1":                             `1: unknown key "zzz"; the choices are: format, id, title, memory, questions`,
	"memory: 64":                         `1: expected a whole number of MiB from 128 to 1024`,
	"novel: 1\nformat: 2":                `2: unsupported format "2"`,
	"title: a\ntitle: b":                 `2: the key "title" is given twice`,
	"title: {fr: a, de: b}":              `1: unknown key "de"`,
	"title: a\nid: ../x":                 "2: expected an id that could name a file",
	"id: a\ntitle: b: c":                 "2: invalid YAML",
	"id: a\ntitle: *t":                   "2: no anchor &t comes before this alias",
	"id: a\nquestions: &q [*q]":          "2: this is too large or endless",
	"id: a\n---\nid: b":                  "2: a suite is a single YAML document",
	"questions: f":                       `1: expected a list, found "f"`,
	"questions:\n  - manual: true":       "2: this question has no func",
	"questions:\n  - func: f()":          "2: expected the name of a function",
	question:                             "2: the question f has no tests",
	question + "    manual: oui":         `3: expected true or false, found "oui"`,
	question + "    tests: [{name: a}]":  "3: this test has neither cases nor generate",
	test + "    manual: true":            "4: a manual question cannot have tests",
	test + "    points: 2":               "5: points go on each test",
	test + "    order: anny":             `5: unknown value "anny"; did you mean any?`,
	test + "    steps: 0":                "5: expected a whole number from 1 to",
	test + "        points: -1":          `5: expected points from 0 to 1000000, such as 2 or 0.5, found "-1"`,
	test + "        points: 0,5":         "5: expected points",
	test + "        points: .nan":        "5: expected points",
	test + "        hiden: true":         `5: unknown key "hiden"; did you mean hidden?`,
	test + "        generate: {}":        "5: generate needs from",
	test + "        <<: 3":               "5: expected a map",
	test + "  - {func: f, manual: true}": "5: the question on line 2 is already called f",
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		_, err := Parse("suite.yaml", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), "suite.yaml:"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		} else if message := lang.Of(err); message.Fr == message.En || strings.Contains(message.Fr+message.En, "%!") {
			t.Errorf("%q: badly worded: %+v", text, message)
		}
	}
}

func TestAliasBomb(t *testing.T) {
	for _, level := range []string{"  - &a%d [*a%d, *a%[2]d, *a%[2]d]\n", "  - &a%d {<<: [*a%d, *a%[2]d, *a%[2]d]}\n"} {
		text := "questions:\n  - &a0 {func: f}\n"
		for i := range 100 {
			text += fmt.Sprintf(level, i+1, i)
		}
		if _, err := Parse("suite.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), "too large") {
			t.Errorf("got %v", err)
		}
	}
}

type tree struct {
	Label       int
	Left, Right *tree
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		f          any
		text, want string
	}{
		{func(int, float64, bool) {}, "{args: [-3, 2, true]}", "f(-3, 2.0, true)"},
		{func(...string) {}, "{args: [[N, 007, no, '']]}", `f([]string{"N", "007", "no", ""}...)`},
		{func(rune, []byte, uint64) {}, "{args: [é, ab, 18446744073709551615]}", "f(233, []uint8{97, 98}, 18446744073709551615)"},
		{func([]int, []int) {}, "{args: [null, []]}", "f(nil, []int{})"},
		{func(*tree) {}, "{args: [{LABEL: 1, right: [2, null, null]}]}", "f(&tree{1, nil, &tree{2, nil, nil}})"},
		{func(tree, tree) {}, "{args: [&t {label: 1}, {<<: *t, left: *t}]}", "f(tree{1, nil, nil}, tree{1, &tree{1, nil, nil}, nil})"},
		{func(map[[2]int]any) {}, "{args: [{[1, 0]: a, [0, 1]: [1.5]}]}", `f(map[[2]int]any{{0, 1}: []any{1.5}, {1, 0}: "a"})`},
		{func() []int { return nil }, "{want: null}", "f() = []"},
		{func() (int, error) { return 0, nil }, "{want: [0, vide]}", `f() = 0, error("vide")`},

		{func(int, int) {}, "{args: [1]}", "args needs one item for each parameter of f(int, int): 2, not 1"},
		{func(int) {}, "{args: 1}", `expected a list, found "1"`},
		{func(int) {}, "{args: [1.5]}", `expected a value of type int, found "1.5"`},
		{func(int) {}, "{args: [true]}", `expected a value of type int, found "true"`},
		{func(int) {}, "{args: ['1']}", `expected a value of type int, found "1"`},
		{func(int) {}, "{args: [null]}", "expected a value of type int, found nothing"},
		{func(uint8) {}, "{args: [256]}", `expected a value of type uint8, found "256"`},
		{func([][2]int) {}, "{args: [[[1, 2, 3]]]}", "expected a value of type [2]int, found a list of 3"},
		{func(tree) {}, "{args: [{lable: 1}]}", `tree has no field "lable"; did you mean Label?`},
		{func(map[int]int) {}, "{args: [{1: 1, 0x1: 2}]}", `the key "0x1" is given twice`},
		{func() (int, int) { return 0, 0 }, "{want: [1]}", "want needs one value for each result of f() (int, int): 2, not 1"},
	} {
		s, err := Parse("suite.yaml", []byte(question+"    tests:\n      - cases: ["+c.text+"]"))
		if err != nil {
			t.Fatal(err)
		}
		signature := value.SignatureOf(reflect.TypeOf(c.f))
		args, want, err := s.Questions[0].Tests[0].Cases[0].Values("f", signature)
		got := signature.Call("f", args)
		if err != nil {
			got = strings.TrimPrefix(err.Error(), "suite.yaml:4: ")
		} else if want != nil {
			got += " = " + value.Format(signature.Results, want)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}

// FuzzParse checks that any file is either read or refused at a line.
func FuzzParse(f *testing.F) {
	f.Add(whole)
	f.Add(question + "    tests: [{cases: [{args: [{label: 1, left: [2, ~, ~]}, {a: [1]}], want: [x, ~]}]}]")
	for text := range mistakes {
		f.Add(text)
	}
	signature := value.SignatureOf(reflect.TypeFor[func(*tree, map[string]any) ([]rune, error)]())
	located := regexp.MustCompile(`^suite\.yaml:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse("suite.yaml", []byte(text))
		if err == nil && len(s.Questions) > 0 && len(s.Questions[0].Tests) > 0 && len(s.Questions[0].Tests[0].Cases) > 0 {
			_, _, err = s.Questions[0].Tests[0].Cases[0].Values("f", signature)
		}
		if err != nil && !located.MatchString(err.Error()) {
			t.Errorf("no file and line in %q", err)
		}
	})
}
