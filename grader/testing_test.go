package grader

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/submission"
)

// gradeGoTests returns what a submission gets from a folder of Go tests, by test.
func gradeGoTests(t *testing.T, folder fs.FS, on Engine, files []submission.File) map[string]QuestionResult {
	t.Helper()
	e, err := Load(folder, "tp")
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(t.Context(), []*Exercise{e}, Options{Engine: on, Language: "en"})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	result, err := g.Grade(t.Context(), submission.Submission{ID: "s", Name: "s", Files: files})
	if err != nil {
		t.Fatal(err)
	}
	questions := map[string]QuestionResult{}
	for _, q := range result.Exercises[0].Questions {
		questions[q.ID] = q
	}
	return questions
}

// testWithItsComment matches a function of testdata/testing.txtar that is to be run, and what its feedback says.
var testWithItsComment = regexp.MustCompile(`(?m)^(?:// says: (.*)\n)?func ((?:Test|Fuzz|Example)\w+)\((?:[tf] |\) \{$)`)

func TestPackageTesting(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/testing.txtar")
	if err != nil {
		t.Fatal(err)
	}
	exercises := map[string][]txtar.File{}
	for _, f := range archive.Files {
		top, name, _ := strings.Cut(f.Name, "/")
		exercises[top] = append(exercises[top], txtar.File{Name: name, Data: f.Data})
	}
	for name, files := range exercises {
		for _, on := range []Engine{Yaegi, Go} {
			t.Run(name+"/"+string(on), func(t *testing.T) {
				t.Parallel()
				checkGoTests(t, files, on)
			})
		}
	}
}

func checkGoTests(t *testing.T, files []txtar.File, on Engine) {
	folder, tests := fstest.MapFS{}, ""
	var code []submission.File
	for _, f := range files {
		switch folder[f.Name] = (&fstest.MapFile{Data: f.Data}); {
		case strings.HasSuffix(f.Name, "_test.go"):
			tests += string(f.Data)
		case path.Ext(f.Name) == ".go":
			code = append(code, submission.File{Name: f.Name, Text: string(f.Data)})
		}
	}
	got, wanted := gradeGoTests(t, folder, on, code), testWithItsComment.FindAllStringSubmatch(tests, -1)
	if len(got) != len(wanted) {
		t.Errorf("got %d questions, want %d", len(got), len(wanted))
	}
	for _, match := range wanted {
		says, id, status := match[1], match[2], "pass"
		if strings.HasSuffix(id, "Fails") {
			status = "fail"
		} else if strings.HasSuffix(id, "Skips") {
			status = "review"
		}
		if q := got[id]; string(q.Status) != status || !strings.Contains(q.Message, says) {
			t.Errorf("%s: got %s %q, want %s %q", id, q.Status, q.Message, status, says)
		}
	}
}

func TestWhatTheFilesBesideTheTestsDecide(t *testing.T) {
	t.Parallel()
	const (
		stub      = "package tp\nfunc Size() int { return 0 }\n"
		importing = "package tp\nimport \"fmt\"\nfunc Size() int { return 0 }\n"
		hungry    = "package tp\nfunc Size() int { return len(make([]byte, 1<<28)) >> 29 }\n"
		deep      = "package tp\nfunc Size(n int) int { s := make([]int, 500); if n == 0 { return 0 }; return Size(n-1) + s[0] }\n"
		sized     = "package tp\nimport \"testing\"\nfunc TestSize(t *testing.T) { if Size() != 0 { t.Fail() } }\n"
		grown     = sized + "func TestGrow(t *testing.T) { Grow() }\n"
	)
	for _, c := range []struct{ name, tests, teacher, student, want string }{
		{"an untouched stub that compiles", sized, stub, stub, "pass"},
		{"an untouched stub that does not", grown, stub, "// by Made Up\n" + stub, "missing"},
		{"the same, through a benchmark alone", sized + "func BenchmarkGrow(*testing.B) { Grow() }\n", stub, stub, "missing"},
		{"the same, through an unused import alone", sized, importing, importing, "missing"},
		{"work with an unused import", sized, stub, importing, "pass"},
		{"work that does not compile as a whole", grown, stub, strings.Replace(stub, "0", "len(\"\")", 1), "pass"},
		{"more memory than the teacher needs", sized, stub, hungry, "fail"},
		{"memory that the teacher needs too", sized, hungry, hungry, "review"},
		{"memory that a deep recursion fills", strings.Replace(sized, "Size() !=", "Size(50_000) !=", 1), strings.Replace(stub, "()", "(int)", 1), deep, "review"},
	} {
		folder := fstest.MapFS{"tp_test.go": {Data: []byte(c.tests)}, "tp.go": {Data: []byte(c.teacher)}}
		if q := gradeGoTests(t, folder, Yaegi, []submission.File{{Name: "tp.go", Text: c.student}})["TestSize"]; string(q.Status) != c.want {
			t.Errorf("%s: got %s %q, want %s", c.name, q.Status, q.Message, c.want)
		}
	}
}
