package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/result"
)

// lanes draw a timeline as a table, with a narrow column for each goroutine and time going down.
type lanes struct {
	Title string
	Rows  []laneRow
}

type laneRow struct {
	wording.Row
	Cells []bool // one for each lane; that of the row's goroutine is true
	At    *spot
}

// newLanes returns nil for a nil timeline.
func newLanes(t *result.Timeline, code source) *lanes {
	if t == nil {
		return nil
	}
	drawn := &lanes{Title: t.Title}
	for _, row := range wording.Rows(t) {
		cells := make([]bool, len(t.Goroutines))
		if i := slices.IndexFunc(t.Goroutines, func(g result.Goroutine) bool { return g.Number == row.Goroutine }); i >= 0 {
			cells[i] = true
		}
		drawn.Rows = append(drawn.Rows, laneRow{row, cells, code.spot(row.Place)})
	}
	return drawn
}
