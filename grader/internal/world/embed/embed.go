// Package embed stands in for Go's own. Package source turns each go:embed directive into a value.
package embed

import (
	"io/fs"

	"github.com/bareme/bareme/grader/internal/world/tree"
)

type FS struct{ top *tree.Node }

// Of returns the FS that holds some files, each given by its path and then its text.
func Of(namesAndTexts ...string) FS {
	top := tree.New()
	for i := 0; i < len(namesAndTexts); i += 2 {
		top.Add(namesAndTexts[i], tree.File{Text: namesAndTexts[i+1], Mode: 0o444})
	}
	return FS{top}
}

func (f FS) tree() *tree.Node {
	if f.top == nil {
		return tree.New()
	}
	return f.top
}

func (f FS) Open(name string) (fs.File, error)          { return tree.Open(f.tree(), name) }
func (f FS) ReadDir(name string) ([]fs.DirEntry, error) { return tree.ReadDir(f.tree(), name) }
func (f FS) ReadFile(name string) ([]byte, error)       { return tree.ReadFile(f.tree(), name) }
