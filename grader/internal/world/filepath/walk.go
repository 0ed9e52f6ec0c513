package filepath

import (
	"io/fs"

	"github.com/bareme/bareme/grader/internal/world/os"
)

// What a walk's function returns to leave something out.
var (
	SkipAll = fs.SkipAll
	SkipDir = fs.SkipDir
)

type WalkFunc func(path string, info fs.FileInfo, err error) error

// anywhere is the whole world as an fs.FS. It takes any path, even an absolute one.
type anywhere struct{}

func (anywhere) Open(name string) (fs.File, error)          { return os.Open(name) }
func (anywhere) Stat(name string) (fs.FileInfo, error)      { return os.Lstat(name) }
func (anywhere) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

func WalkDir(root string, fn fs.WalkDirFunc) error { return fs.WalkDir(anywhere{}, root, fn) }

// Walk differs from WalkDir in that it reads a folder before it tells fn of it, and tells it only once.
func Walk(root string, fn WalkFunc) error {
	var ahead readAhead
	return fs.WalkDir(&ahead, root, func(name string, _ fs.DirEntry, _ error) error {
		info, err := os.Lstat(name)
		if err == nil && info.IsDir() {
			ahead.entries, err = os.ReadDir(name)
		} else {
			ahead.entries = nil
		}
		return fn(name, info, err)
	})
}

// readAhead lists the folder that was last read.
type readAhead struct {
	anywhere
	entries []fs.DirEntry
}

func (r *readAhead) ReadDir(string) ([]fs.DirEntry, error) { return r.entries, nil }

func Glob(pattern string) (matches []string, err error) {
	if !IsAbs(pattern) {
		return fs.Glob(anywhere{}, pattern)
	}
	// fs.Glob would take the root for a folder with no name.
	matches, err = fs.Glob(anywhere{}, "/."+pattern)
	if len(matches) == 1 && matches[0] == "/."+pattern {
		matches[0] = pattern
	}
	return matches, err
}
