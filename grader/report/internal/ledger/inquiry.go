package ledger

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// An Inquiry is what the teacher needs in order to say whose work is whose.
type Inquiry struct {
	Works   []Exhibit // by name
	Roster  []string  // its names
	Settled []Settled
}

// An Exhibit is a stored work.
type Exhibit struct {
	ID, Name string
	Files    []string
	Doubts   []lang.Text
}

// A Settled is a ruling that stands.
type Settled struct {
	Ruling
	WorkName, OtherName string
	Reversible          bool
}

// Inquiry returns that of the class.
func (d *Desk) Inquiry() (Inquiry, error) {
	g := d.recorded
	l, err := g.settings.readList()
	if err != nil {
		return Inquiry{}, err
	}
	var inquiry Inquiry
	for _, p := range l.people[:l.enrolled] {
		inquiry.Roster = append(inquiry.Roster, p.Name)
	}
	for _, s := range newRoll(g.state.Works, l).ofWorks {
		e := Exhibit{ID: s.ID, Name: s.Name, Doubts: slices.Concat(s.doubts, s.notes)}
		if s.Doubt != (lang.Text{}) {
			e.Doubts = append(e.Doubts, s.Doubt)
		}
		for _, file := range s.Files {
			e.Files = append(e.Files, file.Name)
		}
		inquiry.Works = append(inquiry.Works, e)
	}
	slices.SortStableFunc(inquiry.Works, func(x, y Exhibit) int { return strings.Compare(strings.ToLower(x.Name), strings.ToLower(y.Name)) })
	for i, s := range g.state.Settlements {
		inquiry.Settled = append(inquiry.Settled, Settled{s.Ruling, s.Before[0].name(), s.Before[len(s.Before)-1].name(), g.canReverse(i)})
	}
	return inquiry, nil
}
