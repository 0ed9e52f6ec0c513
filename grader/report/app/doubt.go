package app

import (
	"net/url"

	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// A delivery is the page in which work is added, and in which the teacher says whose it is.
type delivery struct {
	Form     dropForm
	Doubtful []exhibit
	Works    []exhibit
	Roster   []string
	Settled  []settled
}

type exhibit struct {
	ledger.Exhibit
	Anchor string
}

type settled struct {
	ledger.Settled
	Anchor string
}

// Says words the ruling.
func (s settled) Says() lang.Text {
	switch s.Finding {
	case ledger.Named:
		return lang.T("%s is the work of %s.", "%s est le rendu de %s.", s.WorkName, s.Name)
	case ledger.Part:
		return lang.T("%s is a part of the work of %s.", "%s est une partie du rendu de %s.", s.WorkName, s.OtherName)
	case ledger.Replaces:
		return lang.T("%s replaces the work of %s.", "%s remplace le rendu de %s.", s.WorkName, s.OtherName)
	case ledger.Several:
		return lang.T("%s holds several students.", "%s contient plusieurs élèves.", s.WorkName)
	case ledger.Nobody:
		return lang.T("%s is not a student.", "%s n'est pas un élève.", s.WorkName)
	}
	return lang.T("%s is right as it was read.", "%s a été lu correctement.", s.WorkName)
}

func showWork(c *class, r *register, _ url.Values) (screen, error) {
	inquiry, err := r.Inquiry()
	d := delivery{Form: c.newDropForm(r.Settings()), Roster: inquiry.Roster}
	for _, e := range inquiry.Works {
		shown := exhibit{e, page.Anchor(e.ID)}
		if d.Works = append(d.Works, shown); len(e.Doubts) > 0 {
			d.Doubtful = append(d.Doubtful, shown)
		}
	}
	for _, s := range inquiry.Settled {
		d.Settled = append(d.Settled, settled{s, page.Anchor(s.Work)})
	}
	return screen{Tab: "work", Title: lang.T("Submissions", "Rendus"), Body: filling("work", d)}, err
}

// workIDs returns the id of each work, and of each that was ruled on, by its anchor.
func (c *class) workIDs(r *request) (map[string]string, error) {
	desk, err := c.current(r.progress)
	if err != nil {
		return nil, err
	}
	inquiry, err := desk.Inquiry()
	ids := map[string]string{}
	for _, e := range inquiry.Works {
		ids[page.Anchor(e.ID)] = e.ID
	}
	for _, s := range inquiry.Settled {
		ids[page.Anchor(s.Work)] = s.Work
	}
	return ids, err
}

func rule(c *class, r *request) (outcome, error) {
	ids, err := c.workIDs(r)
	if err != nil {
		return outcome{}, err
	}
	ruling := ledger.Ruling{Work: ids[r.text("work")], Finding: ledger.Finding(r.text("finding"))}
	if ruling.Finding == ledger.Named {
		ruling.Name = r.text("name")
	}
	ruling.Other = ids[r.text(r.text("finding")+"-of")]
	err = c.grade(c.life, run{progress: r.progress, prepare: func(l *ledger.Ledger, _ *report.Settings) error { return l.Rule(ruling) }})
	return outcome{said: saved, undo: func(r *request) (outcome, error) { return c.reverse(r, ruling.Work) }}, err
}

func reverse(c *class, r *request) (outcome, error) {
	ids, err := c.workIDs(r)
	if err != nil {
		return outcome{}, err
	}
	out, err := c.reverse(r, ids[r.text("work")])
	out.final = true
	return out, err
}

func (c *class) reverse(r *request, id string) (outcome, error) {
	err := c.grade(c.life, run{progress: r.progress, prepare: func(l *ledger.Ledger, _ *report.Settings) error { return l.Reverse(id) }})
	return outcome{said: saved, next: c.root + "work"}, err
}
