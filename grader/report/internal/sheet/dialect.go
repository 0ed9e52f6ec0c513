package sheet

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/bareme/bareme/grader/lang"
)

// A Dialect is the way in which a CSV file was saved.
type Dialect struct {
	Separator string // empty for a workbook, and for a single column

	sepLine  bool              // the file starts with "sep="
	lineEnd  string            // "\r\n" if empty
	encoding encoding.Encoding // UTF-8 if nil
	bom      bool
	ascii    bool // nothing showed the encoding
}

// DialectOf returns what Excel expects in a language: UTF-8 with a byte order mark, and semicolons in French.
func DialectOf(code lang.Code) Dialect {
	if code == lang.French {
		return Dialect{Separator: ";", bom: true}
	}
	return Dialect{Separator: ",", bom: true}
}

// Write writes cells as they are. Text that would not read back the same in the dialect's
// encoding is written in UTF-8, with a byte order mark. The columns are those that [Parse] will get.
func (d Dialect) Write(w io.Writer, records [][]string, columns ...[]string) error {
	text := d.format(records)
	if d.bom || d.ascii && !isASCII(text) {
		text = bom + text
	}
	if d.encoding != nil {
		encoded, err := d.encoding.NewEncoder().String(text)
		if text = bom + strings.TrimPrefix(text, bom); err == nil && readAlike(encoded, text, columns) {
			text = encoded
		}
	}
	_, err := io.WriteString(w, text)
	return err
}

func readAlike(one, other string, columns [][]string) bool {
	var a, b Table
	return a.parseCSV([]byte(one), columns) == nil && b.parseCSV([]byte(other), columns) == nil &&
		slices.EqualFunc(a.Rows, b.Rows, func(x, y Row) bool { return slices.Equal(x.Cells, y.Cells) })
}

// format quotes a cell with any separator, since a spreadsheet may split at several.
func (d Dialect) format(records [][]string) string {
	var out strings.Builder
	lineEnd := cmp.Or(d.lineEnd, "\r\n")
	if d.sepLine {
		out.WriteString("sep=" + d.Separator + lineEnd)
	}
	for _, record := range records {
		for i, cell := range record {
			if i > 0 {
				out.WriteString(d.Separator)
			}
			if strings.ContainsAny(cell, "\"\r\n\t"+d.Separator) || strings.ContainsAny(cell, separators) && !IsNumber(cell) {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			out.WriteString(cell)
		}
		out.WriteString(lineEnd)
	}
	return out.String()
}
