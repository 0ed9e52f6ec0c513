package app

import (
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/report/internal/marks"
)

// An overwrite tells when marks.csv has gone back in time. A spreadsheet that had the
// file open knows nothing of the marks given in the app since, and saves it without them.
type overwrite struct {
	earlier map[marks.Key][][]marks.Line // all that the app has replaced
	lost    marks.Entries
	seen    map[marks.Key]string // of what stands in the place of each lost entry
}

func newOverwrite() overwrite {
	return overwrite{map[marks.Key][][]marks.Line{}, marks.Entries{}, map[marks.Key]string{}}
}

func (o *overwrite) replaced(entries marks.Entries) {
	for key, lines := range entries {
		o.earlier[key] = append(o.earlier[key], lines)
		delete(o.lost, key)
	}
}

// notice keeps the entries that a new version of the file has put back as they once were, or
// has lost altogether: the spreadsheet may have been open since before the app was started.
func (o *overwrite) notice(before, after *ledger.Desk) {
	was, now := newRegister(before), newRegister(after)
	maps.DeleteFunc(o.lost, func(key marks.Key, _ []marks.Line) bool { return now.seen(key) != o.seen[key] })
	for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(o.earlier)), maps.Keys(before.Entries)) {
		isThere := func(lines []marks.Line) bool { return slices.EqualFunc(lines, after.Entries[key], saysTheSame) }
		oldQuestion, _ := was.question(key.Question)
		newQuestion, _ := now.question(key.Question)
		stillCounts := oldQuestion == newQuestion && (key.Student == "" || now.byID[key.Student] != nil)
		if stillCounts && !isThere(before.Entries[key]) && (isThere(nil) || slices.ContainsFunc(o.earlier[key], isThere)) {
			o.lost[key], o.seen[key] = before.Entries[key], now.seen(key)
		}
	}
}

func saysTheSame(x, y marks.Line) bool { return x.Mark == y.Mark && x.Comment == y.Comment }

// restoreMarks brings the lost entries back or, if the teacher meant to remove them, forgets them.
func restoreMarks(c *class, r *request) (outcome, error) {
	if r.text("forget") != "" {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		clear(c.overwrite.lost)
		return outcome{}, nil
	}
	undo, err := c.save("", func(*ledger.Desk) (marks.Entries, error) { return maps.Clone(c.overwrite.lost), nil })
	return outcome{said: saved, undo: undo}, err
}
