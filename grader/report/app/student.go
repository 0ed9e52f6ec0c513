package app

import (
	"html/template"
	"net/url"
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
)

func (c *class) studentLink(s *book.Student) string { return c.root + "student?s=" + page.Anchor(s.ID) }

// links says where the views that the app shares with index.html lead.
func (c *class) links(r *register) page.Links {
	at := func(exercise, index int) question {
		return r.questions[slices.IndexFunc(r.questions, func(q question) bool { return q.exercise == exercise && q.index == index })]
	}
	return page.Links{
		Copies:  c.root + "copies",
		Student: func(i int) string { return c.studentLink(&r.Class.Students[i]) },
		Answer: func(i, exercise, index int) string {
			return c.answerLink(at(exercise, index), page.Anchor(r.Class.Students[i].ID))
		},
		Question: func(exercise, index int) string { return c.answerLink(at(exercise, index), "") },
	}
}

// A summary is the page of the whole class.
type summary struct {
	News     []lang.Text
	Waiting  int
	Overview template.HTML
}

func showClass(c *class, r *register, _ url.Values) (screen, error) {
	reviewed, err := r.Reviewed()
	if err != nil {
		return screen{}, err
	}
	c.mutex.Lock()
	s := summary{News: c.news}
	c.mutex.Unlock()
	for _, q := range r.questions {
		s.Waiting += r.waiting(q)
	}
	s.Overview, err = page.Overview(reviewed, c.links(r))
	return screen{Tab: "class", Title: lang.T("The class", "La classe"), Body: filling("class", s)}, err
}

// A record is the page of one student.
type record struct {
	*book.Student
	Label       string
	OutOf       float64
	Handout     string
	Adjustments []adjustments // their group's, if they have one, then their own
	Work        template.HTML
}

// adjustments are the rows about one total, and a blank one.
type adjustments struct {
	target
	Title lang.Text
	Max   float64 // of the total
	Lines []marks.Line
}

func (r *register) adjustments(id string, title lang.Text) adjustments {
	key, most := marks.Key{Student: id}, 0.0
	for _, q := range r.questions {
		most += q.Max
	}
	return adjustments{r.target(key), title, most, append(slices.Clone(r.Entries[key]), marks.Line{})}
}

func showStudent(c *class, r *register, query url.Values) (screen, error) {
	wanted := r.byAnchor[query.Get("s")]
	for i := range r.Class.Students {
		s, group := &r.Class.Students[i], r.Class.GroupOf(i)
		if s != wanted && (group == nil || &group.Student != wanted) {
			continue
		}
		shown := record{Student: s, Label: r.Class.Label(i), OutOf: r.Class.Scale.OutOf, Handout: c.fileLink(s.Page)}
		if group != nil {
			shown.Adjustments = append(shown.Adjustments, r.adjustments(group.ID, lang.T("For the group %s", "Pour le groupe %s", group.Name)))
		}
		shown.Adjustments = append(shown.Adjustments, r.adjustments(s.ID, lang.T("For this student", "Pour cet élève")))
		var err error
		shown.Work, err = page.Work(r.Class, i, c.links(r))
		return screen{Title: lang.Same(shown.Label), Body: filling("student", shown)}, err
	}
	return showClass(c, r, query) // they are no longer in it
}

func saveAdjustments(c *class, r *request) (outcome, error) {
	var lines []marks.Line
	amounts, comments := r.PostForm["mark"], r.PostForm["comment"]
	for i := range min(len(amounts), len(comments)) {
		lines = append(lines, marks.Line{Mark: tidy(amounts[i]), Comment: tidy(comments[i])})
	}
	undo, err := c.saveLines(r, lines...)
	return outcome{said: saved, undo: undo}, err
}
