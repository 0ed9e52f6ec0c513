package marks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// maxAnswer is how many characters of an answer go in a cell, well within what spreadsheets hold.
const maxAnswer = 8000

var staleFlag = lang.Text{
	En: "The work has changed: change the mark or type ok here",
	Fr: "Le rendu a changé : modifiez la note ou tapez ok ici",
}

// reopenedFlag keeps a mark stale even if it has changed, as when a change is undone. The next run puts staleFlag in its place.
var reopenedFlag = lang.Text{En: "Not confirmed: type ok here", Fr: "Non confirmé : tapez ok ici"}

func isFlag(cell string) bool { return says(cell, staleFlag) || says(cell, reopenedFlag) }

func says(cell string, text lang.Text) bool {
	return cell != "" && slices.Contains([]string{sheet.Key(text.En), sheet.Key(text.Fr)}, sheet.Key(cell))
}

// isConfirmation reports whether a cell holds what the teacher types to stand by a mark.
func isConfirmation(cell string) bool {
	return slices.Contains([]string{"ok", "yes", "oui"}, sheet.Key(cell)) && !strings.Contains(cell, "?")
}

// flag asks the teacher to confirm the marks of an entry, or stops asking. It leaves any note of theirs.
func (a *applier) flag(e entry, stale bool) {
	for _, r := range e.rows {
		cell := a.cell(r, checkColumn)
		isNote := cell != "" && !isFlag(cell) && (e.mark == nil || !isConfirmation(cell))
		switch {
		case isNote:
		case stale && r.mark != nil:
			a.set(r, checkColumn, staleFlag.In(a.language))
		default:
			a.set(r, checkColumn, "")
		}
	}
}

// list gives a pending question a row, takes back an untouched row that has no more
// use, and fills the others. It reports whether it has filled any, and with what to read.
func (a *applier) list(t target, result *grader.QuestionResult, before Item) (listed bool, shown string) {
	rows := a.entries[t].rows
	if result.Pending > 0 && len(rows) == 0 && a.needsRow(t) {
		r := &row{target: t, bound: true}
		a.set(r, studentColumn, a.label(t.student))
		a.set(r, questionColumn, shieldQuestion(a.questions[t.question].name))
		a.rows, rows = append(a.rows, r), []*row{r}
	}
	for _, r := range rows {
		note := a.findNotes(r, result, before)
		r.awaitsMark = result.Pending > 0
		if before.Listed && !r.awaitsMark && !a.isAnnotated(r) && a.cell(r, maxColumn) != "" {
			a.takeBack(r)
			continue
		}
		if outOf, _ := sheet.Number(a.cell(r, maxColumn)); !r.hasNote[maxColumn] && !isSame(outOf, result.Max) && result.Max > 0 {
			a.set(r, maxColumn, sheet.Decimal(result.Max, a.decimals))
		}
		if before.Listed || note == "" {
			listed, shown = true, a.show(r, result, before, note)
		}
	}
	return listed, shown
}

// relabel has the rows that give a student's bare id name them beyond doubt, in case a namesake has joined the class.
func (a *applier) relabel(t target) {
	for _, r := range a.entries[t].rows {
		if a.cell(r, studentColumn) == asRead(a.students[t.student].ID) {
			a.set(r, studentColumn, a.label(t.student))
		}
	}
}

func (a *applier) takeBack(r *row) {
	a.rows = slices.DeleteFunc(a.rows, func(other *row) bool { return other == r })
	a.takenBack, a.changed = append(a.takenBack, r.Number), true
}

// show fills To read, and returns our text as it will come back. A cell with
// a note stays as it is until there is something new to read.
func (a *applier) show(r *row, result *grader.QuestionResult, before Item, note string) string {
	text := toRead(result).In(a.language)
	isNew := asRead(text) != before.Shown && (result.Answer == "" || hash(result.Answer) != before.Work)
	switch {
	case note == "":
		a.set(r, answerColumn, text)
	case isNew:
		a.set(r, answerColumn, text+"\n\n"+note)
		r.opensWithNote = false
		r.remark(lang.T("there is a new text under %q; what the cell held of yours is kept below it",
			"il y a un nouveau texte sous %q ; ce que la cellule contenait de vous est conservé en dessous", a.heading(answerColumn)))
	case r.awaitsMark && !strings.Contains(a.cell(r, answerColumn), asRead(text)):
		r.remark(lang.T("the cell under %q no longer has the text to mark: empty it to get that text back",
			"la cellule sous %q n'a plus le texte à noter : videz-la pour retrouver ce texte", a.heading(answerColumn)))
	}
	return asRead(text)
}

// toRead is what the teacher needs in order to mark a question.
func toRead(q *grader.QuestionResult) lang.Text {
	if answer := []rune(q.Answer); len(answer) > maxAnswer {
		return lang.Same(string(answer[:maxAnswer]) + "…")
	} else if len(answer) > 0 {
		return lang.Same(q.Answer)
	}
	automatic := cmp.Or(q.Automatic, &q.Points)
	if automatic.Pending > 0 {
		return lang.T("%s won and %s undecided; your mark is for the whole question. %s",
			"%s acquis et %s en attente ; votre note vaut pour toute la question. %s", number(automatic.Score), number(automatic.Pending), q.Message)
	}
	return lang.T("Automatic mark: %s. %s", "Note automatique : %s. %s", number(automatic.Score), q.Message)
}
