package grader_test

import (
	"bytes"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

var writeTraces = flag.Bool("write-traces", false, "write the built-in exercises' mistakes.json")

const defaultSeed = 1

func builtIn(t *testing.T, name string) *grader.Exercise {
	t.Helper()
	e, err := exercises.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestStoredTracesAreFresh(t *testing.T) {
	t.Parallel()
	for _, name := range exercises.Names() {
		want, err := grader.TraceMistakes(t.Context(), builtIn(t, name), defaultSeed)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join("..", "exercises", "_builtin", name, "mistakes.json")
		if *writeTraces {
			if err := os.WriteFile(path, want, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(bytes.TrimSpace(got), bytes.TrimSpace(want)) {
			t.Errorf("%s is stale: run go generate ./exercises", path)
		}
	}
}

// answersTo returns some of the sample class's answers to an exercise.
func answersTo(t *testing.T, exercise string, students ...string) (subs []submission.Submission) {
	t.Helper()
	class, err := txtar.ParseFile("../exercises/testdata/class.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range students {
		for _, file := range class.Files {
			if name := exercise + ".go"; file.Name == "students/"+id+"/"+name {
				subs = append(subs, submission.Submission{ID: id, Files: []submission.File{{Name: name, Text: string(file.Data)}}})
			}
		}
	}
	if len(subs) != len(students) {
		t.Fatalf("the class lacks one of %v", students)
	}
	return subs
}

// The default seed goes by the stored traces, and the other by running the mistakes.
func TestStudentsGetTheirOwnMistakes(t *testing.T) {
	t.Parallel()
	const exercise = "soupe_de_nombres"
	want := map[string]string{
		"e17 cartes_voisines": "n and m mixed up",
		"e17 chaine_evalue":   "Row and column swapped",
		"e17 explore":         "A single starting card",
		"e03 plateau_init":    "Deck not shuffled",
	}
	for _, seed := range []uint64{defaultSeed, 2} {
		g, err := grader.New(t.Context(), []*grader.Exercise{builtIn(t, exercise)}, grader.Options{Seed: seed, Language: lang.English})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(g.Close)
		got := map[string]string{}
		for _, sub := range answersTo(t, exercise, "e03", "e17") {
			result, err := g.Grade(t.Context(), sub)
			if err != nil {
				t.Fatal(err)
			}
			for _, q := range result.Exercises[0].Questions {
				if q.Mistake != nil {
					got[sub.ID+" "+q.ID] = q.Mistake.Name
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("seed %d: got %v", seed, got)
		}
	}
}
