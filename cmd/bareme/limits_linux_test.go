package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// under runs bareme in a shell that has set a limit.
func under(t *testing.T, limit string, args ...string) string {
	t.Helper()
	if err := exec.Command("sh", "-c", limit).Run(); err != nil {
		t.Skipf("%s: %v", limit, err)
	}
	output, _ := exec.Command("sh", append([]string{"-c", limit + ` && exec bareme "$@" --lang en`, "sh"}, args...)...).CombinedOutput()
	return string(output)
}

// It is a build with cgo that this puts to the test, since the C library sizes its threads' stacks by that limit.
func TestALargeLimitOnStacksChangesNoMark(t *testing.T) {
	t.Parallel()
	student := filepath.Join(sampleClass, "alice-modele", "labyrinthe.go")
	if got := under(t, "ulimit -s 262144", "grade", student, "-e", "labyrinthe"); !strings.Contains(got, "20/20") {
		t.Errorf("got %s", got)
	}
}

func TestAWriteErrorGivesOnlyAdviceThatFits(t *testing.T) {
	t.Parallel()
	student := filepath.Join(sampleClass, "alice-modele", "labyrinthe.go")
	got := under(t, "ulimit -f 1", "grade", student, "-e", "labyrinthe", "--out", t.TempDir())
	if !strings.Contains(got, "file too large") || strings.Contains(got, "another program") {
		t.Errorf("got %s", got)
	}
}
