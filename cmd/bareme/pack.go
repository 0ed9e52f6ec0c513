package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

func (a *app) packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("pack EXERCISE OUT", "pack EXERCICE SORTIE"),
		Short: a.say("Write the copy of an exercise that students get", "Écrire la copie d'un exercice à distribuer aux élèves"),
		Long: a.say(`OUT is a new or empty folder. It gets the statement, the starter and the visible
tests with their answers, but neither your solution nor the hidden tests.`,
			`SORTIE est un dossier nouveau ou vide. Il reçoit l'énoncé, le fichier à compléter et les
tests visibles avec leurs réponses, mais ni votre solution ni les tests cachés.`),
		Example: a.say("bareme pack sums handout", "bareme pack sommes a_distribuer"),
		Args:    between(2, 2),
	}
	var seed uint64
	a.seedFlag(cmd, &seed)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.pack(cmd.Context(), args[0], filepath.Clean(args[1]), seed)
	}
	return cmd
}

func (a *app) pack(ctx context.Context, name, folder string, seed uint64) error {
	exercise, err := course.Load(name)
	if err != nil {
		return err
	}
	// The whole folder is handed out, so nothing else may be in it.
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return lang.T("%s is not empty, so nothing was written; choose a new folder",
			"%s n'est pas vide, donc rien n'a été écrit ; choisissez un nouveau dossier", folder)
	}
	files, warnings, err := exercise.Pack(ctx, seed)
	if err != nil {
		return err
	}
	if err := writeAllNew(folder, files); err != nil {
		return err
	}
	for _, warning := range warnings {
		a.tell(warning)
	}
	fmt.Println(report.Line(a.say("Wrote the students' copy of %s in %s. Hand out the whole folder; they then run:",
		"La copie de %s pour les élèves est dans %s. Distribuez tout le dossier ; ils lanceront :", exercise.Name(), folder)))
	word := filepath.Base(folder)
	if course.IsBuiltIn(word) {
		word = "./" + word // the bare name is the built-in exercise
	}
	fmt.Println("  " + report.Line("bareme start "+shellWord(word)))
	return nil
}

// warnOfPacks tells a teacher who grades a class against a pack that the marks are not whole.
func (a *app) warnOfPacks(chosen []*grader.Exercise) {
	for _, exercise := range chosen {
		if exercise.Packed() {
			a.tell(lang.T("warning: this %s is the students' copy, so its hidden tests stay pending and nothing is carried; for marks, give -e the exercise that it was made from",
				"attention : cet exercice %s est la copie des élèves, donc ses tests cachés restent en attente et une erreur peut coûter plusieurs fois ; pour noter, donnez à -e l'exercice dont elle est tirée",
				exercise.Name()))
		}
	}
}
