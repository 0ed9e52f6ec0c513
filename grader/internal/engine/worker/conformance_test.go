package worker

import (
	"io"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// probe builds a program whose one entry is its function Probe.
func probe(t testing.TB, c engine.Interpreter, text string) {
	t.Helper()
	program, err := c.Build(t.Context(), protocol.Build{
		Files:   []protocol.File{{Name: "probe.go", Text: text}},
		Graded:  []string{"Probe"},
		Targets: []protocol.Target{{Func: "Probe"}},
	})
	if err != nil || program.Fault.En != "" || program.Entries[0].Missing || len(program.Entries[0].Errors) > 0 {
		t.Fatalf("Build: %+v, %v", program, err)
	}
}

func runCase(t testing.TB, c engine.Interpreter, job protocol.Case) protocol.Outcome {
	t.Helper()
	outcome, err := c.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// TestConformance runs each program twice as a case is graded, which also shows
// that each run starts afresh, and then once with every check, as bareme run does.
func TestConformance(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/conformance.txtar")
	if err != nil {
		t.Fatal(err)
	}
	graded, attached := New(), New()
	defer graded.Close()
	defer attached.Close()
	attached.Attach(nil, io.Discard, io.Discard)
	for i := 0; i < len(archive.Files); i += 2 {
		file, want := archive.Files[i], strings.TrimSuffix(string(archive.Files[i+1].Data), "\n")
		t.Run(file.Name, func(t *testing.T) {
			probe(t, graded, string(file.Data))
			probe(t, attached, string(file.Data))
			job := protocol.Case{Steps: protocol.DefaultSteps}
			if file.Name == "func_deep_recursion.go" {
				job.Steps = 0 // it goes one call deeper than a graded case may
			}
			for _, c := range []engine.Interpreter{graded, graded, attached} {
				got := runCase(t, c, job)
				if got.Ending != protocol.Returned {
					t.Fatalf("ending %d at %v: %s%s", got.Ending, got.At, got.Panic, got.Reason)
				}
				if got.Results[0].Text != want {
					t.Fatalf("got  %q\nwant %q", got.Results[0].Text, want)
				}
			}
		})
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
