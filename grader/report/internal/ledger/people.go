package ledger

import (
	"slices"

	"github.com/bareme/bareme/grader/report/internal/export"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/submission"
)

// A list is the people whom a class is known to have.
type list struct {
	people []roster.Person
	// enrolled counts the people, at the start, who are the roster's. The others only make up groups.
	enrolled int
}

// Places reads the roster and the worksheet, and returns what [submission.Class] needs of them.
func (s Settings) Places() (func([]submission.Entry) []submission.Place, error) {
	l, err := s.readList()
	return func(entries []submission.Entry) []submission.Place {
		works := make([]roster.Work, len(entries))
		for i, e := range entries {
			works[i] = roster.Work{Name: e.Name, Participant: e.Participant}
		}
		return roster.Places(l.people, works)
	}, err
}

// readList reads the roster, and takes the groups of the worksheet, which are those of this very assignment.
func (s Settings) readList() (l list, err error) {
	if s.Roster != "" {
		if l.people, err = roster.Read(s.Roster); err != nil {
			return list{}, err
		}
		l.enrolled = len(l.people)
	}
	if s.Worksheet == "" {
		return l, nil
	}
	worksheet, err := export.ReadWorksheet(s.Worksheet)
	if err != nil {
		return list{}, err
	}
	rows := worksheet.People()
	works := make([]roster.Work, len(rows))
	for i, row := range rows {
		works[i] = roster.Work{Name: row.Name, Participant: row.Participant}
	}
	for i, p := range roster.Match(l.people, works).Owner {
		switch row := rows[i]; {
		case p < 0 && (row.Group != "" || l.enrolled == 0):
			l.people = append(l.people, row)
		case p >= 0 && row.Group != "":
			l.people[p].Group, l.people[p].InTeam, l.people[p].Participant = row.Group, row.InTeam, row.Participant
		}
	}
	return l, nil
}

// withPlatformGroups adds the groups that a download gives before its students' names.
func (l list) withPlatformGroups(works []roster.Work) list {
	if !slices.ContainsFunc(works, func(w roster.Work) bool { return w.Group != "" }) {
		return l
	}
	seating := roster.Seat(l.people, works)
	l.people = slices.Clone(l.people)
	for i, w := range works {
		switch p := seating.Owner[i]; {
		case w.Group == "" || w.Content == "": // each member has a copy, so one without is no member
		case p >= 0:
			l.people[p].Group, l.people[p].InTeam = w.Group, true
		case slices.Contains(seating.Unknown, i):
			l.people = append(l.people, roster.Person{Name: w.Name, Participant: w.Participant, Group: w.Group, InTeam: true})
		}
	}
	return l
}
