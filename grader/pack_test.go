package grader

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/submission"
)

func archiveOf(t *testing.T, path string) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

func TestPackOfATeachersExercise(t *testing.T) {
	t.Parallel()
	files := archiveOf(t, "testdata/monnaie.txtar")
	// One student's loop never ends, and a smaller budget stops it sooner.
	files["exercise/suite.yaml"] = strings.ReplaceAll(files["exercise/suite.yaml"], "  - func: rendu\n", "  - func: rendu\n    steps: 50000\n")
	folder, _ := fs.Sub(folderOf(files), "exercise")
	e, err := Load(folder, "monnaie")
	if err != nil {
		t.Fatal(err)
	}
	subs := []submission.Submission{{ID: "absent"}}
	for _, id := range []string{"a1", "a2", "a3"} {
		subs = append(subs, submission.Submission{ID: id, Files: []submission.File{{Name: "monnaie.go", Text: files["students/"+id+".go"]}}})
	}
	CheckPack(t, e, nil, subs...)
}

// checkedBy gives the sample's is_largest another body, and the reference more code.
func checkedBy(body, more string) []edit {
	return []edit{
		{exercise.ReferenceFile, "func is_largest(pile []int, i int) error {", more + "\nfunc is_largest(pile []int, i int) error {\n" + body + "\n"},
	}
}

func TestPackKeepsWhatCheckersAndDriversNeed(t *testing.T) {
	t.Parallel()
	edits := append(checkedBy(
		`if total := 0; i < total || pile[i] != pile[largest(pile)] { return judge(strict{}).refuse(i) }`, `
		const ( none = iota; some )
		var ( words map[int]string; secret = "only for the hidden test" )
		func init() { words = map[int]string{some: "not"} }
		type judge interface{ refuse(int) error }
		type strict struct{}
		func (strict) refuse(i int) error { return fmt.Errorf("%s %d", words[some], i) } // a comment
		func (strict) unused() string { return secret }`),
		edit{exercise.SuiteFile, "hidden: true,", "hidden: true, via: unseen,"},
		edit{exercise.DriverFile, "return change(sum % 100) }", "return change(last(sum)) }\nfunc last(n int) int { return n % 100 }\nfunc unseen(n int) []int { return change(n % 50) }"})
	CheckPack(t, sample(t, append(edits, sampleWithMistakes()...)...), []string{"strict.unused"},
		answer(rightTotal+greedy+"func largest(p []int) int { return len(p) - 1 }"),
		answer(wrongTotal+greedy+"func largest(p []int) int { return 1 }"))
}

func TestPackLeavesOutACheckerThatNeedsTheSolution(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, want string
		edits      []edit
	}{
		{"on the answer", "it uses total", checkedBy("total(pile[i:])", "")},
		{"on a changed argument", "it uses total", checkedBy("if i == 1 { pile = pile[:2] }; total(pile)", "")},
		{"as a value", "it uses total", checkedBy("f := total; f(pile)", "")},
		{"through a helper", "it uses total", checkedBy("weigh(pile)", "func weigh(p []int) int { return total(p) }")},
		{"the solution's helper", "it uses top", append(checkedBy("top(pile[i:])", "func top(p []int) int { return slices.Max(p) }"),
			edit{exercise.ReferenceFile, "slices.Index(pile, slices.Max(pile))", "slices.Index(pile, top(pile))"})},
		{"in place", "changes its arguments", append(checkedBy("defer total(pile)", ""), edit{exercise.ReferenceFile, "\treturn sum\n", "\tclear(pile)\n\treturn sum\n"})},
		{"after sorting", "does not work without", checkedBy("defer func() { slices.Sort(pile); total(pile) }()", "")},
	} {
		files, warnings, err := sample(t, c.edits...).Pack(t.Context(), 1)
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].En, c.want) || files["checkers.go"] != "" {
			t.Fatalf("%s: got %v, %v and\n%s", c.name, warnings, err, files["checkers.go"])
		}
		e, err := Load(folderOf(files), "handout")
		if err != nil {
			t.Fatal(err)
		}
		if q := questionOf(t, grade(t, newGrader(t, e, Options{}), rightTotal+"\nfunc largest() int { return 7 }"), "largest"); q.Status != Review || q.Points != (Points{Pending: 1, Max: 1}) {
			t.Errorf("%s: got %s", c.name, asJSON(t, q))
		}
	}
}

func TestPackOfFormat1(t *testing.T) {
	t.Parallel()
	e, err := Load(folderOf(archiveOf(t, "testdata/pack1.txtar")), "handout")
	if err != nil {
		t.Fatal(err)
	}
	result := grade(t, newGrader(t, e, Options{}), wrongTotal+`
		func change(n int) []int { return []int{total([]int{n})} }
		func largest(p []int) int { return len(p) - 1 }`)
	var statuses []Status
	for _, q := range result.Exercises[0].Questions {
		statuses = append(statuses, q.Status)
	}
	if want := []Status{Fail, Fail, Pass, Missing, Missing, Missing}; !slices.Equal(statuses, want) || result.Points != (Points{Score: 1.1, Pending: 2, Max: 8.3}) {
		t.Errorf("got %v and %v", statuses, result.Points)
	}
	if m := questionOf(t, result, "total").Mistake; m == nil || m.Name != "double" {
		t.Errorf("got the mistake %v", m)
	}
	if notes := strings.Join(result.Exercises[0].Notes, "\n"); !strings.Contains(notes, "change may fail only because it uses total") {
		t.Errorf("got the notes %q", notes)
	}
}

func TestDamagedPack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, old, new, want string }{
		{"pack.json", `"format":1`, `"format":3,"questions":0`, "install a newer one"},
		{"pack.json", `"format":1,`, "", "damaged"},
		{"pack.json", `"questions":[`, "", "damaged"},
		{"pack.json", `"args":`, `"lost":`, "damaged"},
		{"checkers.go", "func is_largest", "func other", "damaged"},
		{exercise.DriverFile, "", "", "damaged"},
		{exercise.StarterFile, "", "", "damaged"},
	} {
		folder := folderOf(archiveOf(t, "testdata/pack1.txtar"))
		folder[c.file] = &fstest.MapFile{Data: []byte(strings.Replace(string(folder[c.file].Data), c.old, c.new, 1))}
		if c.old == "" {
			delete(folder, c.file)
		}
		e, err := Load(folder, "handout")
		if err == nil {
			_, err = New(t.Context(), []*Exercise{e}, Options{})
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s without %s: got %v", c.file, c.old, err)
		}
	}
}

// TestPacksOfTheCourse covers methods, panics, input and output, and rules.
func TestPacksOfTheCourse(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"pile", "arbre"} {
		e, reference, err := courseExercise(t, name)
		if err != nil {
			t.Fatal(err)
		}
		wrong := strings.NewReplacer(`panic("pile vide")`, "return 0", "fmt.Println(", `fmt.Println("?", `, "1 +", "2 +").Replace(reference)
		if wrong == reference {
			t.Fatalf("%s is unchanged", name)
		}
		CheckPack(t, e, nil, answer(reference), answer(wrong))
	}
}
