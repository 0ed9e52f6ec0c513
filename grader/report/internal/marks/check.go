package marks

import (
	"math"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// Check returns the first fault in the teacher's entries, with its row. It needs
// only the students' names and the questions, so it can come before any grading.
func (s *Sheet) Check(class *book.Class, memory Memory) error {
	return s.bind(newFinder(class, memory))
}

// bind works out what each row means.
func (s *Sheet) bind(f *finder) error {
	marked := map[target]*row{}
	for _, r := range s.rows {
		if err := s.bindRow(f, r); err != nil {
			return s.table.At(r.Row, err)
		}
		if !r.bound || r.mark == nil || r.question == whole {
			continue
		}
		if earlier := marked[r.target]; earlier != nil && *earlier.mark != *r.mark {
			whom := lang.T("this student", "cet élève")
			if r.student == everyone {
				whom = lang.T("the class", "la classe")
			}
			return s.table.At(r.Row, lang.T("row %d gives %v another mark for this question: keep one",
				"la ligne %d donne à %v une autre note pour cette question : n'en gardez qu'une", earlier.Number, whom))
		}
		marked[r.target] = r
	}
	return nil
}

func (s *Sheet) bindRow(f *finder, r *row) (err error) {
	if err := s.straighten(f, r); err != nil || r.isHeader {
		return err
	}
	if r.student, err = f.student(s.cell(r, studentColumn)); err == nil {
		r.question, err = f.question(s.cell(r, questionColumn))
	}
	r.bound = err == nil && r.student != gone && r.question != gone
	if r.bound && r.question == whole { // we fill nothing in such a row
		r.hasNote[maxColumn], r.hasNote[answerColumn] = s.cell(r, maxColumn) != "", s.cell(r, answerColumn) != ""
	}
	if !s.counts(r) {
		r.fault = err
		return s.checkUnmarked(f, r)
	}
	if err != nil {
		return err
	}
	if err := s.checkCells(r); err != nil || s.cell(r, markColumn) == "" {
		return err
	}
	mark, isPercent := sheet.Percent(s.cell(r, markColumn))
	if !isPercent {
		if mark, err = sheet.Number(s.cell(r, markColumn)); err != nil {
			return err
		}
	}
	r.mark, r.isPercent = &mark, isPercent
	switch {
	case !r.bound:
		return nil
	case r.question == whole:
		return s.checkAdjustment(f.class, r)
	case isPercent:
		return lang.T("a question is marked in points; for a percentage of the total, write adjust as the question",
			"une question se note en points ; pour un pourcentage du total, écrivez ajustement comme question")
	case mark < 0:
		return lang.T("the mark %s is negative; to take points from the total, write adjust as the question",
			"la note %s est négative ; pour retirer des points au total, écrivez ajustement comme question", number(mark))
	}
	if q := f.questions[r.question]; mark > q.Max && !q.isDropped() {
		return aboveMaximum(mark, q.name, q.Max)
	}
	return nil
}

func aboveMaximum(mark float64, question string, most float64) error {
	return lang.T("the mark %s is above the maximum of %s, which is %s", "la note %s dépasse le maximum de %s, qui est de %s",
		number(mark), question, number(most))
}

// checkUnmarked catches the mark of a new row that was typed in the wrong column.
func (s *Sheet) checkUnmarked(f *finder, r *row) error {
	if !r.bound || s.cell(r, answerColumn) != "" || !sheet.IsNumber(s.cell(r, maxColumn)) || f.item(r.target).Listed {
		return nil
	}
	return lang.T("%q is in the column %s: a mark goes in the column %s", "%q est dans la colonne %s : une note va dans la colonne %s",
		s.cell(r, maxColumn), s.heading(maxColumn), s.heading(markColumn))
}

// checkCells catches a comma that was typed in a text editor, and has cut a cell in two.
func (s *Sheet) checkCells(r *row) error {
	isDigits := func(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
	mark, next := s.cell(r, markColumn), r.Cell(s.columns[markColumn]+1)
	decimals := next
	if _, isPercent := sheet.Percent(next); isPercent && r.question == whole {
		decimals = strings.TrimSpace(strings.TrimSuffix(next, "%"))
	}
	if s.columns[commentColumn] == s.columns[markColumn]+1 && isDigits(strings.TrimLeft(mark, "+-")) && isDigits(decimals) {
		return lang.T("the mark is %[1]s and the comment %[2]s: if you mean %[1]s,%[2]s, write %[1]s.%[2]s; if not, add a word to the comment",
			"la note est %[1]s et le commentaire %[2]s : pour %[1]s,%[2]s, écrivez %[1]s.%[2]s ; sinon, ajoutez un mot au commentaire", mark, next)
	}
	// A spreadsheet saves every row at the header's width, so text in such a row is a note.
	if outOf := s.cell(r, maxColumn); outOf != "" && !sheet.IsNumber(outOf) && s.cell(r, commentColumn) != "" && len(r.Cells) != s.width {
		return lang.T("%q is in the column %s: if it ends a comment, put the whole comment between double quotes",
			"%q est dans la colonne %s : si c'est la fin d'un commentaire, mettez tout le commentaire entre guillemets droits",
			outOf, s.heading(maxColumn))
	}
	return nil
}

func (s *Sheet) checkAdjustment(class *book.Class, r *row) error {
	most := 0.0
	for _, exercise := range class.Exercises {
		most += exercise.Max
	}
	switch most = book.Tidy(most); {
	case r.isPercent && math.Abs(*r.mark) > 100:
		return lang.T("the adjustment %s%% is above 100%%", "l'ajustement %s %% dépasse 100 %%", number(*r.mark))
	case !r.isPercent && math.Abs(*r.mark) > most:
		return lang.T("the adjustment %s is above the maximum of the total, which is %s",
			"l'ajustement %s dépasse le maximum du total, qui est de %s", number(*r.mark), number(most))
	case *r.mark > 0 && meansTotal(s.cell(r, questionColumn)):
		return lang.T("%s could be a total or a bonus: name a question, or write adjust as the question to add it to the total",
			"%s peut être un total ou un bonus : indiquez une question, ou écrivez ajustement comme question pour l'ajouter au total",
			s.cell(r, markColumn))
	}
	return nil
}

func number(n float64) lang.Text {
	return lang.Text{En: sheet.Decimal(n, lang.English), Fr: sheet.Decimal(n, lang.French)}
}
