package marks

import (
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// Changed reports whether the file has to be written.
func (s *Sheet) Changed() bool { return s.changed }

// Write writes the sheet in the dialect in which it was saved, with each row at its number.
func (s *Sheet) Write(w io.Writer) error {
	var records [][]string
	for _, r := range s.allRows() {
		for len(records)+1 < r.Number {
			records = append(records, nil)
		}
		records = append(records, s.record(r))
	}
	return s.dialect.Write(w, records, required...)
}

func (s *Sheet) allRows() []*row { return slices.Concat(s.titles, []*row{s.header}, s.rows) }

// record leaves the teacher's cells as they are. It guards a student's name and
// text again, since a spreadsheet may save them unguarded.
func (s *Sheet) record(r *row) []string {
	record := padded(r.Cells, len(s.header.Cells))
	guard := func(c column) {
		if cell := &record[s.columns[c]]; !sheet.IsNumber(*cell) && !strings.HasPrefix(*cell, "'") {
			*cell = sheet.Guard(*cell)
		}
	}
	if s.cell(r, questionColumn) == "" || r == s.header { // we did not write it
		return record
	}
	guard(studentColumn)
	if isAdjustment := r.bound && r.question == whole; !isAdjustment && !r.opensWithNote {
		guard(answerColumn)
	}
	return record
}

// renumber gives each row its place in the file to write. Rows move up into
// the places of those taken back, unless a formula may refer to where they are.
func (s *Sheet) renumber(takenBack []int) {
	if slices.ContainsFunc(s.allRows(), s.hasFormula) {
		takenBack = nil
	}
	slices.Sort(takenBack)
	last := 0
	for _, r := range s.allRows() {
		above, _ := slices.BinarySearch(takenBack, r.Number)
		r.Number = max(r.Number-above, last+1)
		last = r.Number
	}
}

func (s *Sheet) hasFormula(r *row) bool {
	return slices.ContainsFunc(s.record(r), func(cell string) bool { return strings.HasPrefix(cell, "=") })
}

// checkRewrite refuses to replace several sheets by one table.
func (s *Sheet) checkRewrite() error {
	if !s.changed || s.table.Sheets <= 1 {
		return nil
	}
	return lang.T("%s is a workbook, whose other sheets would be lost: move them to another file, and save this one as CSV",
		"%s est un classeur, dont les autres feuilles seraient perdues : déplacez-les dans un autre fichier, et enregistrez celui-ci en CSV", s.table.Name)
}

// findDecimals returns the language whose decimal mark the file has, or else goes with its separator.
func (s *Sheet) findDecimals() lang.Code {
	for _, c := range []column{maxColumn, markColumn} {
		for _, r := range s.rows {
			switch cell := s.cell(r, c); {
			case !sheet.IsNumber(cell):
			case strings.Contains(cell, ","):
				return lang.French
			case strings.Contains(cell, "."):
				return lang.English
			}
		}
	}
	switch s.dialect.Separator {
	case ";":
		return lang.French
	case ",":
		return lang.English
	}
	return s.language
}
