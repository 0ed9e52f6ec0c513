// Package syscall holds the plain data that a World and package os exchange, with
// Linux's numbers and texts. A program cannot import it, but %T shows its name.
package syscall

import "io/fs"

// The flags with which a file is opened.
const (
	O_RDONLY    = 0x0
	O_WRONLY    = 0x1
	O_RDWR      = 0x2
	O_CREAT     = 0x40
	O_EXCL      = 0x80
	O_TRUNC     = 0x200
	O_APPEND    = 0x400
	O_DIRECTORY = 0x10000
	O_SYNC      = 0x101000
)

// Here is the offset that stands for a file's own, which then moves on.
const Here = -1

// A Stat describes a file.
type Stat struct {
	ID       int // the same for two descriptions of one file
	Mode     fs.FileMode
	Size     int64
	Modified int64 // in nanoseconds since 1970
}

// An Errno says why a call failed. It is 0 if the call did not.
type Errno uintptr

// The ways in which a call fails.
const (
	ENOENT       Errno = 2
	EBADF        Errno = 9
	EACCES       Errno = 13
	EBUSY        Errno = 16
	EEXIST       Errno = 17
	ENOTDIR      Errno = 20
	EISDIR       Errno = 21
	EINVAL       Errno = 22
	ENOSPC       Errno = 28
	ESPIPE       Errno = 29
	EPIPE        Errno = 32
	ENAMETOOLONG Errno = 36
	ENOTEMPTY    Errno = 39
)

func (e Errno) Error() string {
	switch e {
	case ENOENT:
		return "no such file or directory"
	case EBADF:
		return "bad file descriptor"
	case EACCES:
		return "permission denied"
	case EBUSY:
		return "device or resource busy"
	case EEXIST:
		return "file exists"
	case ENOTDIR:
		return "not a directory"
	case EISDIR:
		return "is a directory"
	case ENOSPC:
		return "no space left on device"
	case ESPIPE:
		return "illegal seek"
	case EPIPE:
		return "broken pipe"
	case ENAMETOOLONG:
		return "file name too long"
	case ENOTEMPTY:
		return "directory not empty"
	}
	return "invalid argument"
}

// Is matches the errors of package fs.
func (e Errno) Is(target error) bool {
	switch e {
	case ENOENT:
		return target == fs.ErrNotExist
	case EACCES:
		return target == fs.ErrPermission
	case EEXIST, ENOTEMPTY:
		return target == fs.ErrExist
	}
	return false
}
