package marks

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// findNotes tells what the teacher typed under Out of and To read from what we put
// there. It returns their part of To read.
func (a *applier) findNotes(r *row, result *grader.QuestionResult, before Item) (note string) {
	r.hasNote[maxColumn] = a.isNoteOnMax(r, result.Max) && a.isNoteOnMax(r, cmp.Or(before.Points.Max, result.Max))

	cell, text := a.cell(r, answerColumn), toRead(result)
	if before.Listed && hash(cell) == before.Work {
		return "" // the answer of the last run, which older folders know only by its hash
	}
	note, r.opensWithNote = cell, cell != ""
	for _, ours := range []string{before.Shown, asRead(text.En), asRead(text.Fr)} {
		if ours != "" && cell != "" {
			note = without(note, ours)
			r.opensWithNote = r.opensWithNote && cell[0] != ours[0]
		}
	}
	r.hasNote[answerColumn] = note != ""
	return note
}

// isNoteOnMax reports whether Out of holds something other than a maximum. For a dropped question, any number is one.
func (s *Sheet) isNoteOnMax(r *row, most float64) bool {
	outOf, err := sheet.Number(s.cell(r, maxColumn))
	return s.cell(r, maxColumn) != "" && (err != nil || most > 0 && !isSame(outOf, most))
}

// isSame reports whether two numbers are written alike in a sheet.
func isSame(x, y float64) bool { return number(x) == number(y) }

// without takes our text out of a cell, if it still fills whole lines of it.
func without(cell, ours string) string {
	x, errCell := sheet.Number(cell)
	y, errOurs := sheet.Number(ours)
	if cell == "" || cell == ours || errCell == nil && errOurs == nil && x == y {
		return ""
	}
	at := regexp.MustCompile(`(?:^|\n)[ \t]*` + asSaved(ours) + `[ \t]*(?:\n|$)`).FindStringIndex(cell)
	if at == nil {
		return cell
	}
	return strings.TrimSpace(cell[:at[0]] + "\n" + cell[at[1]:])
}

// asSaved returns a pattern for text as a spreadsheet may save it: with other spaces,
// and a question mark or a bare letter for each character that its code page lacks.
func asSaved(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		var pattern strings.Builder
		for _, r := range word {
			if r < utf8.RuneSelf {
				pattern.WriteString(regexp.QuoteMeta(string(r)))
				continue
			}
			bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
			pattern.WriteString(`(?:` + string(r) + `|\?\??|` + regexp.QuoteMeta(string(bare)) + `)`)
		}
		words[i] = pattern.String()
	}
	return strings.Join(words, `[\s\pZ?]+`)
}
