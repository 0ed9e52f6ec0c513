// Package marks gives the teacher the last word: it reads marks.csv, counts its
// entries in a class, and writes it again with what remains to be marked.
package marks

import (
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A column is one of those that have a meaning. Any other is the teacher's own.
type column int

const (
	studentColumn column = iota
	questionColumn
	markColumn
	commentColumn
	maxColumn
	answerColumn
	checkColumn
	columnCount
)

// headings holds the names of each column: in English, in French, then others that are understood.
var headings = [columnCount][]string{
	studentColumn:  {"Student", "Élève", "Étudiant", "Name", "Nom", "id"},
	questionColumn: {"Question", "Question"},
	markColumn:     {"Mark", "Note", "Points", "Score", "Grade"},
	commentColumn:  {"Comment", "Commentaire", "Comments", "Commentaires"},
	maxColumn:      {"Out of", "Sur"},
	answerColumn:   {"To read", "À lire"},
	checkColumn:    {"To confirm", "À confirmer"},
}

// A Sheet is the content of marks.csv.
type Sheet struct {
	table    *sheet.Table
	language lang.Code
	titles   []sheet.Row // above the header
	header   sheet.Row
	rows     []*row
	columns  [columnCount]int
	changed  bool
}

// A row is a line below the header, and what it means.
type row struct {
	sheet.Row
	target
	bound bool // target is a student and a question of the class
	mark  *float64
}

// New returns a sheet without any row.
func New(language lang.Code) *Sheet {
	s := &Sheet{table: &sheet.Table{}, language: language}
	s.findColumns()
	return s
}

// Parse reads the file of that name.
func Parse(name string, data []byte, language lang.Code) (*Sheet, error) {
	table, err := sheet.Parse(name, data)
	if err != nil {
		return nil, err
	}
	header, body, ok := table.Header(headings[studentColumn], headings[questionColumn], headings[markColumn])
	if !ok {
		return nil, lang.T("%s has lost its header: one row must hold Student, Question and Mark",
			"%s a perdu son en-tête : une ligne doit contenir Élève, Question et Note", name)
	}
	s := &Sheet{table: table, language: language, header: header}
	for _, r := range table.Rows {
		if r.Number < header.Number {
			s.titles = append(s.titles, r)
		}
	}
	for _, r := range body {
		s.rows = append(s.rows, &row{Row: r})
	}
	s.findColumns()
	return s, s.checkHeader()
}

// findColumns locates the columns, and adds on the right those that are lacking.
func (s *Sheet) findColumns() {
	width := len(s.header.Cells)
	for _, r := range s.rows {
		width = max(width, len(r.Cells))
	}
	s.header.Cells = padded(s.header.Cells, width)
	for c, names := range headings {
		if s.columns[c] = s.header.Column(names...); s.columns[c] < 0 {
			s.columns[c], s.changed = len(s.header.Cells), true
			s.header.Cells = append(s.header.Cells, lang.Text{En: names[0], Fr: names[1]}.In(s.language))
		}
	}
}

// checkHeader refuses two columns of marks, since one would be ignored.
func (s *Sheet) checkHeader() error {
	heading := s.header.Cell(s.columns[markColumn])
	if (sheet.Row{Cells: s.header.Cells[s.columns[markColumn]+1:]}).Column(heading) < 0 {
		return nil
	}
	return s.table.At(s.header, lang.T("two columns are called %q: rename the one that does not count",
		"deux colonnes s'appellent %q : renommez celle qui ne compte pas", heading))
}

func padded(cells []string, width int) []string {
	return append(slices.Clone(cells), make([]string, max(0, width-len(cells)))...)
}

func (s *Sheet) cell(r *row, c column) string { return r.Cell(s.columns[c]) }

func (s *Sheet) set(r *row, c column, text string) {
	before := s.cell(r, c)
	r.Cells = padded(r.Cells, len(s.header.Cells))
	r.Cells[s.columns[c]] = sheet.Guard(sheet.Clean(text))
	s.changed = s.changed || s.cell(r, c) != before
}

// counts reports whether a row has something to add to the results.
func (s *Sheet) counts(r *row) bool {
	return s.cell(r, markColumn) != "" || s.cell(r, commentColumn) != ""
}

// isAnnotated reports whether the teacher has written in a row's own columns or in theirs.
func (s *Sheet) isAnnotated(r *row) bool {
	for i := range r.Cells {
		if !slices.Contains(s.columns[:], i) && r.Cell(i) != "" {
			return true
		}
	}
	return s.counts(r)
}

// HasEntries reports whether the teacher has written anything.
func (s *Sheet) HasEntries() bool { return slices.ContainsFunc(s.rows, s.isAnnotated) }

// Changed reports whether the file has to be written.
func (s *Sheet) Changed() bool { return s.changed }

// Write writes the sheet as a spreadsheet expects it in the sheet's language.
func (s *Sheet) Write(w io.Writer) error {
	var records [][]string
	for _, r := range append(slices.Clone(s.titles), s.header) {
		records = append(records, s.record(r))
	}
	for _, r := range s.rows {
		record := s.record(r.Row)
		if r.mark != nil {
			record[s.columns[markColumn]] = sheet.Decimal(*r.mark, s.language)
		}
		records = append(records, record)
	}
	if s.language == lang.French {
		return sheet.WriteRecords(w, ';', records)
	}
	return sheet.WriteRecords(w, ',', records)
}

// record guards the text of a row again, since a spreadsheet may save it unguarded.
func (s *Sheet) record(r sheet.Row) []string {
	record := padded(r.Cells, len(s.header.Cells))
	for i, cell := range record {
		if _, err := sheet.Number(cell); err != nil {
			record[i] = sheet.Guard(r.Cell(i))
		}
	}
	return record
}

// shieldMark goes before an id that a spreadsheet could take for a number, a date or a truth value.
const shieldMark = "#"

func shield(id string) string {
	hasDigit := strings.ContainsFunc(id, unicode.IsDigit) && !strings.Contains(id, "_")
	isTruth := slices.Contains([]string{"true", "false", "vrai", "faux"}, strings.ToLower(id))
	if hasDigit || isTruth || strings.HasPrefix(id, shieldMark) {
		return shieldMark + id
	}
	return id
}
