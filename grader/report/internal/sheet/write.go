package sheet

import (
	"io"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/lang"
)

// A Cell is a value to write: text, a number, or nothing for the zero Cell.
type Cell struct {
	text     string
	number   float64
	isNumber bool
}

// Text returns a cell that no spreadsheet runs as a formula.
func Text(text string) Cell { return Cell{text: Clean(text)} }

// Num returns a cell that a spreadsheet can add up.
func Num(n float64) Cell { return Cell{number: n, isNumber: true} }

// WriteCSV writes rows as Excel expects them in a language: in UTF-8 with a byte
// order mark, and in French with semicolons and decimal commas.
func WriteCSV(w io.Writer, code lang.Code, rows [][]Cell) error {
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			text := Guard(cell.text)
			if cell.isNumber {
				text = Decimal(cell.number, code)
			}
			records[i] = append(records[i], text)
		}
	}
	return DialectOf(code).Write(w, records)
}

// WriteRecords writes cells as they are, in UTF-8 with a byte order mark.
func WriteRecords(w io.Writer, separator rune, records [][]string) error {
	return Dialect{Separator: string(separator), bom: true}.Write(w, records)
}

// Guard puts an apostrophe before text that a spreadsheet could run as a formula.
func Guard(text string) string {
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

// needsGuard also holds for text that looks guarded already, so that unguard can tell.
func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "'")
	return strings.IndexAny(text, "\t\r") == 0 || strings.IndexAny(trim(text), "=+-@＝＋－＠") == 0
}

func unguard(text string) string {
	if needsGuard(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}

// Clean replaces invalid bytes, and the characters that XML forbids or that
// act on a display, with U+FFFD. It keeps tabs and line feeds.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n':
			return r
		case r == '\r':
			return '\n'
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == 0xfffe || r == 0xffff:
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
