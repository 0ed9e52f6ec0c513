// Package report shows results: as JSON, as a class's table, as one student's
// feedback, and as a [Gradebook]'s folder of pages and spreadsheets.
// Whatever comes from a student stays plain text.
package report

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
)

// A Style says how to write for a terminal.
type Style struct {
	Language lang.Code
	Colour   bool
	Width    int // the columns to which [Feedback] wraps its lines; 0 leaves them whole
	// Replay, if set, writes the command that runs a failing case again.
	Replay func(exercise string, failure grader.Failure) string
}

// A colour is the parameter of a terminal's SGR sequence.
type colour string

const (
	plain  colour = ""
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	cyan   colour = "36"
)

func (s Style) paint(c colour, text string) string {
	if !s.Colour || c == plain || text == "" {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

func (s Style) say(text lang.Text) string { return text.In(s.Language) }

// number writes points to two decimals at most, with a comma in French.
func (s Style) number(points float64) string { return s.say(lesson.Number(points)) }
func (s Style) mark(p grader.Points) string  { return s.say(lesson.Mark(p)) }
func (s Style) total(p grader.Points) string { return s.say(lesson.Total(p)) }

// Line makes text safe to print on one line of a terminal: control characters,
// line ends included, and invalid bytes are spelled out as Go escapes.
func Line(text string) string { return lesson.SpellOut(strings.ReplaceAll(text, "\t", "    "), "") }

// columns returns the width of text on a terminal.
func columns(text string) int {
	total := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			total += 2
		default:
			total++
		}
	}
	return total
}

// padding returns the spaces that bring text to a width.
func padding(text string, to int) string { return strings.Repeat(" ", max(0, to-columns(text))) }

// shorten cuts text to a number of characters, the ellipsis included.
func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
