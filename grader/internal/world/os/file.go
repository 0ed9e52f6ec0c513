package os

import (
	"errors"
	"io"
	"time"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// The flags of OpenFile.
const (
	O_RDONLY int = syscall.O_RDONLY
	O_WRONLY int = syscall.O_WRONLY
	O_RDWR   int = syscall.O_RDWR
	O_APPEND int = syscall.O_APPEND
	O_CREATE int = syscall.O_CREAT
	O_EXCL   int = syscall.O_EXCL
	O_SYNC   int = syscall.O_SYNC
	O_TRUNC  int = syscall.O_TRUNC
)

// The origins of Seek.
const (
	SEEK_SET int = io.SeekStart
	SEEK_CUR int = io.SeekCurrent
	SEEK_END int = io.SeekEnd
)

// A File is an open file of the case's world.
type File struct{ *file }

type file struct {
	fd      int // closed, once it is
	name    string
	appends bool
}

const closed = -1

func NewFile(fd uintptr, name string) *File {
	if int(fd) < 0 {
		return nil
	}
	return &File{&file{fd: int(fd), name: name}}
}

func Open(name string) (*File, error)   { return OpenFile(name, O_RDONLY, 0) }
func Create(name string) (*File, error) { return OpenFile(name, O_RDWR|O_CREATE|O_TRUNC, 0o666) }

func OpenFile(name string, flag int, perm FileMode) (*File, error) {
	fd, errno := world.Current().Open(name, flag, perm, now())
	if errno != 0 {
		return nil, pathError("open", name, errno)
	}
	return &File{&file{fd, name, flag&O_APPEND != 0}}, nil
}

func now() int64 { return world.Now().UnixNano() }

func Pipe() (r, w *File, err error) {
	reader, writer := world.Current().Pipe()
	return NewFile(uintptr(reader), "|0"), NewFile(uintptr(writer), "|1"), nil
}

// number returns the file's number in the world, which refuses that of a nil or closed file.
func (f *File) number() int {
	if f == nil {
		return closed
	}
	return f.fd
}

// failure returns the error of an operation on f, if it failed.
func (f *File) failure(op string, errno syscall.Errno) error {
	switch {
	case errno == 0:
		return nil
	case f == nil:
		return ErrInvalid
	case f.fd == closed:
		return &PathError{Op: op, Path: f.name, Err: ErrClosed}
	}
	return pathError(op, f.name, errno)
}

func (f *File) Name() string { return f.name }
func (f *File) Fd() uintptr  { return uintptr(f.number()) }

func (f *File) Close() error {
	err := f.failure("close", world.Current().Close(f.number()))
	if err == nil {
		f.fd = closed
	}
	return err
}

func (f *File) Read(b []byte) (n int, err error) {
	if len(b) == 0 && f.number() != closed {
		return 0, nil
	}
	n, errno := world.Current().Read(f.number(), b, syscall.Here)
	if n == 0 && errno == 0 {
		return 0, io.EOF
	}
	return n, f.failure("read", errno)
}

func (f *File) ReadAt(b []byte, off int64) (n int, err error) {
	if f != nil && off < 0 {
		return 0, &PathError{Op: "readat", Path: f.name, Err: errors.New("negative offset")}
	}
	n, errno := world.Current().Read(f.number(), b, off)
	if n < len(b) && errno == 0 {
		return n, io.EOF
	}
	return n, f.failure("read", errno)
}

func (f *File) Write(b []byte) (n int, err error)       { return f.write(b, syscall.Here) }
func (f *File) WriteString(s string) (n int, err error) { return f.write([]byte(s), syscall.Here) }

func (f *File) WriteAt(b []byte, off int64) (n int, err error) {
	switch {
	case f != nil && f.appends:
		return 0, errors.New("os: invalid use of WriteAt on file opened with O_APPEND")
	case f != nil && off < 0:
		return 0, &PathError{Op: "writeat", Path: f.name, Err: errors.New("negative offset")}
	}
	return f.write(b, off)
}

func (f *File) write(b []byte, off int64) (int, error) {
	if errno := world.Current().Write(f.number(), b, off); errno != 0 {
		return 0, f.failure("write", errno)
	}
	return len(b), nil
}

// ReadFrom and WriteTo hide themselves from io.Copy, which would call them back.

func (f *File) ReadFrom(r io.Reader) (n int64, err error) { return io.Copy(struct{ io.Writer }{f}, r) }
func (f *File) WriteTo(w io.Writer) (n int64, err error)  { return io.Copy(w, struct{ io.Reader }{f}) }

func (f *File) Seek(offset int64, whence int) (ret int64, err error) {
	ret, errno := world.Current().SetOffset(f.number(), offset, whence)
	return ret, f.failure("seek", errno)
}

func (f *File) Truncate(size int64) error {
	return f.failure("truncate", world.Current().Truncate(f.number(), size))
}

func (f *File) Chmod(mode FileMode) error {
	return f.failure("chmod", world.Current().Fchmod(f.number(), mode))
}

func (f *File) Chdir() error { return f.failure("chdir", world.Current().Fchdir(f.number())) }

func (f *File) Sync() error {
	stat, errno := world.Current().Fstat(f.number())
	if stat.Mode&(ModeNamedPipe|ModeDevice) != 0 {
		errno = syscall.EINVAL
	}
	return f.failure("sync", errno)
}

func ReadFile(name string) ([]byte, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer world.Current().Close(f.fd) //nolint:errcheck // It is open.
	return io.ReadAll(f)
}

func WriteFile(name string, data []byte, perm FileMode) error {
	f, err := OpenFile(name, O_WRONLY|O_CREATE|O_TRUNC, perm)
	if err != nil {
		return err
	}
	defer world.Current().Close(f.fd) //nolint:errcheck // It is open.
	_, err = f.Write(data)
	return err
}

func Truncate(name string, size int64) error {
	w := world.Current()
	fd, errno := w.Open(name, O_WRONLY, 0, now())
	if errno == 0 {
		defer w.Close(fd) //nolint:errcheck // It is open.
		errno = w.Truncate(fd, size)
	}
	return pathError("truncate", name, errno)
}

func Chmod(name string, mode FileMode) error {
	return pathError("chmod", name, world.Current().Chmod(name, mode))
}

// Chtimes keeps the time of the last change alone, since no program can read the other.
func Chtimes(name string, _, mtime time.Time) error {
	if mtime.IsZero() {
		_, errno := world.Current().Stat(name)
		return pathError("chtimes", name, errno)
	}
	return pathError("chtimes", name, world.Current().Touch(name, mtime.UnixNano()))
}
