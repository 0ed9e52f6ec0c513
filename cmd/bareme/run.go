package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/submission"
)

func (a *app) runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("run FILE [EXPR]", "run FICHIER [EXPR]"),
		Short: a.say("Run a program, or print the value of an expression", "Exécuter un programme, ou afficher la valeur d'une expression"),
		Long: a.say(`Runs main, with no step budget. EXPR may be any call that check shows, or
with -e one of the exercise's Go tests, as TestName or TestName/subtest.
In a call, «text» stands for "text", which Windows shells make hard to write.
The program reads the files of the current folder, but changes none without --write.
The exit status is the program's own; it is 1 if the program does not compile,
panics, or has a data race or a deadlock, and 3 if the interpreter declines it.`,
			`Exécute main, sans limite d'étapes. EXPR peut être tout appel affiché par check,
ou avec -e un test Go de l'exercice : TestNom ou TestNom/sous_test.
Dans un appel, on peut écrire «texte» pour "texte", malaisé à saisir sous Windows.
Le programme lit les fichiers du dossier courant, mais n'en modifie aucun sans --write.
Le code de sortie est celui du programme ; il vaut 1 s'il ne compile pas, panique,
a une situation de compétition ou un interblocage, et 3 si l'interpréteur
ne sait pas l'exécuter.`),
		Example: "bareme run labyrinthe.go\nbareme run labyrinthe.go \"depart(lab1)\"\nbareme run todo.go --write --args add milk\nbareme run work TestSum -e tp3",
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 2 && strings.Contains(args[1], "(") {
			return lang.T(`put the call in double quotes: bareme run %s "%s"`, `mettez l'appel entre guillemets : bareme run %s "%s"`,
				shellWord(args[0]), strings.Join(args[1:], " "))
		}
		return between(1, 2)(cmd, args)
	}
	program := grader.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	exercise := cmd.Flags().StringP("exercise", "e", "", a.say(
		"`exercise` whose given code EXPR may use (default: recognised)",
		"`exercice` dont EXPR peut utiliser le code fourni (par défaut : reconnu)"))
	a.seedFlag(cmd, &program.Seed)
	cmd.Flags().IntVar(&program.Schedule, "schedule", 0, a.say(
		"run the goroutines in order number `N`, as check shows it", "faire tourner les goroutines dans l'ordre numéro `N`, affiché par check"))
	write := cmd.Flags().Bool("write", false, a.say("let the files that the program writes reach the disk", "écrire sur le disque les fichiers que le programme écrit"))
	cmd.Flags().Bool("args", false, a.say("pass all that follows to the program", "passer tout ce qui suit au programme"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program.Args = a.programArgs
		program.Expr = argument(args, 1, "")
		if len(args) > 1 && strings.TrimSpace(program.Expr) == "" {
			return lang.T("the expression is empty", "l'expression est vide")
		}
		return a.run(cmd.Context(), args[0], *exercise, program, *write)
	}
	return cmd
}

func (a *app) run(ctx context.Context, path, exercise string, program grader.Program, write bool) error {
	sub, err := readWork(path)
	if err != nil {
		return err
	}
	if err := course.RequireCode(path, sub); err != nil {
		return err
	}
	program.Files, program.Assets = sub.Files, sub.Assets
	switch {
	case exercise != "":
		program.Exercise, err = course.Load(exercise)
	case program.Expr != "":
		program.Exercise, err = exerciseFor(sub, fromGuillemets(program.Expr))
	}
	if err != nil {
		return err
	}
	var folder snapshot
	isTest := program.Exercise != nil && program.Exercise.HasTest(program.Expr) // it sees the exercise's files instead
	if !isTest {
		program.Expr = fromGuillemets(program.Expr)
	}
	if !isTest && slices.ContainsFunc(sub.Files, mayOpenFiles) {
		folder = takeSnapshot(".", program)
		program.Folder = folder.files
		for _, name := range folder.missed {
			a.tell(lang.T("%s is too large, or cannot be read: the program will not see it", "%s est trop gros, ou illisible : le programme ne le verra pas", name))
		}
	}
	outcome, err := grader.Execute(ctx, program)
	if err != nil {
		return err
	}
	if err := a.settle(folder, outcome.Folder, write); err != nil {
		return err
	}
	switch {
	case outcome.Ending == grader.Finished || outcome.Status != 0:
		a.status = outcome.Status
		return nil
	case outcome.Ending == grader.Declined:
		a.status = exitDeclined
	default:
		a.status = exitFailed
	}
	for line := range strings.Lines(outcome.Why.In(a.language)) {
		fmt.Fprintln(os.Stderr, report.Line(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

// exerciseFor returns the built-in exercise that sub answers, if any. Among
// several, it takes the one whose starter or driver has the first name that expr uses.
func exerciseFor(sub submission.Submission, expr string) (*grader.Exercise, error) {
	builtIn, err := course.LoadAll(exercises.Names())
	answered := course.AnsweredAmong(builtIn, sub)
	if err != nil || len(answered) == 0 {
		return nil, err
	}
	for _, name := range strings.FieldsFunc(expr, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for _, exercise := range answered {
			if exercise.Declares(name) {
				return exercise, nil
			}
		}
	}
	return answered[0], nil
}

// cutProgramArgs takes off the command line what follows run's --args, as go test does.
func cutProgramArgs(args []string) (ours, program []string) {
	if i := slices.Index(args, "--args"); i >= 0 && slices.Contains(args[:i], "run") {
		return args[:i], args[i+1:]
	}
	return args, nil
}

// settle writes the changes that a program made to its files, or says that it does not.
func (a *app) settle(before snapshot, after map[string][]byte, write bool) error {
	changed := before.changes(after)
	if len(changed) > 0 && !write {
		a.tell(lang.T("the program changed %s, in memory only; --write would keep that",
			"le programme a modifié %s, en mémoire seulement ; --write le conserverait", strings.Join(changed[:min(len(changed), 5)], ", ")))
		return nil
	}
	return before.apply(changed, after)
}
