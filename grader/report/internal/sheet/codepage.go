package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/text"

	"golang.org/x/text/encoding/charmap"
)

// codePages are those in which Excel saves CSV, the commonest first. A file does not say which is its own.
var codePages = []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh, charmap.CodePage850}

// proseHeadings head the columns of students' prose, which has no say in the choice of a code page.
var proseHeadings = []string{"To read", "À lire", "Online text", "Texte en ligne"}

// fromCodePage decodes, in place, the rows that are not UTF-8. Others may have been added by another program.
func (d *Dialect) fromCodePage(rows []Row, columns [][]string) {
	if !slices.ContainsFunc(rows, func(row Row) bool { return !utf8.ValidString(row.text) }) {
		return
	}
	page, prose := chooseCodePage(rows, columns)
	for i, row := range rows {
		wholeRow := !d.bom && len(undecoded(row, prose)) > 0
		for j, cell := range row.Cells {
			if wholeRow || !utf8.ValidString(cell) {
				row.Cells[j] = text.FromCodePage(page, cell)
			}
		}
		if !utf8.ValidString(row.text) {
			rows[i].text = text.FromCodePage(page, row.text)
		}
	}
	if !d.bom {
		d.encoding = page
	}
}

// chooseCodePage also returns the column of prose, or -1. The header decides if it
// can. If not, each cell outside that column has one vote, however long it is.
func chooseCodePage(rows []Row, columns [][]string) (page *charmap.Charmap, prose int) {
	header, pages := rows[0], codePages
	for _, row := range rows {
		if fitting := pagesOfHeader(row, columns); row.Filled() > 1 && len(fitting) > 0 {
			header, pages = row, fitting
			break
		}
	}
	pages = likeliest(pages, undecoded(header, -1))
	prose = header.decoded(pages[0]).Column(proseHeadings...)
	if pages[0] == codePages[0] && !utf8.ValidString(header.text) {
		return pages[0], prose
	}
	var cells []string
	for _, row := range rows {
		cells = append(cells, undecoded(row, prose)...)
	}
	return likeliest(pages, cells)[0], prose
}

// pagesOfHeader returns the code pages in which a row has the columns: all of them, or none, if it is UTF-8.
func pagesOfHeader(row Row, columns [][]string) []*charmap.Charmap {
	return slices.DeleteFunc(slices.Clone(codePages), func(page *charmap.Charmap) bool { return !row.decoded(page).Has(columns...) })
}

// undecoded returns the cells that are not UTF-8, but for one column.
func undecoded(row Row, except int) []string {
	var cells []string
	for i, cell := range row.Cells {
		if i != except && !utf8.ValidString(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// likeliest returns the pages in which the most cells read as words.
func likeliest(pages []*charmap.Charmap, cells []string) []*charmap.Charmap {
	votes, most := map[*charmap.Charmap]int{}, 0
	for _, page := range pages {
		for _, cell := range cells {
			if readsWell(text.FromCodePage(page, cell)) {
				votes[page]++
			}
		}
		most = max(most, votes[page])
	}
	return slices.DeleteFunc(slices.Clone(pages), func(page *charmap.Charmap) bool { return votes[page] < most })
}

// readsWell reports whether text is free of what a wrong code page makes of
// accents: rare signs, and capitals or punctuation inside a word, as in "LŽa".
func readsWell(text string) bool {
	runes := []rune(" " + text + " ")
	for i, r := range runes {
		if r < utf8.RuneSelf {
			continue
		}
		before, after := runes[i-1], runes[i+1]
		insideWord := unicode.IsLetter(before) && unicode.IsLower(after)
		switch {
		case r == '’' || r == '\u00a0' || unicode.IsLower(r) && r != 'ƒ':
		case unicode.IsUpper(r) && !unicode.IsLower(before) && !insideWord:
		case strings.ContainsRune("«»“”‘°…–—€£§²×", r) && !insideWord:
		default:
			return false
		}
	}
	return true
}

func (r Row) decoded(page *charmap.Charmap) Row {
	cells := slices.Clone(r.Cells)
	for i, cell := range cells {
		if !utf8.ValidString(cell) {
			cells[i] = text.FromCodePage(page, cell)
		}
	}
	return Row{Number: r.Number, Cells: cells}
}
