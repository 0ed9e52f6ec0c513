package sheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

const (
	odsContent = "content.xml"
	maxRows    = 1 << 24 // the most that LibreOffice allows
	maxColumns = 1 << 14
	cellCost   = 16 // bytes that a cell takes besides its text
)

func isODS(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == odsContent })
}

// An odsReader reads the sheets of an OpenDocument spreadsheet.
type odsReader struct {
	*xml.Decoder
	hiding map[string]bool // the styles that hide a sheet
	sheets []tab
	room   int // how many more bytes the cells may take, once repeats are spelt out
}

func odsSheets(data []byte) (sheets []tab, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	content, err := archive.Open(odsContent)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, content.Close()) }()
	if info, err := content.Stat(); err != nil || info.Size() > maxUnzipped { // zip holds a file to that size
		return nil, cmp.Or(err, errTooLarge)
	}
	r := odsReader{Decoder: xml.NewDecoder(content), hiding: map[string]bool{}, room: maxUnzipped}
	if err := r.children(r.document); !errors.Is(err, io.EOF) {
		return nil, cmp.Or(err, errNoSheet)
	}
	if len(r.sheets) == 0 {
		return nil, errNoSheet
	}
	return r.sheets, nil
}

// children calls read for each child of the current element. It must read the child to its end.
func (r *odsReader) children(read func(xml.StartElement) error) error {
	for {
		token, err := r.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = read(token)
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (r *odsReader) document(e xml.StartElement) error {
	if e.Name.Local != "document-content" {
		return r.Skip()
	}
	return r.children(func(part xml.StartElement) error {
		if part.Name.Local == "body" {
			return r.children(r.body)
		}
		return r.children(r.style)
	})
}

func (r *odsReader) style(style xml.StartElement) error {
	return r.children(func(e xml.StartElement) error {
		if e.Name.Local == "table-properties" && attribute(e, "display") == "false" {
			r.hiding[attribute(style, "name")] = true
		}
		return r.Skip()
	})
}

func (r *odsReader) body(e xml.StartElement) error {
	if e.Name.Local != "spreadsheet" {
		return r.Skip()
	}
	return r.children(func(e xml.StartElement) error {
		if e.Name.Local != "table" {
			return r.Skip()
		}
		rows, err := r.rows()
		r.sheets = append(r.sheets, tab{rows: rows, hidden: r.hiding[attribute(e, "style-name")]})
		return err
	})
}

// rows reads a sheet, whose rows may be in nested groups.
func (r *odsReader) rows() (rows []Row, err error) {
	for number, depth := 1, 1; depth > 0 && err == nil; {
		var token xml.Token
		token, err = r.Token()
		switch e := token.(type) {
		case xml.EndElement:
			depth--
		case xml.StartElement:
			switch e.Name.Local {
			case "table-row-group", "table-header-rows", "table-rows":
				depth++
			case "table-row":
				count := repeats(e, "number-rows-repeated")
				rows, err = r.row(rows, number, count)
				number = min(number+count, maxRows+1)
			default:
				err = r.Skip()
			}
		}
	}
	return rows, err
}

// row appends count copies of a row, unless it is blank. Blank cells at its end are left out.
func (r *odsReader) row(rows []Row, number, count int) ([]Row, error) {
	var cells []string
	column := 0
	err := r.children(func(e xml.StartElement) error {
		text, err := r.cell(e)
		start, width := column, repeats(e, "number-columns-repeated")
		if column = min(column+width, maxColumns+1); err != nil || trim(text) == "" {
			return err
		}
		if column > maxColumns || number+count > maxRows+1 || !r.take(count, (column-len(cells))*cellCost+width*len(text)) {
			return errTooLarge
		}
		cells = append(append(cells, make([]string, start-len(cells))...), slices.Repeat([]string{text}, width)...)
		return nil
	})
	for i := 0; i < count && err == nil && cells != nil; i++ {
		rows = append(rows, Row{Number: number + i, Cells: slices.Clone(cells)})
	}
	return rows, err
}

// take reports whether there was room for count things of some size.
func (r *odsReader) take(count, size int) bool {
	if size > r.room/count {
		return false
	}
	r.room -= count * size
	return true
}

// cell returns what a cell shows, without its comments and drawings, as [cellText] does.
func (r *odsReader) cell(e xml.StartElement) (string, error) {
	if e.Name.Local != "table-cell" { // it is covered by a merged cell
		return "", r.Skip()
	}
	var paragraphs []string
	err := r.children(func(e xml.StartElement) error {
		if e.Name.Local != "p" && e.Name.Local != "h" {
			return r.Skip()
		}
		text, err := r.paragraph()
		paragraphs = append(paragraphs, text)
		return err
	})
	shown := strings.Join(paragraphs, "\n")
	switch kind, value := attribute(e, "value-type"), attribute(e, "value"); {
	case kind != "percentage" && shown != "" && !IsNumber(shown):
		return shown, err
	case kind == "date" || kind == "time": // 7 May can show as 7.5
		return attribute(e, kind+"-value"), err
	case value != "":
		return cellText(shown, value), err
	}
	return cmp.Or(shown, attribute(e, "string-value")), err
}

func (r *odsReader) paragraph() (string, error) {
	var text strings.Builder
	for depth := 1; depth > 0; {
		token, err := r.Token()
		switch e := token.(type) {
		case xml.CharData:
			text.Write(e)
		case xml.EndElement:
			depth--
		case xml.StartElement:
			if slices.Contains([]string{"annotation", "note", "frame"}, e.Name.Local) {
				err = r.Skip()
				break
			}
			depth++
			blank, count := odsBlanks[e.Name.Local], repeats(e, "c")
			if !r.take(count, len(blank)) {
				return "", errTooLarge
			}
			text.WriteString(strings.Repeat(blank, count))
		}
		if err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

var odsBlanks = map[string]string{"s": " ", "tab": "\t", "line-break": "\n"}

func attribute(e xml.StartElement, name string) string {
	if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attr[i].Value
	}
	return ""
}

// repeats reads a count, which is 1 if it is missing.
func repeats(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return min(max(n, 1), maxUnzipped+1) // sums of them must not overflow
}
