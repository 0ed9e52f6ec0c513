package sheet

import "strings"

// A scanner cuts text into lines and cells. Unlike encoding/csv, it counts blank
// rows and bears with stray quotes without letting one swallow the next rows.
//
// A program quotes every cell that holds a quote or a line end. So a scanner that
// cuts at all the separators finds where rows end before the file's own is known.
type scanner struct {
	separators string
	// backslash is for Moodle, which does not double a quote that follows a backslash.
	backslash bool
}

// A line is a row as the file holds it. Its quoted cells may hold line ends.
type line struct {
	Row
	cuts     string // the separators between its cells
	end      string // the line end, if any
	strays   int    // cells with a quote where a program would write none
	unclosed bool   // a cell opens with a quote that never ends

	// The quote that a typist left open is closed by the one that opens a later cell,
	// whose own closing quote is then left over. These are the two signs of it.
	closesAtCell, leftOver bool
}

func (l line) isSound() bool { return l.strays == 0 && !l.unclosed }

// lines returns the lines that are not blank.
func (s scanner) lines(text string) []line {
	var lines []line
	for number := 1; text != ""; number++ {
		l := s.line(text)
		if !l.isSound() {
			l = s.withOtherQuotes(l, text)
		}
		text = text[len(l.text)+len(l.end):]
		if l.Number = number; l.Filled() > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

// withOtherQuotes keeps in one piece a row that was typed with another separator and
// has a quoted cell of several lines, so that none of these passes for a row.
func (s scanner) withOtherQuotes(l line, text string) line {
	whole := scanner{separators: separators + s.separators}.line(text)
	if !whole.isSound() || len(whole.text) <= len(l.text) || strings.IndexAny(whole.cuts, s.separators) == 0 {
		return l
	}
	whole.Cells = []string{lineEnds.Replace(whole.text)}
	return whole
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// line reads the first line of text.
func (s scanner) line(text string) line {
	var l line
	var cuts []byte
	rest := s.cell(&l, text)
	for rest != "" && rest[0] != '\r' && rest[0] != '\n' {
		cuts = append(cuts, rest[0])
		rest = s.cell(&l, rest[1:])
	}
	l.text, l.cuts = text[:len(text)-len(rest)], string(cuts)
	for _, end := range []string{"\r", "\n", "\r\n", "\r\r\n"} {
		if strings.HasPrefix(rest, end) {
			l.end = end
		}
	}
	return l
}

// cell adds a cell to l. The rest is empty, or starts with the separator or line end that follows it.
func (s scanner) cell(l *line, text string) (rest string) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		end := s.closingQuote(inside)
		if end >= 0 && s.endsCell(inside[end+1:]) {
			l.Cells = append(l.Cells, lineEnds.Replace(s.unquote(inside[:end])))
			l.closesAtCell = l.closesAtCell || end > 0 && strings.ContainsAny(inside[end-1:end], s.separators)
			return strings.TrimLeft(inside[end+1:], " ")
		}
		l.unclosed = l.unclosed || end < 0 || strings.ContainsAny(inside[:end], "\r\n")
	}
	end := strings.IndexAny(text, s.separators+"\r\n")
	if end < 0 {
		end = len(text)
	}
	cell := text[:end]
	if strings.Contains(cell, `"`) {
		l.strays++
		l.leftOver = l.leftOver || strings.HasSuffix(cell, `"`)
	}
	l.Cells = append(l.Cells, cell)
	return text[end:]
}

func (s scanner) endsCell(rest string) bool {
	rest = strings.TrimLeft(rest, " ")
	return rest == "" || strings.ContainsAny(rest[:1], s.separators+"\r\n")
}

// closingQuote returns the index of the first quote that is not escaped, or -1.
func (s scanner) closingQuote(text string) int {
	afterBackslash := -1 // it closes a cell that ends with a backslash, if no later quote can
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] != '"':
		case s.backslash && strings.HasSuffix(text[:i], `\`):
			if s.endsCell(text[i+1:]) {
				afterBackslash = i
			}
		case strings.HasPrefix(text[i+1:], `"`):
			i++
		case afterBackslash < 0 || s.endsCell(text[i+1:]):
			return i
		default:
			return afterBackslash
		}
	}
	return afterBackslash
}

var moodleQuotes = strings.NewReplacer(`\"`, `\"`, `""`, `"`)

func (s scanner) unquote(inside string) string {
	if s.backslash {
		return moodleQuotes.Replace(inside)
	}
	return strings.ReplaceAll(inside, `""`, `"`)
}

// firstUnclosed returns the number of the first row with a quote that was left open, or 0.
func firstUnclosed(lines []line) int {
	suspect := 0
	for _, l := range lines {
		if l.closesAtCell {
			suspect = l.Number
		}
		switch {
		case l.unclosed:
			return l.Number
		case l.leftOver && suspect > 0 && strings.Count(l.text, `"`)%2 == 1:
			return suspect
		}
	}
	return 0
}
