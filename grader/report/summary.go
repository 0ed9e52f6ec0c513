package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// A Summary tells the teacher what a run has changed and written, and what is left to do.
type Summary struct {
	dir                string // empty if nothing was written
	files              []string
	pages              int
	notes, moves, todo []lang.Text
}

// Print writes the summary for a terminal.
func (s *Summary) Print(w io.Writer, style Style) error {
	var out strings.Builder
	section := func(title lang.Text, lines ...lang.Text) {
		if len(lines) > 0 {
			fmt.Fprintf(&out, "\n%s\n", style.paint(bold, Line(style.say(title))))
		}
		for _, line := range lines {
			fmt.Fprintf(&out, "  %s\n", Line(style.say(line)))
		}
	}
	section(lang.T("In this run", "Dans cette correction"), s.notes...)
	section(lang.T("Marks that moved", "Notes qui ont changé"), s.moves...)
	if s.dir != "" {
		section(lang.T("Written in %s", "Écrit dans %s", s.dir), lang.Same(strings.Join(s.files, ", ")),
			lang.T("students/, a page for each student (%d)", "students/, une page par élève (%d)", s.pages))
		todo := []lang.Text{lang.T("Nothing: everyone has a mark.", "Rien : tout le monde a une note.")}
		if len(s.todo) > 0 {
			todo = append(s.todo, lang.T("After any change to marks.csv: bareme grade --out %s",
				"Après toute modification de marks.csv : bareme grade --out %s", argument(s.dir)))
		}
		section(lang.T("Left to do", "Reste à faire"), todo...)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// argument quotes a path that a shell would cut in two.
func argument(path string) string {
	if strings.ContainsAny(path, " '()&;") {
		return `"` + path + `"`
	}
	return path
}
