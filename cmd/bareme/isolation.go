package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/grader"
)

func (a *app) isolationCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "isolation",
		Short:   a.say("Show what confines students' code on this machine", "Montrer ce qui confine le code des élèves sur cette machine"),
		Example: "bareme isolation",
		Args:    between(0, 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.isolation(cmd.Context()) },
	}
}

func (a *app) isolation(ctx context.Context) error {
	in, err := grader.ProbeIsolation(ctx)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	line := func(inForce bool, what string) {
		fmt.Fprintf(out, "%s\t%s\n", map[bool]string{true: a.say("yes", "oui"), false: a.say("no", "non")}[inForce], what)
	}
	line(true, a.say("A process of its own for each submission", "Un processus à part pour chaque rendu"))
	line(true, a.say("No import that reaches the network or other programs", "Aucun import qui atteigne le réseau ou d'autres programmes"))
	line(true, a.say("Files in memory only: no path leads to the disk", "Des fichiers en mémoire seulement : aucun chemin ne mène au disque"))
	line(true, a.say("Budgets of steps, depth, output and memory; a memory watchdog", "Limites d'étapes, de profondeur, d'affichage et de mémoire ; surveillance de la mémoire"))
	line(in.Limits, a.say("The system's limit on memory (rlimits, or a job object)", "Limite de mémoire du système (rlimits ou objet Job)"))
	line(in.Landlock, a.say("Landlock: no access to any file (Linux)", "Landlock : aucun accès aux fichiers (Linux)"))
	line(in.Seccomp, a.say("seccomp: no file, socket or new process (Linux)", "seccomp : ni fichier, ni socket, ni nouveau processus (Linux)"))
	return out.Flush()
}
