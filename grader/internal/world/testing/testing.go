// Package testing stands in for Go's own. A world.Test does the work and keeps the
// record. This package is loaded with every submission, so it does little but pass calls on.
package testing

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/bareme/bareme/grader/internal/world"
)

// TB is what T, B and F share.
type TB interface {
	ArtifactDir() string
	Attr(key, value string)
	Chdir(dir string)
	Cleanup(func())
	Context() context.Context
	Error(args ...any)
	Errorf(format string, args ...any)
	Fail()
	FailNow()
	Failed() bool
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	Helper()
	Log(args ...any)
	Logf(format string, args ...any)
	Name() string
	Output() io.Writer
	Setenv(key, value string)
	Skip(args ...any)
	SkipNow()
	Skipf(format string, args ...any)
	Skipped() bool
	TempDir() string

	host() *world.Test
}

type common struct {
	test      *world.Test
	artifacts string
	context   context.Context
	_         [0]func() // as in Go, two tests cannot be compared
}

// host makes a test on first use, since helpers are often tried on a zero T.
func (c *common) host() *world.Test {
	if c.test == nil {
		c.test = world.Current().LooseTest()
	}
	return c.test
}

func (c *common) Log(args ...any)   { c.host().Remark().Log(fmt.Sprintln(args...)) }
func (c *common) Error(args ...any) { c.host().Remark().Error(fmt.Sprintln(args...)) }
func (c *common) Fatal(args ...any) { c.host().Remark().Fatal(fmt.Sprintln(args...)) }
func (c *common) Skip(args ...any)  { c.host().Remark().Skip(fmt.Sprintln(args...)) }

func (c *common) Logf(f string, args ...any)   { c.host().Remark().Log(fmt.Sprintf(f, args...)) }
func (c *common) Errorf(f string, args ...any) { c.host().Remark().Error(fmt.Sprintf(f, args...)) }
func (c *common) Fatalf(f string, args ...any) { c.host().Remark().Fatal(fmt.Sprintf(f, args...)) }
func (c *common) Skipf(f string, args ...any)  { c.host().Remark().Skip(fmt.Sprintf(f, args...)) }

func (c *common) Chdir(dir string)         { c.host().Chdir(dir) }
func (c *common) Cleanup(f func())         { c.host().Cleanup(func() { f() }) }
func (c *common) Fail()                    { c.host().Fail() }
func (c *common) FailNow()                 { c.host().FailNow() }
func (c *common) Failed() bool             { return c.host().Failed() }
func (c *common) Helper()                  { world.Helper() }
func (c *common) Name() string             { return c.host().Name() }
func (c *common) Output() io.Writer        { return output{c.host()} }
func (c *common) Setenv(key, value string) { c.host().Setenv(key, value) }
func (c *common) SkipNow()                 { c.host().SkipNow() }
func (c *common) Skipped() bool            { return c.host().Skipped() }
func (c *common) TempDir() string          { return c.host().TempDir(world.Now().UnixNano()) }

// Attr has nothing to do, since only go test -v and -json show attributes.
func (c *common) Attr(key, value string) {}

func (c *common) Context() context.Context {
	if c.context == nil {
		var cancel func()
		c.context, cancel = context.WithCancel(context.Background())
		c.host().CancelWith(cancel)
	}
	return c.context
}

func (c *common) ArtifactDir() string {
	if c.artifacts == "" {
		c.artifacts = c.TempDir()
	}
	return c.artifacts
}

type output struct{ test *world.Test }

func (o output) Write(p []byte) (int, error) {
	o.test.Remark().Log(string(p))
	return len(p), nil
}

// A T is a test or a subtest.
type T struct{ common }

func (t *T) Parallel() { t.host().Parallel() }

func (t *T) Run(name string, f func(t *T)) bool {
	return t.host().Run(name, func(sub *world.Test) { run(f, sub) })
}

// run calls a test's function. Code that is handed the T may overwrite it, which must not hide a failure.
func run(f func(*T), host *world.Test) {
	t := &T{common{test: host}}
	if f(t); t.test != host {
		host.Remark().Error("the testing.T was overwritten")
	}
}

// Deadline says that there is none: a case's limit is in steps.
func (t *T) Deadline() (deadline time.Time, ok bool) { return deadline, false }

// Tests run as they do when go test is given no flag but -run.

func CoverMode() string { return "" }
func Coverage() float64 { return 0 }
func Init()             {}
func Short() bool       { return inForce.short }
func Testing() bool     { return true }
func Verbose() bool     { return inForce.verbose }
