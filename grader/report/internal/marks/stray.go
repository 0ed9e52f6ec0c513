package marks

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// straighten deals with a row that is not in the table's columns: one typed with another
// separator, a second header, or one that a spreadsheet has put in a single cell.
// A row that names a student or a question as it stands is never read in another way.
func (s *Sheet) straighten(f *finder, r *row) error {
	student := s.cell(r, studentColumn)
	isCutInQuotes := strings.HasPrefix(student, `"`) && strings.Count(student, `"`)%2 == 1 && len(f.byCell[student]) == 0
	if !isCutInQuotes && (f.knowsStudent(student) || f.knowsQuestion(s.cell(r, questionColumn))) {
		return nil
	}
	if r.Has(required...) {
		r.isHeader = true
		return s.checkSecondHeader(r.Row)
	}
	readings := slices.DeleteFunc(s.table.Retyped(r.Row), func(reading sheet.Row) bool { return !s.isEntry(f, reading) })
	switch {
	case len(readings) == 1:
		r.Row = readings[0]
	case len(readings) > 1 || isCutInQuotes || r.Filled() == 1 && s.isEntry(f, r.Pieces()):
		return lang.T("this row is not split into the table's columns: put the student, the question and the mark each in its own",
			"cette ligne n'est pas répartie dans les colonnes du tableau : mettez l'élève, la question et la note chacun dans la sienne")
	}
	return nil
}

// isEntry reports whether two of the student, the question and the mark of a row make sense.
func (s *Sheet) isEntry(f *finder, r sheet.Row) bool {
	student, question := f.knowsStudent(r.Cell(s.columns[studentColumn])), f.knowsQuestion(r.Cell(s.columns[questionColumn]))
	mark := r.Cell(s.columns[markColumn])
	_, isPercent := sheet.Percent(mark)
	return student && question || (student || question) && (isPercent || sheet.IsNumber(mark))
}

// checkSecondHeader refuses a header with its columns in other places, since the rows below it would be misread.
func (s *Sheet) checkSecondHeader(header sheet.Row) error {
	for c := range commentColumn + 1 {
		if i := header.Column(headings[c]...); i >= 0 && i != s.columns[c] {
			return lang.T("this second header does not have the columns of row %d: move the rows below it into those, and delete it",
				"ce second en-tête n'a pas les colonnes de la ligne %d : placez-y les lignes qui le suivent, et supprimez-le", s.header.Number)
		}
	}
	return nil
}

func (f *finder) knowsStudent(cell string) bool {
	_, err := f.student(cell)
	return err == nil
}

func (f *finder) knowsQuestion(cell string) bool {
	_, err := f.question(cell)
	return cell != "" && err == nil
}
