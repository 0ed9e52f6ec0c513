package wording

import (
	"fmt"
	"path"
	"slices"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A Row is an event of a timeline, as every report tells it.
type Row struct {
	result.Event
	Who    string // such as "goroutine 2"; empty for turns that are left out
	Origin string // of that goroutine, on its first row only
}

// Rows returns one for each event of a timeline.
func Rows(t *result.Timeline) []Row {
	rows := make([]Row, len(t.Events))
	for i, e := range t.Events {
		rows[i].Event = e
		lane := slices.IndexFunc(t.Goroutines, func(g result.Goroutine) bool { return g.Number == e.Goroutine })
		if lane < 0 {
			continue
		}
		rows[i].Who = fmt.Sprint("goroutine ", e.Goroutine)
		if !slices.ContainsFunc(t.Events[:i], func(before result.Event) bool { return before.Goroutine == e.Goroutine }) {
			rows[i].Origin = t.Goroutines[lane].Origin
		}
	}
	return rows
}

// Sentence says who does what, and where unless a Quote follows.
func (r Row) Sentence() string {
	text := r.Text
	if r.Origin != "" {
		text = "(" + r.Origin + ") " + text
	}
	if r.Who != "" {
		text = r.Who + " " + text
	}
	if r.Line > 0 && r.Quote() == "" {
		text += fmt.Sprintf(" (%s:%d)", path.Base(r.File), r.Line)
	}
	return text
}

// Quote gives the student's line if it is to blame, and "" otherwise.
func (r Row) Quote() string {
	if !r.Blamed || r.Code == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d | %s", path.Base(r.File), r.Line, r.Code)
}

// Heading is a timeline's title, with the colon that a list calls for.
func Heading(t *result.Timeline, language lang.Code) string {
	return lang.T("%s:", "%s :", t.Title).In(language)
}

// PlainTimeline writes a timeline, which may be nil, as lines of text.
func PlainTimeline(t *result.Timeline, language lang.Code) []string {
	if t == nil {
		return nil
	}
	lines := []string{Heading(t, language)}
	for _, row := range Rows(t) {
		if lines = append(lines, "  "+row.Sentence()); row.Quote() != "" {
			lines = append(lines, "    "+row.Quote())
		}
	}
	return lines
}
