package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("verify EXERCISE", "verify EXERCICE"),
		Short: a.say("Test an exercise's own suite", "Mettre à l'épreuve les tests d'un exercice"),
		Long: a.say(`EXERCISE is a folder or a built-in name. The reference must get every automatic point,
the starter none, and each known mistake must be caught. Small changes to the reference
(mutants) and constant answers are tried too: those that get through are warnings.
With Go tests, your solution must pass them, and its mutants are tried on them.
The exit status is 0 if the exercise is sound, even with warnings, and 1 if not.`,
			`EXERCICE est un dossier ou le nom d'un exercice intégré. La référence doit obtenir tous les
points automatiques, le fichier de départ aucun, et chaque erreur connue doit être détectée.
De petites modifications de la référence (les mutants) et des réponses constantes sont
aussi essayées : celles qui passent donnent un avertissement.
Avec des tests Go, votre corrigé doit les réussir, et ses mutants leur sont soumis.
Le code de sortie est 0 si l'exercice est valide, même avec des avertissements, et 1 sinon.`),
		Example: a.say("bareme verify my_exercise\nbareme verify labyrinthe --seed 7", "bareme verify mon_exercice\nbareme verify labyrinthe --seed 7"),
		Args:    between(1, 1),
	}
	var seed uint64
	a.seedFlag(cmd, &seed)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.verify(cmd.Context(), args[0], seed) }
	return cmd
}

func (a *app) verify(ctx context.Context, name string, seed uint64) error {
	var found grader.Verification
	exercise, err := course.Load(name)
	switch {
	case err == nil:
		if found, err = grader.Verify(ctx, exercise, seed); err != nil {
			return err
		}
	case isFolder(name):
		found.Errors = []lang.Text{lang.Of(err)}
	default:
		return err
	}
	if len(found.Errors) > 0 {
		a.status = exitFailed
	}
	var out strings.Builder
	for _, line := range verificationLines(name, found) {
		fmt.Fprintln(&out, report.Line(line.In(a.language)))
	}
	_, err = os.Stdout.WriteString(out.String())
	return err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// verificationLines puts the errors after the warnings, where they do not scroll away.
func verificationLines(name string, found grader.Verification) []lang.Text {
	var lines []lang.Text
	for _, warning := range found.Warnings {
		lines = append(lines, lang.T("warning: %s", "avertissement : %s", warning))
	}
	for _, fault := range found.Errors {
		lines = append(lines, lang.T("error: %s", "erreur : %s", fault))
	}
	counts := lang.T("Errors: %d. Warnings: %d.", "Erreurs : %d. Avertissements : %d.", len(found.Errors), len(found.Warnings))
	if found.Mutants > 0 {
		counts = lang.T("%s Mutants killed: %d of %d.", "%s Mutants tués : %d sur %d.", counts, found.Killed, found.Mutants)
	}
	if len(found.Errors) > 0 {
		return append(lines, lang.T("%s is not sound. %s", "L'exercice %s n'est pas valide. %s", name, counts))
	}
	return append(lines, lang.T("%s is sound. %s", "L'exercice %s est valide. %s", name, counts))
}
