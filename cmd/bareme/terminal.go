package main

import (
	"os"

	"golang.org/x/term"

	"github.com/bareme/bareme/grader/report"
)

// style says how to write on standard output.
func (a *app) style() report.Style {
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return report.Style{
		Language: a.language,
		Colour:   wanted && term.IsTerminal(int(os.Stdout.Fd())) && enableColour(os.Stdout),
	}
}
