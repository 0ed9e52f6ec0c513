package plan

import "github.com/bareme/bareme/grader/internal/protocol"

// Unless the suite gives their number, a case that starts a goroutine is run under
// defaultSchedules, or under as many as it takes for the runs to cost defaultEffort steps in all.
const (
	defaultSchedules = 48
	defaultEffort    = 300_000
)

// Search returns what is asked for after the first run of each of the test's cases.
func (t *Test) Search() protocol.Search {
	if t.Schedules > 0 {
		return protocol.Search{More: t.Schedules - 1}
	}
	return protocol.Search{More: defaultSchedules - 1, Effort: defaultEffort}
}
