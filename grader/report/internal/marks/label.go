package marks

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// shieldMark goes before an id that could be another's name, or that a spreadsheet
// could take for a number, a date, a truth value or a formula.
const shieldMark = "#"

// label is how a row names a student, such that it can be nobody else.
func (f *finder) label(i int) string {
	if i == everyone {
		return everyoneLabel
	}
	id := f.students[i].ID
	if isPlain(id) && len(f.byName[person.Key(id)]) == 1 {
		return id
	}
	return shieldMark + escape(id)
}

// isPlain reports whether a spreadsheet leaves an id alone.
func isPlain(id string) bool {
	first, _ := utf8.DecodeRuneInString(id)
	hasDigit := strings.ContainsFunc(id, unicode.IsDigit) && !strings.Contains(id, "_")
	isTruth := slices.Contains([]string{"true", "false", "vrai", "faux"}, strings.ToLower(id))
	return (unicode.IsLetter(first) || unicode.IsDigit(first)) && !hasDigit && !isTruth && escape(id) == id
}

// escape spells out the characters of an id that would not come back from a sheet, as in
// "Zoé\uffff", and those that stand for lost ones. No two ids give the same text.
func escape(id string) string {
	isOdd := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune("\\?\ufffd", r) }
	text := spellOut(id, isOdd)
	if asRead(shieldMark+text) != shieldMark+text || !norm.NFC.IsNormalString(id) {
		return spellOut(id, func(r rune) bool { return isOdd(r) || r == ' ' || r >= utf8.RuneSelf })
	}
	return text
}

func spellOut(id string, isOdd func(rune) bool) string {
	var text strings.Builder
	for id != "" {
		r, size := utf8.DecodeRuneInString(id)
		switch {
		case !isOdd(r):
			text.WriteRune(r)
		case size == 1:
			fmt.Fprintf(&text, `\x%02x`, id[0])
		case r <= 0xffff:
			fmt.Fprintf(&text, `\u%04x`, r)
		default:
			fmt.Fprintf(&text, `\U%08x`, r)
		}
		id = id[size:]
	}
	return text.String()
}

// shieldQuestion shields "exercise/question" if it could be read as a date.
func shieldQuestion(name string) string {
	if name[0] >= '0' && name[0] <= '9' {
		return shieldMark + name
	}
	return name
}

// asRead returns text as it comes back from a sheet.
func asRead(text string) string {
	return sheet.Row{Cells: []string{sheet.Guard(sheet.Clean(text))}}.Cell(0)
}
