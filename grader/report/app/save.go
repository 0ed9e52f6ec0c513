package app

import (
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/store"
	"github.com/bareme/bareme/grader/result"
)

var errStale = lang.T("this has changed since the page was shown, in another tab or in marks.csv, so nothing was saved: look at it again",
	"ceci a changé depuis l'affichage de la page, dans un autre onglet ou dans marks.csv : rien n'a été enregistré, regardez-le à nouveau")

// save types some entries in marks.csv. decide makes them from the class as it is at that moment.
// The undo that it returns leads back to a page.
func (c *class) save(page string, decide func(*ledger.Desk) (marks.Entries, error)) (undo step, err error) {
	const tries = 3 // the reports may be written, or marks.csv saved by hand, at that very moment
	c.asked.RLock()
	defer c.asked.RUnlock()
	for range tries {
		if _, err = c.current(nil); err != nil {
			return nil, err
		}
		if undo, err = c.saveOnce(page, decide); !errors.Is(err, store.ErrOutdated) {
			return undo, err
		}
	}
	return nil, errStale
}

func (c *class) saveOnce(page string, decide func(*ledger.Desk) (marks.Entries, error)) (undo step, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	before := c.desk
	entries, err := decide(before)
	if err != nil {
		return nil, err
	}
	after, err := before.Save(entries)
	if err != nil {
		return nil, err
	}
	c.desk = after
	c.postpone()
	earlier, left, now := marks.Entries{}, map[marks.Key]string{}, newRegister(after)
	for key := range entries {
		earlier[key], left[key] = before.Entries[key], now.seen(key)
	}
	c.overwrite.replaced(earlier)
	return func(*request) (outcome, error) {
		_, err := c.save(page, func(desk *ledger.Desk) (marks.Entries, error) {
			now := newRegister(desk)
			for key, seen := range left {
				if now.seen(key) != seen {
					return nil, errStale
				}
			}
			return earlier, nil
		})
		return outcome{next: page}, err
	}, nil
}

// A register finds the students, the groups and the questions of a desk.
type register struct {
	*ledger.Desk
	byID, byAnchor map[string]*book.Student
	questions      []question
}

var errDropped = lang.T("this question is dropped: give it points again before you mark it",
	"cette question est retirée : redonnez-lui des points avant de la noter")

// A question is one of those of a class.
type question struct {
	book.Question
	Name            string // "exercise/question"
	exercise, index int
}

// Dropped reports whether the teacher has taken the question's points away. Its marks are kept for its return.
func (q question) Dropped() bool { return q.Max == 0 && q.OwnMax > 0 }

func (q question) of(s *book.Student) *result.QuestionResult {
	return &s.Exercises[q.exercise].Questions[q.index]
}

func newRegister(desk *ledger.Desk) *register {
	r := &register{Desk: desk, byID: map[string]*book.Student{}, byAnchor: map[string]*book.Student{}}
	add := func(s *book.Student) { r.byID[s.ID], r.byAnchor[page.Anchor(s.ID)] = s, s }
	for i := range desk.Class.Students {
		add(&desk.Class.Students[i])
	}
	for i := range desk.Class.Groups {
		add(&desk.Class.Groups[i].Student)
	}
	for i, exercise := range desk.Class.Exercises {
		for j, q := range exercise.Questions {
			r.questions = append(r.questions, question{q, exercise.Name + "/" + q.ID, i, j})
		}
	}
	return r
}

func (r *register) question(name string) (question, bool) {
	i := slices.IndexFunc(r.questions, func(q question) bool { return q.Name == name })
	if i < 0 {
		return question{}, false
	}
	return r.questions[i], true
}

// seen sums up all that the teacher goes by in making an entry: the work, the maximum and the
// entry that it replaces. A form sends it back, so that a page that is out of date changes nothing.
func (r *register) seen(key marks.Key) string {
	q, _ := r.question(key.Question)
	facts := []string{key.Question, fmt.Sprint(q.Max)}
	if s := r.byID[key.Student]; s != nil {
		facts = append(facts, s.ID, s.Hash)
	}
	for _, line := range r.Entries[key] {
		facts = append(facts, line.Mark, line.Comment)
	}
	return digest(facts...)
}

// everyone stands in a form for the whole class.
const everyone = "all"

// A target is what a form may change.
type target struct{ Anchor, Seen string }

func (r *register) target(key marks.Key) target {
	if key.Student == "" {
		return target{everyone, r.seen(key)}
	}
	return target{page.Anchor(key.Student), r.seen(key)}
}

// keys returns what a form is about, provided that none of it has changed since.
func (r *register) keys(form url.Values) (keys []marks.Key, err error) {
	if q, _ := r.question(form.Get("question")); q.Dropped() {
		return nil, errDropped
	}
	for _, anchor := range form["student"] {
		key := marks.Key{Question: form.Get("question")}
		if s := r.byAnchor[anchor]; s != nil {
			key.Student = s.ID
		}
		if r.target(key) != (target{anchor, form.Get("seen-" + anchor)}) {
			return nil, errStale
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return nil, lang.T("tick at least one student", "cochez au moins un élève")
	}
	return keys, nil
}

// saveLines gives the same lines to all that a form is about.
func (c *class) saveLines(r *request, lines ...marks.Line) (step, error) {
	return c.save(r.Referer(), func(desk *ledger.Desk) (marks.Entries, error) {
		keys, err := newRegister(desk).keys(r.PostForm)
		entries := marks.Entries{}
		for _, key := range keys {
			entries[key] = lines
		}
		return entries, err
	})
}

var saved = lang.T("Saved.", "Enregistré.")
