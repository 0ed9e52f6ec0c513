package main

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// templates holds two small exercises in each language.
//
//go:embed all:_template
var templates embed.FS

func (a *app) newCommand() *cobra.Command {
	var from string
	var program bool
	command := &cobra.Command{
		Use:   a.say("new DIR", "new DOSSIER"),
		Short: a.say("Start an exercise of your own", "Commencer votre propre exercice"),
		Long: a.say("Writes in DIR a small exercise that works, whose comments explain the format, or a copy of another. Nothing is overwritten.",
			"Écrit dans DOSSIER un petit exercice qui fonctionne, dont les commentaires expliquent le format, ou la copie d'un autre. Rien n'est écrasé."),
		Example: a.say("bareme new sums\nbareme new average --program\nbareme new my_maze --from labyrinthe", "bareme new sommes\nbareme new moyenne --program\nbareme new mon_labyrinthe --from labyrinthe"),
		Args:    between(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			if program && command.Flags().Changed("from") {
				return lang.T("choose --program or --from", "choisissez --program ou --from")
			}
			model, err := a.template(program)
			if command.Flags().Changed("from") {
				model, err = course.Load(from)
			}
			if err != nil {
				return err
			}
			return a.newExercise(filepath.Clean(args[0]), model, from)
		},
	}
	command.Flags().StringVar(&from, "from", "",
		a.say("copy this `EXERCISE`, built-in or a folder, or these Go tests", "copier cet `EXERCICE`, intégré ou dossier, ou ces tests Go"))
	command.Flags().BoolVar(&program, "program", false,
		a.say("start from a whole program rather than from functions", "partir d'un programme entier plutôt que de fonctions"))
	return command
}

func (a *app) template(program bool) (*grader.Exercise, error) {
	const root = "_template"
	name := a.say("en", "fr")
	if program {
		name = "program_" + name
	}
	folder, err := fs.Sub(templates, path.Join(root, name))
	if err != nil {
		return nil, err
	}
	return grader.Load(folder, root)
}

func (a *app) newExercise(folder string, model *grader.Exercise, from string) error {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return cannotWrite(folder, err)
	}
	// Results name their exercise, so a copy, which will be edited, never bears its model's name.
	name, id := filepath.Base(absolute), ""
	hasGoTests := len(model.Packages()) > 0
	within, isWithin := course.PathFrom(from, folder)
	inPlace := hasGoTests && isWithin && within == "."
	if hasGoTests && isWithin && !inPlace {
		return insideGoTests(folder, from)
	}
	if !inPlace && (name == model.Name() || course.IsBuiltIn(name)) {
		id = a.say("%s_copy", "%s_copie", name)
		name = id
	}
	files, err := model.Copy(id, a.language)
	if err != nil {
		return err
	}
	if inPlace {
		maps.DeleteFunc(files, func(file, _ string) bool { return file != "suite.yaml" && file != "suite.schema.json" })
	}
	if err := writeAllNew(folder, files); err != nil {
		return err
	}
	fmt.Println(report.Line(a.say("Wrote the exercise %s in %s:", "L'exercice %s a été créé dans %s :", name, folder)))
	a.listFiles(slices.Sorted(maps.Keys(files)))
	if course.IsBuiltIn(folder) {
		folder = "./" + folder // the bare name is the built-in exercise
	}
	word := shellWord(folder)
	if hasGoTests {
		fmt.Println(a.say("\nIn suite.yaml, set the points, hide tests and name your solution. Then:",
			"\nDans suite.yaml, fixez les points, cachez des tests et indiquez votre corrigé. Puis :"))
	} else {
		fmt.Println(a.say("\nEdit these files, then:", "\nModifiez ces fichiers, puis :"))
	}
	for _, line := range []string{
		a.say("  test the suite:            bareme verify %s", "  testez la suite :           bareme verify %s", word),
		a.say("  make the students' copy:   bareme pack %s handout", "  créez la copie des élèves : bareme pack %s a_distribuer", word),
		a.say("  grade the class:           bareme grade submissions.zip -e %s", "  corrigez la classe :        bareme grade rendus.zip -e %s", word),
	} {
		fmt.Println(report.Line(line))
	}
	return nil
}

func insideGoTests(folder, exercise string) error {
	return lang.T("%s is inside %s, which would then have each test twice; choose a folder outside it",
		"%s est dans %s, qui aurait alors chaque test en double ; choisissez un dossier en dehors", folder, exercise)
}

// listFiles names those that have a role, and counts the others.
func (a *app) listFiles(files []string) {
	others := 0
	for _, file := range files {
		if role := roleOf(file); role != (lang.Text{}) {
			fmt.Printf("  %-18s %s\n", report.Line(file), role.In(a.language))
		} else {
			others++
		}
	}
	if others > 0 {
		fmt.Println(a.say("  Other files, copied as they are: %d", "  Autres fichiers, copiés tels quels : %d", others))
	}
}

func roleOf(file string) lang.Text {
	switch {
	case strings.HasPrefix(file, "statement."):
		return lang.T("what students read", "l'énoncé")
	case file == "starter.go":
		return lang.T("the file that they complete", "le fichier que les élèves complètent")
	case file == "reference.go":
		return lang.T("your solution, generators and checkers", "votre solution, vos générateurs et vos vérificateurs")
	case file == "driver.go":
		return lang.T("functions that call the students' own", "des fonctions qui appellent celles des élèves")
	case file == "suite.yaml":
		return lang.T("the questions, their tests and their points", "les questions, leurs tests et leurs points")
	case file == "suite.schema.json":
		return lang.T("completion in your editor; nothing to edit", "la complétion dans votre éditeur ; rien à y modifier")
	}
	return lang.Text{}
}

// writeAllNew creates files in a folder, all or none, and fails if a name is taken.
func writeAllNew(folder string, files map[string]string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
			return lang.T("%s already exists, so nothing was written; choose another folder",
				"%s existe déjà, donc rien n'a été écrit ; choisissez un autre dossier", filepath.Join(folder, name))
		}
	}
	for i, name := range names {
		if err := writeNew(filepath.Join(folder, name), files[name]); err != nil {
			for _, written := range names[:i] {
				_ = os.Remove(filepath.Join(folder, written)) // the first error is the one to report
			}
			return cannotWrite(folder, err)
		}
	}
	return nil
}
