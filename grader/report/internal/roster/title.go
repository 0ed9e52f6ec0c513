package roster

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
)

// A title is the name of a Work, made ready for comparison.
type title struct {
	name        person.Name
	bare        person.Name // without the words that name the work
	participant string
	// tails holds what may follow the assignment's name, as in GitHub Classroom's "maze-wizard77", the longest first.
	tails []string
}

func titlesOf(works []Work) []title {
	heads := map[string]int{}
	for _, w := range works {
		for head := range cuts(w.Name) {
			heads[head]++
		}
	}
	titles := make([]title, len(works))
	for i, w := range works {
		t := title{name: person.Parse(w.Name), participant: w.Participant}
		if t.bare = t.name; slices.ContainsFunc(t.name.Words, isLabel) {
			t.bare = t.name.Without(isLabel)
		}
		for head, tail := range cuts(w.Name) {
			if heads[head] > 1 || len(works) == 1 || len(person.Parse(head).Without(isLabel).Words) == 0 {
				t.tails = append(t.tails, tail)
			}
		}
		titles[i] = t
	}
	return titles
}

// cuts yields what comes before and after each hyphen of a name that has no space.
func cuts(name string) func(yield func(head, tail string) bool) {
	return func(yield func(head, tail string) bool) {
		for i, r := range name {
			if r == '-' && !strings.Contains(name, " ") && !yield(name[:i], name[i+1:]) {
				return
			}
		}
	}
}

// login returns the people whose login ends the title.
func (t title) login(keys []personKey) (found []int) {
	for _, tail := range t.tails {
		for p, k := range keys {
			if k.login != "" && strings.EqualFold(tail, k.login) {
				found = append(found, p)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// isLabel reports whether a word names the work rather than its author, as in "TP3 Dupont".
func isLabel(word string) bool {
	return slices.Contains([]string{"", "tp", "td", "dm", "ds", "v", "ex", "exo", "exercice", "exercise", "projet", "project",
		"rendu", "devoir", "homework", "hw", "lab", "final"}, strings.TrimRight(word, "0123456789"))
}
