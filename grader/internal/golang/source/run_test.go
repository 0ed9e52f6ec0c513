package source_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// TestRun has the Go compiler build what the scripts prepare, and runs each
// entry twice, since the second run must start afresh.
func TestRun(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const module = "github.com/bareme/bareme"
	for to, from := range map[string]string{"grader/lang": "../../../lang", "value": "../../value", "glue": "testdata/glue"} {
		paths, _ := filepath.Glob(from + "/*.go")
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			write(to+"/"+filepath.Base(path), strings.ReplaceAll(string(text), module, "bareme"))
		}
	}
	write("go.mod", "module bareme\ngo 1.26\n")

	var imports, calls strings.Builder
	var names, want []string
	for n, s := range scripts(t) {
		prepared, pkg := source.Prepare(s.build), fmt.Sprintf("p%d", n)
		var entries string
		for i, output := range s.outputs {
			if output != "" && prepared.Funcs[i] != "" {
				name := fmt.Sprint(s.name, s.build.Targets[i])
				entries += strings.Repeat(prepared.Funcs[i]+",", 2)
				names, want = append(names, name, name+" again"), append(want, output, output)
			}
		}
		if entries == "" {
			continue
		}
		for _, f := range prepared.Files {
			write(pkg+"/"+f.Name, strings.Replace(f.Text, "package main", "package p", 1))
		}
		write(pkg+"/entries.go", "package p\nvar Entries = []func(){"+entries+"}\n")
		fmt.Fprintf(&imports, "import %s \"bareme/%[1]s\"\n", pkg)
		fmt.Fprintf(&calls, "glue.Run(%s.Entries)\n", pkg)
	}
	write("main.go", "package main\nimport \"bareme/glue\"\n"+imports.String()+"func main() {\n"+calls.String()+"}\n")

	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	got := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if err != nil || len(got) != len(want) {
		t.Fatalf("%v: %d lines, want %d:\n%s", err, len(got), len(want), out)
	}
	for i := range want {
		if strings.TrimSpace(got[i]) != want[i] {
			t.Errorf("%s: got %q, want %q", names[i], got[i], want[i])
		}
	}
}
