// Package sheet reads a table however a spreadsheet saved it, and writes tables
// in which text stays text.
package sheet

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/bareme/bareme/grader/lang"
)

const maxFileSize = 32 << 20

// A Table is the content of a CSV file or of a workbook.
type Table struct {
	// Name is the file's, for messages.
	Name string
	// Rows holds the rows that are not blank, those of a workbook's first sheet that has any.
	Rows []Row

	laterSheets [][]Row
}

// A Row is one line of a table. Rows may differ in length.
type Row struct {
	Number int      // as a spreadsheet shows it, from 1
	Cells  []string // exactly as saved
}

// Read reads a CSV or xlsx file, told apart by content. The error for a file
// that does not exist matches [fs.ErrNotExist].
func Read(path string) (*Table, error) {
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, missing{lang.T("%s: no such file", "%s : fichier introuvable", path)}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, lang.T("%s cannot be read: %v", "%s est illisible : %v", path, err)
	}
	return Parse(path, data)
}

type missing struct{ lang.Text }

func (m missing) Unwrap() []error { return []error{m.Text, fs.ErrNotExist} }

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		err = lang.T("it is larger than %d MB", "il dépasse %d Mo", maxFileSize>>20)
	}
	return data, errors.Join(err, file.Close())
}

// Parse is [Read] for a file's content.
func Parse(name string, data []byte) (*Table, error) {
	t := &Table{Name: name}
	var err error
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		err = t.parseWorkbook(data)
	} else {
		err = t.parseCSV(data)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) notATable() error {
	return lang.T("%s cannot be read as CSV or xlsx: save it in one of these formats, without a password",
		"%s ne se lit ni comme CSV ni comme xlsx : enregistrez-le dans l'un de ces formats, sans mot de passe", t.Name)
}

// At places an error at a row of the table.
func (t *Table) At(row Row, err error) error {
	return lang.T("%s, row %d: %v", "%s, ligne %d : %v", t.Name, row.Number, err)
}

// Header finds the first row, on any sheet, that has all of some columns, each
// given by the names that it may bear. The body is what follows, less repeats of the header.
func (t *Table) Header(columns ...[]string) (header Row, body []Row, ok bool) {
	return t.HeaderFunc(func(row Row) bool {
		return !slices.ContainsFunc(columns, func(names []string) bool { return row.Column(names...) < 0 })
	})
}

// HeaderFunc is [Table.Header] for the first row that isHeader accepts.
func (t *Table) HeaderFunc(isHeader func(Row) bool) (header Row, body []Row, ok bool) {
	for _, rows := range append([][]Row{t.Rows}, t.laterSheets...) {
		if i := slices.IndexFunc(rows, isHeader); i >= 0 {
			repeats := func(row Row) bool { return slices.Equal(row.Cells, rows[i].Cells) }
			return rows[i], slices.DeleteFunc(slices.Clone(rows[i+1:]), repeats), true
		}
	}
	return Row{}, nil, false
}

// Cell returns the text of a column, trimmed and without the guard of [Guard].
// It is empty for a column that the row lacks, -1 included.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return norm.NFC.String(trim(unguard(trim(r.Cells[column]))))
}

// Column returns the index of the cell that has the [Key] of one of the names,
// the earlier names first, or -1.
func (r Row) Column(names ...string) int {
	for _, name := range names {
		key := Key(name)
		if i := slices.IndexFunc(r.Cells, func(cell string) bool { return Key(cell) == key }); i >= 0 {
			return i
		}
	}
	return -1
}

// Filled counts the cells that hold something.
func (r Row) Filled() int {
	n := 0
	for _, cell := range r.Cells {
		if trim(cell) != "" {
			n++
		}
	}
	return n
}

// Key reduces a heading to its letters and digits, in lower case and without accents.
func Key(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(heading))
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}
