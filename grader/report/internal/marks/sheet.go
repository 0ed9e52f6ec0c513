// Package marks gives the teacher the last word: it reads marks.csv, counts its
// entries in a class, and writes it again with what remains to be marked.
package marks

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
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

// required are the columns that make a row the header.
var required = headings[:markColumn+1]

// A Sheet is the content of marks.csv.
type Sheet struct {
	table    *sheet.Table
	language lang.Code
	dialect  sheet.Dialect
	decimals lang.Code // whose decimal mark the file has
	titles   []*row    // above the header
	header   *row
	width    int // of the header, as it was saved
	rows     []*row
	columns  [columnCount]int
	changed  bool
}

// A row is a line of the file, and what it means.
type row struct {
	sheet.Row
	target
	bound    bool  // target is a student and a question of the class
	fault    error // why it has no target, if it has nothing to count either
	isHeader bool  // it repeats the header
	mark     *float64
	// isPercent says that mark, an adjustment, is a percentage of the points earned.
	isPercent bool

	awaitsMark    bool              // its question is pending
	hasNote       [columnCount]bool // the teacher typed in a column that we fill
	opensWithNote bool              // under To read, a note comes before any text of a student
	remarks       []lang.Text
}

// New returns a sheet without any row.
func New(language lang.Code) *Sheet {
	s := &Sheet{table: &sheet.Table{}, language: language, dialect: sheet.DialectOf(language), decimals: language, header: &row{}}
	s.findColumns()
	return s
}

// Parse reads the file of that name.
func Parse(name string, data []byte, language lang.Code) (*Sheet, error) {
	table, err := sheet.Parse(name, data, required...)
	if err != nil {
		return nil, err
	}
	lines, header := table.Find(func(r sheet.Row) bool { return r.Has(required...) })
	if header < 0 {
		return nil, lang.T("%s has lost its header: one row must hold Student, Question and Mark",
			"%s a perdu son en-tête : une ligne doit contenir Élève, Question et Note", name)
	}
	var rows []*row
	for _, line := range lines {
		rows = append(rows, &row{Row: line})
	}
	s := &Sheet{
		table: table, language: language, dialect: table.Dialect,
		titles: rows[:header], header: rows[header], width: len(lines[header].Cells), rows: rows[header+1:],
	}
	if table.Sheets > 0 {
		s.dialect = sheet.DialectOf(language)
	}
	s.findColumns()
	s.decimals = s.findDecimals()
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
	heading := s.heading(markColumn)
	if (sheet.Row{Cells: s.header.Cells[s.columns[markColumn]+1:]}).Column(heading) < 0 {
		return nil
	}
	return s.table.At(s.header.Row, lang.T("two columns are called %q: rename the one that does not count",
		"deux colonnes s'appellent %q : renommez celle qui ne compte pas", heading))
}

func padded(cells []string, width int) []string {
	return append(slices.Clone(cells), make([]string, max(0, width-len(cells)))...)
}

func (s *Sheet) cell(r *row, c column) string { return r.Cell(s.columns[c]) }

func (s *Sheet) heading(c column) string { return s.cell(s.header, c) }

func (s *Sheet) set(r *row, c column, text string) {
	before := s.cell(r, c)
	r.Cells = padded(r.Cells, len(s.header.Cells))
	r.Cells[s.columns[c]] = sheet.Guard(sheet.Clean(text))
	s.changed = s.changed || s.cell(r, c) != before
}

// counts reports whether a row has something to add to the results.
func (s *Sheet) counts(r *row) bool {
	return !r.isHeader && (s.cell(r, markColumn) != "" || s.cell(r, commentColumn) != "")
}

// isTyped reports whether a cell is the teacher's, besides the student, the question and the mark.
func (s *Sheet) isTyped(r *row, i int) bool {
	switch c := column(slices.Index(s.columns[:], i)); c {
	case studentColumn, questionColumn, markColumn:
		return false
	case maxColumn, answerColumn:
		return r.hasNote[c]
	case checkColumn:
		return r.Cell(i) != "" && !isFlag(r.Cell(i))
	}
	return r.Cell(i) != ""
}

// isAnnotated reports whether the teacher has written in a row.
func (s *Sheet) isAnnotated(r *row) bool {
	for i := range r.Cells {
		if s.isTyped(r, i) {
			return true
		}
	}
	return s.counts(r)
}

// HasEntries reports whether the teacher has written anything. Before [Sheet.Apply],
// it cannot tell a note under To read from a student's text.
func (s *Sheet) HasEntries() bool {
	return slices.ContainsFunc(s.rows, func(r *row) bool {
		return s.isAnnotated(r) || !sheet.IsNumber(s.cell(r, maxColumn)) // the rows that we write have a number there
	})
}

// Lost counts the marks and comments of an earlier version of the sheet that have no successor in this one.
func (s *Sheet) Lost(earlier *Sheet, class *book.Class, memory Memory) (lost int) {
	f, left := newFinder(class, memory), map[target]int{}
	for version, sign := range map[*Sheet]int{earlier: 1, s: -1} {
		for _, r := range version.rows {
			student, _ := f.student(version.cell(r, studentColumn)) // both versions have passed Check
			question, _ := f.question(version.cell(r, questionColumn))
			if version.counts(r) {
				left[target{student, question}] += sign
			}
		}
	}
	for _, n := range left {
		lost += max(n, 0)
	}
	return lost
}
