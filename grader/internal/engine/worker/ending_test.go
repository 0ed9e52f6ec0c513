package worker

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/protocol"
)

var endings = map[string]protocol.Ending{
	"returns": protocol.Returned, "panics": protocol.Panicked, "declined": protocol.Declined,
	"steps": protocol.OutOfSteps, "depth": protocol.TooDeep, "memory": protocol.OutOfMemory,
	"output": protocol.TooMuchOutput, "large": protocol.AnswerTooLarge, "blocked": protocol.Blocked,
}

// TestEndings runs programs that say how they end, on the line where they do:
// "// END ending" or "// END ending: text".
func TestEndings(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/endings.txtar")
	if err != nil {
		t.Fatal(err)
	}
	c := New()
	defer c.Close()
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			before, after, _ := strings.Cut(string(file.Data), "// END ")
			mark, _, _ := strings.Cut(after, "\n")
			name, text, _ := strings.Cut(mark, ": ")
			ending, line := endings[name], 1+strings.Count(before, "\n")
			if ending == protocol.Returned || ending == protocol.AnswerTooLarge {
				line = 0
			}
			probe(t, c, string(file.Data))
			got := runCase(t, c, protocol.Case{Steps: 200_000})
			said := got.Panic + got.Reason.En
			if got.Ending == protocol.Returned {
				said = got.Results[0].Text
			}
			if got.Ending != ending || got.At.Line != line || said != text {
				t.Errorf("ending %d, line %d: %q\nwant   %d, line %d: %q", got.Ending, got.At.Line, said, ending, line, text)
			}
		})
	}
}

// TestSeed checks that a seed settles the order of a map, even when its keys are addresses.
func TestSeed(t *testing.T) {
	t.Parallel()
	c := New()
	defer c.Close()
	probe(t, c, `package main
func Probe() (order string) {
	m := map[*int]rune{}
	for _, r := range "abcdefghijklmnop" { m[new(int)] = r }
	for _, r := range m { order += string(r) }
	return order
}`)
	order := func(seed uint64) string {
		return runCase(t, c, protocol.Case{Steps: 1000, Seed: seed}).Results[0].Text
	}
	if first, again, other := order(1), order(1), order(2); first != again || first == other || len(first) != 16 {
		t.Errorf("seed 1 gives %q, then %q; seed 2 gives %q", first, again, other)
	}
}

// TestBudgetIsExact checks that a case passes with the steps that it used, and not with one fewer.
func TestBudgetIsExact(t *testing.T) {
	t.Parallel()
	c := New()
	defer c.Close()
	probe(t, c, "package main\nfunc one() int { return 1 }\nfunc Probe() (n int) { for range 20000 { n += one() }; return n + one() }")
	used := runCase(t, c, protocol.Case{Steps: protocol.DefaultSteps}).Steps
	if used < 40_000 || used > 40_010 {
		t.Fatalf("20,000 turns with a call each used %d steps", used)
	}
	enough, short := runCase(t, c, protocol.Case{Steps: used}), runCase(t, c, protocol.Case{Steps: used - 1})
	if enough.Ending != protocol.Returned || short.Ending != protocol.OutOfSteps || short.Results != nil {
		t.Errorf("with %d steps: %+v\nwith one fewer: %+v", used, enough, short)
	}
}

// TestLeftovers checks that a case does not depend on the one before it.
func TestLeftovers(t *testing.T) {
	t.Parallel()
	c := New()
	defer c.Close()
	for _, file := range must(txtar.ParseFile("testdata/leftovers.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			probe(t, c, string(file.Data))
			for run := range 2 {
				if got := runCase(t, c, protocol.Case{Steps: 1000}); got.Ending != protocol.Returned || got.Results[0].Text != "fresh" {
					t.Fatalf("run %d: %+v", run, got)
				}
			}
		})
	}
}
