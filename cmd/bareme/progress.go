package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const barWidth = 24

// A progressBar counts graded submissions on one line of a terminal.
type progressBar struct {
	out   io.Writer
	width int // of what is on the line
}

// newProgressBar draws on standard error, and only if that is a terminal.
func newProgressBar() *progressBar {
	bar := &progressBar{out: io.Discard}
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		bar.out = os.Stderr
	}
	return bar
}

func (b *progressBar) show(done, total int) {
	full := barWidth * done / max(1, total)
	line := fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", full), strings.Repeat(".", barWidth-full), done, total)
	b.width = len(line)
	fmt.Fprint(b.out, "\r"+line)
}

func (b *progressBar) erase() { fmt.Fprint(b.out, "\r"+strings.Repeat(" ", b.width)+"\r") }
