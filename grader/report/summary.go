package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// A Summary tells the teacher what a run has changed and written, and what is left to do.
type Summary struct{ told ledger.Summary }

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
	section(lang.T("In this run", "Dans cette correction"), s.told.Notes...)
	section(lang.T("Marks that moved", "Notes qui ont changé"), s.told.Moves...)
	if s.told.Dir != "" {
		section(lang.T("Written in %s", "Écrit dans %s", s.told.Dir), lang.Same(strings.Join(s.told.Files, ", ")),
			lang.T("students/, a page for each student (%d)", "students/, une page par élève (%d)", s.told.Pages))
		todo := []lang.Text{lang.T("Nothing: everyone has a mark.", "Rien : tout le monde a une note.")}
		if len(s.told.Todo) > 0 {
			todo = append(s.told.Todo, lang.T("After any change to marks.csv: bareme grade --out %s",
				"Après toute modification de marks.csv : bareme grade --out %s", argument(s.told.Dir)))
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
