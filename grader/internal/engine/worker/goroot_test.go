package worker

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/engine"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
)

var goTests = flag.String("gotests", ".,ken,abi,chan,interface,typeparam", "folders of GOROOT/test to run; fixedbugs takes some seconds more")

// skipped gives the reason for each of Go's tests that imports only what
// students may, and that is not run.
var skipped = map[string]string{
	"divmod.go":               "too slow: tens of millions of divisions",
	"ken/divconst.go":         "too slow: tens of millions of divisions",
	"ken/modconst.go":         "too slow: tens of millions of divisions",
	"fixedbugs/issue16249.go": "too slow: millions of calls, to catch the collector out",
	"fixedbugs/issue67255.go": "too slow: millions of appends, to catch the collector out",
	"fixedbugs/issue29312.go": "too slow: a type nested 250 deep",
	"nilptr2.go":              "declined: copies an array of 128 MiB",
	"fixedbugs/issue29190.go": "declined: appends to a slice of the greatest length",
	"fixedbugs/issue34395.go": "past the memory limit: two arrays of 100 MiB",
}

// TestGoRunTests runs the tests of Go's own compiler, where Go is installed.
// Each prints what its .out file holds, or nothing.
func TestGoRunTests(t *testing.T) {
	t.Parallel()
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Skip("no Go toolchain:", err)
	}
	folder := filepath.Join(strings.TrimSpace(string(root)), "test")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("this Go was installed without its tests:", err)
	}
	c := New()
	defer c.Close()
	ran := 0
	for sub := range strings.SplitSeq(*goTests, ",") {
		paths, _ := filepath.Glob(filepath.Join(folder, sub, "*.go")) // the pattern is well formed
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil || !inScope(text) {
				continue
			}
			name := filepath.ToSlash(filepath.Join(sub, filepath.Base(path)))
			t.Run(name, func(t *testing.T) {
				if reason := skipped[name]; reason != "" {
					t.Skip(reason)
				}
				ran++
				want, _ := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out") // most have none
				if got := runMain(t, c, string(text)); got != string(want) {
					t.Errorf("printed %q, want %q", got, want)
				}
			})
		}
	}
	t.Logf("ran %d tests", ran)
}

// inScope reports whether a test is a program to run, on any system, with no
// goroutine and no select, and with packages that are allowed in full.
func inScope(text []byte) bool {
	if !bytes.HasPrefix(text, []byte("// run\n")) || bytes.Contains(text, []byte("\n//go:build")) {
		return false
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return false
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.GoStmt, *ast.SelectStmt:
			return false
		case *ast.ImportSpec:
			if path, _ := strconv.Unquote(node.Path.Value); !library.Allowed(path) || slices.Contains([]string{"os", "reflect", "runtime", "time"}, path) {
				return false
			}
		}
	}
	return true
}

// runMain returns all that a program prints.
func runMain(t *testing.T, c engine.Interpreter, text string) string {
	t.Helper()
	var output strings.Builder
	c.Attach(nil, &output, &output)
	program, err := c.Build(t.Context(), protocol.Build{
		Files:   []protocol.File{{Name: "main.go", Text: text}},
		Targets: []protocol.Target{{Role: protocol.Main}},
	})
	if err != nil || program.Fault.En != "" || len(program.Entries[0].Errors) > 0 {
		t.Fatalf("Build: %+v, %v", program, err)
	}
	if got := runCase(t, c, protocol.Case{}); got.Ending != protocol.Returned {
		t.Errorf("ending %d at %v: %s%s", got.Ending, got.At, got.Panic, got.Reason)
	}
	return output.String()
}
