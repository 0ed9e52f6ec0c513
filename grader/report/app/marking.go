package app

import (
	"html/template"
	"net/url"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/sheet"
	"github.com/bareme/bareme/grader/result"
)

// shortcuts are the keys of the ready-made marks. Letters need no Shift on any keyboard, and no mark has one.
const shortcuts = "abcdefghijklmnopqrstuvwxyz"

// A marking is the page in which one answer is marked.
type marking struct {
	question
	Questions      []choice
	Waiting        int
	Onward         *choice // another question that awaits the teacher, if this one no longer does
	Number, Count  int
	Previous, Next string
	Following      string // the anchor of the answer to which saving leads, unless another awaits the teacher
	Anonymous      bool

	Authors       []author
	Verdict, Code template.HTML
	Result        *result.QuestionResult
	Entry         marks.Line
	Unanswered    bool
	Presets       []preset
	Everyone      target
	ForEveryone   marks.Line
	Pile          []card
}

// A choice is a question in the menu.
type choice struct {
	Name, Link string
	Waiting    int
	Current    bool
}

type author struct {
	target
	Name, Link string
	Total      result.Points
}

// A preset is a mark and a comment that one key gives.
type preset struct {
	marks.Line
	Key     string
	Name    string // empty unless it can be changed
	Bearers int
	Given   bool
}

// A card stands for an answer in the list of them all.
type card struct {
	Link, Name      string
	Others          int
	Points          result.Points
	Awaits, Current bool
	Blank           bool // there is no work, and no mark
	Heading         *lang.Text
}

var headings = map[kind]lang.Text{
	undecided:  lang.T("For you to mark", "À noter par vous"),
	flawed:     lang.T("Points lost", "Des points perdus"),
	unanswered: lang.T("No answer found", "Aucune réponse trouvée"),
	correct:    lang.T("All the points", "Tous les points"),
	absent:     lang.T("Nothing to read", "Rien à lire"),
}

func (c *class) answerLink(q question, anchor string) string {
	query := url.Values{"q": {q.Name}}
	if anchor != "" {
		query.Set("s", anchor)
	}
	return c.root + "mark?" + query.Encode()
}

func showAnswer(c *class, r *register, query url.Values) (screen, error) {
	q, found := r.question(query.Get("q"))
	if !found { // the first that awaits the teacher, or else the first
		q = r.questions[max(0, slices.IndexFunc(r.questions, func(q question) bool { return r.waiting(q) > 0 }))]
	}
	c.mutex.Lock()
	anonymous, reusable := c.anonymous, slices.Clone(c.comments.of(r, q))
	c.mutex.Unlock()
	p := r.pile(q, anonymous)
	if len(p) == 0 {
		return showClass(c, r, query)
	}
	i := r.find(p, query.Get("s"))
	if i < 0 {
		i = max(0, p.awaiting(-1))
	}
	a, whole := p[i], marks.Key{Question: q.Name}
	m := &marking{
		question: q, Number: i + 1, Count: len(p), Anonymous: anonymous,
		Previous: c.answerLink(q, p[(i+len(p)-1)%len(p)].anchor()), Next: c.answerLink(q, p[(i+1)%len(p)].anchor()), Following: p.following(i).anchor(),
		Result: a.result, Entry: a.entry, Unanswered: q.Manual && a.kind == unanswered,
		Presets: r.presets(q, reusable, a.entry), Everyone: r.target(whole), ForEveryone: oneLine(r.Entries[whole]),
	}
	m.listQuestions(c, r)
	m.listAnswers(c, r, p, i)
	var err error
	m.Verdict, m.Code, err = page.Answer(a.authors[0], q.exercise, q.index, r.Class.Language, anonymous)
	return screen{Tab: "mark", Title: lang.Same(q.ID), Address: c.answerLink(q, a.anchor()), Body: filling("mark", m)}, err
}

func (m *marking) listQuestions(c *class, r *register) {
	for _, q := range r.questions {
		option := choice{q.Name, c.answerLink(q, ""), r.waiting(q), q == m.question}
		if option.Current {
			m.Waiting = option.Waiting
		} else if option.Waiting > 0 && m.Onward == nil {
			m.Onward = &option
		}
		m.Questions = append(m.Questions, option)
	}
}

func (m *marking) listAnswers(c *class, r *register, p pile, current int) {
	names := r.labels()
	for _, s := range p[current].authors {
		a := author{target: r.target(marks.Key{Student: s.ID, Question: m.Name}), Total: s.Points}
		if !m.Anonymous {
			a.Name, a.Link = names[s], c.studentLink(s)
		}
		m.Authors = append(m.Authors, a)
	}
	for i, a := range p {
		item := card{Link: c.answerLink(m.question, a.anchor()), Others: len(a.authors) - 1, Points: a.result.Points, Awaits: a.awaits(), Current: i == current}
		item.Blank = a.kind == absent && a.result.Automatic == nil
		if item.Name = strconv.Itoa(i + 1); !m.Anonymous {
			item.Name = names[a.authors[0]]
		}
		if i == 0 || p[i-1].kind != a.kind {
			item.Heading = new(headings[a.kind])
		}
		m.Pile = append(m.Pile, item)
	}
}

// labels returns what to call each student and each group.
func (r *register) labels() map[*book.Student]string {
	names := map[*book.Student]string{}
	for i := range r.Class.Students {
		names[&r.Class.Students[i]] = r.Class.Label(i)
	}
	for i := range r.Class.Groups {
		names[&r.Class.Groups[i].Student] = r.Class.Groups[i].Name
	}
	return names
}

// presets returns all the points, none, and then the reusable comments.
func (r *register) presets(q question, reusable []marks.Line, given marks.Line) []preset {
	all := []preset{{Line: marks.Line{Mark: sheet.Decimal(q.Max, r.Class.Language)}}, {Line: marks.Line{Mark: "0"}}}
	for _, line := range reusable {
		all = append(all, preset{Line: line, Name: nameOf(q, line), Bearers: len(r.bearers(q, line))})
	}
	for i := range all {
		if all[i].Given = all[i].Line == given; i < len(shortcuts) {
			all[i].Key = shortcuts[i : i+1]
		}
	}
	return all
}

// saveMarks gives an answer its mark and its comment. If the form asks, it leads on to the
// next answer that awaits the teacher or, when none does, simply to the next.
func saveMarks(c *class, r *request) (outcome, error) {
	if err := checkMark(r.text("mark")); err != nil {
		return outcome{}, err
	}
	undo, err := c.saveLines(r, marks.Line{Mark: r.text("mark"), Comment: r.text("comment")})
	if err != nil || r.text("advance") == "" {
		return outcome{said: saved, undo: undo}, err
	}
	c.mutex.Lock()
	all, anonymous := newRegister(c.desk), c.anonymous
	c.mutex.Unlock()
	out := outcome{said: saved, undo: undo}
	if q, found := all.question(r.text("question")); found {
		p, following := all.pile(q, anonymous), r.text("following")
		for _, author := range slices.Backward(r.PostForm["author"]) {
			if !slices.Contains(r.PostForm["student"], author) { // they were left out, to be marked apart
				following = author
			}
		}
		// Being marked may have put the answer with an earlier one, so the search starts where it stood.
		i := p.awaiting(max(all.find(p, following), 0) - 1)
		if out.next = c.answerLink(q, following); i >= 0 {
			out.next = c.answerLink(q, p[i].anchor())
		}
	}
	return out, nil
}

// checkMark refuses what no question takes. marks.csv would too, but with advice about its rows and cells.
func checkMark(typed string) error {
	if mark, err := sheet.Number(typed); typed == "" || err == nil && mark >= 0 {
		return nil
	}
	return lang.T("“%s” is not a mark: type the points that the answer earns, such as 1.5",
		"« %s » n'est pas une note : saisissez les points que vaut la réponse, comme 1,5", typed)
}

func toggleNames(c *class, r *request) (outcome, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.anonymous = r.text("hide") != ""
	return outcome{}, nil
}
