package grader_test

import (
	"path"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/submission"
)

func TestPacksOfBuiltInExercises(t *testing.T) {
	t.Parallel()
	class, err := txtar.ParseFile("../exercises/testdata/class.txtar")
	if err != nil {
		t.Fatal(err)
	}
	helpers := []string{"chaines_d_une_carte", "ajoute_les_suites", "operations"}
	for _, name := range exercises.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var subs []submission.Submission
			for _, file := range class.Files {
				student := path.Base(path.Dir(file.Name))
				if path.Base(file.Name) == name+".go" && strings.Contains("e00 e05 e10 e15 e17 e29", student) {
					subs = append(subs, submission.Submission{ID: student, Files: []submission.File{{Name: name + ".go", Text: string(file.Data)}}})
				}
			}
			if len(subs) < 5 {
				t.Fatalf("only %d submissions", len(subs))
			}
			grader.CheckPack(t, builtIn(t, name), helpers, subs...)
		})
	}
}
