// Package fstest stands in for Go's testing/fstest. It follows no link.
package fstest

import (
	"io/fs"
	"time"

	"github.com/bareme/bareme/grader/internal/world/tree"
)

type MapFS map[string]*MapFile

type MapFile struct {
	Data    []byte
	Mode    fs.FileMode
	ModTime time.Time
	Sys     any
}

// tree is made for each call, since the map may have changed.
func (fsys MapFS) tree() *tree.Node {
	top := tree.New()
	for name, f := range fsys {
		if f != nil && fs.ValidPath(name) {
			top.Add(name, tree.File{Text: string(f.Data), Mode: f.Mode, ModTime: f.ModTime, Sys: f.Sys})
		}
	}
	return top
}

// plain hides every method but Open from package fs, which would call them back.
type plain struct{ fs.FS }

func (fsys MapFS) Glob(pattern string) ([]string, error)      { return fs.Glob(plain{fsys}, pattern) }
func (fsys MapFS) Open(name string) (fs.File, error)          { return tree.Open(fsys.tree(), name) }
func (fsys MapFS) ReadDir(name string) ([]fs.DirEntry, error) { return tree.ReadDir(fsys.tree(), name) }
func (fsys MapFS) ReadFile(name string) ([]byte, error)       { return tree.ReadFile(fsys.tree(), name) }
func (fsys MapFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(plain{fsys}, name) }
func (fsys MapFS) Sub(dir string) (fs.FS, error)              { return fs.Sub(plain{fsys}, dir) }
