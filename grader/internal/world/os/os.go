// Package os stands in for Go's own, in the case's world. It has no processes, signals or links.
package os

import (
	"errors"
	"io"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// Args holds the program's name and its arguments.
var Args []string

// The standard streams. A program may put other files in their place.
var Stdin, Stdout, Stderr *File

func init() {
	world.AtStart(func() {
		Args = world.Current().Args()
		Stdin, Stdout, Stderr = NewFile(0, "/dev/stdin"), NewFile(1, "/dev/stdout"), NewFile(2, "/dev/stderr")
		world.Redirect(otherInput, otherOutput)
	})
}

// otherInput returns Stdin if it is no longer the standard input, or else nil.
func otherInput() io.Reader {
	if Stdin != nil && Stdin.fd == 0 {
		return nil
	}
	return Stdin
}

// otherOutput returns Stdout if it is no longer the standard output, or else nil.
func otherOutput() io.Writer {
	if Stdout != nil && Stdout.fd == 1 {
		return nil
	}
	return Stdout
}

// What a program is told of its process.
const (
	userID    = 1000
	processID = 4242
	pageSize  = 4096
)

func Exit(code int)                      { world.Current().Exit(code) }
func Getuid() int                        { return userID }
func Geteuid() int                       { return userID }
func Getgid() int                        { return userID }
func Getegid() int                       { return userID }
func Getgroups() ([]int, error)          { return []int{userID}, nil }
func Getpid() int                        { return processID }
func Getppid() int                       { return processID - 1 }
func Getpagesize() int                   { return pageSize }
func Hostname() (name string, err error) { return "localhost", nil }
func Executable() (string, error)        { return world.Home + "/" + world.Current().Args()[0], nil }

func LookupEnv(key string) (string, bool)                 { return world.Current().LookupEnv(key) }
func Expand(s string, mapping func(string) string) string { return world.Expand(s, mapping) }
func ExpandEnv(s string) string                           { return Expand(s, Getenv) }

func Getenv(key string) string {
	value, _ := LookupEnv(key)
	return value
}

func Setenv(key, value string) error { return callError("setenv", world.Current().Setenv(key, value)) }

func Unsetenv(key string) error {
	world.Current().Unsetenv(key)
	return nil
}

func Clearenv() {
	for _, key := range world.Current().Variables() {
		world.Current().Unsetenv(key)
	}
}

func Environ() []string {
	pairs := []string{}
	for _, key := range world.Current().Variables() {
		pairs = append(pairs, key+"="+Getenv(key))
	}
	return pairs
}

func TempDir() string {
	if dir := Getenv("TMPDIR"); dir != "" {
		return dir
	}
	return "/tmp"
}

func UserHomeDir() (string, error) {
	if dir := Getenv("HOME"); dir != "" {
		return dir, nil
	}
	return "", errors.New("$HOME is not defined")
}

func callError(call string, errno syscall.Errno) error {
	if errno == 0 {
		return nil
	}
	return &SyscallError{call, errno}
}
