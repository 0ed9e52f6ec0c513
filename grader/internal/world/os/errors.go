package os

import (
	"io/fs"

	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// The errors that a program tests for.
var (
	ErrInvalid    = fs.ErrInvalid
	ErrPermission = fs.ErrPermission
	ErrExist      = fs.ErrExist
	ErrNotExist   = fs.ErrNotExist
	ErrClosed     = fs.ErrClosed
)

type PathError = fs.PathError

type LinkError struct {
	Op, Old, New string
	Err          error
}

func (e *LinkError) Error() string { return e.Op + " " + e.Old + " " + e.New + ": " + e.Err.Error() }
func (e *LinkError) Unwrap() error { return e.Err }

type SyscallError struct {
	Syscall string
	Err     error
}

func (e *SyscallError) Error() string { return e.Syscall + ": " + e.Err.Error() }
func (e *SyscallError) Unwrap() error { return e.Err }
func (e *SyscallError) Timeout() bool { return IsTimeout(e.Err) }

func NewSyscallError(call string, err error) error {
	if err == nil {
		return nil
	}
	return &SyscallError{call, err}
}

func IsExist(err error) bool      { return causedBy(err, ErrExist) }
func IsNotExist(err error) bool   { return causedBy(err, ErrNotExist) }
func IsPermission(err error) bool { return causedBy(err, ErrPermission) }

func IsTimeout(err error) bool {
	timed, ok := cause(err).(interface{ Timeout() bool })
	return ok && timed.Timeout()
}

//nolint:errorlint // Unlike errors.Is, IsExist and its like do not look inside a program's own errors.
func causedBy(err, target error) bool {
	if errno, ok := cause(err).(syscall.Errno); ok {
		return errno.Is(target)
	}
	return cause(err) == target
}

//nolint:errorlint // Only this package's own errors are opened, and only once.
func cause(err error) error {
	switch err.(type) {
	case *PathError, *LinkError, *SyscallError:
		return err.(interface{ Unwrap() error }).Unwrap()
	}
	return err
}

func pathError(op, name string, errno syscall.Errno) error {
	if errno == 0 {
		return nil
	}
	return &PathError{Op: op, Path: name, Err: errno}
}
