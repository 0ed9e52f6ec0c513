package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const barWidth = 24

// withProgress is inOrder, with a progress bar.
func withProgress[Item, Result any](ctx context.Context, items []Item, jobs int,
	work func(context.Context, Item) (Result, error), use func(Result) error,
) error {
	bar := newProgressBar(len(items))
	defer bar.erase()
	return inOrder(ctx, items, jobs, work, func(result Result) error {
		bar.advance()
		return use(result)
	})
}

// A progressBar counts graded submissions on one line of a terminal.
type progressBar struct {
	out         io.Writer
	done, total int
	width       int // of what is on the line
}

// newProgressBar draws on standard error, and only if that is a terminal.
func newProgressBar(total int) *progressBar {
	bar := &progressBar{out: io.Discard, total: total}
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		bar.out = os.Stderr
	}
	bar.draw()
	return bar
}

func (b *progressBar) advance() {
	b.done++
	b.draw()
}

func (b *progressBar) draw() {
	full := barWidth * b.done / max(1, b.total)
	line := fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", full), strings.Repeat(".", barWidth-full), b.done, b.total)
	b.width = len(line)
	fmt.Fprint(b.out, "\r"+line)
}

func (b *progressBar) erase() { fmt.Fprint(b.out, "\r"+strings.Repeat(" ", b.width)+"\r") }
