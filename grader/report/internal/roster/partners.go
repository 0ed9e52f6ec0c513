package roster

// Partners returns, for each work, the name of the group whose members work together on it, or "".
// It does not ask that they hand in the same code. A large group is a part of the class, and does not count.
func Partners(people []Person, works []Work) []string {
	teamOf := map[int]string{}
	for _, g := range groupsOf(people) {
		if g.isTeam || len(g.members) <= maxTeam {
			for _, p := range g.members {
				teamOf[p] = g.name
			}
		}
	}
	seating, teams := Seat(people, works), make([]string, len(works))
	for w, p := range seating.Owner {
		teams[w] = teamOf[p]
	}
	for _, team := range seating.Teams {
		teams[team.Work] = team.Name
	}
	return teams
}
