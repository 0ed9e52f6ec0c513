package app

import (
	"fmt"
	"slices"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/report/internal/marks"
)

// A reusable comment is no more than a mark and a comment that some rows of marks.csv have in
// common. So there is nothing else to store, and those typed in a spreadsheet are offered too.

// comments holds those of each question, in the order of their keys. None ever moves, since the teacher learns the keys.
type comments map[question][]marks.Line

// of returns those of a question, after adding any that are new.
func (c *comments) of(r *register, q question) []marks.Line {
	if *c == nil {
		*c = comments{}
	}
	for _, s := range r.authors(q, false) {
		line := oneLine(r.Entries[marks.Key{Student: s.ID, Question: q.Name}])
		if line.Comment != "" && !slices.Contains((*c)[q], line) {
			(*c)[q] = append((*c)[q], line)
		}
	}
	return (*c)[q]
}

// bearers returns the keys of the entries that have a comment.
func (r *register) bearers(q question, comment marks.Line) (keys []marks.Key) {
	for key, lines := range r.Entries {
		if key.Question == q.Name && key.Student != "" && comment.Comment != "" && oneLine(lines) == comment {
			keys = append(keys, key)
		}
	}
	return keys
}

func isStale(line marks.Line) bool { return line.Stale }

func nameOf(q question, comment marks.Line) string {
	return digest(fmt.Sprint(q.Max), comment.Mark, comment.Comment)
}

// changeComment changes a comment or its mark for all who have it.
func changeComment(c *class, r *request) (outcome, error) {
	typed := marks.Line{Mark: r.text("mark"), Comment: r.text("comment")}
	if err := checkMark(typed.Mark); err != nil {
		return outcome{}, err
	}
	var q question
	var slot int
	var keys []marks.Key
	undo, err := c.save(r.Referer(), func(desk *ledger.Desk) (marks.Entries, error) {
		all := newRegister(desk)
		q, _ = all.question(r.text("question"))
		if q.Dropped() {
			return nil, errDropped
		}
		known := c.comments.of(all, q)
		if slot = slices.IndexFunc(known, func(l marks.Line) bool { return nameOf(q, l) == r.text("name") }); slot < 0 {
			return nil, errStale
		}
		keys = all.bearers(q, known[slot])
		entries := marks.Entries{}
		for _, key := range keys {
			line := typed
			line.Stale = slices.ContainsFunc(desk.Entries[key], isStale) // the teacher has not seen the new work
			entries[key] = []marks.Line{line}
		}
		return entries, nil
	})
	if err != nil {
		return outcome{}, err
	}
	if len(keys) > 0 {
		typed = oneLine(c.lastDesk().Entries[keys[0]]) // as the file has it
	}
	old := c.swapComment(q, slot, typed)
	return outcome{
		said: lang.T("Changed for all who have it (%d).", "Modifié pour tous ceux qui l'ont (%d).", len(keys)),
		undo: func(r *request) (outcome, error) {
			out, err := undo(r)
			if err == nil {
				c.swapComment(q, slot, old)
			}
			return out, err
		},
	}, nil
}

func (c *class) swapComment(q question, slot int, comment marks.Line) (old marks.Line) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	old, c.comments[q][slot] = c.comments[q][slot], comment
	return old
}
