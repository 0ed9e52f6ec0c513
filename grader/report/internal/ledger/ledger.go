// Package ledger keeps a class from one run to the next: who handed in what, the
// teacher's marks, and the reports. report.Gradebook is its public front.
package ledger

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/store"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

// Settings are the choices that a gradebook keeps from one run to the next.
type Settings struct {
	Language lang.Code     `json:"language"`
	Seed     uint64        `json:"seed"`
	Engine   grader.Engine `json:"engine"`
	Confirm  bool          `json:"confirm"`
	// Exercises holds a built-in name, or else a folder's path that has a separator, for each exercise.
	Exercises []string `json:"exercises"`
	Roster    string   `json:"roster"`    // a path, or empty
	Worksheet string   `json:"worksheet"` // a path, or empty
	// The mark to paste is out of OutOf, and rounded to a multiple of Step: the nearest, unless RoundUp.
	OutOf   float64 `json:"out_of"`
	Step    float64 `json:"step"`
	RoundUp bool    `json:"round_up"`
	// Points holds, by "exercise/question", what the teacher chose in place of the exercise's own points. 0 drops the question.
	Points map[string]float64 `json:"points,omitempty"`
	// Against holds the paths of earlier classes, with whose works those of this one are compared.
	Against []string `json:"against,omitempty"`
}

// A Ledger is a class's marks over several runs, and the folder of reports
// that shows them; see docs/teacher/grading.md. A run is [Open], [Ledger.Enrol],
// the grading of what that returns, then [Ledger.Record], which alone writes.
type Ledger struct {
	dir      string
	store    *store.Store[state] // nil without a folder
	state    state
	settings Settings
	class    book.Class

	// These are about this run.
	notes             []lang.Text
	checks            []lang.Text  // what the teacher has to check
	doubts            []book.Alert // the same, about some students
	replaced, dropped []work
	rewritten         []lang.Text // what readMarks did to the marks, to keep their proportion

	// These are for the app: see [Desk].
	inApp      bool
	forAppPage bool    // the alerts are not those of index.html, so they need not send the teacher to marks.csv
	unmarked   *Ledger // as it was before Record counted the teacher's marks
	savedMarks []byte  // marks.csv, as Record left it
	news       []lang.Text
}

// state is the stored form of a Ledger: see [store.Format]. It holds submissions
// rather than results, so that the whole class can always be graded in one way.
type state struct {
	Settings Settings     `json:"settings"`
	Suites   []suite      `json:"suites"`
	Works    []work       `json:"works"`
	Memory   marks.Memory `json:"memory"`
	// HasNotes says that the teacher had written in marks.csv, be it only under To read.
	HasNotes bool `json:"has_notes,omitempty"`

	Past    marks.Past `json:"past,omitzero"`
	Rewrite *rewrite   `json:"rewrite,omitempty"` // the last run's, if it changed a maximum

	Settlements []settlement `json:"settlements,omitempty"`
}

type suite struct {
	Exercise string `json:"exercise"`
	Hash     string `json:"hash"`
}

// Holds reports whether a [Ledger] was written in dir.
func Holds(dir string) bool { return store.Holds(dir) }

// Open reads the folder dir, which need not exist. If dir is empty, the
// Ledger writes nothing, and serves only to account for a roster.
func Open(dir string) (*Ledger, error) {
	g := &Ledger{dir: dir, state: state{Memory: marks.Memory{}}}
	if dir == "" {
		return g, nil
	}
	var err error
	if g.store, err = store.Open[state](dir); err != nil || g.store.IsNew() {
		return g, err
	}
	g.state = g.store.State
	if s := g.state.Settings; !g.state.Memory.IsSound() || len(s.Exercises) == 0 || s.OutOf <= 0 || s.Step <= 0 ||
		slices.ContainsFunc(g.state.Settlements, func(s settlement) bool { return len(s.Before) == 0 }) {
		return nil, g.store.Damaged()
	}
	g.state.Settings = g.state.Settings.withPaths(g.resolve)
	g.state.recoverPast()
	return g, nil
}

// Settings returns those of the last run, and whether there was one.
func (g *Ledger) Settings() (Settings, bool) {
	return g.state.Settings, g.store != nil && !g.store.IsNew()
}

func (s Settings) withPaths(convert func(string) string) Settings {
	s.Exercises = slices.Clone(s.Exercises)
	for i, exercise := range s.Exercises {
		if strings.ContainsAny(exercise, `/\`) {
			s.Exercises[i] = convert(exercise)
		}
	}
	s.Against = slices.Clone(s.Against)
	for i, path := range s.Against {
		s.Against[i] = convert(path)
	}
	for _, path := range []*string{&s.Roster, &s.Worksheet} {
		if *path != "" {
			*path = convert(*path)
		}
	}
	return s
}

// relate makes a path start from the folder, so that both can be moved together.
func (g *Ledger) relate(path string) string {
	from, _ := filepath.Abs(g.dir) // each fails only if the current folder is gone
	to, _ := filepath.Abs(path)
	if relative, err := filepath.Rel(from, to); err == nil {
		return "./" + filepath.ToSlash(relative)
	}
	return to
}

func (g *Ledger) resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	from, _ := filepath.Abs(g.dir)
	return filepath.Join(from, filepath.FromSlash(path))
}

// A Run is what is about to be graded.
type Run struct {
	Settings Settings
	// Exercises is what [grader.Grader.Outlines] returns.
	Exercises []result.Outline
	// Blank, the result of an empty submission, may be given in place of Exercises.
	Blank       grader.StudentResult
	Submissions []submission.Submission
	// Weights change Settings.Points, in order.
	Weights []Weight
	// Forget drops the students of earlier runs who are not among Submissions.
	Forget bool
	// Notes are shown among what needs the teacher's eye.
	Notes []lang.Text
}

// Enrol seats the class, returns what there is to grade, and looks for whatever would stop Record.
func (g *Ledger) Enrol(run Run) ([]submission.Submission, error) {
	if g.settings = run.Settings; run.Exercises == nil {
		run.Exercises = outline(run.Blank)
	}
	g.class = book.Class{
		Language: g.settings.Language, Seed: g.settings.Seed, Exercises: run.Exercises,
		Scale: book.Scale{OutOf: g.settings.OutOf, Step: g.settings.Step, Up: g.settings.RoundUp},
	}
	g.followCopies()
	if err := g.compareSuites(); err != nil {
		return nil, err
	}
	if err := g.choosePoints(run.Weights); err != nil {
		return nil, err
	}
	g.compareSettings()
	people, err := g.settings.readList()
	if err != nil {
		return nil, err
	}
	g.merge(run.Submissions, people, run.Forget)
	class := g.callRoll(people)
	for _, note := range run.Notes {
		g.alert(note)
	}
	if g.store == nil {
		return class, nil
	}
	return class, g.checkFolder()
}

func outline(blank grader.StudentResult) []book.Exercise {
	exercises := make([]book.Exercise, len(blank.Exercises))
	for i, e := range blank.Exercises {
		exercises[i] = book.Exercise{Name: e.Exercise, Title: e.Title, Hash: e.Hash, Max: e.Max}
		for _, q := range e.Questions {
			exercises[i].Questions = append(exercises[i].Questions, book.Question{ID: q.ID, Title: q.Title, Max: q.Max, Manual: len(q.Tests) == 0})
		}
	}
	return exercises
}

// compareSuites says how the exercises differ from the last run's, and refuses another assignment altogether.
func (g *Ledger) compareSuites() error {
	before := g.state.Suites
	g.state.Suites = nil
	var was, now []string
	for _, s := range before {
		was = append(was, s.Exercise)
	}
	for _, e := range g.class.Exercises {
		now, g.state.Suites = append(now, e.Name), append(g.state.Suites, suite{e.Name, e.Hash})
		if i := slices.Index(was, e.Name); i >= 0 && before[i].Hash != e.Hash {
			g.note(lang.T("%s has changed since the last run: everyone is graded with the new version.",
				"%s a changé depuis la dernière correction : tout le monde est corrigé avec la nouvelle version.", e.Name))
		}
	}
	switch {
	case len(was) == 0 || slices.Equal(was, now):
	case !slices.ContainsFunc(now, func(name string) bool { return slices.Contains(was, name) }):
		return lang.T("%s holds the marks of %s, not of %s: %v", "%s contient les notes de %s, et non de %s : %v", g.dir, strings.Join(was, ", "), strings.Join(now, ", "),
			g.either(lang.T("choose another --out", "choisissez un autre --out"), lang.T("start a new class", "créez une nouvelle classe")))
	default:
		g.note(lang.T("The exercises were %s: everyone is now graded on %s.", "Les exercices étaient %s : tout le monde est désormais corrigé sur %s.",
			strings.Join(was, ", "), strings.Join(now, ", ")))
	}
	return nil
}

// compareSettings says which of the settings that bear on the marks have changed.
func (g *Ledger) compareSettings() {
	was, again := g.Settings()
	if !again {
		return
	}
	now := g.settings
	if was.Seed != now.Seed {
		g.note(lang.T("The seed was %d: everyone is now graded with %d.", "La graine était %d : tout le monde est désormais corrigé avec %d.", was.Seed, now.Seed))
	}
	if before := (book.Scale{OutOf: was.OutOf, Step: was.Step, Up: was.RoundUp}); before != g.class.Scale {
		g.note(lang.T("The mark to paste was %v: it is now %v.", "La note à reporter était %v : elle est désormais %v.", describe(before), describe(g.class.Scale)))
	}
}

func describe(scale book.Scale) lang.Text {
	if scale.Up {
		return lang.T("out of %v, rounded up to %v", "sur %v, arrondie à %v par excès", decimal(scale.OutOf), decimal(scale.Step))
	}
	return lang.T("out of %v, to the nearest %v", "sur %v, arrondie à %v près", decimal(scale.OutOf), decimal(scale.Step))
}

func (g *Ledger) note(text lang.Text) { g.notes = append(g.notes, text) }

func (g *Ledger) alert(text lang.Text, students ...int) {
	g.class.Alerts = append(g.class.Alerts, book.Alert{Text: text, Students: students})
}
