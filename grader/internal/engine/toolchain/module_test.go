package toolchain

import (
	"go/build"
	"slices"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/library"
)

// A real package reaches the disk, or a real stream, through os or syscall.
func TestEveryPackageThatCanReachTheDiskHasAStandIn(t *testing.T) {
	for _, path := range append(library.Paths(), library.TestPaths()...) {
		pkg, err := build.Import(path, "", 0)
		if err != nil {
			t.Fatal(err)
		}
		if (slices.Contains(pkg.Imports, "os") || slices.Contains(pkg.Imports, "syscall")) && standIns[path] == "" {
			t.Errorf("%s has no stand-in", path)
		}
	}
}
