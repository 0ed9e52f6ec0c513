package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// separators are in order of preference: a comma is the likeliest to be mere text.
const separators = "\t;|,"

// An outline is a text cut at every separator at once. It shows where rows end,
// and which separators stand outside quotes: only those can be the file's.
type outline struct {
	scanner
	rows []line
}

func newOutline(text, candidates string) outline {
	isFlawed := func(l line) bool { return !l.isSound() }
	plain := scanner{separators: candidates}
	lines := plain.lines(text)
	if slices.ContainsFunc(lines, isFlawed) && strings.Contains(text, `\"`) {
		moodle := scanner{separators: candidates, backslash: true}
		if lines := moodle.lines(text); !slices.ContainsFunc(lines, isFlawed) {
			return outline{moodle, lines}
		}
	}
	return outline{plain, lines}
}

// only returns the scanner that cuts at one separator, or at none.
func (o outline) only(separator string) scanner {
	return scanner{separators: separator, backslash: o.backslash}
}

// headerSeparator returns the separator of the first row that has the columns, or "".
// A row with many other separators is none: it may be a row with headings in one of its cells.
func (o outline) headerSeparator(columns [][]string) string {
	const maxOthers = 2
	if len(columns) == 0 {
		return ""
	}
	for _, l := range o.rows {
		for separator := range strings.SplitSeq(o.separators, "") {
			others := len(l.cuts) - strings.Count(l.cuts, separator)
			if others <= maxOthers && len(pagesOfHeader(o.only(separator).line(l.text).Row, columns)) > 0 {
				return separator
			}
		}
	}
	return ""
}

// commonSeparator returns the separator that most rows have, or "" for a single column.
// A row counts once however many it holds, and the file's own is in every row of the
// table, so no cell can outvote it. Of two that tie, the one that makes rows alike wins.
func (o outline) commonSeparator() string {
	best, bestScore := "", []int{0, 0}
	for separator := range strings.SplitSeq(o.separators, "") {
		first, holders, alike, byWidth := 0, 0, 0, map[int]int{}
		mayBeProse := separator == "," // until a row shows otherwise
		for i, l := range o.rows {
			width := o.width(l, separator)
			if width == 1 {
				continue
			}
			mayBeProse = mayBeProse && !strings.Contains(proseComma.ReplaceAllString(l.text, ""), ",")
			if mayBeProse && strings.Trim(l.cuts, ",") != "" {
				continue
			}
			if holders == 0 {
				first = i
			}
			holders++
			byWidth[width]++
			alike = max(alike, byWidth[width])
		}
		isTable := first == 0 || holders > 1 && 2*holders > len(o.rows)-first
		if score := []int{holders, alike}; isTable && slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

// proseComma is the comma of "Dupont, Jean" and of "12,5".
var proseComma = regexp.MustCompile(`, |\d,\d`)

// width counts the cells that a separator makes of a line. It is 1 if the quotes show that it is mere text.
func (o outline) width(l line, separator string) int {
	if !strings.Contains(l.cuts, separator) {
		return 1
	}
	cut := o.only(separator).line(l.text)
	if l.isSound() && !cut.isSound() {
		return 1
	}
	return len(cut.Cells)
}

// sepLine matches "sep=;" as a first line, with the quotes and the empty cells that a spreadsheet may add.
var sepLine = regexp.MustCompile(`(?i)^ *"?sep=([\t!#-/:-@\\^_|~])"? *([\t;|,]*)(?:\r*\n|\r|$)`)

// cutSepLine takes that line off, since a spreadsheet does not show it. It returns the separator
// that the line declares, or else that of its empty cells: the file was saved again with that one.
func cutSepLine(text string) (separator, rest string) {
	match := sepLine.FindStringSubmatch(text)
	switch {
	case match == nil:
		return "", text
	case match[2] != "":
		return match[2][len(match[2])-1:], text[len(match[0]):]
	}
	return match[1], text[len(match[0]):]
}
