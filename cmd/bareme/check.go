package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("check [PATH]", "check [CHEMIN]"),
		Short: a.say("Check your own work", "Vérifier votre propre travail"),
		Long: a.say(`PATH is a file, a folder or a zip, by default the current folder. Without -e, the
exercises are recognised by the functions that you declare.
The exit status is 0 if every automatic point is won, and 1 if not.`,
			`CHEMIN est un fichier, un dossier ou un zip, par défaut le dossier courant. Sans -e,
les exercices sont reconnus aux fonctions que vous déclarez.
Le code de sortie est 0 si tous les points automatiques sont obtenus, et 1 sinon.`),
		Example: "bareme check\nbareme check tp3.go -e labyrinthe",
		Args:    between(0, 1),
	}
	m := a.markingFlags(cmd)
	cmd.Flags().BoolVar(&m.gradescope, "gradescope", false, a.say(
		"print Gradescope's results.json, and exit with 0 whatever the mark", "afficher le results.json de Gradescope, et sortir avec 0 quelle que soit la note"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if m.gradescope && m.json {
			return lang.T("choose --gradescope or --json", "choisissez --gradescope ou --json")
		}
		return a.check(cmd.Context(), argument(args, 0, "."), m)
	}
	return cmd
}

func (a *app) check(ctx context.Context, path string, m *marking) error {
	chosen, err := loadExercises(m.exercises)
	if err != nil {
		return err
	}
	sub, err := submission.Read(path)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		if chosen, err = recognise(path, sub); err != nil {
			return err
		}
	}
	g, err := a.newGrader(ctx, chosen, m)
	if err != nil {
		return err
	}
	defer g.Close()
	result, err := g.Grade(ctx, sub)
	if err != nil {
		return err
	}
	if m.gradescope {
		return report.Gradescope(os.Stdout, result, a.language)
	}
	if !wonAll(result) {
		a.status = exitFailed
	}
	if !m.json {
		return report.Feedback(os.Stdout, result, sub.Files, a.style())
	}
	document := report.NewDocument(m.seed)
	if err := document.Add(result.ForStudent()); err != nil {
		return err
	}
	return document.Print(os.Stdout)
}

// recognise returns the built-in exercises that one student answers: at least one.
func recognise(path string, sub submission.Submission) ([]*grader.Exercise, error) {
	if err := requireCode(path, sub); err != nil {
		return nil, err
	}
	chosen, err := answeredBy(sub)
	if err == nil && len(chosen) == 0 {
		err = lang.T("%s declares no function of a built-in exercise; check the functions' names, or name the exercise with -e",
			"%s ne déclare aucune fonction d'un exercice intégré ; vérifiez le nom des fonctions, ou indiquez l'exercice avec -e", path)
	}
	return chosen, err
}

// requireCode says why a submission has no code, if it has none.
func requireCode(path string, sub submission.Submission) error {
	switch {
	case sub.Unreadable != lang.Text{}:
		return lang.T("cannot read %s: %v", "impossible de lire %s : %v", path, sub.Unreadable)
	case len(sub.Files) == 0:
		return lang.T("no Go code in %s. %v", "pas de code Go dans %s. %v", path, sub.Notes[0])
	}
	return nil
}

// wonAll reports whether every automatic point was won. Those are the tests' points.
func wonAll(result grader.StudentResult) bool {
	for _, exercise := range result.Exercises {
		for _, question := range exercise.Questions {
			if len(question.Tests) > 0 && question.Status != grader.Pass && question.Status != grader.Carried {
				return false
			}
		}
	}
	return result.Status == grader.Graded
}
