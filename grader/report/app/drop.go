package app

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// inputs is the sub-folder of a class that holds the rosters, the worksheets, the exercises and the earlier classes that were dropped.
const inputs = "inputs"

// A dropForm takes submissions, and says how to grade them.
type dropForm struct {
	Action            string
	IsNew             bool
	Exercises         []pathChoice
	Roster, Worksheet string // the names of those in use
	Limits            limits
}

// A pathChoice is a box to tick for an exercise or an earlier class.
type pathChoice struct {
	Value, Title string
	Chosen       bool
}

// limits lets the page refuse an upload before it is sent: a browser does not show a reply that comes halfway through one.
type limits struct {
	Bytes, Files      int
	TooLarge, TooMany lang.Text
}

func newLimits() limits {
	say := func(t lang.Text) lang.Text { return lang.Text{En: sentence(t.En), Fr: sentence(t.Fr)} }
	return limits{maxUpload, maxFiles, say(errTooLarge), say(errTooMany)}
}

func newDropForm(action string, settings report.Settings) dropForm {
	form := dropForm{Action: action, Limits: newLimits()}
	_, form.Roster = filepath.Split(settings.Roster)
	_, form.Worksheet = filepath.Split(settings.Worksheet)
	for _, name := range settings.Exercises {
		form.Exercises = append(form.Exercises, pathChoice{name, filepath.Base(name), true})
	}
	for _, name := range exercises.Names() {
		if !slices.Contains(settings.Exercises, name) {
			form.Exercises = append(form.Exercises, pathChoice{name, name, false})
		}
	}
	return form
}

func (c *class) newDropForm(settings report.Settings) dropForm {
	return newDropForm(c.root+"work", settings)
}

func addWork(c *class, r *request) (outcome, error) {
	u, err := receive(r)
	defer u.remove()
	if err != nil {
		return outcome{}, err
	}
	return c.take(u, r)
}

// gradeWith grades a class with an upload. choose may keep some of its files in a new folder.
func (c *class) gradeWith(u upload, r *request, choose func(s *report.Settings, r *request, folder string) error) error {
	// The last marks must not pass for an effect of the new work. What stops this, such as a lost roster, the drop may mend.
	_ = c.catchUp(c.life)
	defer c.reserve()()
	kept := freeFolder(filepath.Join(c.folder, inputs), strconv.Itoa)
	err := c.gradeLocked(c.life, run{upload: u, progress: r.progress, prepare: func(_ *ledger.Ledger, s *report.Settings) error {
		return choose(s, r, kept)
	}})
	if err != nil {
		_ = os.RemoveAll(kept) // it is new, and nothing refers to it
		_ = os.Remove(filepath.Dir(kept))
		return withoutFolder(withoutFolder(lang.Of(err), u.dir), kept)
	}
	return nil
}

// take grades what was dropped, and leads to any doubt about whose it is.
func (c *class) take(u upload, r *request) (outcome, error) {
	if err := c.gradeWith(u, r, u.choose); err != nil {
		return outcome{}, err
	}
	out := outcome{said: lang.T("Graded.", "Correction terminée."), next: c.root, final: true}
	if inquiry, _ := c.lastDesk().Inquiry(); slices.ContainsFunc(inquiry.Works, func(e ledger.Exhibit) bool { return len(e.Doubts) > 0 }) {
		out.next = c.root + "work"
	}
	return out, nil
}

// choose puts in the settings what a form says, and keeps in a folder the files that later gradings will need.
func (u upload) choose(s *report.Settings, r *request, folder string) error {
	rosters, rosterErr := u.keep(rosterField, folder)
	worksheets, worksheetErr := u.keep(worksheetField, folder)
	own, ownErr := u.keep(exerciseField, folder)
	if err := cmp.Or(rosterErr, worksheetErr, ownErr); err != nil {
		return err
	}
	pick := func(field, current string, given []string) string {
		if r.text("keep-"+field) == "" {
			current = ""
		}
		return cmp.Or(append(given, current)...)
	}
	servesAsRoster := s.Roster == s.Worksheet
	s.Roster, s.Worksheet = pick(rosterField, s.Roster, rosters), pick(worksheetField, s.Worksheet, worksheets)
	if servesAsRoster && len(rosters) == 0 && len(worksheets) > 0 {
		s.Roster = s.Worksheet
	}
	if typed := typedPath(r.text("exercise-path")); typed != "" {
		own = append(own, typed)
	}
	// A new version of an exercise takes the place of the one with the same name.
	chosen := slices.DeleteFunc(slices.Clone(r.PostForm["chosen"]), func(name string) bool {
		return slices.ContainsFunc(own, func(path string) bool { return filepath.Base(path) == filepath.Base(name) })
	})
	if len(chosen)+len(own) == 0 && len(s.Exercises) > 0 {
		return lang.T("choose at least one exercise", "choisissez au moins un exercice")
	}
	s.Exercises = append(chosen, own...)
	if code := r.text("language"); code != "" {
		s.Language = languageOf(code)
	}
	return nil
}

// typedPath drops the quotation marks that Windows puts around a path that it copies.
func typedPath(text string) string { return strings.Trim(text, `"`) }

// isFree reports whether a folder is empty or does not exist.
func isFree(folder string) bool {
	entries, err := os.ReadDir(folder)
	_, missing := os.Lstat(folder)
	return err == nil && len(entries) == 0 || missing != nil
}

// freeFolder returns the first that is free among those of parent with the names for 1, 2 and so on.
func freeFolder(parent string, name func(int) string) string {
	for n := 1; ; n++ {
		if folder := filepath.Join(parent, name(n)); isFree(folder) {
			return folder
		}
	}
}
