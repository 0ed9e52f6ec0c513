package marks

import (
	"cmp"
	"slices"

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

// flag asks the teacher to confirm the marks of rows, or stops asking. It leaves any note of theirs.
func (a *applier) flag(rows []*row, stale bool) {
	for _, r := range rows {
		cell := a.cell(r, checkColumn)
		ours := append([]string{"", sheet.Key(staleFlag.En), sheet.Key(staleFlag.Fr)}, confirmations...)
		switch {
		case !slices.Contains(ours, sheet.Key(cell)):
		case stale && r.mark != nil:
			a.set(r, checkColumn, staleFlag.In(a.language))
		default:
			a.set(r, checkColumn, "")
		}
	}
}

// list gives a pending question a row, takes back an untouched row that has no
// more use, and fills the others. It reports whether it has filled any.
func (a *applier) list(t target, result *grader.QuestionResult, wasListed bool) (listed bool) {
	rows := a.entries[t].rows
	if result.Pending > 0 && len(rows) == 0 {
		r := &row{target: t, bound: true}
		a.set(r, studentColumn, a.label(t.student))
		a.set(r, questionColumn, shieldQuestion(a.questions[t.question].name))
		a.rows, rows = append(a.rows, r), []*row{r}
	}
	for _, r := range rows {
		if wasListed && result.Pending == 0 && !a.isAnnotated(r) && a.cell(r, maxColumn) != "" && a.cell(r, checkColumn) == "" {
			a.rows, a.changed = slices.DeleteFunc(a.rows, func(other *row) bool { return other == r }), true
			continue
		}
		if outOf, err := sheet.Number(a.cell(r, maxColumn)); err != nil && a.cell(r, maxColumn) != "" {
			continue
		} else if outOf != result.Max {
			a.set(r, maxColumn, sheet.Decimal(result.Max, a.language))
		}
		if wasListed || a.cell(r, answerColumn) == "" {
			a.set(r, answerColumn, toRead(result).In(a.language))
			listed = true
		}
		// From now on the row names the student by id, in case a namesake joins the class.
		if label := a.label(t.student); a.cell(r, studentColumn) == a.class.Students[t.student].ID {
			a.set(r, studentColumn, label)
		}
	}
	return listed
}

// shieldQuestion shields "exercise/question" if it could be read as a date.
func shieldQuestion(name string) string {
	if name[0] >= '0' && name[0] <= '9' {
		return shieldMark + name
	}
	return name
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
