package roster

import (
	"fmt"
	"strings"
	"testing"
)

func TestSeat(t *testing.T) {
	const (
		rows      = "\nAna Faux,1\nBob Feint,1\nCid Mythe,2\nDan Leurre,2\n"
		groups    = "Name,Group" + rows
		pairs     = "Nom,Binôme" + rows
		halves    = "Name,Group\nAna Faux,A\nBob Feint,A\nCid Mythe,A\nDan Leurre,A\nÉva Un,A\nFay Deux,A\n"
		anonymous = "Identifier,Group\nParticipant 41,TD1-Binôme 2\nParticipant 42,TD1-Binôme 1\n"
	)
	for name, c := range map[string]struct{ list, works, want string }{ // a work is "name#number#content"
		"named after the group":     {groups, "Groupe 2##a|binome1##b", "1=1[0 1] 2=0[2 3]"},
		"named after both":          {groups, "Faux et Feint##a", "1=0[0 1] absent [2 3]"},
		"handed in by a member":     {groups, "Bob Feint##a|Cid Mythe##b|Dan Leurre##b", "1=0[0 1]? 2=1[2 3]"},
		"beside a mate's PDF":       {pairs, "Ana Faux##|Bob Feint##a", "1=1[0 1] absent [2 3]"},
		"each their own":            {groups, "Ana Faux##a|Bob Feint##b|Cid Mythe##c", "absent [3] unshared [3]"},
		"each their own, pairs":     {pairs, "Ana Faux##a|Bob Feint##b|Cid Mythe##c", "2=2[2 3] apart [0 1]"},
		"a member's other work":     {groups, "Group 1##a|Bob Feint##b", "1=0[0] absent [2 3] apart [1]"},
		"two works for a group":     {groups, "Group 1##a|Team 1##b", "absent [2 3] doubts 2"},
		"a folder for a half":       {halves, "Group A##a", "absent [0 1 2 3 4 5]"},
		"an id like a group's name": {"ID,Name,Group\n1,Ana Faux,2\n2,Bob Feint,2\n", "1##a|2##b", ""},
		"a first name in common":    {"Name,Group\nLéa Un,A\nLéa Deux,A\nCid Mythe,B\nDan Leurre,B\n", "Léa Deux##a|Cid Mythe##b|Dan Leurre##c", "absent [0] unshared [0]"},
		"one by one on a platform":  {groups, "Ana Faux#7#a", "absent [1 2 3] unshared [1]"},
		"half of the class":         {halves, "Ana Faux##a", "absent [1 2 3 4 5]"},
		"a group's number":          {anonymous, "TD1-Binôme 1#41#a|TD1-Binôme 2#42#b", "TD1-Binôme 2=1[0] TD1-Binôme 1=0[1]"},
		"an unlisted group":         {anonymous, "Groupe Z#41#a", "absent [0 1]"},
	} {
		people, err := read(t, c.list)
		if err != nil {
			t.Fatal(err)
		}
		var works []Work
		for work := range strings.SplitSeq(c.works, "|") {
			parts := strings.Split(work, "#")
			works = append(works, Work{Name: parts[0], Participant: parts[1], Content: parts[2]})
		}
		if got := describe(Seat(people, works)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// describe writes a team as "name=work[members]", with a "?" if it is a guess.
func describe(s Seating) string {
	var parts []string
	for _, team := range s.Teams {
		parts = append(parts, fmt.Sprintf("%s=%d%v%s", team.Name, team.Work, team.Members, map[bool]string{true: "?"}[team.Guessed]))
	}
	for i, people := range [][]int{s.Absent, s.Apart, s.Unshared} {
		if len(people) > 0 {
			parts = append(parts, fmt.Sprint([]string{"absent ", "apart ", "unshared "}[i], people))
		}
	}
	if len(s.Ambiguous) > 0 {
		parts = append(parts, fmt.Sprint("doubts ", len(s.Ambiguous)))
	}
	return strings.Join(parts, " ")
}
