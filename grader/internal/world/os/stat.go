package os

import (
	"io/fs"
	"path"
	"time"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

type (
	DirEntry = fs.DirEntry
	FileInfo = fs.FileInfo
	FileMode = fs.FileMode
)

// The bits of a FileMode.
const (
	ModeAppend     = fs.ModeAppend
	ModeCharDevice = fs.ModeCharDevice
	ModeDevice     = fs.ModeDevice
	ModeDir        = fs.ModeDir
	ModeExclusive  = fs.ModeExclusive
	ModeIrregular  = fs.ModeIrregular
	ModeNamedPipe  = fs.ModeNamedPipe
	ModePerm       = fs.ModePerm
	ModeSetgid     = fs.ModeSetgid
	ModeSetuid     = fs.ModeSetuid
	ModeSocket     = fs.ModeSocket
	ModeSticky     = fs.ModeSticky
	ModeSymlink    = fs.ModeSymlink
	ModeTemporary  = fs.ModeTemporary
	ModeType       = fs.ModeType
)

type fileStat struct {
	name string
	stat syscall.Stat
}

func (s *fileStat) Name() string       { return s.name }
func (s *fileStat) Size() int64        { return s.stat.Size }
func (s *fileStat) Mode() FileMode     { return s.stat.Mode }
func (s *fileStat) ModTime() time.Time { return time.Unix(0, s.stat.Modified) }
func (s *fileStat) IsDir() bool        { return s.stat.Mode&ModeDir != 0 }
func (s *fileStat) Sys() any           { return nil }

func Stat(name string) (FileInfo, error)  { return describe("stat", name) }
func Lstat(name string) (FileInfo, error) { return describe("lstat", name) }

func describe(op, name string) (FileInfo, error) {
	stat, errno := world.Current().Stat(name)
	if errno != 0 {
		return nil, pathError(op, name, errno)
	}
	return &fileStat{path.Base(name), stat}, nil
}

func (f *File) Stat() (FileInfo, error) {
	stat, errno := world.Current().Fstat(f.number())
	if errno != 0 {
		return nil, f.failure("stat", errno)
	}
	return &fileStat{path.Base(f.name), stat}, nil
}

func SameFile(fi1, fi2 FileInfo) bool {
	a, _ := fi1.(*fileStat)
	b, _ := fi2.(*fileStat)
	return a != nil && b != nil && a.stat.ID == b.stat.ID
}

// Readlink always fails, since no file is a link.
func Readlink(name string) (string, error) {
	_, errno := world.Current().Stat(name)
	if errno == 0 {
		errno = syscall.EINVAL
	}
	return "", pathError("readlink", name, errno)
}
