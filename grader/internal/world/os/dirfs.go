package os

import (
	"errors"
	"io/fs"
	"strings"
)

func DirFS(dir string) fs.FS { return dirFS(dir) }

type dirFS string

func (dir dirFS) ReadFile(name string) ([]byte, error) {
	return within(dir, "readfile", name, ReadFile)
}
func (dir dirFS) ReadDir(name string) ([]DirEntry, error) {
	return within(dir, "readdir", name, ReadDir)
}
func (dir dirFS) Stat(name string) (FileInfo, error) { return within(dir, "stat", name, Stat) }

func (dir dirFS) Open(name string) (fs.File, error) {
	f, err := within(dir, "open", name, Open)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// within calls a function on a name under dir. Its error gives the name without dir.
func within[T any](dir dirFS, op, name string, call func(string) (T, error)) (result T, err error) {
	switch {
	case dir == "":
		return result, &PathError{Op: op, Path: name, Err: errors.New("os: DirFS with empty root")}
	case !fs.ValidPath(name):
		return result, &PathError{Op: op, Path: name, Err: ErrInvalid}
	}
	result, err = call(strings.TrimSuffix(string(dir), "/") + "/" + name)
	if failure, ok := errors.AsType[*PathError](err); ok {
		failure.Path = name
	}
	return result, err
}
