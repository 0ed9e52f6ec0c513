package randprog

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"

	"github.com/bareme/bareme/grader/internal/engine/worker"
	"github.com/bareme/bareme/grader/internal/protocol"
)

var (
	count = flag.Uint64("programs", 24, "how many random programs to compare with the compiler")
	first = flag.Uint64("seed", 1, "the seed of the first program")
)

// batchSize is the number of programs that are built into one binary.
const batchSize = 50

// The program of one seed in concurrentOneIn has goroutines, and is run under that many schedules.
const (
	concurrentOneIn = 4
	schedules       = 6
)

func TestAgreesWithCompiler(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go on PATH to compare with")
	}
	graded, attached := worker.New(), worker.New()
	defer graded.Close()
	defer attached.Close()
	attached.Attach(strings.NewReader(""), os.Stdout, os.Stderr)
	for start, end := *first, *first+*count; start < end; start += batchSize {
		var programs []string
		for seed := start; seed < min(start+batchSize, end); seed++ {
			programs = append(programs, program(t, seed))
		}
		for i, want := range compiled(t, programs) {
			seed := start + uint64(i)
			if strings.HasPrefix(want, "panic: ") {
				want = string([]rune(want)) // a worker reports a panic as valid UTF-8
			}
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				mode, got := "graded", interpreted(t, graded, programs[i])
				if got == want {
					mode, got = "attached", interpreted(t, attached, programs[i])
				}
				if got != want {
					t.Errorf("%s, %s\nto reproduce: go test ./grader/internal/engine/randprog -seed %d -programs 1\n%s",
						mode, difference(got, want), seed, programs[i])
				}
			})
		}
	}
}

func TestSeedDecidesProgram(t *testing.T) {
	once, again, other := Generate(1), Generate(1), Generate(2)
	if once != again || once == other {
		t.Error("a seed must give one program, and another seed another")
	}
}

func program(t *testing.T, seed uint64) string {
	t.Helper()
	generate := Generate
	if seed%concurrentOneIn == 0 {
		generate = GenerateConcurrent
	}
	text, err := format.Source([]byte(generate(seed)))
	if err != nil {
		t.Fatalf("seed %d: %v\n%s", seed, err, generate(seed))
	}
	return string(text)
}

// interpreted returns what Probe returns in a worker, or how else it ended.
func interpreted(t *testing.T, c engine.Interpreter, text string) string {
	t.Helper()
	built, err := c.Build(t.Context(), protocol.Build{
		Files:   []protocol.File{{Name: "probe.go", Text: text}},
		Graded:  []string{"Probe"},
		Targets: []protocol.Target{{Func: "Probe"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if built.Fault.En != "" || built.Entries[0].Missing || len(built.Entries[0].Errors) > 0 {
		return fmt.Sprintf("not built: %s %+v", built.Fault.En, built.Entries[0].Errors)
	}
	outcome, err := c.Run(t.Context(), protocol.Case{Steps: protocol.DefaultSteps, Search: protocol.Search{More: schedules - 1}})
	if err != nil {
		t.Fatal(err)
	}
	for _, other := range outcome.Others {
		if answerOf(other) != answerOf(outcome) {
			return fmt.Sprintf("under schedule %d: %s", other.Concurrency.Schedule, answerOf(other))
		}
	}
	return answerOf(outcome)
}

func answerOf(outcome protocol.Outcome) string {
	switch {
	case outcome.Ending == protocol.Returned:
		return outcome.Results[0].Text
	case outcome.Ending == protocol.Panicked:
		return "panic: " + outcome.Panic
	}
	return fmt.Sprintf("ending %d at %v: %s", outcome.Ending, outcome.At, outcome.Reason.En)
}

// driver prints what each Probe returns, as bytes since it need not be UTF-8.
const driver = `package main

import (
	"encoding/json"
	"fmt"
	"os"
%s)

func run(probe func() string) (answer []byte) {
	defer func() {
		if r := recover(); r != nil {
			answer = fmt.Append(nil, "panic: ", r)
		}
	}()
	return []byte(probe())
}

func main() { json.NewEncoder(os.Stdout).Encode([][]byte{%s}) }
`

// compiled returns the compiler's answer for each program. A package main cannot
// be imported, so they go by another name, which is then taken out of the answers.
func compiled(t *testing.T, programs []string) []string {
	t.Helper()
	files := map[string]string{"go.mod": "module batch\n\ngo 1.26\n"}
	var imports, calls string
	for i, text := range programs {
		files[fmt.Sprintf("p%d/probe.go", i)] = strings.Replace(text, "package main", "package renamed", 1)
		imports += fmt.Sprintf("\tp%d \"batch/p%[1]d\"\n", i)
		calls += fmt.Sprintf("run(p%d.Probe), ", i)
	}
	files["main.go"] = fmt.Sprintf(driver, imports, calls)
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &complaints, append(os.Environ(), "GOWORK=off", "GOFLAGS=", "GOGC=400")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go run: %v\n%s", err, &complaints)
	}
	var raw [][]byte
	if err := json.Unmarshal(out, &raw); err != nil || len(raw) != len(programs) {
		t.Fatalf("%d answers for %d programs: %v", len(raw), len(programs), err)
	}
	var answers []string
	for _, answer := range raw {
		answers = append(answers, strings.ReplaceAll(string(answer), "renamed.", "main."))
	}
	return answers
}

// difference describes the first line at which two traces part.
func difference(got, want string) string {
	g, w := strings.Split(got, "\n"), strings.Split(want, "\n")
	i := 0
	for i < min(len(g), len(w))-1 && g[i] == w[i] {
		i++
	}
	return fmt.Sprintf("line %d of the trace:\n     got %q\ncompiler %q", i+1, g[i], w[i])
}
