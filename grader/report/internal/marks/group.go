package marks

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/person"
)

// A row names a group as it names a student, so a finder holds both in one list.

func studentsOf(class *book.Class) (all []*book.Student) {
	for i := range class.Students {
		all = append(all, &class.Students[i])
	}
	for i := range class.Groups {
		all = append(all, &class.Groups[i].Student)
	}
	return all
}

// membersOf returns the members of a group, and nil for a student.
func (f *finder) membersOf(i int) []int {
	if i < len(f.class.Students) {
		return nil
	}
	return f.class.Groups[i-len(f.class.Students)].Members
}

// groupsCalled finds the group "1" under the name "Team 1".
func (f *finder) groupsCalled(name string) (found []int) {
	for i, group := range f.class.Groups {
		if person.GroupCode(group.Name) == person.GroupCode(name) {
			found = append(found, len(f.class.Students)+i)
		}
	}
	return found
}

// membersMark returns the mark that the teacher gave a group's answer under its members' names, unless they differ.
func (a *applier) membersMark(t target) (mark *float64) {
	for _, member := range a.membersOf(t.student) {
		switch own := a.entries[target{member, t.question}].mark; {
		case own == nil:
		case mark != nil && *mark != *own:
			return nil
		default:
			mark = own
		}
	}
	return mark
}

// needsRow reports whether a pending answer is to be listed. That of a group is
// listed once, unless the teacher marks its members one by one.
func (a *applier) needsRow(t target) bool {
	if group := a.class.GroupOf(t.student); group != nil {
		return slices.ContainsFunc(group.Members, func(member int) bool { return a.entries[target{member, t.question}].mark != nil })
	}
	return !slices.ContainsFunc(a.membersOf(t.student), func(member int) bool { return len(a.entries[target{member, t.question}].rows) > 0 })
}

// byStudent takes the groups out of a tally. Their marks have moved for each member too, and are stale for each.
func (f *finder) byStudent(tally Tally) Tally {
	tally.Moves = slices.DeleteFunc(tally.Moves, func(move Move) bool { return f.membersOf(move.Student) != nil })
	var stale []Place
	for _, place := range tally.Stale {
		members := f.membersOf(place.Student)
		if members == nil {
			members = []int{place.Student}
		}
		for _, member := range members {
			stale = append(stale, Place{member, place.Question})
		}
	}
	tally.Stale = stale
	return tally
}
