package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/export"
	"github.com/bareme/bareme/grader/result"
)

// How many pairs a terminal shows, of those that are flagged or identical, and of the others.
const (
	maxLeads   = 50
	maxClosest = 5
)

// Works returns, after [Gradebook.Enrol], what the class has handed in, for [grader.Compare].
// Each work has its student's id and name in the gradebook, or its group's if it bears that.
func (g *Gradebook) Works() ([]grader.Work, error) { return g.ledger().Works() }

// ShowCopies puts a comparison in the class's page. It comes between [Gradebook.Enrol] and [Gradebook.Record], and changes no mark.
func (g *Gradebook) ShowCopies(c result.Comparison) { g.ledger().ShowCopies(c) }

// CopiesPage writes a comparison as one HTML file, with its evidence.
func CopiesPage(w io.Writer, c result.Comparison, language lang.Code) error {
	return page.CopiesPage(w, c, language)
}

// CopiesJSON writes all of a comparison.
func CopiesJSON(w io.Writer, c result.Comparison) error {
	return export.Comparison(w, c)
}

// Copies writes a comparison for a terminal, without its evidence.
func Copies(w io.Writer, c result.Comparison, style Style) error {
	var out strings.Builder
	for _, list := range lesson.PairLists(c) {
		limit := maxClosest
		if list.IsLead {
			limit = maxLeads
		}
		fmt.Fprintln(&out, style.paint(bold, style.say(list.Title)))
		writePairs(&out, list.Pairs[:min(limit, len(list.Pairs))], style)
		if more := len(list.Pairs) - limit; more > 0 && list.IsLead {
			fmt.Fprintln(&out, style.say(lang.T("  … and %d more, which --json lists.", "  … et %d de plus, que --json énumère.", more)))
		}
		fmt.Fprintln(&out)
	}
	for _, text := range slices.Concat(lesson.Rings(c), c.Notes, []lang.Text{lesson.OnlyALead}) {
		fmt.Fprintln(&out, Line(style.say(text)))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// writePairs aligns the scores on the right, and the names on the left.
func writePairs(out *strings.Builder, pairs []result.Pair, style Style) {
	rows, widths := make([][4]string, len(pairs)), [4]int{}
	for i, p := range pairs {
		a, b := lesson.Authors(p)
		rows[i] = [4]string{style.say(lesson.Score(p)), Line(style.say(a)), Line(style.say(b)), Line(style.say(lesson.Likeness(p)))}
		for j, cell := range rows[i] {
			widths[j] = max(widths[j], columns(cell))
		}
	}
	for _, r := range rows {
		fmt.Fprintf(out, "  %s  %s  %s  %s\n", padding(r[0], widths[0])+r[0], r[1]+padding(r[1], widths[1]), r[2]+padding(r[2], widths[2]), r[3])
	}
}
