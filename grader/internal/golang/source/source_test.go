package source_test

import (
	"flag"
	"fmt"
	"go/ast"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

// build asks for the named functions of one file.
func build(text string, funcs ...string) protocol.Build {
	b := protocol.Build{Files: []protocol.File{{Name: "starter.go", Text: text}}, Graded: funcs}
	for _, name := range funcs {
		b.Targets = append(b.Targets, protocol.Target{Func: name})
	}
	return b
}

func TestNearest(t *testing.T) {
	among := []string{"depart", "voisines", "est_valide", "f"}
	for name, want := range map[string]string{"deprat": "depart", "voisins": "voisines", "EstValid": "est_valide", "solution": "", "g": "", "": ""} {
		if got := source.Nearest(name, among); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestDeclared(t *testing.T) {
	got := source.Declared("func a() {\n// func b() {}\nx := func(n int) int { `\nfunc (l *List[T]) c() {}; func d(\nfunc a() {}")
	if want := []string{"a", "List.c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEntry(t *testing.T) {
	text := `package main
import ("slices"; "strings")
type Node struct { next *Node; tags map[string][2]uint8 }
func tidy(x []float32) { slices.Sort(x) }
func other() { strings.ToUpper("") }
func (n *Node) addAll(x ...float32) (any, error) { tidy(x); return nil, nil }`
	e := source.Prepare(build(text, "Node.add_all")).Program.Entries[0]
	if at := (protocol.Position{File: "starter.go", Line: 6, Column: 16}); e.Spelling != "Node.addAll" || e.At != at || !slices.Equal(e.Uses, []string{"slices.Sort"}) {
		t.Errorf("got %q at %v, using %q", e.Spelling, e.At, e.Uses)
	}
	node := &value.Shape{Kind: value.Pointer, Name: "*Node"}
	node.Elem = &value.Shape{Kind: value.Struct, Name: "Node", Names: []string{"next", "tags"}, Fields: []*value.Shape{node, {
		Kind: value.Map, Name: "map[string][2]uint8",
		Key:  &value.Shape{Kind: value.String, Name: "string"},
		Elem: &value.Shape{Kind: value.List, Name: "[2]uint8", Len: 2, Elem: &value.Shape{Kind: value.Uint, Name: "uint8", Bits: 8}},
	}}}
	want := value.Signature{
		Params:   []*value.Shape{node, {Kind: value.List, Name: "[]float32", Len: -1, Elem: &value.Shape{Kind: value.Float, Name: "float32", Bits: 32}}},
		Results:  []*value.Shape{{Kind: value.Any, Name: "any"}, {Kind: value.Error, Name: "error"}},
		Variadic: true,
	}
	if !reflect.DeepEqual(e.Signature, want) {
		t.Errorf("got signature %+v, want %+v", e.Signature, want)
	}
}

// Each number in the student's file stands at the line and column that it spells.
func TestPositions(t *testing.T) {
	b := build("package main\r\n//line x.go:9\r\nvar v, s = min(316), `\r\n`\r\nfunc min(n int) int { return n + 534 }\r\n"+
		"func f() int { return min(v) + 632 + given() + len(s) }\r\n", "f")
	b.Starter = "package main\nfunc given() int { return 1 }"
	checked, err := source.Prepare(b).Check()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]int{}
	for e := range checked.Own[0].Info.Types {
		if lit, ok := e.(*ast.BasicLit); ok && lit.Value[0] != '`' {
			if at := checked.Fset.Position(lit.Pos()); at.Filename == "starter.go" {
				got[lit.Value] = 100*at.Line + at.Column
			}
		}
	}
	if want := map[string]int{"316": 316, "534": 534, "632": 632}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNesting(t *testing.T) {
	const n = 50_000
	for name, body := range map[string]string{
		"brackets":  "_ = " + strings.Repeat("(", n) + "1" + strings.Repeat(")", n),
		"operators": "_ = 1" + strings.Repeat("+1", n),
		"types":     "var _ " + strings.Repeat("[]", n) + "int",
		"else":      strings.Repeat("if f(); true {} else ", n) + "{}",
	} {
		b := build("package main\nfunc f() {\n"+body+"\n}\nfunc g() []int { return []int{"+strings.Repeat("-1,", 5000)+"} }\n", "f", "g")
		entries := source.Prepare(b).Program.Entries
		b.Targets = []protocol.Target{{Role: protocol.Main}}
		for _, e := range []protocol.Entry{entries[0], source.Prepare(b).Program.Entries[0]} {
			if len(e.Errors) != 1 || e.Errors[0].At.Line != 3 || !strings.Contains(e.Errors[0].Message.En, "nested") {
				t.Errorf("%s: got %v", name, e.Errors)
			}
		}
		if len(entries[1].Errors) > 0 {
			t.Errorf("%s: a long flat function got %v", name, entries[1].Errors)
		}
	}
}

// FuzzPrepare puts any bytes in place of a file of a script. What comes out must compile.
func FuzzPrepare(f *testing.F) {
	all := scripts(f)
	for i, s := range all {
		f.Add(uint8(i), s.build.Files[0].Text)
	}
	f.Add(uint8(0), "package a\nimport \"fmt\"\nfunc f() int { return g() }package b\nfunc g() int { fmt.Print(); return 1 }\nfunc (t *T h() {}")
	f.Add(uint8(0), "type T "+strings.Repeat("struct{ a, b, c, d ", 9)+"int"+strings.Repeat("}", 9)+"\nfunc f() int { var t T; return t.a }")
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		source.Declared(text)
		b := all[int(i)%len(all)].build
		b.Files = slices.Clone(b.Files)
		b.Files[0].Text = text
		if err := prepareAndCheck(b); err != nil {
			t.Fatal(err)
		}
	})
}

func prepareAndCheck(b protocol.Build) error {
	prepared := source.Prepare(b)
	if _, err := prepared.Check(); err != nil {
		return fmt.Errorf("%w in\n%v", err, prepared.Files)
	}
	if fault := prepared.Program.Fault; fault.En != "" {
		return fault
	}
	return nil
}

var slips = flag.Int("slips", 10, "the number of mistyped versions of each script")

// TestSlips mistypes the scripts a word at a time, which gets further into the
// type checker than random bytes do.
func TestSlips(t *testing.T) {
	word := regexp.MustCompile(`\w+|\W`)
	for n, s := range scripts(t) {
		r := rand.New(rand.NewPCG(1, uint64(n)))
		for range *slips {
			b := s.build
			b.Files = slices.Clone(b.Files)
			f := &b.Files[r.IntN(len(b.Files))]
			words := word.FindAllString(f.Text, -1)
			for range 1 + r.IntN(3) {
				i, j := r.IntN(len(words)), r.IntN(len(words))
				words[i] = []string{"", words[j], words[j], words[i] + words[j]}[r.IntN(4)]
			}
			f.Text = strings.Join(words, "")
			if err := prepareAndCheck(b); err != nil {
				t.Errorf("%s, as\n%s\n%v", s.name, f.Text, err)
				break
			}
		}
	}
}

func TestPromotedMethodTakesTheOuterType(t *testing.T) {
	text := "package main\ntype body struct{}\ntype Dog struct{ name string; body }\nfunc (*body) legs() int { return 4 }"
	if got := source.Prepare(build(text, "Dog.legs")).Program.Entries[0].Signature.Params; len(got) != 1 || got[0].Name != "*Dog" {
		t.Errorf("got parameters %+v", got)
	}
}

func TestUsesNamesWhatTheLibraryLacks(t *testing.T) {
	text := "package main\nimport (sa \"index/suffixarray\"; \"reflect\")\nfunc f() { sa.New(nil).Lookup(nil, 1); reflect.MakeFunc(nil, nil) }"
	e := source.Prepare(build(text, "f")).Program.Entries[0]
	if want := []string{"index/suffixarray.New", "reflect.MakeFunc", "suffixarray.New"}; !e.Declined() || !slices.Equal(e.Uses, want) {
		t.Errorf("got %q, want %q; errors: %v", e.Uses, want, e.Errors)
	}
}

// Package sort calls a method Less through an interface, which counts only where it is imported.
func TestAnEarlierBuildChangesNothing(t *testing.T) {
	b := build("package main\ntype T int\nfunc (t T) Less(i, j int) bool { return t.Less(max(i, j), 0) }\nfunc f() T { return 0 }", "f")
	var preparer source.Preparer
	first := preparer.Prepare(b).Program
	preparer.Prepare(build("package main\nimport \"sort\"\nfunc f() { sort.Ints(nil) }", "f"))
	if again := preparer.Prepare(b).Program; !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, then %+v", first, again)
	}
}
