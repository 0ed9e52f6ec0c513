package stdlib_test

import (
	"go/token"
	"slices"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
)

func TestEveryNameOfTheLibraryIsKnown(t *testing.T) {
	importer := library.NewImporter(token.NewFileSet())
	for _, path := range library.Paths() {
		pkg, err := importer.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(stdlib.Paths(), path) || stdlib.ReachesOut(path) || stdlib.Name(path) != pkg.Name() {
			t.Errorf("%s is unknown, refused or misnamed", path)
		}
		members := stdlib.Members(path)
		for _, name := range pkg.Scope().Names() {
			ours := path == "embed" && name == "Of" // which a go:embed directive becomes
			if token.IsExported(name) && !ours && !slices.Contains(members, name) {
				t.Errorf("%s.%s is unknown", path, name)
			}
		}
	}
}

func TestHas(t *testing.T) {
	for _, c := range []struct {
		pkg, name string
		want      bool
	}{
		{"index/suffixarray", "New", true},
		{"index/suffixarray", "Index.Lookup", true},
		{"image", "Point.X", true},
		{"bufio", "ReadWriter.Reader", true},
		{"io", "Reader.Read", true},
		{"sync/atomic", "Pointer.Load", true},
		{"database/sql", "Null.Valid", true},
		{"archive/tar", "ErrFieldTooLong", true},
		{"unsafe", "Sizeof", true},
		{"fmt", "Printn", false},
		{"fmt", "Prin", false},
		{"strings", "Grow", false},
		{"strngs", "Index", false},
	} {
		if got := stdlib.Has(c.pkg, c.name); got != c.want {
			t.Errorf("Has(%q, %q) = %t", c.pkg, c.name, got)
		}
	}
}

func TestExists(t *testing.T) {
	for pkg, want := range map[string]bool{"time/tzdata": true, "net/http": true, "internal/abi": false, "container": false, "fmt Append": false, "#": false, "": false} {
		if got := stdlib.Exists(pkg); got != want {
			t.Errorf("Exists(%q) = %t", pkg, got)
		}
	}
}

func TestName(t *testing.T) {
	for pkg, want := range map[string]string{"math/rand/v2": "rand", "gopkg.in/yaml.v3": "yaml", "example.com/go-cmp/v10": "cmp", "v2": "v2"} {
		if got := stdlib.Name(pkg); got != want {
			t.Errorf("Name(%q) = %q, want %q", pkg, got, want)
		}
	}
}
