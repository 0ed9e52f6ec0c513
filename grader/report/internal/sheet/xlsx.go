package sheet

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const (
	minWidth = 8 // of a column, in characters
	maxWidth = 40
)

func xlsxSheets(data []byte) (sheets []tab, err error) {
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	for _, name := range file.GetSheetList() {
		visible, err := file.GetSheetVisible(name)
		hidden := err == nil && !visible
		rows, err := sheetRows(file, name)
		if err != nil && !hidden {
			return nil, err
		}
		sheets = append(sheets, tab{rows: rows, hidden: hidden})
	}
	if len(sheets) == 0 {
		return nil, errNoSheet
	}
	return sheets, nil
}

func sheetRows(file *excelize.File, name string) ([]Row, error) {
	shown, err := file.GetRows(name)
	if err != nil {
		return nil, err
	}
	stored, err := file.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, cells := range stored {
		if i < len(shown) {
			for j := range min(len(cells), len(shown[i])) {
				cells[j] = cellText(shown[i][j], cells[j])
			}
		}
		if row := (Row{Number: i + 1, Cells: cells}); row.Filled() > 0 {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// WriteXLSX writes a workbook of one sheet, whose first row and first column stay in view.
func WriteXLSX(w io.Writer, name string, rows [][]Cell) (err error) {
	file := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := file.SetSheetName(file.GetSheetName(0), name); err != nil {
		return err
	}
	for i, row := range rows {
		values := make([]any, len(row))
		for j, cell := range row {
			if cell.isNumber {
				values[j] = cell.number
			} else if cell.text != "" {
				values[j] = cell.text
			}
		}
		if err := file.SetSheetRow(name, "A"+strconv.Itoa(i+1), &values); err != nil {
			return err
		}
	}
	if err := layOut(file, name, rows); err != nil {
		return err
	}
	return file.Write(w)
}

func layOut(file *excelize.File, name string, rows [][]Cell) error {
	for j, width := range widths(rows) {
		column, err := excelize.ColumnNumberToName(j + 1)
		if err != nil {
			return err
		}
		if err := file.SetColWidth(name, column, column, float64(width)); err != nil {
			return err
		}
	}
	heading, err := file.NewStyle(&excelize.Style{
		Font:      &excelize.Font{Bold: true},
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "center"},
	})
	if err != nil {
		return err
	}
	return errors.Join(file.SetRowStyle(name, 1, 1, heading),
		file.SetPanes(name, &excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
}

// widths fits each column to its cells, and to the longest word of its heading, which wraps.
func widths(rows [][]Cell) []int {
	const margin = 2
	var widths []int
	for i, row := range rows {
		for j, cell := range row {
			if j == len(widths) {
				widths = append(widths, minWidth)
			}
			pieces := []string{cell.text}
			if i == 0 {
				pieces = strings.Fields(cell.text)
			}
			for _, piece := range pieces {
				widths[j] = min(max(widths[j], utf8.RuneCountInString(piece)+margin), maxWidth)
			}
		}
	}
	return widths
}
