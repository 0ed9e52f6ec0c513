package os

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// How paths are written.
const (
	PathSeparator     = '/'
	PathListSeparator = ':'
	DevNull           = "/dev/null"
)

func IsPathSeparator(c uint8) bool { return c == PathSeparator }

func Getwd() (dir string, err error) {
	dir, errno := world.Current().Getwd()
	return dir, callError("getwd", errno)
}

func Chdir(dir string) error   { return pathError("chdir", dir, world.Current().Chdir(dir)) }
func Remove(name string) error { return pathError("remove", name, world.Current().Remove(name)) }

func Rename(oldpath, newpath string) error {
	if errno := world.Current().Rename(oldpath, newpath); errno != 0 {
		return &LinkError{"rename", oldpath, newpath, errno}
	}
	return nil
}

func Mkdir(name string, perm FileMode) error {
	return pathError("mkdir", name, world.Current().Mkdir(name, perm, now()))
}

// MkdirAll makes each folder on the way in turn, from the first.
func MkdirAll(name string, perm FileMode) error {
	for end := 0; end <= len(name); end++ {
		if end < len(name) && (end == 0 || name[end] != '/') {
			continue
		}
		dir := name[:end]
		if stat, errno := world.Current().Stat(dir); errno != 0 {
			if err := Mkdir(dir, perm); err != nil {
				return err
			}
		} else if stat.Mode&ModeDir == 0 {
			return pathError("mkdir", dir, syscall.ENOTDIR)
		}
	}
	return nil
}

func RemoveAll(name string) error {
	if name == "." || strings.HasSuffix(name, "/.") {
		return pathError("RemoveAll", name, syscall.EINVAL)
	}
	errno := world.Current().Remove(name)
	if errno == syscall.ENOTEMPTY {
		entries, err := ReadDir(name)
		for i := 0; i < len(entries) && err == nil; i++ {
			err = RemoveAll(name + "/" + entries[i].Name())
		}
		if err != nil {
			return err
		}
		errno = world.Current().Remove(name)
	}
	if errno == syscall.ENOENT {
		return nil
	}
	return pathError("unlinkat", name, errno)
}

func ReadDir(name string) ([]DirEntry, error) {
	f, err := OpenFile(name, O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return nil, err
	}
	defer world.Current().Close(f.fd) //nolint:errcheck // It is open.
	return f.ReadDir(0)
}

func (f *File) Readdir(n int) ([]FileInfo, error) {
	names, stats, errno := world.Current().List(f.number(), n)
	infos := make([]FileInfo, len(names))
	for i, name := range names {
		infos[i] = &fileStat{name, stats[i]}
	}
	if errno == 0 && n > 0 && len(names) == 0 {
		return infos, io.EOF
	}
	return infos, f.failure("readdirent", errno)
}

func (f *File) ReadDir(n int) ([]DirEntry, error) {
	infos, err := f.Readdir(n)
	entries := make([]DirEntry, len(infos))
	for i, info := range infos {
		entries[i] = fs.FileInfoToDirEntry(info)
	}
	return entries, err
}

func (f *File) Readdirnames(n int) (names []string, err error) {
	infos, err := f.Readdir(n)
	names = make([]string, len(infos))
	for i, info := range infos {
		names[i] = info.Name()
	}
	return names, err
}

func CreateTemp(dir, pattern string) (*File, error) {
	name, err := tempName("createtemp", dir, pattern)
	if err != nil {
		return nil, err
	}
	return OpenFile(name, O_RDWR|O_CREATE|O_EXCL, 0o600)
}

func MkdirTemp(dir, pattern string) (string, error) {
	name, err := tempName("mkdirtemp", dir, pattern)
	if err == nil {
		err = Mkdir(name, 0o700)
	}
	if IsNotExist(err) {
		_, err = Stat(path.Dir(name))
	}
	if err != nil {
		return "", err
	}
	return name, nil
}

// tempName returns a path that is free, with a number in place of the pattern's last star, or at its end.
func tempName(op, dir, pattern string) (string, error) {
	if strings.Contains(pattern, "/") {
		return "", &PathError{Op: op, Path: pattern, Err: errors.New("pattern contains path separator")}
	}
	if dir == "" {
		dir = TempDir()
	}
	star := strings.LastIndex(pattern, "*")
	if star < 0 {
		star, pattern = len(pattern), pattern+"*"
	}
	for {
		name := strings.TrimSuffix(dir, "/") + "/" + pattern[:star] + strconv.Itoa(world.Current().TempNumber()) + pattern[star+1:]
		if _, errno := world.Current().Stat(name); errno != 0 {
			return name, nil
		}
	}
}
