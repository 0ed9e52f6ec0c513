package grader

import (
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// courseExercise loads an exercise of testdata/course.txtar, with some of its suite replaced.
func courseExercise(t *testing.T, name string, oldNew ...string) (e *Exercise, reference string, err error) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/course.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range archive.Files {
		switch file.Name {
		case name + "/suite.yaml":
			archive.Files[i].Data = []byte(strings.NewReplacer(oldNew...).Replace(string(file.Data)))
		case name + "/reference.go":
			reference = strings.TrimPrefix(string(file.Data), "package main\n")
		}
	}
	whole, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	folder, _ := fs.Sub(whole, name) // the name is valid
	e, err = Load(folder, name)
	return e, reference, err
}

// TestCourse grades the reference with one change, which must show in one question.
func TestCourse(t *testing.T) {
	t.Parallel()
	const iterative = `h := 0
		for level := []*Noeud{a}; len(level) > 0; h++ {
			var next []*Noeud
			for _, n := range level {
				for _, c := range []*Noeud{n.gauche, n.droit} { if c != nil { next = append(next, c) } }
			}
			level = next
		}
		return h`
	type change struct {
		old, new, question string
		status             Status
		score              float64
		says               string
	}
	for name, changes := range map[string][]change{
		"pile": {
			{"", "", "Pile.depiler", Pass, 2, ""},
			{`panic("pile vide")`, "return 0", "Pile.depiler", Fail, 1, "should panic"},
			{`panic("pile vide")`, "", "Pile.depiler", Pass, 2, ""},
			{"if p.est_vide()", "if true", "Pile.depiler", Fail, 0, "panicked"},
			{"append(p.elements, x)", "append([]int{x}, p.elements...)", "Pile.depiler", Carried, 2, "Pile.empiler"},
			{"== 0 }", "<= 1 }", "Pile.est_vide", Fail, 0, "true instead of false"},
		},
		"arbre": {
			{"", "", "trier_la_saisie", Pass, 1, ""},
			{"return 1 + max(hauteur(a.gauche), hauteur(a.droit))", iterative, "hauteur", Fail, 0, "must be recursive"},
			{"x < a.valeur", "x <= a.valeur", "inserer", Fail, 0, "Wrong answer"},
			{"x < a.valeur", "x > a.valeur", "trier_la_saisie", Carried, 1, "inserer"},
			{"fmt.Println(a.valeur)", `fmt.Print(a.valeur, " \r\n"); println("trace")`, "afficher", Pass, 1, ""},
			{"fmt.Println(a.valeur)", `fmt.Print(a.valeur, " ")`, "afficher", Fail, 0, `line 1 is "2 3 5 8" instead of "2"`},
			{"\t\tafficher(a.droit)\n", "", "afficher", Fail, 0, `line 2 is "5" instead of "3"`},
			{"\tafficher(a)\n", "\tslices.SortFunc([]int{}, func(a, b int) int { return 0 })\n\tafficher(a)\n", "trier_la_saisie", Fail, 0, "may not use slices.SortFunc"},
			{"\tafficher(a)\n", "\tslices.Reverse([]int{})\n\tafficher(a)\n", "trier_la_saisie", Pass, 1, ""},
		},
	} {
		e, reference, err := courseExercise(t, name)
		if err != nil {
			t.Fatal(err)
		}
		g := newGrader(t, e, Options{})
		for _, c := range changes {
			result := grade(t, g, `import "slices"`+strings.Replace(reference, c.old, c.new, 1))
			q := questionOf(t, result, c.question)
			if q.Status != c.status || q.Score != c.score || !strings.Contains(q.Message, c.says) || c.old == "" && result.Score != result.Max {
				t.Errorf("%s with %q: %s, %v, %q", c.question, c.new, q.Status, q.Score, q.Message)
			}
		}
	}
}

func TestCourseMistakesInTheSuite(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, old, new, says string }{
		{"pile", "[[5], 2]", "[[5], 1]", "suite.yaml:12: this case should panic"},
		{"pile", "[[], 1], panics: true", "[[], 1]", "reference.go:10: fault in the exercise"},
		{"arbre", "slices.Sort*", "slices.Srot", "suite.yaml:22: slices.Srot is not in Go's library; did you mean slices.Sort?"},
		{"arbre", `"2\n3\n5\n8"`, `"2\n3\n5"`, `suite.yaml:19: prints disagrees`},
		{"arbre", "output: true", "output: false", "suite.yaml:18: prints needs output: true"},
		{"arbre", "recursive:", "recursif:", "did you mean recursive?"},
	} {
		e, _, err := courseExercise(t, c.name, c.old, c.new)
		if err == nil {
			var g *Grader
			if g, err = New(t.Context(), []*Exercise{e}, Options{}); err == nil {
				g.Close()
			}
		}
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("with %q: %v, want %q", c.new, err, c.says)
		}
	}
}
