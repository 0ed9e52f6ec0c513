package ledger

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/submission"
)

// A seat is a student of the class, or a group, before grading.
type seat struct {
	submission.Submission
	platformName string
	team         *team
	notes        []lang.Text // how the roster accounts for them
	doubts       []lang.Text // what the teacher has to check
}

// A team is the seat of a group.
type team struct {
	seat
	number string
}

func (s *seat) student() book.Student {
	student := book.Student{Participant: s.Participant, PlatformName: s.platformName, Files: s.Files, Page: book.PagePath(s.ID)}
	student.ID, student.Name = s.ID, s.Name
	return student
}

// callRoll seats the class, the roster's absent students included, and returns what there is to grade.
func (g *Ledger) callRoll(l list) []submission.Submission {
	seats := newRoll(g.state.Works, l).seats
	french := collate.New(language.French, collate.Numeric)
	slices.SortFunc(seats, func(x, y *seat) int {
		return cmp.Or(french.CompareString(x.Name, y.Name), french.CompareString(x.ID, y.ID), cmp.Compare(x.ID, y.ID))
	})
	class, groups := make([]submission.Submission, len(seats)), map[*team]int{}
	for i, s := range seats {
		class[i], g.class.Students = s.Submission, append(g.class.Students, s.student())
		for _, note := range s.notes {
			g.class.Alerts = withAlert(g.class.Alerts, note, i)
		}
		for _, doubt := range append(s.doubts, s.Doubt) {
			if doubt != (lang.Text{}) {
				g.doubts = withAlert(g.doubts, doubt, i)
			}
		}
		if s.team == nil {
			continue
		}
		if _, known := groups[s.team]; !known {
			groups[s.team] = len(g.class.Groups)
			g.class.Groups = append(g.class.Groups, book.Group{Student: s.team.student(), Number: s.team.number})
		}
		group := &g.class.Groups[groups[s.team]]
		group.Members = append(group.Members, i)
	}
	for _, alert := range g.class.Alerts {
		g.note(g.spell(alert))
	}
	return class
}

// A roll matches the works of a class with its list.
type roll struct {
	list
	roster.Seating
	seats    []*seat
	ofWorks  []*seat       // one for each work, in order
	byPerson map[int]*seat // of those who have one
	taken    map[string]bool
}

func newRoll(stored []work, l list) *roll {
	r := &roll{byPerson: map[int]*seat{}, taken: map[string]bool{}}
	works := make([]roster.Work, len(stored))
	for i, w := range stored {
		s := &seat{Submission: w.submission()}
		if w.Participant != "" {
			s.platformName = w.Name
		}
		works[i] = w.asListed()
		r.seats, r.taken[strings.ToLower(w.ID)] = append(r.seats, s), true
	}
	r.list = l.withPlatformGroups(works)
	r.Seating = roster.Seat(r.people, works)
	r.ofWorks = slices.Clone(r.seats)
	r.nameOwners()
	for _, p := range r.Absent {
		if p < r.enrolled {
			r.seatOf(p)
		}
	}
	r.formTeams()
	for i, w := range stored {
		if w.Checked {
			r.ofWorks[i].notes, r.ofWorks[i].doubts = nil, nil
		}
	}
	return r
}

// nameOwners gives each work its student's name in the roster, or says why it cannot.
func (r *roll) nameOwners() {
	for i, p := range r.Owner {
		switch {
		case p >= 0 && p < r.enrolled:
			r.seats[i].Name = r.people[p].Name
		case r.enrolled > 0 && (p >= 0 || slices.Contains(r.Unknown, i)):
			r.seats[i].notes = []lang.Text{lang.T("Not in the roster, and graded all the same", "Hors de la liste de la classe, et corrigé tout de même")}
		}
		if p >= 0 {
			r.byPerson[p] = r.seats[i]
		}
	}
	for _, doubt := range r.Ambiguous {
		if doubt.People[0] >= r.enrolled {
			continue // the worksheet reports its own
		}
		var names []string
		for _, p := range doubt.People {
			names = append(names, r.people[p].Name)
		}
		alike := countFunc(r.Ambiguous, func(other roster.Doubt) bool { return slices.Equal(other.People, doubt.People) })
		if names = slices.Compact(names); len(names) == 1 && alike == len(doubt.People) && alike > 1 {
			r.seats[doubt.Work].Name = names[0] // as many works as namesakes: none of them is absent
			continue
		}
		r.seats[doubt.Work].doubts = []lang.Text{lang.T("Graded, but not matched for sure with the roster's %s, who may be absent or have another work",
			"Corrigé, mais sans correspondance sûre dans la liste avec %s, qui peut être absent ou avoir un autre rendu", strings.Join(names, ", "))}
	}
}

// seatOf returns a person's seat, which is new and empty if no work is theirs.
func (r *roll) seatOf(p int) *seat {
	if r.byPerson[p] == nil {
		listed, id := r.people[p], r.people[p].Name
		key := person.Key(listed.Name)
		isNamesake := func(other roster.Person) bool { return person.Key(other.Name) == key }
		if number := cmp.Or(listed.Participant, listed.ID); number != "" && countFunc(r.people, isNamesake) > 1 {
			id += "_" + number
		}
		r.byPerson[p] = &seat{Submission: submission.Submission{ID: unique(id, r.taken), Name: listed.Name}}
		r.seats = append(r.seats, r.byPerson[p])
	}
	return r.byPerson[p]
}

// formTeams gives each member the work of their group. A work that bears a group's name is then no student.
func (r *roll) formTeams() {
	var named []*seat
	for _, found := range r.Teams {
		work := r.seats[found.Work]
		t := &team{seat: seat{Submission: work.Submission}}
		t.Name, t.Participant = found.Name, ""
		for _, p := range found.Members {
			member := r.seatOf(p)
			if len(member.Files) == 0 {
				if found.Guessed {
					member.doubts = append(member.doubts, lang.T(
						"Graded on the work of another member of their group; call the roster's column Team if that is right, and Class if not",
						"Noté sur le rendu d'un autre membre de son groupe ; appelez Équipe la colonne de la liste si c'est juste, et Classe sinon"))
				}
				own := member.Submission
				member.Submission = work.Submission
				member.ID, member.Name, member.Participant = own.ID, own.Name, cmp.Or(own.Participant, r.people[p].Participant)
			}
			member.Files, member.Assets, member.team = work.Files, work.Assets, t
		}
		if found.Named {
			named, t.number = append(named, work), work.Participant
		} else {
			t.ID = unique(found.Name, r.taken)
		}
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return slices.Contains(named, s) })
	r.doubt(r.Apart, lang.T("Graded on their own work, although their group has handed in another",
		"Noté sur son propre rendu, bien que son groupe en ait remis un autre"))
	r.doubt(r.Unshared, lang.T("Without work, although others of their group have handed in; if they share one, keep only that one, and call the roster's column Team",
		"Sans rendu, bien que d'autres de son groupe aient rendu ; s'ils en partagent un, ne gardez que celui-là, et appelez Équipe la colonne de la liste"))
}

func (r *roll) doubt(people []int, text lang.Text) {
	for _, p := range people {
		if s := r.byPerson[p]; s != nil {
			s.doubts = append(s.doubts, text)
		}
	}
}

func countFunc[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
