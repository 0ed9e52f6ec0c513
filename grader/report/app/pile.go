package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/result"
)

// A kind says where an answer goes in the pile. It rests on the automatic verdict, so marking moves nothing.
type kind int

const (
	undecided kind = iota
	flawed
	unanswered // listed all the same, since some students answer in a comment
	correct
	absent
)

func kindOf(s *book.Student, q *result.QuestionResult) kind {
	switch automatic := cmp.Or(q.Automatic, &q.Points); {
	case s.Status != result.Graded:
		return absent
	case automatic.Pending > 0:
		return undecided
	case q.Status == result.Missing || q.Unwritten:
		return unanswered
	case automatic.Score < automatic.Max:
		return flawed
	}
	return correct
}

// An answer is what one or more students gave to a question, alike in all that there is to see.
type answer struct {
	authors []*book.Student // a group counts as one
	kind    kind
	entry   marks.Line
	result  *result.QuestionResult
}

// awaits reports whether the teacher has yet to mark the answer, or to confirm a mark.
func (a *answer) awaits() bool { return a.result.Pending > 0 || a.result.Stale }

func (a *answer) anchor() string { return page.Anchor(a.authors[0].ID) }

// A pile is the answers to one question, in the order in which they are marked.
type pile []*answer

// pile sorts the answers by name or, if names are hidden, in an order that tells nothing.
func (r *register) pile(q question, anonymous bool) (p pile) {
	type likeness struct {
		text      string
		automatic result.Points
		points    result.Points
		entry     marks.Line
		stale     bool
	}
	alike := map[likeness]*answer{}
	for _, s := range r.authors(q, anonymous) {
		given := q.of(s)
		entry := oneLine(r.Entries[marks.Key{Student: s.ID, Question: q.Name}])
		l := likeness{textOf(s, q), *cmp.Or(given.Automatic, &given.Points), given.Points, entry, given.Stale}
		if alike[l] == nil {
			alike[l] = &answer{kind: kindOf(s, given), entry: entry, result: given}
			p = append(p, alike[l])
		}
		alike[l].authors = append(alike[l].authors, s)
	}
	slices.SortStableFunc(p, func(x, y *answer) int { return cmp.Compare(x.kind, y.kind) })
	return p
}

// authors returns the groups and the other students. A member who has an entry of their own is listed as well.
func (r *register) authors(q question, anonymous bool) (authors []*book.Student) {
	for i := range r.Class.Students {
		s, group := &r.Class.Students[i], r.Class.GroupOf(i)
		if group != nil && group.Members[0] == i {
			authors = append(authors, &group.Student)
		}
		if group == nil || r.Entries[marks.Key{Student: s.ID, Question: q.Name}] != nil {
			authors = append(authors, s)
		}
	}
	if anonymous {
		slices.SortFunc(authors, func(x, y *book.Student) int { return cmp.Compare(page.Anchor(x.ID), page.Anchor(y.ID)) })
	}
	return authors
}

// textOf returns what must be the same for two answers to be marked together: the words
// of a prose answer, or else all of the code that the teacher is shown.
func textOf(s *book.Student, q question) string {
	if prose := q.of(s).Answer; prose != "" {
		return "prose " + strings.Join(strings.Fields(prose), " ")
	}
	if len(s.Files) == 0 {
		return "student " + s.ID
	}
	texts, graded := []string{"code"}, s.Exercises[q.exercise].Files
	for _, file := range s.Files {
		if len(graded) == 0 || slices.Contains(graded, file.Name) {
			texts = append(texts, file.Text)
		}
	}
	return strings.Join(texts, "\x00")
}

// oneLine joins the rows of a question, which never hold two different marks.
func oneLine(lines []marks.Line) (all marks.Line) {
	for _, line := range lines {
		all = marks.Line{Mark: cmp.Or(all.Mark, line.Mark), Comment: strings.TrimSpace(all.Comment + "\n" + line.Comment)}
	}
	return all
}

// find returns the index of a student's answer, which may be their group's, or -1.
func (r *register) find(p pile, anchor string) int {
	of := func(s *book.Student) int {
		return slices.IndexFunc(p, func(a *answer) bool { return slices.Contains(a.authors, s) })
	}
	s := r.byAnchor[anchor]
	if i := of(s); i >= 0 || s == nil {
		return i
	}
	for i := range r.Class.Students {
		if group := r.Class.GroupOf(i); &r.Class.Students[i] == s && group != nil {
			return of(&group.Student)
		}
	}
	return -1
}

// awaiting returns the index of the first answer after i that awaits the teacher, going round, or -1.
func (p pile) awaiting(i int) int {
	for n := range p {
		if j := (i + 1 + n) % len(p); p[j].awaits() {
			return j
		}
	}
	return -1
}

// following returns the answer after i. It stops at the last, and short of the absent, where one key too many would give a wrong mark.
func (p pile) following(i int) *answer {
	if i+1 == len(p) || p[i+1].kind == absent {
		return p[i]
	}
	return p[i+1]
}

// waiting counts the students whose answer to a question awaits the teacher.
func (r *register) waiting(q question) (n int) {
	for i := range r.Class.Students {
		if given := q.of(&r.Class.Students[i]); given.Pending > 0 || given.Stale {
			n++
		}
	}
	return n
}
