package main

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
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
	if c.named, c.folders, err = course.LoadWithOrigins(m.exercises); err != nil {
		return err
	}
	maps.DeleteFunc(c.folders, func(_, origin string) bool { return course.IsBuiltIn(origin) })
	if watch {
		return c.watch(ctx)
	}
	sub, err := readWork(path)
	if err != nil && (!m.gradescope || !exists(path)) { // on Gradescope, an empty folder is the student's doing
		return err
	}
	if !m.gradescope {
		defer a.warnOfClass(path, sub) // last, where it is seen
	}
	return c.check(ctx, sub)
}

// smallestClass is the number of students from which a path is more likely a class than one untidy work.
const smallestClass = 5

// warnOfClass speaks up when check, which takes all that it finds for one work, seems to be given a class.
func (a *app) warnOfClass(path string, sub submission.Submission) {
	if len(sub.Files) < smallestClass {
		return
	}
	batch, err := submission.List(path)
	if err != nil {
		return
	}
	defer batch.Close()
	if len(batch.Entries) >= smallestClass {
		a.tell(lang.T("check takes all these files for one student's work; if they are a class's, use bareme grade",
			"check prend tous ces fichiers pour le travail d'un seul élève ; si ce sont ceux d'une classe, utilisez bareme grade"))
	}
}

// prepare makes a grader, unless the last one has the right exercises.
func (c *checker) prepare(ctx context.Context, sub submission.Submission) (err error) {
	chosen := c.named
	if len(chosen) == 0 {
		if chosen, err = course.Recognise(c.path, sub); err != nil {
			return err
		}
	}
	if c.grader == nil || !slices.Equal(course.Names(chosen), c.ready) {
		c.close()
		c.ready = course.Names(chosen)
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
	if !course.WonAll(result) {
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

// readWork is submission.Read, with a word for the slips of a beginner.
func readWork(path string) (submission.Submission, error) {
	sub, err := submission.Read(path)
	if err == nil {
		return course.WithPackages(path, sub), nil
	}
	_, noFile := os.Stat(path + ".go")
	switch {
	case noFile == nil:
		err = lang.T("%v; did you mean %s.go?", "%v ; vouliez-vous dire %s.go ?", err, path)
	case path == "." || course.IsBuiltIn(path):
		err = lang.T("%v; to begin an exercise: bareme start EXERCISE", "%v ; pour commencer un exercice : bareme start EXERCICE", err)
	case strings.HasSuffix(path, ")"):
		err = lang.T("%v; to try a call, name the file first: bareme run FILE \"CALL\"",
			"%v ; pour essayer un appel, nommez d'abord le fichier : bareme run FICHIER \"APPEL\"", err)
	}
	return sub, err
}
