package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/internal/course"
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
		Long: a.say(`Runs main, with no step budget. EXPR may be any call that check shows.
In it, «text» stands for "text", which Windows shells make hard to write.
The exit status is 1 if the program does not compile or panics, and 3 if the
interpreter declines it.`,
			`Exécute main, sans limite d'étapes. EXPR peut être tout appel affiché par check.
On peut y écrire «texte» pour "texte", malaisé à saisir sous Windows.
Le code de sortie est 1 si le programme ne compile pas ou panique, et 3 si
l'interpréteur ne sait pas l'exécuter.`),
		Example: "bareme run labyrinthe.go\nbareme run labyrinthe.go \"depart(lab1)\"",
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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program.Expr = fromGuillemets(argument(args, 1, ""))
		if len(args) > 1 && strings.TrimSpace(program.Expr) == "" {
			return lang.T("the expression is empty", "l'expression est vide")
		}
		return a.run(cmd.Context(), args[0], *exercise, program)
	}
	return cmd
}

func (a *app) run(ctx context.Context, path, exercise string, program grader.Program) error {
	sub, err := readWork(path)
	if err != nil {
		return err
	}
	if err := course.RequireCode(path, sub); err != nil {
		return err
	}
	program.Files = sub.Files
	switch {
	case exercise != "":
		program.Exercise, err = course.Load(exercise)
	case program.Expr != "":
		program.Exercise, err = exerciseFor(sub, program.Expr)
	}
	if err != nil {
		return err
	}
	ending, why, err := grader.Run(ctx, program)
	if err != nil || ending == grader.Finished {
		return err
	}
	a.status = exitFailed
	if ending == grader.Declined {
		a.status = exitDeclined
	}
	for line := range strings.Lines(why.In(a.language)) {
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
