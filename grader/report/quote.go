package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader"
)

const maxQuoteWidth = 100 // characters shown of a line of source

// position writes a place as editors and compilers do.
func position(at grader.Place) string {
	switch {
	case at.Line == 0:
		return ""
	case at.Column == 0:
		return fmt.Sprintf("%s:%d", at.File, at.Line)
	}
	return fmt.Sprintf("%s:%d:%d", at.File, at.Line, at.Column)
}

func (f *feedback) located(at grader.Place, message string) string {
	if at.Line == 0 {
		return message
	}
	return position(at) + ": " + message
}

// quote shows the student's line, with a caret under the column if it is known.
func (f *feedback) quote(at grader.Place) {
	line := f.sourceLine(at)
	if strings.TrimSpace(line) == "" {
		return
	}
	room := maxQuoteWidth
	if f.Width > 0 {
		room = min(room, max(f.Width-len(detail+"9999 | "), minRoom))
	}
	split := min(max(at.Column-1, 0), len(line))
	before := []rune(strings.TrimLeft(Line(line[:split]), " "))
	if cut := len(before) - room/2; cut > 0 && columns(strings.TrimSpace(Line(line))) > room {
		before = append([]rune("…"), before[cut:]...)
	}
	shown := shorten(strings.TrimSpace(string(before)+Line(line[split:])), room)
	number := strconv.Itoa(at.Line)
	fmt.Fprintf(&f.out, "%s  %s %s\n", indent, f.paint(faint, number+" |"), shown)
	if at.Column > 0 {
		gutter := padding("", len(number)) + " |"
		fmt.Fprintf(&f.out, "%s  %s %s%s\n", indent, f.paint(faint, gutter), padding("", columns(string(before))), f.paint(red, "^"))
	}
}

func (f *feedback) sourceLine(at grader.Place) string {
	for _, file := range f.files {
		if file.Name != at.File {
			continue
		}
		if lines := strings.Split(file.Text, "\n"); at.Line >= 1 && at.Line <= len(lines) {
			return lines[at.Line-1]
		}
	}
	return ""
}
