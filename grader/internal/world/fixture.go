package world

// This file holds what a test changes in the world for as long as it runs.

import (
	"fmt"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/world/syscall"
)

const (
	serialAndParallel = "testing: test using t.Setenv, t.Chdir, or cryptotest.SetGlobalRandom can not use t.Parallel"

	// maxTempName is how many bytes of a test's name go into that of its temporary folder.
	maxTempName = 64
)

func (t *Test) staySerial() {
	if t.within(func(outer *Test) bool { return outer.parallel }) {
		panic(serialAndParallel)
	}
	t.locked(func() { t.serial = true })
}

// must ends the test if a call has failed.
func (t *Test) must(what string, errno syscall.Errno) {
	if errno != 0 {
		t.Remark().Fatal(what + ": " + errno.Error())
	}
}

// Setenv sets a variable of the environment until the test is over.
func (t *Test) Setenv(key, value string) {
	t.staySerial()
	before, found := t.w.LookupEnv(key)
	t.must("cannot set environment variable: setenv", t.w.Setenv(key, value))
	t.Cleanup(func() {
		if t.w.Unsetenv(key); found {
			_ = t.w.Setenv(key, before) // it was valid then
		}
	})
}

// Chdir changes the current folder until the test is over.
func (t *Test) Chdir(dir string) {
	t.staySerial()
	var before *node
	t.locked(func() { before = t.w.working })
	t.must("chdir "+dir, t.w.Chdir(dir))
	t.Cleanup(func() { t.locked(func() { t.w.working = before }) })
	dir, _ = t.w.Getwd() // it has just been entered
	t.Setenv("PWD", dir)
}

// TempDir makes a folder, which is removed when the test is over.
func (t *Test) TempDir(now int64) string {
	if _, errno := t.w.Stat(t.tempDir); errno != 0 {
		base, _ := t.w.LookupEnv("TMPDIR")
		if base == "" {
			base = "/tmp"
		}
		dir := path.Join(base, plainName(t.Name())+strconv.Itoa(t.w.TempNumber()))
		t.must("TempDir: mkdir "+dir, t.w.Mkdir(dir, 0o700, now))
		t.Cleanup(func() { t.w.removeTree(dir) })
		t.locked(func() { t.tempDir = dir })
	}
	var dir string
	t.locked(func() {
		t.tempDirs++
		dir = fmt.Sprintf("%s/%03d", t.tempDir, t.tempDirs)
	})
	t.must("TempDir: mkdir "+dir, t.w.Mkdir(dir, 0o777, now))
	return dir
}

// plainName keeps of a test's name what is safe in a path and in a pattern.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' || r == '-' {
			return r
		}
		return -1
	}, name[:min(len(name), maxTempName)])
}

// removeTree removes all that it can of a file or a folder.
func (w *World) removeTree(name string) {
	if fd, errno := w.Open(name, syscall.O_RDONLY|syscall.O_DIRECTORY, 0, 0); errno == 0 {
		children, _, _ := w.List(fd, 0)
		_ = w.Close(fd) // it is open
		for _, child := range children {
			w.removeTree(name + "/" + child)
		}
	}
	_ = w.Remove(name) // what is left ends with the case
}
