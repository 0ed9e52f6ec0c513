package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

func (t *Table) parseCSV(data []byte, columns [][]string) error {
	text, ok := t.Dialect.decode(data)
	if !ok {
		return t.notATable()
	}
	declared, text := cutSepLine(text)
	lines, separator := split(text, declared, columns)
	if number := firstUnclosed(lines); number > 0 {
		return t.At(Row{Number: number}, lang.T(`a cell opens with a quotation mark (") that is not closed`,
			`une cellule commence par un guillemet (") qui n'est pas refermé`))
	}
	t.Dialect.Separator, t.Dialect.sepLine = separator, declared != ""
	if len(lines) > 0 {
		t.Dialect.lineEnd = lines[0].end
	}
	t.Rows = rowsOf(lines)
	t.Dialect.fromCodePage(t.Rows, columns)
	t.Rows = slices.DeleteFunc(t.Rows, func(row Row) bool { return row.Filled() == 0 }) // a code page has spaces of its own
	if inner, separator := unwrap(t.Rows, columns); inner != nil {
		t.Rows, t.Dialect.Separator = inner, separator
	}
	return nil
}

// split cuts a text at the separator of its header, or else at the one that it declares or that its rows share.
func split(text, declared string, columns [][]string) (lines []line, separator string) {
	candidates := separators
	if !strings.Contains(candidates, declared) {
		candidates += declared
	}
	o := newOutline(text, candidates)
	if separator = cmp.Or(o.headerSeparator(columns), declared); separator == "" {
		separator = o.commonSeparator()
	}
	return o.only(separator).lines(text), separator
}

func rowsOf(lines []line) []Row {
	var rows []Row
	for _, l := range lines {
		rows = append(rows, l.Row)
	}
	return rows
}

// unwrap undoes what a spreadsheet does to a file whose separator is not its own: it puts
// each line in the first column, and saves it as one cell. It returns nil for any other table.
func unwrap(rows []Row, columns [][]string) (inner []Row, separator string) {
	var text strings.Builder
	previous := 0
	for _, row := range rows {
		if row.Filled() > 1 || row.Cell(0) == "" || len(scanner{separators: separators}.lines(row.Cells[0])) > 1 {
			return nil, ""
		}
		text.WriteString(strings.Repeat("\n", row.Number-previous-1) + row.Cells[0] + "\n")
		previous = row.Number
	}
	lines, separator := split(text.String(), "", columns)
	if inner = rowsOf(lines); firstUnclosed(lines) > 0 || !isTable(inner, columns) {
		return nil, ""
	}
	return inner, separator
}

// isTable reports whether rows have the columns or, if none is asked for, are mostly wide.
func isTable(rows []Row, columns [][]string) bool {
	const minCells = 3 // "Dupont, Jean" is one name
	if len(columns) > 0 {
		return slices.ContainsFunc(rows, func(row Row) bool { return row.Has(columns...) })
	}
	narrow := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return len(row.Cells) >= minCells })
	return 2*len(narrow) < len(rows)
}

// Retyped returns the cells that a row of a CSV file would have, had it been typed
// with each of the other separators that it holds. A quoted cell is never cut.
func (t *Table) Retyped(row Row) []Row {
	var readings []Row
	text := strings.TrimRight(row.text, t.Dialect.Separator) // a spreadsheet pads short rows
	for separator := range strings.SplitSeq(separators, "") {
		l := scanner{separators: separator}.line(text)
		if separator != t.Dialect.Separator && len(l.Cells) > 1 && l.isSound() && l.text == text {
			readings = append(readings, Row{Number: row.Number, Cells: l.Cells})
		}
	}
	return readings
}

// Pieces cuts the cells of a row at every separator, to see what a row that was not understood is about.
func (r Row) Pieces() Row {
	pieces := Row{Number: r.Number}
	for _, cell := range r.Cells {
		pieces.Cells = append(pieces.Cells, strings.FieldsFunc(cell, func(c rune) bool { return strings.ContainsRune(separators, c) })...)
	}
	return pieces
}
