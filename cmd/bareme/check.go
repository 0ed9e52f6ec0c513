package main

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("check [PATH]", "check [CHEMIN]"),
		Short: a.say("Check your own work", "Vérifier votre propre travail"),
		Long: a.say(`PATH is a file, a folder or an archive, by default the current folder. Without -e, the
exercises are recognised by the functions that you declare.
The exit status is 0 if every automatic point is won, and 1 if not.`,
			`CHEMIN est un fichier, un dossier ou une archive, par défaut le dossier courant. Sans -e,
les exercices sont reconnus aux fonctions que vous déclarez.
Le code de sortie est 0 si tous les points automatiques sont obtenus, et 1 sinon.`),
		Example: "bareme check\nbareme check --watch\nbareme check tp3.go -e labyrinthe",
		Args:    between(0, 1),
	}
	m := a.markingFlags(cmd)
	cmd.Flags().BoolVar(&m.gradescope, "gradescope", false, a.say(
		"print Gradescope's results.json, and exit with 0 whatever the mark", "afficher le results.json de Gradescope, et sortir avec 0 quelle que soit la note"))
	watch := cmd.Flags().BoolP("watch", "w", false, a.say("check again on each save, until Ctrl-C", "revérifier à chaque enregistrement, jusqu'à Ctrl-C"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if m.gradescope && m.json {
			return lang.T("choose --gradescope or --json", "choisissez --gradescope ou --json")
		}
		if *watch && (m.gradescope || m.json) {
			return lang.T("--watch goes with neither --json nor --gradescope", "--watch ne va ni avec --json, ni avec --gradescope")
		}
		return a.check(cmd.Context(), argument(args, 0, "."), m, *watch)
	}
	return cmd
}

// A checker checks one student's work, as often as asked.
type checker struct {
	*app
	*marking
	path    string
	named   []*grader.Exercise // with -e
	folders map[string]string  // of those that are not built in, by name

	grader *grader.Grader
	ready  []string // the names of the grader's exercises
}

func (a *app) check(ctx context.Context, path string, m *marking, watch bool) error {
	c := &checker{app: a, marking: m, path: path}
	defer c.close()
	var err error
	if c.named, c.folders, err = loadWithOrigins(m.exercises); err != nil {
		return err
	}
	maps.DeleteFunc(c.folders, func(_, origin string) bool { return isBuiltIn(origin) })
	if watch {
		return c.watch(ctx)
	}
	sub, err := readWork(path)
	if err != nil && (!m.gradescope || !exists(path)) { // on Gradescope, an empty folder is the student's doing
		return err
	}
	return c.check(ctx, sub)
}

// prepare makes a grader, unless the last one has the right exercises.
func (c *checker) prepare(ctx context.Context, sub submission.Submission) (err error) {
	chosen := c.named
	if len(chosen) == 0 {
		if chosen, err = recognise(c.path, sub); err != nil {
			return err
		}
	}
	if c.grader == nil || !slices.Equal(namesOf(chosen), c.ready) {
		c.close()
		c.ready = namesOf(chosen)
		c.grader, err = c.newGrader(ctx, chosen, c.marking)
	}
	return err
}

func (c *checker) close() {
	if c.grader != nil {
		c.grader.Close()
	}
}

func (c *checker) check(ctx context.Context, sub submission.Submission) error {
	if err := c.prepare(ctx, sub); err != nil {
		return err
	}
	result, err := c.grader.Grade(ctx, sub)
	if err != nil {
		return err
	}
	if c.gradescope {
		c.answered = true
		return report.Gradescope(os.Stdout, result, c.language)
	}
	if !wonAll(result) {
		c.status = exitFailed
	}
	if !c.json {
		style := c.style()
		style.Width, style.Replay = terminalWidth(), replay(c.path, c.folders)
		return report.Feedback(os.Stdout, result, sub.Files, style)
	}
	document := report.NewDocument(c.seed)
	if err := document.Add(result.ForStudent()); err != nil {
		return err
	}
	return document.Print(os.Stdout)
}

// recognise returns the built-in exercises that one student answers or, failing
// that, seems to mean to: at least one.
func recognise(path string, sub submission.Submission) ([]*grader.Exercise, error) {
	if err := requireCode(path, sub); err != nil {
		return nil, err
	}
	builtIn, err := loadExercises(exercises.Names())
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

// readWork is submission.Read, with a word for the slips of a beginner.
func readWork(path string) (submission.Submission, error) {
	sub, err := submission.Read(path)
	if err == nil {
		return sub, nil
	}
	_, noFile := os.Stat(path + ".go")
	switch {
	case noFile == nil:
		err = lang.T("%v; did you mean %s.go?", "%v ; vouliez-vous dire %s.go ?", err, path)
	case path == "." || isBuiltIn(path):
		err = lang.T("%v; to begin an exercise: bareme start EXERCISE", "%v ; pour commencer un exercice : bareme start EXERCICE", err)
	case strings.HasSuffix(path, ")"):
		err = lang.T("%v; to try a call, name the file first: bareme run FILE \"CALL\"",
			"%v ; pour essayer un appel, nommez d'abord le fichier : bareme run FICHIER \"APPEL\"", err)
	}
	return sub, err
}

// requireCode says why a submission has no code, if it has none.
func requireCode(path string, sub submission.Submission) error {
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

// wonAll reports whether every automatic point was won. Those that a pack leaves pending do not count.
func wonAll(result grader.StudentResult) bool {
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
