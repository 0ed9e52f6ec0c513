// Package world declares what the stand-ins for os, testing and their like use of the host's
// package world, which describes each name.
package world

import (
	"bareme/syscall"
	"internal/scheduler"
	"internal/stdio"
	"io"
	"io/fs"
	"time"
)

const Home = "/home/student/work"

// AtStart has nothing to keep, since the library is initialised for each case.
func AtStart(start func()) { start() }
func Now() time.Time       { return time.Now() }

func Redirect(in func() io.Reader, out func() io.Writer) {
	stdio.In, stdio.Out = in, out
}

type Mutex struct{ state int32 }

func (m *Mutex) Lock()   { scheduler.Lock(&m.state) }
func (m *Mutex) Unlock() { scheduler.Unlock(&m.state) }

// Helper has nothing to do: package lower sees which functions call the method of that name.
func Helper() {}

var (
	DefineTestFlags func(test string, short, verbose *bool)
	ParseFlags      func()
)

func Apply(f any, args []any) (called bool)
func Blank(v any) any
func Caller(above int) (file string, line int)
func Current() *World
func Expand(s string, mapping func(string) string) string

type World struct{}

func (*World) Args() []string
func (*World) Exit(status int)
func (*World) Random(p []byte)

func (*World) LookupEnv(key string) (string, bool)
func (*World) Setenv(key, value string) syscall.Errno
func (*World) Unsetenv(key string)
func (*World) Variables() []string

func (*World) Chdir(name string) syscall.Errno
func (*World) Chmod(name string, mode fs.FileMode) syscall.Errno
func (*World) Getwd() (string, syscall.Errno)
func (*World) Mkdir(name string, perm fs.FileMode, now int64) syscall.Errno
func (*World) Open(name string, flags int, perm fs.FileMode, now int64) (int, syscall.Errno)
func (*World) Pipe() (reader, writer int)
func (*World) Remove(name string) syscall.Errno
func (*World) Rename(oldName, newName string) syscall.Errno
func (*World) Stat(name string) (syscall.Stat, syscall.Errno)
func (*World) TempNumber() int
func (*World) Touch(name string, when int64) syscall.Errno

func (*World) Close(fd int) syscall.Errno
func (*World) Fchdir(fd int) syscall.Errno
func (*World) Fchmod(fd int, mode fs.FileMode) syscall.Errno
func (*World) Fstat(fd int) (syscall.Stat, syscall.Errno)
func (*World) List(fd, limit int) ([]string, []syscall.Stat, syscall.Errno)
func (*World) Read(fd int, p []byte, offset int64) (int, syscall.Errno)
func (*World) SetOffset(fd int, offset int64, whence int) (int64, syscall.Errno)
func (*World) Truncate(fd int, size int64) syscall.Errno
func (*World) Write(fd int, p []byte, offset int64) syscall.Errno

type Flags struct{}

func NewFlags(write func(string), usage func()) *Flags

func (*Flags) Bool(p *bool, name string)
func (*Flags) Duration(p *time.Duration, name string)
func (*Flags) Float64(p *float64, name string)
func (*Flags) Int(p *int, name string)
func (*Flags) Int64(p *int64, name string)
func (*Flags) String(p *string, name string)
func (*Flags) Uint(p *uint, name string)
func (*Flags) Uint64(p *uint64, name string)
func (*Flags) Custom(name string, isBool bool, set func(string) (string, bool))

func (*Flags) Args() []string
func (*Flags) Describe(name, usage, initial string)
func (*Flags) Names(all bool) []string
func (*Flags) Parse(arguments []string) (failure string, help bool)
func (*Flags) PrintDefaults()
func (*Flags) Rename(name string)
func (*Flags) Set(name, text string) string
func (*Flags) Store(name, text string) string
func (*Flags) Text(name string) string
func (*Flags) Unquote(name string) (operand, usage string)

func (*World) CaptureExample() (fd int)
func (*World) LooseTest() *Test
func (*World) RunTest(name string, body func(*Test)) (passed bool)

type Test struct{}

func (*Test) CancelWith(f func())
func (*Test) Chdir(dir string)
func (*Test) Cleanup(f func())
func (*Test) Corpus() (names []string)
func (*Test) Fail()
func (*Test) FailNow()
func (*Test) Failed() bool
func (*Test) Name() string
func (*Test) Parallel()
func (*Test) Remark() *Remark
func (*Test) Run(name string, body func(*Test)) (passed bool)
func (*Test) Seed(name string) []any
func (*Test) Setenv(key, value string)
func (*Test) SkipNow()
func (*Test) Skipped() bool
func (*Test) TempDir(now int64) string

type Remark struct{}

func (*Remark) Error(text string)
func (*Remark) Fatal(text string)
func (*Remark) Log(text string)
func (*Remark) Skip(text string)
