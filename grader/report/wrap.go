package report

import (
	"fmt"
	"strings"
)

const (
	maxFieldLines = 12 // lines shown of an output or a value
	minRoom       = 20 // columns below which a line is not narrowed
)

// paragraph writes text, which may span lines, after a margin.
func (f *feedback) paragraph(margin string, c colour, text string) { f.hanging(margin, c, "", text) }

// hanging writes text beside a label, wrapped to the terminal.
func (f *feedback) hanging(margin string, c colour, label, text string) {
	f.beside(margin, f.paint(c, label), columns(label), c, text)
}

// beside writes the start of text in a column, after a label of some width on its first line.
func (f *feedback) beside(margin, label string, width int, c colour, text string) {
	shown := 0
	for line := range strings.Lines(text) {
		for _, part := range f.wrap(Line(strings.TrimSuffix(line, "\n")), len(margin)+width) {
			if shown++; shown > maxFieldLines {
				fmt.Fprintln(&f.out, margin+label+"…")
				return
			}
			fmt.Fprintln(&f.out, margin+label+f.paint(c, part))
			label = padding("", width)
		}
	}
}

// wrap cuts a line to fit after some columns: at a space if it can, but not
// inside "(1, 2)" nor next to French punctuation.
func (f *feedback) wrap(line string, taken int) []string {
	if f.Width <= 0 {
		return []string{line}
	}
	var parts []string
	for room := max(f.Width-taken-1, minRoom); ; {
		used, end, space := 0, 0, 0
		for i, r := range line {
			if r == ' ' && breaks(line[:i], line[i+1:]) {
				space = i
			}
			if used += columns(string(r)); used > room {
				end = i
				break
			}
		}
		switch {
		case end == 0:
			return append(parts, line)
		case space > 0:
			parts, line = append(parts, line[:space]), line[space+1:]
		default:
			parts, line = append(parts, line[:end]), line[end:]
		}
	}
}

func breaks(before, after string) bool {
	inPair := strings.HasSuffix(before, ",") && strings.HasPrefix(strings.TrimLeft(after, "-0123456789"), ")")
	punctuation := strings.HasSuffix(before, "«") || strings.IndexAny(after, "»:;?!") == 0
	return !inPair && !punctuation
}
