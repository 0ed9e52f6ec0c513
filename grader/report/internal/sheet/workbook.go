package sheet

import (
	"errors"
	"math"
	"strconv"

	"github.com/bareme/bareme/grader/lang"
)

const maxUnzipped = 128 << 20

var (
	errTooLarge = errors.New("the workbook is too large")
	errNoSheet  = errors.New("the workbook has no sheet")
)

// A tab is one sheet of a workbook.
type tab struct {
	rows   []Row
	hidden bool
}

func (t *Table) parseWorkbook(data []byte, columns [][]string) error {
	read := xlsxSheets
	if isODS(data) {
		read = odsSheets
	}
	sheets, err := read(data)
	if errors.Is(err, errTooLarge) {
		return lang.T("%s holds more than %d MB of cells: keep only the table, or save it as CSV",
			"%s contient plus de %d Mo de cellules : ne gardez que le tableau, ou enregistrez-le en CSV", t.Name, maxUnzipped>>20)
	}
	if err != nil {
		return t.notATable()
	}
	for _, sheet := range sheets {
		if len(sheet.rows) > 0 {
			t.Sheets++
		}
		if sheet.hidden {
			continue
		}
		if inner, _ := unwrap(sheet.rows, columns); inner != nil {
			sheet.rows = inner
		}
		if len(t.Rows) == 0 {
			t.Rows = sheet.rows
		} else {
			t.laterSheets = append(t.laterSheets, sheet.rows)
		}
	}
	return nil
}

// cellText is what a cell shows, so that a date never passes for a number,
// unless its format rounds the number that it stores: 7.5 may show as 8.
func cellText(shown, stored string) string {
	exact, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	if n, err := Number(shown); shown == "" || err == nil && n != exact {
		return Decimal(exact, lang.English)
	}
	// A format may also add a percent sign without multiplying by 100.
	if n, ok := Percent(shown); ok && math.Abs(n-100*exact) < 1 {
		return Decimal(100*exact, lang.English) + "%"
	}
	return shown
}
