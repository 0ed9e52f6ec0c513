package exercises

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader"
)

func TestSampleClass(t *testing.T) {
	t.Parallel()
	g := newGrader(t, load(t, Names()...))
	// For each student, the questions that neither pass nor wait for the teacher.
	for student, verdicts := range map[string]map[grader.Status]string{
		"bruno-exemple": {
			grader.Fail:    "est_valide creer_labyrinthe explore explore_tous",
			grader.Carried: "voisines solution",
		},
		"chloe-fictive": {
			grader.Fail:    "depart nb_cases_vides trace_lab3 cas_de_base creer_labyrinthe plateau_init reponse_chaines",
			grader.Carried: "solution",
			grader.Missing: "comment_tous",
		},
		"david-imaginaire": {
			grader.Fail:         "solution dessin_4x8 reponse_v cartes_voisines",
			grader.Carried:      "explore explore_tous",
			grader.CompileError: "nb_cases_vides",
		},
		"emma-inventee": {
			grader.Fail: "place_depart voisines trace_lab3 solution creer_labyrinthe dessin_4x8 " +
				"plateau_init chaine_evalue explore explore_tous",
			grader.Missing: "pourquoi_largeur comment_tous",
		},
	} {
		got, want := map[string]grader.Status{}, map[string]grader.Status{}
		for status, ids := range verdicts {
			for id := range strings.FieldsSeq(ids) {
				want[id] = status
			}
		}
		for _, question := range questions(grade(t, g, read(t, filepath.Join("_class", student)))) {
			if question.Status != grader.Pass && question.Status != grader.Manual {
				got[question.ID] = question.Status
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s:\ngot  %v\nwant %v", student, got, want)
		}
	}
}

func TestEveryVerdictOfTheClass(t *testing.T) {
	t.Parallel()
	folder := unpack(t, "class.txtar")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if len(rows) != 300 {
		t.Fatalf("%d verdicts, want 300", len(rows))
	}
	g := newGrader(t, load(t, Names()...))
	results := map[string]map[string]grader.QuestionResult{}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		student, id, want, note := fields[0], fields[1]+"/"+fields[2], grader.Status(fields[3]), fields[4]
		if results[student] == nil {
			results[student] = questions(grade(t, g, read(t, filepath.Join(folder, "students", student))))
		}
		got := results[student][id]
		if got.Status != want || (got.Score == got.Max) != (want == grader.Pass || want == grader.Carried) {
			t.Errorf("%s %s (%s): %s %g/%g, want %s", student, id, note, got.Status, got.Score, got.Max, want)
		}
	}
}

func TestUnusualMethodsPassAndSubtleMistakesFail(t *testing.T) {
	t.Parallel()
	folder := unpack(t, "subtle.txtar")
	for _, name := range Names() {
		g := newGrader(t, load(t, name))
		files, err := fs.Glob(os.DirFS(folder), "*/"+name+"/*/*.go")
		if err != nil || len(files) == 0 {
			t.Fatalf("no file for %s: %v", name, err)
		}
		for _, file := range files {
			kind, id, _ := strings.Cut(path.Dir(file), "/")
			got := questions(grade(t, g, read(t, filepath.Join(folder, file))))[id]
			right := got.Status == grader.Pass || got.Status == grader.Carried
			if (kind == "right" && !right) || (kind == "wrong" && got.Status != grader.Fail) || (kind == "unclear" && got.Status != grader.Review) {
				t.Errorf("%s: %s: %s", file, got.Status, got.Message)
			}
		}
	}
}
