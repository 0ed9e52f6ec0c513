package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

const (
	maxErrors     = 3  // compile errors shown for one question
	maxFieldLines = 12 // lines shown of an output or a value
	indent        = "      "
)

var verdicts = map[grader.Status]struct {
	symbol string
	colour colour
	word   lang.Text
}{
	grader.Pass:         {"✓", green, lang.Text{}},
	grader.Carried:      {"✓", cyan, lang.T("carried", "erreur reportée")},
	grader.Fail:         {"✗", red, lang.T("failed", "échec")},
	grader.CompileError: {"✗", red, lang.T("does not compile", "ne compile pas")},
	grader.Missing:      {"-", red, lang.T("missing", "manquante")},
	grader.Review:       {"?", yellow, lang.T("pending: to be reviewed", "en attente : à revoir")},
	grader.Manual:       {"?", yellow, lang.T("pending: marked by the teacher", "en attente : notée par l'enseignant")},
}

// Feedback tells a student how they did, and why each point was lost. It shows
// nothing of a hidden case. The files supply the lines that it quotes.
func Feedback(w io.Writer, result grader.StudentResult, files []submission.File, style Style) error {
	result = result.ForStudent()
	f := feedback{Style: style, files: files}
	if result.Status != grader.Graded {
		f.paragraph("", red, result.Message)
	}
	f.notes(result.Notes)
	if result.Status == grader.Graded {
		for _, exercise := range result.Exercises {
			f.exercise(exercise)
		}
		fmt.Fprintf(&f.out, "\n%s\n", f.paint(bold, f.say(lang.T("Total: %s", "Total : %s", f.total(result.Points)))))
	}
	_, err := io.WriteString(w, f.out.String())
	return err
}

type feedback struct {
	Style
	files []submission.File
	out   strings.Builder
}

func (f *feedback) notes(notes []string) {
	for _, note := range notes {
		fmt.Fprintln(&f.out, f.paint(yellow, f.say(lang.T("Note:", "Remarque :"))), Line(note))
	}
}

func (f *feedback) exercise(e grader.ExerciseResult) {
	if f.out.Len() > 0 {
		f.out.WriteByte('\n')
	}
	heading := fmt.Sprintf("%s  %s", Line(cmp.Or(e.Title, e.Exercise)), f.total(e.Points))
	fmt.Fprintln(&f.out, strings.TrimSpace(f.paint(bold, heading)+"  "+f.paint(faint, Line(strings.Join(e.Files, ", ")))))
	f.notes(e.Notes)
	idWidth, markWidth := 0, 0
	for _, q := range e.Questions {
		idWidth, markWidth = max(idWidth, columns(Line(q.ID))), max(markWidth, columns(f.mark(q.Points)))
	}
	for _, q := range e.Questions {
		verdict, id, mark := verdicts[q.Status], Line(q.ID), f.mark(q.Points)
		line := fmt.Sprintf("  %s %s%s  %s%s  %s", f.paint(verdict.colour, verdict.symbol), id, padding(id, idWidth),
			padding(mark, markWidth), mark, f.paint(verdict.colour, f.say(verdict.word)))
		fmt.Fprintln(&f.out, strings.TrimRight(line, " "))
		if q.Status != grader.Pass && q.Status != grader.Manual || len(q.Errors) > 0 {
			f.question(q)
		}
	}
}

func (f *feedback) question(q grader.QuestionResult) {
	lost := slices.DeleteFunc(slices.Clone(q.Tests), func(t grader.TestResult) bool {
		return t.Score >= t.Max && t.Failure == nil
	})
	// When one cause loses every test without a call to show, such as a stub, the message says it all.
	byTest := slices.ContainsFunc(lost, func(t grader.TestResult) bool { return t.Failure != nil }) ||
		q.Status == grader.Fail && len(lost) > 0 && len(lost) < len(q.Tests)
	if !byTest && (q.Status != grader.CompileError || len(q.Errors) == 0) {
		f.paragraph(indent, plain, q.Message)
	}
	f.errors(q.Errors)
	if byTest {
		f.tests(lost)
	}
	if q.Status == grader.Fail && len(q.Replaced) > 0 {
		f.paragraph(indent, cyan, f.say(lang.T("Graded with the model answer's %s in place of yours.",
			"Noté avec la version du corrigé de %s à la place de la vôtre.", strings.Join(q.Replaced, ", "))))
	}
	if q.Status != grader.CompileError { // a hint is about the method, which is not yet at issue
		f.hints(q, lost)
	}
}

// hints gives the question's hint, and that of the first test that was lost.
func (f *feedback) hints(q grader.QuestionResult, lost []grader.TestResult) {
	hints := []string{q.Hint}
	if i := slices.IndexFunc(lost, func(t grader.TestResult) bool { return t.Hint != "" }); i >= 0 && q.Status == grader.Fail {
		hints = append(hints, lost[i].Hint)
	}
	for _, hint := range slices.Compact(hints) {
		if hint != "" {
			f.paragraph(indent, cyan, f.say(lang.T("Hint: %s", "Conseil : %s", hint)))
		}
	}
}

func (f *feedback) errors(errors []grader.Diagnostic) {
	for _, e := range errors[:min(len(errors), maxErrors)] {
		f.paragraph(indent, plain, f.located(e.Place, e.Message))
		f.quote(e.Place)
	}
	if more := len(errors) - maxErrors; more > 0 {
		f.paragraph(indent, faint, f.say(lang.T("… and %d more", "… et %d de plus", more)))
	}
}

// tests names the tests that were lost. Only the first case is
// shown in full: the others most often have the same cause.
func (f *feedback) tests(lost []grader.TestResult) {
	detailed := false
	for _, test := range lost {
		name := lang.T("Test “%s”", "Test « %s »", test.Name)
		if test.Hidden {
			name = lang.T("Hidden test “%s”", "Test caché « %s »", test.Name)
		}
		reason := lang.T("failed", "échec")
		if test.Pending > 0 {
			reason = lang.T("pending", "en attente")
		}
		if test.Failure != nil && !test.Hidden {
			reason = lang.Same(test.Failure.Reason)
		}
		f.paragraph(indent, plain, f.say(lang.T("%v: %v", "%v : %v", name, reason)))
		if test.Failure != nil && !test.Hidden && !detailed {
			f.failure(*test.Failure)
			detailed = true
		}
	}
}

func (f *feedback) failure(c grader.Failure) {
	fields := []struct {
		label  lang.Text
		colour colour
		text   string
	}{
		{lang.T("call", "appel"), plain, c.Call},
		{lang.T("returned", "obtenu"), red, c.Got},
		{lang.T("expected", "attendu"), green, c.Want},
		{lang.T("printed", "affiché"), plain, c.Output},
		{lang.T("at", "ligne"), plain, position(c.Place)},
	}
	const labelWidth = len("returned  ")
	for _, field := range fields {
		label := f.say(field.label)
		for _, line := range firstLines(field.text) {
			fmt.Fprintf(&f.out, "%s  %s%s%s\n", indent, f.paint(faint, label), padding(label, labelWidth), f.paint(field.colour, line))
			label = ""
		}
	}
	f.quote(c.Place)
}

// paragraph writes text, which may span lines, after a margin.
func (f *feedback) paragraph(margin string, c colour, text string) {
	for _, line := range firstLines(text) {
		fmt.Fprintln(&f.out, margin+f.paint(c, line))
	}
}

// firstLines returns the start of text as safe lines.
func firstLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == maxFieldLines {
			return append(lines, "…")
		}
		lines = append(lines, Line(strings.TrimSuffix(line, "\n")))
	}
	return lines
}
