package sheet

import (
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// separators are in order of preference: a comma is the likeliest to be mere text.
const separators = "\t;,|"

func (t *Table) parseCSV(data []byte) error {
	text, ok := decode(data)
	if !ok {
		return t.notATable()
	}
	candidates := separators
	first, rest, _ := strings.Cut(text, "\n")
	if line := strings.ToLower(strings.Trim(first, `" `)); len(line) > len("sep=") && strings.HasPrefix(line, "sep=") {
		candidates, text = line[len("sep="):][:1], rest // a spreadsheet does not show this line
	}
	best := bestSplit(text, candidates)
	if best.unclosed > 0 {
		return t.At(Row{Number: best.unclosed}, lang.T(`a cell opens with a quotation mark (") that is not closed`,
			`une cellule commence par un guillemet (") qui n'est pas refermé`))
	}
	t.Rows = unwrap(best.rows)
	return nil
}

// unwrap undoes what a spreadsheet does to a file whose separator is not its
// own: it puts each line in the first column, and saves it as one cell.
func unwrap(rows []Row) []Row {
	const minCells = 3 // "Dupont, Jean" is one name
	var text strings.Builder
	previous := 0
	for _, row := range rows {
		if row.Filled() > 1 {
			return rows
		}
		text.WriteString(strings.Repeat("\n", row.Number-previous-1) + row.Cell(0) + "\n")
		previous = row.Number
	}
	inner, wide := bestSplit(text.String(), separators), 0
	for _, row := range inner.rows {
		if len(row.Cells) >= minCells {
			wide++
		}
	}
	if inner.unclosed > 0 || 2*wide <= len(rows) {
		return rows
	}
	return inner.rows
}

// A split is a text cut into cells at one separator. Unlike encoding/csv, it
// counts blank rows and bears with stray quotes without letting one swallow the next rows.
type split struct {
	separator byte
	rows      []Row
	strays    int // cells with a quote where a spreadsheet would write none
	unclosed  int // the first row whose quote never ends, or 0
}

func bestSplit(text, candidates string) split {
	var best split
	bestScore := -1.0
	for _, separator := range []byte(candidates) {
		s := split{separator: separator}
		s.read(text)
		if score := s.score(); score > bestScore {
			best, bestScore = s, score
		}
	}
	return best
}

// score grows with the number of rows that have one same width, and less so with that width.
func (s *split) score() float64 {
	const widthCap = 8 // or one sentence full of commas would win
	rowsByWidth, best := map[int]int{}, 0
	for _, row := range s.rows {
		width := len(row.Cells)
		rowsByWidth[width]++
		best = max(best, rowsByWidth[width]*rowsByWidth[width]*min(width-1, widthCap))
	}
	return float64(best) / float64(1+s.strays)
}

func (s *split) read(text string) {
	row := Row{Number: 1}
	for more := true; more; {
		cell, rest := s.cell(text, row.Number)
		row.Cells = append(row.Cells, cell)
		if more = rest != ""; more {
			text = rest[1:]
		}
		if !more || rest[0] == '\n' {
			if row.Filled() > 0 {
				s.rows = append(s.rows, row)
			}
			row = Row{Number: row.Number + 1}
		}
	}
}

// cell reads one cell. The rest is empty, or starts with the separator or line end that follows it.
func (s *split) cell(text string, row int) (cell, rest string) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		end := closingQuote(inside)
		if end >= 0 {
			rest = strings.TrimLeft(inside[end+1:], " ")
			if rest == "" || rest[0] == s.separator || rest[0] == '\n' {
				return strings.ReplaceAll(inside[:end], `""`, `"`), rest
			}
		}
		if s.unclosed == 0 && (end < 0 || strings.Contains(inside[:end], "\n")) {
			s.unclosed = row
		}
	}
	end := 0
	for end < len(text) && text[end] != s.separator && text[end] != '\n' {
		end++
	}
	if strings.Contains(text[:end], `"`) {
		s.strays++
	}
	return text[:end], text[end:]
}

// closingQuote returns the index of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
		i++
	}
	return -1
}
