package grader

import (
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

// budgetExercise has a function for each rule on budgets and on second calls.
func budgetExercise(t *testing.T, settings string) *Exercise {
	t.Helper()
	e, err := Load(fstest.MapFS{
		"statement.md": {Data: []byte("Count.")},
		"suite.yaml": {Data: []byte(settings + `
questions:
  - {func: cheap, tests: [{cases: [{args: [3]}, {args: [4]}]}, {hidden: true, cases: [{args: [77]}]}]}
  - {func: strict, steps: 100, tests: [{cases: [{args: [3]}]}]}
  - {func: costly, tests: [{cases: [{args: [400]}]}]}
  - {func: huge, tests: [{cases: [{args: [6000]}, {args: [7000]}]}]}
  - {func: formula, tests: [{cases: [{args: [25000000]}, {args: [2]}]}]}
  - {func: lenient, strict: false, steps: 100, tests: [{cases: [{args: [3]}]}]}
  - {func: next, tests: [{cases: [{args: []}]}]}
  - {func: greet, output: true, tests: [{cases: [{args: [1]}, {args: [2]}]}]}`)},
		"starter.go": {Data: []byte(`package main
			func cheap(n int) int { return 0 }
			func strict(n int) int { return 0 }
			func costly(n int) int { return 0 }
			func huge(n int) int { return 0 }
			func formula(n int) int { return 0 }
			func lenient(n int) int { return 0 }
			func next() int { return 0 }
			func greet(n int) {}`)},
		"reference.go": {Data: []byte(`package main
			import "fmt"
			func count(n int) (k int) { for range n { k++ }; return }
			func cheap(n int) int { return n }
			func strict(n int) int { return n }
			func costly(n int) int { return count(n) }
			func huge(n int) int { return count(n) }
			func formula(n int) int { return n }
			func lenient(n int) int { return n }
			var last int
			func next() int { last++; return last }
			func greet(n int) { fmt.Println(n) }`)},
	}, "budgets")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// checkWithPack marks against the exercise, and against its pack, which leaves the hidden test of cheap pending.
func checkWithPack(t *testing.T, settings string, markings []marking) {
	t.Parallel()
	e := budgetExercise(t, settings)
	files, _, err := e.Pack(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	packed, err := Load(folderOf(files), "budgets")
	if err != nil {
		t.Fatal(err)
	}
	whole, copied := newGrader(t, e, Options{Seed: 1}), newGrader(t, packed, Options{Seed: 1})
	for _, m := range markings {
		t.Run(m.name, func(t *testing.T) {
			if m.check(t, whole); m.question != "cheap" {
				m.check(t, copied)
			}
		})
	}
}

const (
	neverEnds = "in a loop that never ends"
	flood     = "import (\"fmt\"; \"strings\")\nfunc flood() { for range 30 { fmt.Print(strings.Repeat(`x`, 100_000)) } }\n"
	hoard     = "func costly(n int) int { s := make([]byte, 300<<20); s[n] = 1; return n * int(s[n]) }"
)

func TestBudgets(t *testing.T) {
	checkWithPack(t, "", []marking{
		{"slow", "func costly(n int) int { for range 2_500_000 {}; return n }", "costly", Pass, 1, 0, ""},
		{"slow and wrong", "func costly(n int) int { for range 2_500_000 {}; return -n }", "costly", Fail, 0, 0, `"got":"-400"`},
		{"much work", "func costly(n int) int { a := make([]byte, 1<<20); for range 1100 { copy(a, a) }; return n }", "costly", Pass, 1, 0, ""},
		{"ten thousand times the reference", "func cheap(n int) int { for i := 0; i >= 0; i++ {}; return n }", "cheap", Fail, 0, 0, "too many steps"},
		{"the teacher's budget", "func strict(n int) int { for range 200 {}; return n }", "strict", Fail, 0, 0, "too many steps"},
		{"lost anyway", "func huge(n int) int { for i := 0; n == 6000; i++ {}; return 1 }", "huge", Fail, 0, 0, `"call":"huge(7000)"`},
		{"undecided", "func huge(n int) int { a := make([]byte, 1<<20); for i := 0; ; i++ { copy(a, a) } }", "huge", Review, 0, 1, "may be right but very slow"},
		{"initialisation", "var k int\nfunc init() { for range 50_000 { k++ } }\nfunc strict(n int) int { return n + k - 50_000 }", "strict", Pass, 1, 0, ""},
		{"endless initialisation", "func init() { for {} }\nfunc strict(n int) int { return n }", "strict", Fail, 0, 0, "in init"},
		{"output that nobody compares", flood + "func strict(n int) int { fmt.Print(strings.Repeat(`x`, 2<<20)); return n }", "strict", Pass, 1, 0, ""},
		{"output that is compared", flood + "func greet(n int) { flood() }", "greet", Fail, 0, 0, "prints too much"},
		{"hidden", "func cheap(n int) int { for n > 9 {}; return n }", "cheap", Fail, 1, 0, "fails. A call stopped at a limit"},
		{"hidden, after a wrong answer", "func cheap(n int) int { for n > 9 {}; return 1 }", "cheap", Fail, 0, 0, "In the hidden test “test 2”, a call stopped at a limit"},
		{"memory", hoard, "costly", Fail, 0, 0, "too much memory"},
	})
}

func TestOneLongerRun(t *testing.T) {
	const spin = "func spin() { a := make([]byte, 1<<20); for i := 0; ; i++ { copy(a, a) } }\n"
	checkWithPack(t, "", []marking{
		{"a table made on first use", "var k int\nfunc cheap(n int) int { for ; k < 1<<21; k++ {}; return n }", "cheap", Pass, 2, 0, ""},
		{"steps that are not required", "var s [300]int\nfunc lenient(n int) int { for i := range s { s[i] = n }; return s[0] }", "lenient", Pass, 1, 0, ""},
		{"no reason to be long", "func lenient(n int) int { for range 150 {}; return n }", "lenient", Fail, 0, 0, "too many steps"},
		{"a large argument", "func formula(n int) (k int) { for range n / 12 { k++ }; return n }", "formula", Pass, 1, 0, ""},
		{"slow and wrong", "func formula(n int) (k int) { for range n / 12 { k++ }; return 7 }", "formula", Fail, 0, 0, `"got":"7"`},
		{"endless", spin + "func costly(n int) int { spin(); return n }", "costly", Fail, 0, 0, "copies too much data"},
		{"a vast argument", spin + "func formula(n int) int { if n > 9 { spin() }; return n }", "formula", Review, 0, 1, "may be right but very slow"},
		{"deep", "func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }\nfunc huge(n int) int { return down(3*n) / 3 }", "huge", Pass, 1, 0, ""},
		{"too deep to tell", "func formula(n int) int { if n == 0 { return 0 }; return formula(n-1) + 1 }", "formula", Review, 0, 1, "deeper than bareme can follow"},
		{"too deep for the memory", "func formula(n int) int { s := make([]int, 500); if n == 0 { return 0 }; return formula(n-1) + s[0] + 1 }", "formula", Review, 0, 1, "deeper than bareme can follow"},
		{"too deep, and lost anyway", "func formula(n int) int { if n == 0 { return 1 }; return formula(n-1) + 1 }", "formula", Fail, 0, 0, `"call":"formula(2)"`},
		{"endless recursion", "func costly(n int) int { return costly(n-1) }", "costly", Fail, 0, 0, "too many calls"},
	})
}

func TestSuiteRaisesMemory(t *testing.T) {
	checkWithPack(t, "memory: 512", []marking{{"memory", hoard, "costly", Pass, 1, 0, ""}})
}

func TestSameStateTwice(t *testing.T) {
	t.Parallel()
	g := newGrader(t, budgetExercise(t, ""), Options{Seed: 1})
	for name, body := range map[string]string{
		"empty":              "for {}",
		"back and forth":     "s := []int{0}; for len(s) > 0 { if len(s) < 3 { s = append(s[:len(s):len(s)], 1) } else { s = s[:1] } }",
		"around inner loops": "for n > 0 { k := 0; for i := range 20 { k += i }; n = k }",
		"printing":           "for { fmt.Println(n) }",
		"map and closure":    "m := map[int]bool{}; flip := func() { m[1] = !m[1] }; for { flip() }",
		"ring":               "type node struct{ next *node }; p := &node{}; p.next = &node{p}; for p != nil { p = p.next }",
		"recursive function": "for n == 1 {}; if n > 0 { return huge(1) }",
		"under a large call": "for k := n; k == -1; {}; if n >= 0 { s := make([]int, 1_000_000); return huge(-1) + s[0] }",
	} {
		marking{name, "import \"fmt\"\nvar _ = fmt.Sprint\nfunc huge(n int) int { " + body + "; return 0 }", "huge", Fail, 0, 0, neverEnds}.check(t, g)
	}
	// In each of these, only what the name says changes from one turn to the next.
	for name, body := range map[string]string{
		"a package variable":       "for counter = 0; counter < 99_999; { bump() }",
		"a large package variable": "for large[500] = 0; large[500] < 99_999; { large[500]++ }",
		"a map":                    "m := map[int]int{}; for m[0] < 99_999 { m[0]++ }",
		"a captured variable":      "more := counting(); for more() {}",
		"an interface":             "var x any = new(int); for !boxed(x) {}",
		"spare capacity":           "s := make([]int, 0, 1); for !spare(s) {}",
		"a place in a list":        "s := make([]int, 99_999); for len(s) > 0 { s = s[1:] }",
		"random numbers":           "for !lucky() {}",
		"the clock":                "for start := time.Now(); !late(start); {}",
		"a large number":           "for k := new(big.Int); k.Add(k, big.NewInt(1)).Int64() < 9_999; {}",
		"a reader":                 "r := bufio.NewReader(strings.NewReader(strings.Repeat(`a`, 19_999))); _, failed := json.Marshal(bump); for more(r) {}; print(failed)",
		"the caller":               "for range 9_999 { thrice() }",
	} {
		marking{name, `import ("bufio"; "encoding/json"; "math/big"; "math/rand"; "strings"; "time")
			var _, _, _, _ = big.NewInt, json.Valid, strings.Cut, more
			func more(r *bufio.Reader) bool { _, err := r.ReadByte(); return err == nil }
			var counter int
			var large [1000]int
			func bump() { counter++ }
			func counting() func() bool { k := 0; return func() bool { k++; return k < 99_999 } }
			func boxed(x any) bool { *x.(*int)++; return *x.(*int) > 99_999 }
			func spare(s []int) bool { s[:1][0]++; return s[:1][0] > 99_999 }
			func lucky() bool { return rand.Intn(20_000) == 0 }
			func late(start time.Time) bool { return time.Since(start) > 2*time.Second }
			func thrice() { for range 3 {} }
			func costly(n int) int { ` + body + "; return n }", "costly", Pass, 1, 0, ""}.check(t, g)
	}
}

func TestSecondCall(t *testing.T) {
	checkWithPack(t, "", []marking{
		{"hidden only", "var k int\nfunc cheap(n int) int { if k++; n > 9 && k > 1 { return 0 }; return n }", "cheap", Fail, 1, 0, `"message":"The function is right on its first call`},
		{"counter", "var k int\nfunc costly(n int) int { k += n; return k }", "costly", Fail, 0, 0, "called again: k, declared outside"},
		{"behind an error", "type e struct{ k int }\nfunc (*e) Error() string { return `` }\nvar last error = &e{}\nfunc costly(n int) int { last.(*e).k += n; return last.(*e).k }", "costly", Fail, 0, 0, "again: last,"},
		{"reset", "var k int\nfunc costly(n int) int { k = 0; k += n; return k }", "costly", Pass, 1, 0, ""},
		{"right cache", "var m = map[int]int{}\nfunc huge(n int) int { if m[n] == 0 { m[n] = n }; return m[n] }", "huge", Pass, 1, 0, ""},
		{"wrong cache", "var m = map[int]int{}\nfunc huge(n int) int { if m[0] == 0 { m[0] = n }; return m[0] }", "huge", Fail, 0, 0, `"got":"6000","want":"7000"`},
		{"through a helper", "var s = []int{0}\nfunc add(s []int, n int) { s[0] += n }\nfunc costly(n int) int { add(s, n); return s[0] }", "costly", Fail, 0, 0, "again: s,"},
		{"closure", "var add = func() func(int) int { k := 0; return func(n int) int { k += n; return k } }()\nfunc costly(n int) int { return add(n) }", "costly", Fail, 0, 0, "again: add,"},
		{"large", "var a [999]int\nfunc costly(n int) int { a[1] += n; return a[1] }", "costly", Fail, 0, 0, "again: a,"},
		{"panic", "var s = []int{0}\nfunc costly(n int) int { n += s[0]; s = s[1:]; return n }", "costly", Fail, 0, 0, "index out of range [0] with length 0"},
		{"output", "import \"fmt\"\nvar text string\nfunc greet(n int) { text += fmt.Sprintln(n); fmt.Print(text) }", "greet", Fail, 0, 0, "again: text,"},
		{"right output", "import \"fmt\"\nvar text string\nfunc greet(n int) { text = fmt.Sprintln(n); fmt.Print(text) }", "greet", Pass, 1, 0, ""},
		{"the reference counts too", "var k int\nfunc next() int { k++; return k }", "next", Pass, 1, 0, ""},
	})
}

func TestSecondCallIsCarried(t *testing.T) {
	t.Parallel()
	code := "var k int\nfunc costly(n int) int { k += n; return k }\nfunc huge(n int) int { return costly(n) }"
	marking{"", code, "huge", Carried, 1, 0, `"replaced":["costly"]`}.check(t, newGrader(t, budgetExercise(t, ""), Options{}))
}

func TestSpareCapacity(t *testing.T) {
	const declined = "spare capacity"
	checkWithPack(t, "", []marking{
		{"runes", "func strict(n int) int { s := `abc`[:n]; return len([]rune(s)[:6]) - n }", "strict", Review, 0, 1, declined},
		{"elsewhere", "func cut(b []byte) int { return len(b[:20]) }\nfunc strict(n int) int { return cut([]byte(`abc`[:n])) - 17 }", "strict", Review, 0, 1, declined},
		{"append", "func strict(n int) int { var s []int; s = append(s, n); return len(s[:n]) }", "strict", Review, 0, 1, declined},
		{"cap", "func strict(n int) int { return cap([]byte(`abc`[:n])) }", "strict", Review, 0, 1, declined},
		{"beyond any buffer", "func strict(n int) int { return len([]rune(`abc`[:n])[:40]) }", "strict", Fail, 0, 0, "out of range [:40]"},
		{"made", "func strict(n int) int { return len(make([]rune, n)[:6]) }", "strict", Fail, 0, 0, "out of range [:6]"},
	})
}

func TestBudgetsWithTheCompiler(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go on the PATH")
	}
	e := budgetExercise(t, "memory: 512")
	start := func(options Options) *Grader {
		g, err := New(t.Context(), []*Exercise{e}, options)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(g.Close)
		return g
	}
	all := grade(t, start(Options{Engine: "go"}), flood+hoard+`
		var m, text = map[int]int{}, ""
		func strict(n int) int { flood(); return n }
		func huge(n int) int { if m[0] == 0 { m[0] = n }; return m[0] }
		func formula(n int) int { if n == 0 { return 0 }; return formula(n-1) + 1 }
		func greet(n int) { text = fmt.Sprintln(n); fmt.Print(text) }`)
	for id, want := range map[string]Status{"costly": Pass, "strict": Pass, "huge": Fail, "formula": Review, "greet": Pass} {
		if q := questionOf(t, all, id); q.Status != want || want == Fail && !strings.Contains(q.Message, "again: m,") {
			t.Errorf("%s is %s: %s", id, q.Status, q.Message)
		}
	}
	code := "func huge(n int) int { a := make([]byte, 1<<20); for range 9000 { copy(a, a) }; return n }"
	marking{"", code, "huge", Pass, 1, 0, `"compiler":"settled"`}.check(t, start(Options{}))
}
