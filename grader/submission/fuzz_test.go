package submission

import (
	"io"
	"io/fs"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzRepair(f *testing.F) {
	for _, c := range repairs {
		f.Add([]byte(c.in))
	}
	f.Add([]byte("<p>func f() {&#13;<br>}</p>"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := repair("a.go", data)
		page, _ := repair(onlineText, data)
		if both := text + page; !utf8.ValidString(both) || strings.ContainsAny(both, "\r\x00\ufeff") {
			t.Errorf("not clean text: %q and %q", text, page)
		}
		decoded, _ := decode(data)
		if got, want := strings.Count(text, "\n"), strings.Count(unifyLineEnds(decoded), "\n"); got != want {
			t.Errorf("%d lines became %d", want, got)
		}
	})
}

func FuzzArchiveNames(f *testing.F) {
	f.Add("ana/a.go", "bob\\a.go")
	f.Add("../../a.go", "C:\\..\\a.go")
	f.Add("\x90l\x8ave_1_assignsubmission_file_/a.go", "e\u0301_LATE_1_2_a-1.go")
	f.Add("x_1_assignsubmission_file_a.go", "x_1_assignsubmission_file/a.go")
	f.Add("a_1_2_..", "\x1b[2J/\n.go")
	f.Fuzz(func(t *testing.T, first, second string) {
		if len(first+second) > 1000 || strings.HasSuffix(first, "/") || strings.HasSuffix(second, "/") {
			t.Skip("not a file's name in a zip")
		}
		data := tree{first: answer, second: answer}.zip(t)
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(data)), nil }
		var batch Batch
		defer batch.Close()
		entries, err := batch.students(node{name: "class.zip", size: int64(len(data)), open: open})
		must(t, err)
		batch.merge(entries, map[string]bool{})
		ids := map[string]bool{}
		for _, entry := range batch.Entries {
			if ids[entry.ID] || entry.ID == "" || strings.ContainsAny(entry.ID, `/\`) || strings.ContainsFunc(entry.ID, unicode.IsControl) {
				t.Errorf("bad ID %q", entry.ID)
			}
			ids[entry.ID] = true
			for _, file := range entry.Read().Files {
				if !fs.ValidPath(file.Name) || strings.ContainsFunc(file.Name, unicode.IsControl) {
					t.Errorf("bad file name %q", file.Name)
				}
			}
		}
	})
}
