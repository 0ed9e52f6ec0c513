package grader

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/interpreter"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// A marking is some code, and what one question's result must be and contain.
type marking struct {
	name, code, question string
	status               Status
	score, pending       float64
	contains             string // in its JSON
}

func (m marking) check(t *testing.T, g *Grader) {
	q := questionOf(t, grade(t, g, m.code), m.question)
	text := asJSON(t, q)
	if q.Status != m.status || q.Score != m.score || q.Pending != m.pending || !strings.Contains(text, m.contains) {
		t.Errorf("want %s, score %v, pending %v, with %s; got %s", m.status, m.score, m.pending, m.contains, text)
	}
}

func checkAll(t *testing.T, markings []marking) {
	t.Parallel()
	g := newGrader(t, sample(t), Options{Seed: 1})
	for _, m := range markings {
		t.Run(m.name, func(t *testing.T) { m.check(t, g) })
	}
}

func TestVerdicts(t *testing.T) {
	checkAll(t, []marking{
		{"right", rightTotal, "total", Pass, 0.3, 0, `"score":0.3,"pending":0,"max":0.3,"message":""`},
		{"wrong", wrongTotal, "total", Fail, 0.1, 0, `"call":"total([]int{2, 2, 1})","got":"10","want":"5"`},
		{"hint", wrongTotal, "total", Fail, 0.1, 0, `"hint":"Add them up."`},
		{"stub that is right on one test", "func total(pile []int) int { return 0 }", "total", Fail, 0, 0, "starter"},
		{"misspelt", "func totall(p []int) int { return len(p) }", "total", Missing, 0, 0, "you wrote totall: did you mean total?"},
		{"other spelling", "func To_Tal(p []int) int { return len(p) }", "total", Fail, 0.1, 0, `"call":"To_Tal(`},
		{"unused variable", "func total(p []int) int {\n\tx := 1\n\treturn 2 }", "total", CompileError, 0, 0, `"errors":[{"file":"s.go","line":3,"column":2`},
		{"error elsewhere", rightTotal + "func main() { x := 1 }", "total", Pass, 0.3, 0, ""},
		{"panic", "func total(p []int) int {\nprint(`here`)\nreturn p[0] }", "total", Fail, 0, 0, `with length 0","file":"s.go","line":4`},
		{"output", "import \"fmt\"\nfunc total(p []int) int { fmt.Print(p); return -1 }", "total", Fail, 0, 0, `"output":"[2 2 1]"`},
		{"endless", "func total(p []int) int { for {} }", "total", Fail, 0, 0, "too many steps"},
		{"fresh start", "var s int\nfunc total(p []int) int { for _, c := range p { s += c }; return s }", "total", Fail, 0, 0, "right on its first call"},
		{"extra parameter", "func total(p []int, n int) int { return n }", "total", Fail, 0, 0, "it is total([]int, int) int, where total([]int) int is expected"},
		{"no result", "func total(p []int) { print(0) }", "total", Fail, 0, 0, "total([]int) int is expected"},
		{"other parameter", "func total(p string) int { return len(p) }", "total", Fail, 0, 0, "cannot take these arguments"},
		{"bool for int", "func total(p []int) bool { return len(p) > 0 }", "total", Fail, 0, 0, "false is not a value of type int"},
		{"two results for a pair", "import \"slices\"\nfunc extremes(p []int) (int, int) { return slices.Min(p), slices.Max(p) }", "extremes", Pass, 1, 0, ""},
		{"any order", rightTotal + greedy, "change", Pass, 3, 0, ""},
		{"item in excess", "func change(n int) []int { return []int{2, 1} }", "change", Fail, 0, 0, "1 should not be there"},
		{"partly declined", "func total(p []int) int { if len(p) > 0 { print(cap([]byte(`a`))) }; return len(p) }", "total", Review, 0.1, 0.2, ""},
	})
}

func TestCheckers(t *testing.T) {
	checkAll(t, []marking{
		{"another right answer, arguments spoilt", "func largest(p []int) int { clear(p); p[0] = 99; return len(p) - 1 }", "largest", Pass, 1, 0, ""},
		{"feedback", "func largest(p []int) int { return 1 }", "largest", Fail, 0, 0, `"got":"1","reason":"Wrong answer: 1 is not the place of a largest coin."`},
		{"misfit", "func largest(p []int) string { return `0` }", "largest", Fail, 0, 0, "expected form"},
		{"checker panics", "func largest(p []int) int { return -1 }", "largest", Review, 0, 1, "reference.go:33: fault in the exercise, in is_largest"},
	})
}

func TestCarrying(t *testing.T) {
	const wrongExtremes = "func extremes(p []int) [2]int { if len(p) == 1 { return [2]int{total(p), p[0]} }; return [2]int{} }"
	checkAll(t, []marking{
		{"wrong helper", wrongTotal + greedy, "change", Carried, 3, 0, `"replaced":["total"]`},
		{"helper does not compile", "func total(p []int) int { return x }\n" + greedy, "change", Carried, 3, 0, ""},
		{"missing helper", greedy, "change", Carried, 3, 0, ""},
		{"right in spite of the helper", wrongTotal + strings.Replace(greedy, "total(p)", "total(p)/2", 1), "change", Pass, 3, 0, ""},
		{"better, but not right", "func change(n int) []int { return []int{total([]int{n})} }\n" + wrongTotal, "change", Fail, 1, 0, `"replaced":["total"]`},
		{"tie", "func change(n int) []int { return []int{total([]int{n}), 0} }\n" + wrongTotal, "change", Fail, 0, 0, `"got":"[4, 0]"`},
		{"tie, and only the second ran", "func change(n int) []int { return []int{total(nil)} }", "change", Fail, 0, 0, `"got":"[0]"`},
		{"own compile error", "func total(p []int) int { return x }\nfunc change(n int) []int { total(nil); return y }", "change", CompileError, 0, 0, `"errors":[{"file":"s.go","line":3`},
		{"carry: false", wrongTotal + "func largest(p []int) int { return total([]int{len(p) - 1}) }", "largest", Fail, 0, 0, ""},
		{"a later question's function", "func total(p []int) int { return len(change(0)) + 1 }\nfunc change(n int) []int { panic(n) }", "total", Fail, 0, 0, "panicked"},
		{"shared function stays", wrongTotal + "func extremes(p []int) [2]int { return [2]int{total(p), 0} }", "extremes_of_one", Fail, 0, 0, ""},
		{"shared function is helped", wrongTotal + wrongExtremes, "extremes_of_one", Carried, 1, 0, `"replaced":["total"]`},
	})
}

func TestProse(t *testing.T) {
	checkAll(t, []marking{
		{"answered", "func why() string { return ` Greed. ` }", "why", Manual, 0, 2, `"answer":"Greed."`},
		{"printed", "import \"fmt\"\nfunc why() { fmt.Println(`Greed.`) }", "why", Manual, 0, 2, `"answer":"Greed."`},
		{"not there", rightTotal, "why", Missing, 0, 0, `"tests":[]`},
		{"blank", "func why() string { return ` \n` }", "why", Missing, 0, 0, ""},
		{"the starter's", "func why() string { s := `Your answer here.`; return s }", "why", Missing, 0, 0, ""},
		{"does not compile", "func why() string {\n\treturn Greed is good\n}\n" + rightTotal, "why", Manual, 0, 2, `return Greed is good\n}"`},
		{"panics", "func why() string { panic(`Greed.`) }", "why", Manual, 0, 2, "Greed."},
	})
}

// A flaky engine is a real worker that gives up on some builds, or on their cases.
type flaky struct {
	engine.Interpreter
	carrying, atBuild bool // which attempts it gives up on, and when
	givingUp          bool
}

func (f *flaky) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	if f.givingUp = f.carrying == (len(build.Replace) > 0); f.givingUp && f.atBuild {
		return protocol.Program{}, nil
	}
	return f.Interpreter.Build(ctx, build)
}

func (f *flaky) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	if f.givingUp {
		return protocol.Outcome{}, nil
	}
	return f.Interpreter.Run(ctx, c)
}

func TestOurFaultsCostNothing(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t), Options{})
	for _, atBuild := range []bool{false, true} {
		g.start = func() engine.Interpreter { return &flaky{Interpreter: newWorker(), atBuild: atBuild} }
		marking{code: rightTotal, question: "total", status: Review, pending: 0.3}.check(t, g)
		g.start = func() engine.Interpreter { return &flaky{Interpreter: newWorker(), atBuild: atBuild, carrying: true} }
		marking{code: wrongTotal + greedy, question: "change", status: Review, score: 1, pending: 2}.check(t, g)
	}
}

func TestAResultIsNotLastingIfAWorkerFailed(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t), Options{})
	sub := submission.Submission{Files: []submission.File{{Name: "a.go", Text: "package main\n" + wrongTotal + greedy}}}
	if _, lasting, err := g.GradeToKeep(t.Context(), sub); err != nil || !lasting {
		t.Errorf("with a sound worker: lasting %t, error %v", lasting, err)
	}
	g.start = func() engine.Interpreter { return &flaky{Interpreter: newWorker(), carrying: true} }
	if _, lasting, err := g.GradeToKeep(t.Context(), sub); err != nil || lasting {
		t.Errorf("with one that fails: lasting %t, error %v", lasting, err)
	}
}

func TestHiddenCases(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t, edit{"suite.yaml", "check: is_largest", "check: is_largest\n    hidden: true"}), Options{})
	result := grade(t, g, `func change(n int) []int { if n == 2 { return []int{2} }; print("printed ", n); panic(n * 1001) }
func largest(p []int) int { return 31337 }`)
	student := asJSON(t, result.ForStudent())
	for _, secret := range []string{"(4747)", "printed 47", "47047", "31337 is not", "5, 1, 5"} {
		if !strings.Contains(asJSON(t, result), secret) || strings.Contains(student, secret) {
			t.Errorf("%q should be for the teacher alone: %s", secret, student)
		}
	}
	if q := questionOf(t, result.ForStudent(), "change"); q.Score != 1 || q.Tests[1].Hint != "Use every coin." || !strings.Contains(q.Message, "large") {
		t.Errorf("the verdict or the hint is gone: %+v", q)
	}
}

func TestSameBytes(t *testing.T) {
	t.Parallel()
	const code = "func total(p []int) int { if len(p) == 3 { return 5 }; return 0 }\n" + greedy + "func largest(p []int) int { return 1 }"
	want := asJSON(t, grade(t, newGrader(t, sample(t), Options{Seed: 7}), code))
	g := newGrader(t, sample(t), Options{Seed: 7})
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if result, err := g.Grade(t.Context(), answer(code)); err != nil || asJSON(t, result) != want {
				t.Errorf("got %s, %v; want %s", asJSON(t, result), err, want)
			}
		})
	}
	group.Wait()
	if asJSON(t, grade(t, newGrader(t, sample(t), Options{Seed: 8}), code)) == want {
		t.Error("another seed gives the same failing case")
	}
}

func TestTheEngineInThisProcessGivesTheSameResults(t *testing.T) {
	t.Parallel()
	e := sample(t, sampleWithMistakes()...)
	here, err := newOn(t.Context(), func() engine.Interpreter { return new(interpreter.Engine) }, []*Exercise{e}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer here.Close()
	inWorkers := newGrader(t, e, Options{})
	for _, code := range []string{wrongTotal + greedy, "func total(p []int) int { for {} }", "func largest(p []int) int { return p[9] }"} {
		if got, want := asJSON(t, grade(t, here, code)), asJSON(t, grade(t, inWorkers, code)); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestNothingToGrade(t *testing.T) {
	t.Parallel()
	g := newGrader(t, sample(t), Options{Language: lang.French})
	for status, sub := range map[StudentStatus]submission.Submission{
		Absent:     {},
		Unreadable: {Unreadable: lang.T("damaged", "abîmée")},
	} {
		r, err := g.Grade(t.Context(), sub)
		if err != nil || r.Status != status || r.Points != (Points{Max: 8.3}) || strings.Contains(asJSON(t, r), "null") {
			t.Errorf("got %s, %v", asJSON(t, r), err)
		}
		if q := questionOf(t, r, "total"); q.Status != Missing || q.Hint != "Additionnez." {
			t.Errorf("got %+v", q)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Grade(ctx, answer(rightTotal)); !errors.Is(err, context.Canceled) {
		t.Errorf("after the context ended: %v", err)
	}
}
