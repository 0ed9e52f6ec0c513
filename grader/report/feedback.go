package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

const (
	maxErrors = 3 // compile errors shown for one question
	indent    = "      "
	detail    = indent + "  "
)

// A look is how a verdict is shown.
type look struct {
	symbol string
	colour colour
	word   lang.Text
}

var verdicts = map[grader.Status]look{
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
	told  []grader.Diagnostic // an error that several questions reach is shown once
}

func (f *feedback) notes(notes []string) {
	for _, note := range notes {
		label := f.say(lang.T("Note: ", "Remarque : "))
		f.beside("", f.paint(yellow, label), columns(label), plain, Line(note))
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
		look, id, mark := lookOf(q), Line(q.ID), f.mark(q.Points)
		line := fmt.Sprintf("  %s %s%s  %s%s  %s", f.paint(look.colour, look.symbol), id, padding(id, idWidth),
			padding(mark, markWidth), mark, f.paint(look.colour, f.say(look.word)))
		fmt.Fprintln(&f.out, strings.TrimRight(line, " "))
		if !lesson.NotBegun(q) && (q.Status != grader.Manual || len(q.Errors) > 0) {
			f.question(e.Exercise, q)
		}
	}
	f.closing(e)
}

func lookOf(q grader.QuestionResult) look {
	if lesson.NotBegun(q) {
		return look{"-", faint, lang.T("not written yet", "pas encore écrite")}
	}
	if q.Status == grader.Review && len(q.Tests) > 0 && !slices.ContainsFunc(q.Tests, func(t grader.TestResult) bool { return !t.Withheld }) {
		return look{"?", yellow, lang.T("left to the teacher's run", "laissée à la correction de l'enseignant")}
	}
	if q.Status == grader.Pass && q.Pending > 0 {
		return look{"✓", green, lang.T("the rest is left to the teacher's run", "le reste est laissé à la correction de l'enseignant")}
	}
	return verdicts[q.Status]
}

// closing says what was tried out of sight and, if nothing needs mending, what to write next.
func (f *feedback) closing(e grader.ExerciseResult) {
	hidden, won, mending := 0, 0, false
	for _, q := range e.Questions {
		mending = mending || !lesson.NotBegun(q) && q.Score+q.Pending < q.Max
		for _, t := range q.Tests {
			if t.Hidden && !t.Withheld && !q.Unwritten && q.Status != grader.Missing && q.Status != grader.CompileError {
				if hidden++; t.Score >= t.Max {
					won++
				}
			}
		}
	}
	if hidden > 0 {
		f.paragraph("  ", faint, f.say(lang.T("Hidden tests were run too. Passed: %d of %d.",
			"Des tests cachés ont aussi été lancés. Réussis : %d sur %d.", won, hidden)))
	}
	if e.Packed {
		f.paragraph("  ", yellow, f.say(lesson.Packed()))
	}
	if i := slices.IndexFunc(e.Questions, lesson.NotBegun); i >= 0 && !mending {
		next := e.Questions[i]
		f.paragraph("  ", cyan, strings.TrimSpace(f.say(lang.T("Next, write %s. %s", "Écrivez maintenant %s. %s", next.ID, next.Hint))))
	}
}

func (f *feedback) question(exercise string, q grader.QuestionResult) {
	lost := lesson.Lost(q)
	// When one cause loses every test without a call to show, such as a broken rule, the message says it all.
	byTest := slices.ContainsFunc(lost, func(t grader.TestResult) bool { return t.Failure != nil }) ||
		q.Status == grader.Fail && len(lost) > 0 && len(lost) < len(q.Tests)
	switch {
	case !byTest && (q.Status != grader.CompileError || len(q.Errors) == 0):
		f.paragraph(indent, plain, q.Message)
	case q.Compiler == grader.Settled:
		f.paragraph(indent, faint, f.say(lang.T("The interpreter could not run this code, so the Go compiler did.",
			"L'interpréteur n'a pas pu exécuter ce code : le compilateur Go l'a fait.")))
	}
	f.errors(q.Errors)
	if byTest {
		f.tests(exercise, lost, !lesson.NeedsNoName(q))
	}
	if q.Status == grader.Fail && len(q.Replaced) > 0 {
		f.paragraph(indent, cyan, f.say(lang.T("Graded with the model answer's %s in place of yours.",
			"Noté avec la version du corrigé de %s à la place de la vôtre.", strings.Join(q.Replaced, ", "))))
	}
	if q.Status == grader.Missing {
		return
	}
	for _, hint := range lesson.Hints(q) {
		f.hanging(indent, cyan, f.say(lang.T("Hint: ", "Conseil : ")), hint)
	}
}

func (f *feedback) errors(errors []grader.Diagnostic) {
	fresh := slices.DeleteFunc(slices.Clone(errors), func(e grader.Diagnostic) bool { return e.Line > 0 && slices.Contains(f.told, e) })
	if len(fresh) == 0 && len(errors) > 0 {
		f.paragraph(indent, plain, f.say(lang.T("Same error as above, at %s.", "Même erreur que plus haut, en %s.", position(errors[0].Place))))
	}
	for _, e := range fresh[:min(len(fresh), maxErrors)] {
		f.paragraph(indent, plain, f.located(e.Place, e.Message))
		f.quote(e.Place)
		f.paragraph(detail, cyan, e.Explanation)
		f.told = append(f.told, e)
	}
	if more := len(fresh) - maxErrors; more > 0 {
		f.paragraph(indent, faint, f.say(lang.T("… and %d more", "… et %d de plus", more)))
	}
}

// tests shows the first case in full, and only names the other tests: they most often have the same cause.
func (f *feedback) tests(exercise string, lost []grader.TestResult, named bool) {
	label := lang.T("Failed: ", "En échec : ")
	if first := lost[0]; first.Failure != nil {
		if named {
			f.paragraph(indent, plain, f.say(lang.T("Test “%s”", "Test « %s »", first.Name)))
		}
		f.paragraph(detail, bold, first.Failure.Reason)
		f.failure(exercise, *first.Failure)
		lost, label = lost[1:], lang.T("Also failed: ", "Aussi en échec : ")
	}
	var failed, pending []string
	for _, test := range lost {
		name := lang.T("“%s”", "« %s »", test.Name)
		if test.Hidden {
			name = lang.T("hidden test “%s”", "test caché « %s »", test.Name)
		}
		if test.Pending > 0 {
			pending = append(pending, f.say(name))
		} else {
			failed = append(failed, f.say(name))
		}
	}
	f.hanging(indent, plain, f.say(label), strings.Join(failed, ", "))
	f.hanging(indent, plain, f.say(lang.T("Pending: ", "En attente : ")), strings.Join(pending, ", "))
}

func (f *feedback) failure(exercise string, c grader.Failure) {
	const labelWidth = len("should print  ")
	field := func(name lang.Text, colour colour, text string) {
		label := f.say(name)
		f.beside(detail, f.paint(faint, label)+padding(label, labelWidth), labelWidth, colour, text)
	}
	if f.Replay == nil || strings.HasSuffix(c.Call, "…") {
		field(lang.T("call", "appel"), plain, c.Call)
	} else { // on one line whatever its length, to be pasted
		fmt.Fprintf(&f.out, "%s%s\n%s  %s\n", detail, f.paint(faint, f.say(lang.T("To try it yourself:", "Pour l'essayer vous-même :"))), detail, Line(f.Replay(exercise, c)))
	}
	if c.Launch != nil {
		if f.Replay == nil {
			field(lang.T("arguments", "arguments"), plain, lesson.Arguments(c.Launch))
		}
		for _, file := range c.Launch.Files {
			field(lang.T("given file", "fichier"), plain, file.Name+":\n"+file.Text)
		}
	}
	field(lang.T("input", "entrée"), plain, c.Input)
	field(lang.T("returned", "obtenu"), red, c.Got)
	field(lang.T("expected", "attendu"), green, c.Want)
	field(lang.T("printed", "affiché"), plain, c.Output)
	field(lang.T("should print", "à afficher"), green, c.WantOutput)
	if !lesson.TimelineHasPlace(c) {
		field(lang.T("at", "ligne"), plain, position(c.Place))
		f.quote(c.Place)
	}
	f.timeline(c.Timeline)
	f.paragraph(detail, cyan, c.Explanation)
	f.picture(c.Picture)
}

// timeline lists what the goroutines did. The events that are to blame have a mark, and their line.
func (f *feedback) timeline(t *result.Timeline) {
	if t == nil {
		return
	}
	f.paragraph(detail, faint, wording.Heading(t, f.Language))
	for _, row := range wording.Rows(t) {
		if !row.Blamed {
			f.hanging(detail, plain, "  ", row.Sentence())
			continue
		}
		f.beside(detail, f.paint(red, "> "), len("> "), plain, row.Sentence())
		f.paragraph(detail+"    ", bold, row.Quote())
	}
}
