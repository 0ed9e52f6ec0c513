package interpreter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// concurrentImports are given to every program of testdata/goroutines.txtar, which explains the format.
const concurrentImports = `package main; import ("bytes"; "context"; "fmt"; "io"; "log"; "math/rand"; "os"; "reflect"; "runtime"; "sort"; "strings"; "sync"; "sync/atomic"; "time");`

// summarise says in a few words how a run ended.
func summarise(o protocol.Outcome) string {
	c := cmp.Or(o.Concurrency, new(protocol.Concurrency))
	var waits []string
	for _, w := range c.Waiting {
		waits = append(waits, fmt.Sprint(w.At.Line)+strings.Repeat("+", min(w.Others, 3)))
	}
	late := map[bool]string{true: "late "}[c.Late]
	switch o.Ending {
	case protocol.Returned:
		if waits != nil {
			return "leaves " + strings.Join(waits, " ")
		}
		return strings.Join(strings.Fields("prints "+string(o.Output)), " ")
	case protocol.Raced:
		lines := []int{c.Race.First.At.Line, c.Race.Second.At.Line}
		return fmt.Sprintf("%srace on %s at %d and %d", late, cmp.Or(c.Race.Variable, "?"), slices.Min(lines), slices.Max(lines))
	case protocol.Blocked:
		return "deadlock at " + strings.Join(waits, " ")
	case protocol.Panicked:
		return fmt.Sprintf("%spanic at %d: %s", late, o.At.Line, o.Panic)
	case protocol.TooManyGoroutines:
		return "too many goroutines"
	case protocol.OutOfSteps:
		return fmt.Sprint("out of steps, endless: ", o.Endless)
	default:
		return fmt.Sprintf("ending %d: %s", o.Ending, o.Reason.En)
	}
}

// buildConcurrent gives an engine the declarations of a program, whose function f is the target.
func buildConcurrent(t *testing.T, e *Engine, code string) {
	t.Helper()
	built, err := e.Build(t.Context(), protocol.Build{
		Files: []protocol.File{{Name: "work.go", Text: concurrentImports + code}}, Graded: []string{"f"}, Targets: []protocol.Target{{Func: "f"}},
	})
	if err != nil || built.Entries[0].Missing || built.Entries[0].Errors != nil {
		t.Fatal(err, built)
	}
}

func TestGoroutines(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/goroutines.txtar")
	if err != nil {
		t.Fatal(err)
	}
	e := new(Engine)
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			header, code, _ := strings.Cut(string(file.Data), "\n")
			buildConcurrent(t, e, code)
			how, want, _ := strings.Cut(header, ": ")
			for seed := range uint64(2) {
				c := protocol.Case{Steps: protocol.DefaultSteps, Seed: seed, Search: protocol.Search{More: 23, Effort: 50_000}}
				first, err := e.Run(t.Context(), c)
				var got []string
				for _, o := range append([]protocol.Outcome{first}, first.Others...) {
					got = append(got, summarise(o))
				}
				if err != nil || !slices.Contains(got, want) || how == "always" && len(slices.Compact(got)) > 1 {
					t.Fatalf("seed %d: got %q, want %s %q (%v)", seed, got, how, want, err)
				}
			}
		})
	}
}

func TestASweepFindsALostUpdateUnderEverySeed(t *testing.T) {
	const code = `
func f() {
	var sum atomic.Int64
	var wg sync.WaitGroup
	for range 2 {
		wg.Go(func() { sum.Store(sum.Load() + 1) })
	}
	wg.Wait()
	fmt.Println(sum.Load())
}`
	e := new(Engine)
	buildConcurrent(t, e, code)
	for seed := range uint64(40) {
		first, err := e.Run(t.Context(), protocol.Case{Steps: protocol.DefaultSteps, Seed: seed, Search: protocol.Search{Sweep: 19}})
		if err != nil || len(first.Others) != 1 || summarise(first.Others[0]) != "prints 1" || first.Others[0].Interruptions() != 1 {
			t.Fatalf("seed %d: after %q came %+v (%v)", seed, summarise(first), first.Others, err)
		}
	}
}
