package marks

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// Remarks lists what the teacher typed that does not count, but for the orphans of the
// [Tally]. It is valid after [Sheet.Apply], and numbers rows as the file will once written.
func (s *Sheet) Remarks() []lang.Text {
	var texts, remarks []lang.Text
	numbers := map[lang.Text][]string{}
	for _, r := range slices.Concat(s.titles, s.rows) {
		for _, text := range r.remarks {
			if numbers[text] == nil {
				texts = append(texts, text)
			}
			numbers[text] = append(numbers[text], strconv.Itoa(r.Number))
		}
	}
	for _, text := range texts {
		place := lang.T("row %s", "ligne %s", numbers[text][0])
		if len(numbers[text]) > 1 {
			place = lang.T("rows %s", "lignes %s", strings.Join(numbers[text], ", "))
		}
		remarks = append(remarks, lang.T("marks.csv, %v: %v", "marks.csv, %v : %v", place, text))
	}
	switch {
	case s.table.Sheets > 1:
		remarks = append(remarks, lang.T("marks.csv is a workbook, and only its first table of marks counts: move the other sheets to another file",
			"marks.csv est un classeur, dont seul le premier tableau de notes compte : déplacez les autres feuilles dans un autre fichier"))
	case s.table.Sheets == 1 && s.changed:
		remarks = append(remarks, lang.T("marks.csv was a workbook and is now CSV: any formula in it gave way to its value",
			"marks.csv était un classeur et est maintenant en CSV : ses formules éventuelles ont fait place à leur valeur"))
	}
	return remarks
}

func (r *row) remark(text lang.Text) {
	if !slices.Contains(r.remarks, text) {
		r.remarks = append(r.remarks, text)
	}
}

// review makes the remarks on each row.
func (a *applier) review() {
	for _, r := range a.titles {
		if !a.isTitle(r.Row) {
			r.remark(lang.T("nothing above the header counts: move your entries below it",
				"rien ne compte au-dessus de l'en-tête : déplacez vos saisies en dessous"))
		}
	}
	for _, r := range a.rows {
		switch {
		case r.isHeader:
			r.remark(lang.T("the header is repeated: delete this copy", "l'en-tête est répété : supprimez cette copie"))
		case r.fault != nil:
			r.remark(lang.T("nothing counts here, as %v", "rien ne compte ici, car %v", r.fault))
		default:
			a.reviewCells(r)
		}
	}
}

// isTitle reports whether a row has no number and no question in a cell, and no student's name.
func (a *applier) isTitle(r sheet.Row) bool {
	words := person.Words(strings.Join(r.Cells, " "))
	for key := range a.byName {
		if !slices.ContainsFunc(strings.Split(key, " "), func(word string) bool { return !slices.Contains(words, word) }) {
			return false
		}
	}
	return !slices.ContainsFunc(r.Pieces().Cells, func(cell string) bool { return sheet.IsNumber(cell) || a.knowsQuestion(cell) })
}

// reviewCells reports the cells of a row that may have been meant to count.
func (a *applier) reviewCells(r *row) {
	for i := range r.Cells {
		if !a.isTyped(r, i) {
			continue
		}
		switch heading, isNumber := a.header.Cell(i), sheet.IsNumber(r.Cell(i)); {
		case heading == "":
			r.remark(lang.T("a cell in a column without a heading does not count: move it, or give that column a heading",
				"une cellule d'une colonne sans titre ne compte pas : déplacez-la, ou donnez un titre à cette colonne"))
		case isNumber && r.mark == nil:
			r.remark(lang.T("the number under %q is not taken for a mark: a mark goes under %q",
				"le nombre sous %q n'est pas pris pour une note : une note va sous %q", heading, a.heading(markColumn)))
		case isNumber && i == a.columns[maxColumn]:
			r.remark(lang.T("the number under %q does not change the question's maximum: empty the cell to see that maximum",
				"le nombre sous %q ne change pas le maximum de la question : videz la cellule pour voir ce maximum", heading))
		case !a.counts(r):
			r.remark(lang.T("there is no mark or comment; what is under %q is kept, but does not count",
				"il n'y a ni note ni commentaire ; ce qui est sous %q est conservé, mais ne compte pas", heading))
		}
	}
	if r.bound && !a.counts(r) && !r.awaitsMark && len(r.remarks) == 0 {
		r.remark(lang.T("there is no mark or comment", "il n'y a ni note ni commentaire"))
	}
}
