package main

import (
	"os"

	"golang.org/x/term"

	"github.com/bareme/bareme/grader/report"
)

// maxWidth keeps a line of prose short enough to read on a wide terminal.
const maxWidth = 110

// terminalWidth returns the columns of standard output, or 0 if it is not a terminal.
func terminalWidth() int {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return 0
	}
	return min(width, maxWidth)
}

// style says how to write on standard output.
func (a *app) style() report.Style {
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return report.Style{
		Language: a.language,
		Colour:   wanted && term.IsTerminal(int(os.Stdout.Fd())) && enableColour(os.Stdout),
	}
}
