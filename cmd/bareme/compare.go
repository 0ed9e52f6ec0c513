package main

import (
	"bytes"
	"context"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/result"
)

// comparing holds the options of compare.
type comparing struct {
	report.Settings
	json bool
	out  string
}

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.say("compare PATH...", "compare CHEMIN..."),
		Short: a.say("Show which submissions look copied", "Montrer les rendus qui semblent copiés"),
		Long: a.say(`PATH is a class, as for grade. Each work is compared with the others and with the model
solution, whatever the names, the layout and the order of its code. The starter does not
count, and members of one group are not compared. No code is run, and no mark changes.
A flagged pair is a lead, not a proof: --out writes the two versions side by side.`,
			`CHEMIN est une classe, comme pour grade. Chaque rendu est comparé aux autres et au corrigé,
quels que soient les noms, la mise en page et l'ordre de son code. Le fichier de départ ne
compte pas, et les membres d'un groupe ne sont pas comparés. Aucun code n'est exécuté, et
aucune note ne change. Une paire signalée est une piste, pas une preuve : --out écrit les
deux versions côte à côte.`),
		Example: a.say("bareme compare submissions.zip --out copies.html\nbareme compare class -e my_exercise --against last_year.zip --roster pairs.csv",
			"bareme compare rendus.zip --out copies.html\nbareme compare classe -e mon_exercice --against an_dernier.zip --roster binomes.csv"),
		Args: between(1, math.MaxInt),
	}
	o, flags := &comparing{}, cmd.Flags()
	a.exerciseFlag(cmd, &o.Exercises)
	flags.StringArrayVar(&o.Against, "against", nil, a.say(
		"compare with the earlier works under this `path` too; may be repeated", "comparer aussi aux rendus antérieurs de ce `chemin` ; peut être répété"))
	flags.StringVar(&o.Roster, "roster", "", a.say(
		"take names and groups from this `file`, CSV, xlsx or ods", "prendre les noms et les groupes dans ce `fichier`, CSV, xlsx ou ods"))
	flags.StringVar(&o.Worksheet, "worksheet", "", a.say(
		"take groups from this `file`, Moodle's grading worksheet", "prendre les groupes dans ce `fichier`, le formulaire d'évaluation de Moodle"))
	flags.StringVar(&o.out, "out", "", a.say("write the evidence in this HTML `file`", "écrire le code comparé dans ce `fichier` HTML"))
	flags.BoolVar(&o.json, "json", false, a.say("print the pairs and the evidence as JSON", "afficher les paires et le code comparé en JSON"))
	_ = cmd.MarkFlagFilename("out", "html") // fails only if there is no such flag
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		isPage := slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(o.out)))
		if flags.Changed("out") && !isPage {
			return lang.T("--out takes the name of an HTML file, such as copies.html, not %q", "--out attend le nom d'un fichier HTML, comme copies.html, et non %q", o.out)
		}
		return a.compare(cmd.Context(), paths, o)
	}
	return cmd
}

func (a *app) compare(ctx context.Context, paths []string, o *comparing) error {
	found, err := course.Compare(ctx, course.Request{Paths: paths, Settings: o.Settings, Jobs: runtime.GOMAXPROCS(0)})
	if err != nil {
		return err
	}
	if o.out != "" {
		if err := a.writeCopies(o.out, found); err != nil {
			return err
		}
	}
	if o.json {
		return report.CopiesJSON(os.Stdout, found)
	}
	if err := report.Copies(os.Stdout, found, a.style()); err != nil || len(found.Pairs) == 0 {
		return err
	}
	next := a.say("To see the code side by side, add --out copies.html.", "Pour voir le code côte à côte, ajoutez --out copies.html.")
	if o.out != "" {
		next = a.say("The code is side by side in %s.", "Le code est côte à côte dans %s.", o.out)
	}
	_, err = os.Stdout.WriteString(report.Line(next) + "\n")
	return err
}

func (a *app) writeCopies(path string, found result.Comparison) error {
	var page bytes.Buffer
	if err := report.CopiesPage(&page, found, a.language); err != nil {
		return err
	}
	if err := os.WriteFile(path, page.Bytes(), 0o666); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}
