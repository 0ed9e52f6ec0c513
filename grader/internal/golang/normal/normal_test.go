package normal

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/protocol"
)

func formOf(code string) Form {
	task := NewTask(protocol.Build{Graded: []string{"f"}})
	return task.Read([]protocol.File{{Name: "work.go", Text: "package main\n" + code}}).Form("f")
}

func hashesOf(code string) (hashes []uint64) {
	for _, f := range formOf(code).Fragments {
		hashes = append(hashes, f.Hash)
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

func samples(t *testing.T) []txtar.File {
	archive, err := txtar.ParseFile("testdata/same.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestDisguisesLeaveTheForm(t *testing.T) {
	seen := map[string]string{}
	for _, file := range samples(t) {
		versions := strings.Split(string(file.Data), "---\n")
		want := hashesOf(versions[0])
		if other := seen[fmt.Sprint(want)]; other != "" || len(want) == 0 {
			t.Errorf("%s: %d fragments, the same as %q", file.Name, len(want), other)
		}
		seen[fmt.Sprint(want)] = file.Name
		for _, version := range versions[1:] {
			if got := hashesOf(version); !slices.Equal(got, want) {
				t.Errorf("%s: this has another form, of %d fragments and not %d:\n%s", file.Name, len(got), len(want), version)
			}
		}
	}
}

func TestOtherCodeHasAnotherForm(t *testing.T) {
	const code = `func f(a, b int) int { if a < b { return a - b }; return g(a, 2) }`
	for _, change := range [][2]string{{"a < b", "a <= b"}, {"a < b", "a > b"}, {"a - b", "b - a"}, {"2", "3"}, {"g(", "h("}} {
		if slices.Equal(hashesOf(code), hashesOf(strings.Replace(code, change[0], change[1], 1))) {
			t.Errorf("%s and %s have one form", change[0], change[1])
		}
	}
}

func TestGivenCodeIsNoAnswer(t *testing.T) {
	const given = "package main\nfunc tool(n int) int { return n*n + 1 }\n"
	starter := []protocol.File{{Name: "starter.go", Text: given + "func f(n int) int { panic(0) }"}}
	task := NewTask(protocol.Build{Files: starter, Graded: []string{"f"}})
	if form := task.Read(starter).Form("f"); len(form.Code) > 0 {
		t.Errorf("the stub is taken for an answer")
	}
	form := task.Read([]protocol.File{{Name: "work.go", Text: given + "func F(n int) int { return tool(n) }"}}).Form("f")
	if len(form.Code) != 1 || form.Code[0].Name != "F" {
		t.Errorf("the answer has %d declarations, want only F", len(form.Code))
	}
}

func TestDamagedCodeKeepsItsFragmentsInPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, file := range samples(t) {
		for version := range strings.SplitSeq(string(file.Data), "---\n") {
			for range 100 {
				from, to := random.IntN(len(version)), random.IntN(len(version))
				code := version[:from] + version[to:min(len(version), to+random.IntN(4))] + version[min(len(version), from+random.IntN(8)):]
				for _, f := range formOf(code).Fragments {
					if f.Offset < f.In.Start || f.Offset > f.In.End || f.In.End > len(f.In.File.Text) {
						t.Fatalf("a fragment is outside its declaration in:\n%s", code)
					}
				}
			}
		}
	}
}

// Each of these would have no end, or 2^60 nodes, if it were written out.
func TestTheFormIsBounded(t *testing.T) {
	repeat := func(pattern string) (code string) {
		for i := range 60 {
			code += fmt.Sprintf(pattern, i+1, i)
		}
		return code
	}
	for name, code := range map[string]string{
		"helpers":    repeat("func h%d(n int) int { return h%d(n) - h%[2]d(n+1) }\n") + "func f(n int) int { return h60(n) }",
		"sums":       "func f(x0 int) int {\n" + repeat("x%d := x%d + x%[2]d\n") + "return x60 }",
		"conditions": "func f(x0 bool) bool {\n" + repeat("x%d := !(x%d && x%[2]d) || !x%[2]d\n") + "return x60 }",
		"cycles":     "var a, b = b, a\ntype t []t\nfunc f() t { return append(t{}, a) }",
	} {
		if n := len(formOf(code).Fragments); n == 0 || n > 10*maxNodes {
			t.Errorf("%s: %d fragments", name, n)
		}
	}
}
