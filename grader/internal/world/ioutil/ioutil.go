// Package ioutil stands in for io/ioutil, in the case's world.
package ioutil

import (
	"io"
	"io/fs"

	"github.com/bareme/bareme/grader/internal/world/os"
)

// Discard is io.Discard.
var Discard = io.Discard

func NopCloser(r io.Reader) io.ReadCloser            { return io.NopCloser(r) }
func ReadAll(r io.Reader) ([]byte, error)            { return io.ReadAll(r) }
func ReadFile(filename string) ([]byte, error)       { return os.ReadFile(filename) }
func TempDir(dir, pattern string) (string, error)    { return os.MkdirTemp(dir, pattern) }
func TempFile(dir, pattern string) (*os.File, error) { return os.CreateTemp(dir, pattern) }

func WriteFile(filename string, data []byte, perm fs.FileMode) error {
	return os.WriteFile(filename, data, perm)
}

func ReadDir(dirname string) ([]fs.FileInfo, error) {
	f, err := os.Open(dirname)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // It is open.
	return f.Readdir(0)
}
