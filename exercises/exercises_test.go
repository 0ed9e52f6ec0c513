package exercises

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
)

func TestUnknownExerciseNamesTheOthers(t *testing.T) {
	if _, err := Load("../labyrinthe"); err == nil || !strings.Contains(err.Error(), "soupe_de_nombres") {
		t.Errorf("got %v", err)
	}
}

func TestStatementsAskEveryQuestionInBothLanguages(t *testing.T) {
	for _, exercise := range load(t, Names()...) {
		french, english := exercise.Statement(lang.French), exercise.Statement(lang.English)
		result := grade(t, newGrader(t, []*grader.Exercise{exercise}), oneFile("empty.go", "package main\n"))
		want := len(result.Exercises[0].Questions)
		if french == english || strings.Count(french, "\n## ") != want || strings.Count(english, "\n## ") != want {
			t.Errorf("%s: want two statements of %d sections", exercise.Name(), want)
		}
	}
}

func TestModelAnswerGetsEveryAutomaticPoint(t *testing.T) {
	t.Parallel()
	result := grade(t, newGrader(t, load(t, Names()...)), read(t, modelAnswer))
	for _, exercise := range result.Exercises {
		if exercise.Max != 20 || exercise.Score+exercise.Pending != 20 {
			t.Errorf("%s: %+v, want 20 points won or pending", exercise.Exercise, exercise.Points)
		}
	}
	for id, question := range questions(result) {
		if question.Status != grader.Pass && question.Status != grader.Manual {
			t.Errorf("%s: %s: %s", id, question.Status, question.Message)
		}
	}
}

func TestStartersRunAndEarnNothing(t *testing.T) {
	t.Parallel()
	for _, exercise := range load(t, Names()...) {
		starter := oneFile(exercise.Name()+".go", exercise.Starter())
		if output := run(t, grader.Program{Files: starter.Files}); output == "" {
			t.Errorf("%s: the starter prints nothing", exercise.Name())
		}
		for id, question := range questions(grade(t, newGrader(t, []*grader.Exercise{exercise}), starter)) {
			isProse := len(question.Tests) == 0 && question.Status == grader.Missing
			if question.Score != 0 || question.Pending != 0 || (question.Status != grader.Fail && !isProse) {
				t.Errorf("%s: %s, %+v", id, question.Status, question.Points)
			}
			if question.Hint == "" && !isProse {
				t.Errorf("%s has no hint", id)
			}
		}
	}
}

// The model answer's functions are run on the starters' own sample data.
func TestStartersHoldTheStatementsData(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ exercise, expr, want string }{
		{"labyrinthe", "len(solution(lab1))*100 + len(solution(lab3))", "2906"},
		{"labyrinthe", "nb_cases_vides(lab1)*100 + nb_cases_vides(lab2)", "5818"},
		{"soupe_de_nombres", "len(explore(plateau_exemple, 27))", "3"},
		{"soupe_de_nombres", "len(explore(petit_plateau, 25))*100 + len(explore_tous(une_rangee, 8))", "204"},
	} {
		exercise := load(t, c.exercise)[0]
		files := read(t, filepath.Join(modelAnswer, c.exercise+".go")).Files
		if given(files[0].Text) != given(exercise.Starter()) {
			t.Errorf("%s: the model answer's given code is not the starter's", c.exercise)
		}
		if got := run(t, grader.Program{Files: files, Expr: c.expr, Exercise: exercise}); got != c.want {
			t.Errorf("%s = %s, want %s", c.expr, got, c.want)
		}
	}
}

func given(source string) string {
	return source[strings.Index(source, "Code fourni"):strings.Index(source, "Fin du code fourni")]
}

func run(t *testing.T, program grader.Program) string {
	t.Helper()
	var output strings.Builder
	program.Stdin, program.Stdout, program.Stderr = strings.NewReader(""), &output, &output
	if ending, why, err := grader.Run(t.Context(), program); ending != grader.Finished || err != nil {
		t.Errorf("%s does not finish: %v, %v", program.Files[0].Name, why, err)
	}
	return strings.TrimSpace(output.String())
}
