// Package sheet reads a table however a spreadsheet saved it, and writes tables
// in which text stays text.
//
// Cells hold what students wrote, so they must not decide how a file is read. The
// encoding comes from the first line, the ends of rows from the quotes, and the
// separator from the header or, failing that, from what all rows have in common.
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
	// Dialect is how a CSV file was saved.
	Dialect Dialect
	// Sheets counts the sheets of a workbook that are not blank, hidden ones too. It is 0 for a CSV file.
	Sheets int

	laterSheets [][]Row
}

// A Row is one line of a table. Rows may differ in length.
type Row struct {
	Number int      // as a spreadsheet shows it, from 1
	Cells  []string // exactly as saved

	text string // the whole line of a CSV file
}

// Read reads a CSV, xlsx or ods file, told apart by content. The columns, as for
// [Table.Header], are those that the table must have, if any: its header then sets
// the separator. The error for a file that does not exist matches [fs.ErrNotExist].
func Read(path string, columns ...[]string) (*Table, error) {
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
	return Parse(path, data, columns...)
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
func Parse(name string, data []byte, columns ...[]string) (*Table, error) {
	t := &Table{Name: name}
	var err error
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		err = t.parseWorkbook(data, columns)
	} else {
		err = t.parseCSV(data, columns)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) notATable() error {
	return lang.T("%s cannot be read as CSV, xlsx or ods: save it in one of these formats, without a password",
		"%s ne se lit ni comme CSV, ni comme xlsx, ni comme ods : enregistrez-le dans l'un de ces formats, sans mot de passe", t.Name)
}

// At places an error at a row of the table.
func (t *Table) At(row Row, err error) error {
	return lang.T("%s, row %d: %v", "%s, ligne %d : %v", t.Name, row.Number, err)
}

// Header finds the first row, on any sheet, that has all of some columns, each
// given by the names that it may bear. The body is what follows, less repeats of the header.
func (t *Table) Header(columns ...[]string) (header Row, body []Row, ok bool) {
	return t.HeaderFunc(func(row Row) bool { return row.Has(columns...) })
}

// HeaderFunc is [Table.Header] for the first row that isHeader accepts.
func (t *Table) HeaderFunc(isHeader func(Row) bool) (header Row, body []Row, ok bool) {
	rows, i := t.Find(isHeader)
	if i < 0 {
		return Row{}, nil, false
	}
	repeats := func(row Row) bool { return slices.Equal(row.Cells, rows[i].Cells) }
	return rows[i], slices.DeleteFunc(slices.Clone(rows[i+1:]), repeats), true
}

// Find returns all the rows of the first sheet where isHeader accepts one, and the index of that one, or -1.
func (t *Table) Find(isHeader func(Row) bool) (rows []Row, header int) {
	for _, rows := range append([][]Row{t.Rows}, t.laterSheets...) {
		if i := slices.IndexFunc(rows, isHeader); i >= 0 {
			return rows, i
		}
	}
	return nil, -1
}

// Has reports whether a row heads all of some columns, each given by the names that it may bear.
func (r Row) Has(columns ...[]string) bool {
	return !slices.ContainsFunc(columns, func(names []string) bool { return r.Column(names...) < 0 })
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
