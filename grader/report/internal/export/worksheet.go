package export

import (
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A Worksheet is a teacher's copy of Moodle's offline grading worksheet.
type Worksheet struct {
	table   *sheet.Table
	header  sheet.Row
	lines   []line
	skipped []sheet.Row // below the header, but nobody's

	identifier, grade, feedback int // columns; the last may be -1
}

// A line is one participant's row.
type line struct {
	sheet.Row
	person  roster.Person
	maximum float64
}

// ReadWorksheet reads and checks a worksheet in English or French, however it was saved.
func ReadWorksheet(path string) (*Worksheet, error) {
	identifier, grade := []string{"Identifier", "Identifiant"}, []string{"Grade", "Note"}
	table, err := sheet.Read(path, identifier, grade)
	if err != nil {
		return nil, err
	}
	header, rows, ok := table.Header(identifier, grade)
	if !ok {
		return nil, lang.T("%s is not a Moodle grading worksheet: no row has the headings “Identifier” and “Grade”",
			"%s n'est pas un formulaire d'évaluation Moodle : aucune ligne n'a les en-têtes « Identifiant » et « Note »", path)
	}
	s := &Worksheet{
		table: table, header: header, identifier: header.Column(identifier...), grade: header.Column(grade...),
		feedback: header.Column("Feedback comments", "Feedback par commentaires"),
	}
	maximum := header.Column("Maximum Grade", "Note maximale", "Note maximum")
	if maximum < 0 {
		return nil, table.At(header, lang.T("there is no column “Maximum Grade”: the assignment must be graded in points, not on a scale",
			"il n'y a pas de colonne « Note maximale » : le devoir doit être noté en points, et non selon un barème"))
	}
	for _, row := range rows {
		if err := s.add(row, maximum); err != nil {
			return nil, table.At(row, err)
		}
	}
	if len(s.lines) == 0 {
		return nil, lang.T("%s has no row with an identifier such as “Participant 123”",
			"%s n'a aucune ligne avec un identifiant comme « Participant123 »", path)
	}
	return s, nil
}

// People returns the students of the worksheet's rows.
func (s *Worksheet) People() []roster.Person {
	people := make([]roster.Person, len(s.lines))
	for i, l := range s.lines {
		people[i] = l.person
	}
	return people
}

func (s *Worksheet) add(row sheet.Row, maximum int) error {
	l := line{Row: row, person: roster.FromRow(s.header, row)}
	if l.person.Participant == "" {
		s.skipped = append(s.skipped, row)
		return nil
	}
	if i := slices.IndexFunc(s.lines, func(other line) bool { return other.person.Participant == l.person.Participant }); i >= 0 {
		return lang.T("“%s” is already on row %d", "« %s » figure déjà à la ligne %d", row.Cell(s.identifier), s.lines[i].Number)
	}
	if len(row.Cells) > len(s.header.Cells) { // even an empty one shows that the others have shifted
		return lang.T("there are more cells than headings: a cell with a separator in it needs quotes",
			"il y a plus de cellules que d'en-têtes : une cellule qui contient un séparateur doit être entre guillemets")
	}
	var err error
	if l.maximum, err = sheet.Number(row.Cell(maximum)); err != nil {
		return lang.T("%s: %v", "%s : %v", s.header.Cell(maximum), err)
	}
	if l.maximum <= 0 {
		return lang.T("the maximum grade must be above 0", "la note maximale doit dépasser 0")
	}
	s.lines = append(s.lines, l)
	return nil
}

// Fill writes the worksheet with the class's marks and the teacher's comments, as
// Moodle imports it: UTF-8, commas, the header first. Rows without a mark stay as they were.
func (s *Worksheet) Fill(w io.Writer, c *book.Class) error {
	students, _ := s.match(c)
	records := [][]string{s.cells(s.header)}
	for i, l := range s.lines {
		cells := s.cells(l.Row)
		cells[s.identifier] = l.Cell(s.identifier)
		if students[i] >= 0 && c.Students[students[i]].Mark != nil {
			student := c.Students[students[i]]
			cells[s.grade] = sheet.Decimal(c.Scale.MarkOutOf(student.Points, l.maximum), lang.English)
			if s.feedback >= 0 {
				cells[s.feedback] = withComments(cells[s.feedback], student)
			}
		}
		records = append(records, s.withoutEscapes(cells))
	}
	for i := range records[0] {
		records[0][i] = s.header.Cell(i) // Moodle compares headings exactly
	}
	return sheet.WriteRecords(w, ',', withoutBlankColumns(records))
}

// cells copies a row at the header's width. Moodle imports only the grade and the
// feedback; other cells may hold a student's words, and are kept from running as formulas.
func (s *Worksheet) cells(row sheet.Row) []string {
	cells := make([]string, len(s.header.Cells))
	copy(cells, row.Cells)
	for i, cell := range cells {
		_, notNumber := sheet.Number(cell)
		if i != s.grade && i != s.feedback && notNumber != nil && row.Cell(i) != "-" && !strings.HasPrefix(cell, "'") {
			cells[i] = sheet.Guard(cell)
		}
	}
	return cells
}

// withoutBlankColumns drops the margins that a spreadsheet may have added.
func withoutBlankColumns(records [][]string) [][]string {
	for i := len(records[0]) - 1; i >= 0; i-- {
		if !slices.ContainsFunc(records, func(record []string) bool { return record[i] != "" }) {
			for j := range records {
				records[j] = slices.Delete(records[j], i, i+1)
			}
		}
	}
	return records
}

// withoutEscapes parts each backslash from a quote that follows it, the one that
// closes its cell included. Moodle would take the two for an escape, and refuse the file.
func (s *Worksheet) withoutEscapes(cells []string) []string {
	for i, cell := range cells {
		backslash := `\ `
		if i == s.feedback {
			backslash = "&#92;"
		}
		cells[i] = strings.ReplaceAll(cell, `\"`, backslash+`"`)
		if start, ends := strings.CutSuffix(cells[i], `\`); ends {
			cells[i] = start + backslash
		}
	}
	return cells
}
