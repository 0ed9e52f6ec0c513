package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

const maxErrors = 5 // compile errors quoted for one question

// A note gathers lines of plain text in one language.
type note struct {
	code  lang.Code
	lines []string
}

// add appends a line, unless the text that it presents is empty.
func (n *note) add(en, fr, text string) {
	if text != "" {
		n.say(lang.T(en, fr, text))
	}
}

func (n *note) say(text lang.Text) {
	if line := text.In(n.code); line != "" {
		n.lines = append(n.lines, line)
	}
}

func (n *note) String() string { return sheet.Clean(strings.Join(n.lines, "\n")) }

func fraction(p grader.Points, code lang.Code) string {
	return sheet.Decimal(p.Score, code) + "/" + sheet.Decimal(p.Max, code)
}

func pending(p grader.Points, code lang.Code) lang.Text {
	return lang.T("Pending: %s of %s points are left to the teacher.", "En attente : %s sur %s points restent à attribuer par l'enseignant.",
		sheet.Decimal(p.Pending, code), sheet.Decimal(p.Max, code))
}

// explain says in plain text what became of a question. It shows every failure that q holds.
func explain(q grader.QuestionResult, code lang.Code) string {
	n := note{code: code}
	if q.Pending > 0 {
		n.say(pending(q.Points, code))
	}
	if q.Automatic != nil {
		n.add("Marked by the teacher: %s.", "Note de l'enseignant : %s.", fraction(q.Points, code))
	}
	if !lesson.Outdated(q) {
		n.say(lang.Same(q.Message))
	}
	for _, e := range q.Errors[:min(len(q.Errors), maxErrors)] {
		n.say(lang.Same(strings.TrimPrefix(position(e.Place)+": "+e.Message, ": ")))
		n.say(lang.Same(e.Explanation))
	}
	for _, test := range q.Tests {
		if test.Failure != nil || q.Status == grader.Fail && test.Score < test.Max {
			n.test(test)
		}
	}
	for _, hint := range lesson.Hints(q) {
		n.add("Hint: %s", "Conseil : %s", hint)
	}
	n.add("Comment: %s", "Commentaire : %s", q.Comment)
	return n.String()
}

func (n *note) test(test grader.TestResult) {
	name := lang.T("Test “%s”", "Test « %s »", test.Name)
	if test.Hidden {
		name = lang.T("Hidden test “%s”", "Test caché « %s »", test.Name)
	}
	switch f := test.Failure; {
	case f != nil:
		n.say(lang.T("%v: %s", "%v : %s", name, f.Reason))
		if f.Launch == nil || !f.Launch.Test { // whose reason names the subtest
			n.add("  call: %s", "  appel : %s", f.Call)
		}
		if f.Launch != nil {
			n.add("  arguments: %s", "  arguments : %s", lesson.Arguments(f.Launch))
			for _, file := range f.Launch.Files {
				n.say(lang.T("  given file %s: %s", "  fichier fourni %s : %s", file.Name, file.Text))
			}
		}
		n.add("  input: %s", "  entrée : %s", f.Input)
		n.add("  returned: %s", "  obtenu : %s", f.Got)
		n.add("  expected: %s", "  attendu : %s", f.Want)
		n.add("  printed: %s", "  affiché : %s", f.Output)
		n.add("  should print: %s", "  à afficher : %s", f.WantOutput)
		if !lesson.TimelineHasPlace(*f) {
			n.add("  at: %s", "  ligne : %s", position(f.Place))
		}
		for _, line := range wording.PlainTimeline(f.Timeline, n.code) {
			n.say(lang.Same("  " + line))
		}
		if !slices.Contains(n.lines, "  "+f.Explanation) {
			n.add("  %s", "  %s", f.Explanation)
		}
	case test.Pending > 0:
		n.say(lang.T("%v: pending", "%v : en attente", name))
	default:
		n.say(lang.T("%v: failed", "%v : échec", name))
	}
}

func position(at grader.Place) string {
	if at.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d", at.File, at.Line)
}

// names hands out names of which no two are alike.
type names map[string]bool

func (taken names) unique(name string) string {
	name = strings.Join(strings.Fields(sheet.Clean(name)), " ")
	free := name
	for i := 2; taken[free]; i++ {
		free = fmt.Sprintf("%s (%d)", name, i)
	}
	taken[free] = true
	return free
}
