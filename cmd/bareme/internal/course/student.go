package course

import (
	"path/filepath"
	"slices"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// Recognise returns the built-in exercises that one student answers or, failing
// that, seems to mean to: at least one.
func Recognise(path string, sub submission.Submission) ([]*grader.Exercise, error) {
	if err := RequireCode(path, sub); err != nil {
		return nil, err
	}
	builtIn, err := LoadAll(exercises.Names())
	if err != nil {
		return nil, err
	}
	for _, fits := range []func(*grader.Exercise, submission.Submission) bool{
		(*grader.Exercise).AnsweredBy, namesAFile, (*grader.Exercise).NearlyAnsweredBy,
	} {
		if chosen := slices.DeleteFunc(slices.Clone(builtIn), func(e *grader.Exercise) bool { return !fits(e, sub) }); len(chosen) > 0 {
			return chosen, nil
		}
	}
	return nil, lang.T("%s declares no function of a built-in exercise; if your teacher gave you the exercise as a folder, add -e FOLDER",
		"%s ne déclare aucune fonction d'un exercice intégré ; si l'exercice vous a été donné dans un dossier, ajoutez -e DOSSIER", path)
}

func namesAFile(e *grader.Exercise, sub submission.Submission) bool {
	return slices.ContainsFunc(sub.Files, func(f submission.File) bool { return filepath.Base(f.Name) == e.Name()+".go" })
}

// RequireCode says why a submission has no code, if it has none.
func RequireCode(path string, sub submission.Submission) error {
	switch {
	case sub.Unreadable != lang.Text{}:
		return lang.T("cannot read %s: %v", "impossible de lire %s : %v", path, sub.Unreadable)
	case len(sub.Files)+len(sub.Notes) == 0:
		return lang.T("no Go code in %s", "pas de code Go dans %s", path)
	case len(sub.Files) == 0:
		return lang.T("no Go code in %s. %v", "pas de code Go dans %s. %v", path, sub.Notes[0])
	}
	return nil
}

// WonAll reports whether every automatic point was won. Those that a pack leaves pending do not count.
func WonAll(result grader.StudentResult) bool {
	for _, exercise := range result.Exercises {
		for _, question := range exercise.Questions {
			tried := slices.ContainsFunc(question.Tests, func(t grader.TestResult) bool { return !t.Withheld || t.Pending == 0 })
			if tried && question.Status != grader.Pass && question.Status != grader.Carried {
				return false
			}
		}
	}
	return result.Status == grader.Graded
}
