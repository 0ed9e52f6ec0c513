//go:build unix

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWatch(t *testing.T) {
	t.Parallel()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "work.go")
	save := func(body string) { // by renaming, as many editors do
		must(os.WriteFile(file+".tmp", []byte("package main\nfunc double(n int) int { return "+body+" }\n"), 0o600))
		must(os.Rename(file+".tmp", file))
	}
	save("n")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // only so that a hang ends
	defer cancel()
	cmd := exec.CommandContext(ctx, "bareme", "check", file, "--watch", "--lang", "en", "-e", filepath.Join("testdata", "sums"))
	pipe, err := cmd.StdoutPipe()
	must(err)
	cmd.Stderr = cmd.Stdout
	must(cmd.Start())
	lines := bufio.NewScanner(pipe)
	next := func(want string) {
		t.Helper()
		report := ""
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "Waiting") {
			report += lines.Text() + "\n"
		}
		if !strings.Contains(report, want) {
			t.Fatalf("want %q in:\n%s", want, report)
		}
	}
	next("✗ double")

	// Neither a file that vanishes for a moment nor a save without change is reported.
	must(os.Remove(file))
	time.Sleep(pollInterval)
	save("n")
	time.Sleep((steadyPolls + 1) * pollInterval)
	save("2 * n")
	next("✓ double")

	must(os.Remove(file))
	next("bareme: ")
	save("n +")
	next("does not compile")

	must(cmd.Process.Signal(os.Interrupt))
	next("interrupted")
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Error(cmd.ProcessState)
	}
}
