package exercises

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
	"golang.org/x/tools/txtar"
)

const modelAnswer = "_class/alice-modele"

// load returns the exercises of those names.
func load(t *testing.T, names ...string) []*grader.Exercise {
	t.Helper()
	var all []*grader.Exercise
	for _, name := range names {
		exercise, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, exercise)
	}
	return all
}

func newGrader(t *testing.T, exercises []*grader.Exercise) *grader.Grader {
	t.Helper()
	g, err := grader.New(t.Context(), exercises, grader.Options{Seed: 1, Language: lang.English})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func grade(t *testing.T, g *grader.Grader, sub submission.Submission) grader.StudentResult {
	t.Helper()
	result, err := g.Grade(t.Context(), sub)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// questions indexes a result by "exercise/question".
func questions(result grader.StudentResult) map[string]grader.QuestionResult {
	all := map[string]grader.QuestionResult{}
	for _, exercise := range result.Exercises {
		for _, question := range exercise.Questions {
			all[exercise.Exercise+"/"+question.ID] = question
		}
	}
	return all
}

func read(t *testing.T, path string) submission.Submission {
	t.Helper()
	sub, err := submission.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return sub
}

func oneFile(name, text string) submission.Submission {
	return submission.Submission{ID: "test", Name: "test", Files: []submission.File{{Name: name, Text: text}}}
}

// unpack writes an archive of testdata to a new folder.
func unpack(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}
