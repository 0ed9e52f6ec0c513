//go:build unix

package submission

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipesNeverBlock(t *testing.T) {
	root := tree{"ana/a.go": answer}.write(t, "class")
	must(t, syscall.Mkfifo(filepath.Join(root, "ana", "b.go"), 0o666))
	must(t, syscall.Mkfifo(filepath.Join(root, "bob.zip"), 0o666))
	class, _ := readAll(t, root)
	wantEqual(t, outline(class...), "ana: a.go; bob:")
	if _, err := Read(filepath.Join(root, "bob.zip")); err == nil {
		t.Error("a pipe was read as a submission")
	}
}
