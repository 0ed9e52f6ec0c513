package roster

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
)

// maxTeam is the size past which a group is taken for a part of the class, unless its heading or a platform says otherwise.
const maxTeam = 5

// A Team is several people who handed in one work.
type Team struct {
	Name    string
	Work    int
	Members []int
	// Named says that the work bears the group's name, and so has no Owner. Otherwise it is a member's.
	Named bool
	// Guessed says that some members handed in nothing, and that only their being in one group gives them the work.
	Guessed bool
}

// A Seating is a Matching that knows of groups. The members of a team are not Absent.
type Seating struct {
	Matching
	Teams []Team
	// Apart holds the people whose work differs from another of their team's.
	Apart []int
	// Unshared holds the Absent people of a small group in which others have handed in.
	Unshared []int
}

// A group is the people who have one name in the list's column of groups.
type group struct {
	name    string
	members []int
	isTeam  bool
	named   []int // the works that bear its name
}

// Seat is [Match], but gives each member of a group the one work that the group handed in.
func Seat(people []Person, works []Work) Seating {
	groups, personal := groupsOf(people), slices.Clone(works)
	if len(groups) == 0 {
		return Seating{Matching: Match(people, works)}
	}
	_, fits := candidates(people, works)
	for w, g := range namedGroups(groups, people, works, fits) {
		if g != nil { // the number that goes with a group's name is no participant's, even if one has it too
			g.named, personal[w] = append(g.named, w), Work{}
		}
	}
	s := seater{Seating: Seating{Matching: Match(people, personal)}, works: works, own: map[int]int{}}
	for w, p := range s.Owner {
		if p >= 0 {
			s.own[p] = w
		}
	}
	sharing := s.mostlyShare(groups)
	for _, g := range groups {
		s.seat(g, sharing)
	}
	return s.Seating
}

// Places says whom each work may be from, without regard to whether another is theirs too.
func Places(people []Person, works []Work) []person.Place {
	among, fits := candidates(people, works)
	places := make([]person.Place, len(works))
	for w, g := range namedGroups(groupsOf(people), people, works, fits) {
		if g != nil {
			places[w] = person.Place{People: g.members, Sure: true}
			continue
		}
		differs := func(p int) bool { return person.Compare(people[p].name(), people[among[w][0]].name()) != person.Exact }
		places[w] = person.Place{People: among[w], Sure: len(among[w]) == 1, Twins: len(among[w]) > 1 && !slices.ContainsFunc(among[w], differs)}
	}
	return places
}

// namedGroups returns, for each work, the group that handed it in under its own name, or nil.
func namedGroups(groups []*group, people []Person, works []Work, fits []fit) []*group {
	named := make([]*group, len(works))
	for w, t := range titlesOf(works) {
		if fits[w] > byName {
			continue // it bears a person's name or id
		}
		// A folder "Group A" may also hold the works of half a class.
		g := namedGroup(groups, people, works[w], t)
		if g != nil && (g.isTeam || t.participant != "" || len(g.members) <= maxTeam && !works[w].Doubtful) {
			named[w] = g
		}
	}
	return named
}

func groupsOf(people []Person) []*group {
	var groups []*group
	byName := map[string]*group{}
	for p, listed := range people {
		key := strings.Join(person.Words(listed.Group), " ")
		if key == "" {
			continue
		}
		if byName[key] == nil {
			byName[key] = &group{name: listed.Group}
			groups = append(groups, byName[key])
		}
		byName[key].members, byName[key].isTeam = append(byName[key].members, p), listed.InTeam
	}
	return groups
}

// namedGroup returns the one group that a work is named after, or nil.
func namedGroup(groups []*group, people []Person, w Work, t title) *group {
	if len(groups) == 0 {
		return nil
	}
	whole := person.WithSurname(w.Group+" "+w.Name, "") // a group's name may hold a hyphen
	bears := func(name person.Name, least person.Likeness) func(*group) bool {
		return func(g *group) bool { return person.Compare(name, person.WithSurname(g.name, "")) >= least }
	}
	tests := []func(*group) bool{bears(whole, person.Exact), bears(whole, person.Reordered)}
	for _, tail := range t.tails {
		tests = append(tests, bears(person.WithSurname(tail, ""), person.Reordered))
	}
	tests = append(tests,
		func(g *group) bool {
			return person.GroupCode(w.Name) != "" && person.GroupCode(w.Name) == person.GroupCode(g.name)
		},
		func(g *group) bool { return namesEveryMember(t.name.Words, g, people) })
	for _, test := range tests {
		found := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return !test(g) })
		if len(found) == 1 {
			return found[0]
		} else if len(found) > 1 {
			break
		}
	}
	return nil
}

// namesEveryMember holds for "Faux et Feint" if the group is Ana Faux and Bob Feint, and for no name that could be one person's.
func namesEveryMember(words []string, g *group, people []Person) bool {
	if len(g.members) < 2 || len(g.members) > maxTeam {
		return false
	}
	left := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return isLabel(word) || word == "et" || word == "and" })
	for _, p := range g.members {
		name, before := person.Words(people[p].Name), len(left)
		if left = slices.DeleteFunc(left, func(word string) bool { return slices.Contains(name, word) }); len(left) == before {
			return false
		}
	}
	return len(left) == 0
}

type seater struct {
	Seating
	works []Work
	own   map[int]int // the work of each person who has one
}

// content returns that of a person's own work, or "".
func (s *seater) content(p int) string {
	if w, ok := s.own[p]; ok {
		return s.works[w].Content
	}
	return ""
}

// versions returns one work for each different thing that the members handed in under their own names.
func (s *seater) versions(g *group) (works []int) {
	for _, p := range g.members {
		if content := s.content(p); content != "" && !slices.ContainsFunc(works, func(w int) bool { return s.works[w].Content == content }) {
			works = append(works, s.own[p])
		}
	}
	return works
}

// mostlyShare reports whether the groups look like teams: most of those who handed in have one work between them.
func (s *seater) mostlyShare(groups []*group) bool {
	balance := 0
	for _, g := range groups {
		switch works := len(g.named) + len(s.versions(g)); {
		case len(g.members) > maxTeam && len(g.named) == 0:
			return false
		case works > 1:
			balance--
		case works == 1 && len(g.members) > 1:
			balance++
		}
	}
	return balance > 0
}

func (s *seater) seat(g *group, sharing bool) {
	versions := s.versions(g)
	isNamed := func(w int) bool { return slices.Contains(g.named, w) }
	switch {
	case len(g.named) > 1:
		for _, w := range g.named {
			s.Ambiguous = append(s.Ambiguous, Doubt{Work: w, People: g.members})
		}
		s.Unknown = slices.DeleteFunc(s.Unknown, isNamed)
		s.Absent = slices.DeleteFunc(s.Absent, func(p int) bool { return slices.Contains(g.members, p) })
	case len(g.named) == 1 && (s.works[g.named[0]].Content != "" || len(versions) == 0):
		if s.form(Team{Name: g.name, Work: g.named[0], Named: true}, g) {
			s.Unknown = slices.DeleteFunc(s.Unknown, isNamed)
		}
	case len(versions) == 1 && len(g.members) > 1 && (g.isTeam || sharing && s.works[versions[0]].Participant == ""):
		empty := slices.ContainsFunc(g.members, func(p int) bool { return s.content(p) == "" })
		s.form(Team{Name: g.name, Work: versions[0], Guessed: empty && !g.isTeam}, g)
	case len(versions) > 0 && len(g.members) <= maxTeam:
		for _, p := range g.members {
			if slices.Contains(s.Absent, p) {
				s.Unshared = append(s.Unshared, p)
			} else if s.content(p) != "" && len(versions) > 1 && (g.isTeam || sharing) {
				s.Apart = append(s.Apart, p)
			}
		}
	}
}

// form adds a team, of the members who have no other work. It reports whether there are any.
func (s *seater) form(team Team, g *group) bool {
	for _, p := range g.members {
		_, hasWork := s.own[p]
		switch content := s.content(p); {
		case content != "" && content != s.works[team.Work].Content:
			s.Apart = append(s.Apart, p)
		case hasWork || slices.Contains(s.Absent, p): // else a work in doubt may be theirs
			team.Members = append(team.Members, p)
		}
	}
	if len(team.Members) == 0 {
		return false
	}
	s.Absent = slices.DeleteFunc(s.Absent, func(p int) bool { return slices.Contains(team.Members, p) })
	s.Teams = append(s.Teams, team)
	return true
}
