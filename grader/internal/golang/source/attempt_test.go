package source_test

import (
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// takenFrom returns the name of the file whose f is graded.
func takenFrom(files ...protocol.File) string {
	build := protocol.Build{
		Starter: "package main\nfunc f() int { return 0 }\n",
		Graded:  []string{"f", "g"}, Targets: []protocol.Target{{Func: "f"}}, Files: files,
	}
	return source.Prepare(build).Program.Entries[0].At.File
}

func TestALaterAttemptWinsEvenIfItIsWorse(t *testing.T) {
	const (
		whole  = "package main\nfunc f() int { return 1 }\nfunc g() {}\n"
		broken = "package main\nfunc f() int { return 2 + }\n"
		stub   = "package main\nfunc f() int { return 0 }\nfunc g() { f() }\n"
	)
	for _, c := range []struct {
		first, second string
		isLater       bool
	}{
		{"9/work.go", "10/work.go", true},
		{"work.go", "work (1).go", true},
		{"work (9).go", "work(10).go", true},
		{"tp.go", "tp-1.go", true},
		{"work.zip/a.go", "work-1.zip/src/b.go", true},
		{"work.tar.gz/a.go", "work-1.7z/a.go", true},
		{"TP/Version 9/z.go", "TP/Version 10/a.go", true},
		{"maze_v1.9.go", "maze_v1.10.go", true},
		{"essai2/a.go", "essai11/a.go", true},
		{"2026-03-09/a.go", "2026-03-10/a.go", true},
		{"work.go", "work_v1.go", false},
		{"work.go", "test (1).go", false},
		{"ex1/a.go", "ex2/a.go", false},
		{"part-1.go", "part-2.go", false},
		{"1/work.go", "2/brouillon.go", false},
	} {
		want := c.first
		if c.isLater {
			want = c.second
		}
		first := protocol.File{Name: c.first, Text: whole}
		if got := takenFrom(first, protocol.File{Name: c.second, Text: broken}); got != want {
			t.Errorf("of %s and %s, %s was taken", c.first, c.second, got)
		}
		if got := takenFrom(first, protocol.File{Name: c.second, Text: stub}); got != c.first {
			t.Errorf("the stub in %s beat %s", got, c.first)
		}
	}
}

func TestPathsAreComparedAsPeopleReadThem(t *testing.T) {
	for first, last := range map[string]string{"a9.go": "a10.go", "work.go": "work - final.go", "tp/z.go": "tp bis/a.go"} {
		got := takenFrom(protocol.File{Name: last, Text: "package main\nfunc f() int { return 2 }\n"},
			protocol.File{Name: first, Text: "package main\nfunc f() int { return 1 }\n"})
		if got != last {
			t.Errorf("%s beat %s", got, last)
		}
	}
}
