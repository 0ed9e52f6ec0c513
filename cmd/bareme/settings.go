package main

import (
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/bareme/bareme/cmd/bareme/internal/course"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// The scale of the mark to paste.
const (
	defaultOutOf = 20
	defaultStep  = 0.01
)

// grading holds the options of grade.
type grading struct {
	*marking
	jobs              int
	out               string
	roster, worksheet string
	against           []string
	outOf, step       float64
	roundUp, forget   bool
	weights           []report.Weight
	points            map[string]float64 // those of the last run, which weights change

	flags         *pflag.FlagSet
	kept          lang.Text // tells which options come from the last run
	sameExercises bool      // the exercises do
}

func (a *app) gradingFlags(cmd *cobra.Command) *grading {
	flags := cmd.Flags()
	o := &grading{marking: a.markingFlags(cmd), outOf: defaultOutOf, step: defaultStep, flags: flags}
	flags.IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), a.say(
		"grade `N` submissions at a time (default: one for each core)", "corriger `N` rendus à la fois (par défaut : un par cœur)"))
	flags.BoolVar(&o.confirm, "confirm", false, a.say(
		"put lost points before the Go compiler too", "soumettre aussi les points perdus au compilateur Go"))
	flags.StringVar(&o.out, "out", "", a.say(
		"write the gradebook, the pages and marks.csv in this `folder`", "écrire les notes, les pages et marks.csv dans ce `dossier`"))
	flags.StringVar(&o.roster, "roster", "", a.say(
		"account for each student of this `file`, CSV, xlsx or ods", "faire l'appel avec la liste de ce `fichier`, CSV, xlsx ou ods"))
	flags.StringVar(&o.worksheet, "worksheet", "", a.say(
		"fill a copy of this `file`, Moodle's grading worksheet", "remplir une copie de ce `fichier`, le formulaire d'évaluation de Moodle"))
	flags.Var(amountFlag{&o.outOf}, "out-of", a.say(
		"give the mark to paste out of `N` (default 20)", "donner la note à reporter sur `N` (par défaut : 20)"))
	flags.Var(amountFlag{&o.step}, "round", a.say(
		"round it to the nearest `step`, such as 0.5 (default 0.01)", "l'arrondir à ce `pas` près, par exemple 0,5 (par défaut : 0,01)"))
	flags.BoolVar(&o.roundUp, "round-up", false, a.say("round it up instead", "l'arrondir plutôt par excès"))
	flags.Var(pointsFlag{&o.weights}, "points", a.say(
		"give a question other points, as `QUESTION=N`; 0 drops it, and no N restores its own; may be repeated",
		"donner d'autres points à une question, par `QUESTION=N` ; 0 la retire, et sans N elle retrouve les siens ; peut être répété"))
	flags.StringArrayVar(&o.against, "against", nil, a.say(
		"look for copies of the earlier works under this `path` too; may be repeated", "chercher aussi les copies des rendus antérieurs de ce `chemin` ; peut être répété"))
	flags.BoolVar(&o.forget, "forget", false, a.say(
		"drop the students of earlier runs who are not under the paths", "retirer les élèves déjà corrigés qui ne sont pas sous les chemins"))
	return o
}

// An amountFlag is a positive number, with a decimal point or comma.
type amountFlag struct{ amount *float64 }

func (f amountFlag) String() string { return strconv.FormatFloat(*f.amount, 'f', -1, 64) }
func (f amountFlag) Type() string   { return "number" }

func (f amountFlag) Set(value string) error {
	amount, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64)
	if inRange := amount >= report.LeastAmount && amount <= report.MostAmount; err != nil || !inRange {
		return strconv.ErrRange // flagError words it
	}
	*f.amount = amount
	return nil
}

// A pointsFlag gathers the values of --points.
type pointsFlag struct{ weights *[]report.Weight }

func (f pointsFlag) String() string { return "" }
func (f pointsFlag) Type() string   { return "points" }

func (f pointsFlag) Set(value string) error {
	at := strings.LastIndexByte(value, '=')
	if at <= 0 {
		return strconv.ErrSyntax // flagError words it
	}
	weight, number := report.Weight{Question: value[:at]}, strings.TrimSpace(value[at+1:])
	if number != "" {
		weight.Points = new(0.0)
		isZero := strings.Contains(number, "0") && strings.Trim(number, "0.,") == ""
		if err := (amountFlag{weight.Points}).Set(number); err != nil && !isZero {
			return err
		}
	}
	*f.weights = append(*f.weights, weight)
	return nil
}

// check refuses options that make no sense, alone or together.
func (o *grading) check(paths []string) error {
	if o.jobs < 1 {
		return badValue("jobs", strconv.Itoa(o.jobs))
	}
	if o.flags.Changed("out") && o.out == "" {
		return lang.T("--out needs a value", "--out attend une valeur")
	}
	for _, name := range []string{"worksheet", "out-of", "round", "round-up", "forget", "against"} {
		if o.flags.Changed(name) && o.out == "" {
			return lang.T("--%s needs --out, the folder for the reports", "--%s demande --out, le dossier des rapports", name)
		}
	}
	o.against = slices.DeleteFunc(o.against, func(path string) bool { return path == "" }) // which only drops the kept ones
	if i := slices.IndexFunc(o.against, func(path string) bool { return !exists(path) }); i >= 0 {
		return lang.T("--against %s: no such file or folder", "--against %s : fichier ou dossier introuvable", o.against[i])
	}
	if o.forget && len(paths) == 0 {
		return lang.T("--forget needs the paths of the students who stay", "--forget demande les chemins des élèves qui restent")
	}
	return nil
}

// resume takes the last run's settings for the options that were not given, and
// says which of them differ from the defaults.
func (a *app) resume(o *grading, last report.Settings) error {
	var kept []string
	keep := func(name string, take func()) {
		flag := o.flags.Lookup(name)
		if before := flag.Value.String(); !flag.Changed {
			if take(); flag.Value.String() != before {
				kept = append(kept, strings.TrimSuffix("--"+name+" "+flag.Value.String(), " true"))
			}
		}
	}
	keep("lang", func() { a.language = last.Language })
	keep("seed", func() { o.seed = last.Seed })
	keep("engine", func() { o.engine = last.Engine })
	keep("confirm", func() { o.confirm = last.Confirm })
	keep("roster", func() { o.roster = last.Roster })
	keep("worksheet", func() { o.worksheet = last.Worksheet })
	keep("against", func() { o.against = last.Against })
	keep("out-of", func() { o.outOf = last.OutOf })
	keep("round", func() { o.step = last.Step })
	keep("round-up", func() { o.roundUp = last.RoundUp })
	if o.points = last.Points; len(o.weights) == 0 {
		for _, question := range slices.Sorted(maps.Keys(o.points)) {
			kept = append(kept, "--points "+question+"="+amountFlag{new(o.points[question])}.String())
		}
	}
	for _, name := range []string{"roster", "worksheet"} {
		flag := o.flags.Lookup(name)
		if path := flag.Value.String(); !flag.Changed && path != "" && !exists(path) {
			return lang.T("%[1]s, the --%[2]s of the last run, is gone: give --%[2]s again, or --%[2]s= to do without",
				"%[1]s, le --%[2]s de la dernière correction, a disparu : redonnez --%[2]s, ou --%[2]s= pour vous en passer", path, name)
		}
	}
	if len(o.exercises) == 0 {
		o.exercises, o.sameExercises = last.Exercises, true
		if i := slices.IndexFunc(o.exercises, func(name string) bool { return !course.IsBuiltIn(name) && !exists(name) }); i >= 0 {
			return lang.T("%s, an exercise of the last run, is gone: name the exercises with -e",
				"%s, un exercice de la dernière correction, a disparu : indiquez les exercices avec -e", o.exercises[i])
		}
	}
	if len(kept) > 0 {
		o.kept = lang.T("as in the last run: %s", "comme à la dernière correction : %s", strings.Join(kept, " "))
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// settings returns the options as a gradebook keeps them.
func (a *app) settings(o *grading) report.Settings {
	return report.Settings{
		Language: a.language, Seed: o.seed, Engine: o.engine, Confirm: o.confirm, Exercises: o.exercises,
		Roster: o.roster, Worksheet: o.worksheet, OutOf: o.outOf, Step: o.step, RoundUp: o.roundUp, Points: o.points, Against: o.against,
	}
}
