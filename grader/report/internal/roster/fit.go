package roster

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
)

// A fit says how surely a work is a person's. A greater one is surer.
type fit int

const (
	noFit fit = iota
	byPart
	byNumberAndPart
	byName                                    // to which the person.Likeness of the two names is added
	byAlias  = byName + fit(person.Reordered) // an id, a login or an e-mail
	byNumber = byName + fit(person.Exact) + 1
)

// candidates returns, for each work, the people whom it fits best, and how well.
func candidates(people []Person, works []Work) ([][]int, []fit) {
	keys, titles := make([]personKey, len(people)), titlesOf(works)
	for p, listed := range people {
		keys[p] = keyOf(listed)
	}
	order := orderOf(keys, titles)
	// Moodle numbers students anew for each assignment. Numbers that differ
	// tell two people apart only if others agree, showing that the list is this assignment's.
	sameNumbering := slices.ContainsFunc(titles, func(t title) bool {
		return t.participant != "" && slices.ContainsFunc(keys, func(k personKey) bool { return k.fit(t, order) == byNumber })
	})
	among, fits := make([][]int, len(works)), make([]fit, len(works))
	for w, t := range titles {
		for p, k := range keys {
			if sameNumbering && t.participant != "" && k.participant != "" && k.participant != t.participant {
				continue
			}
			f := k.fit(t, order)
			if f > fits[w] {
				among[w], fits[w] = nil, f
			}
			if f == fits[w] && f != noFit {
				among[w] = append(among[w], p)
			}
		}
		if login := t.login(keys); fits[w] < byAlias && len(login) > 0 {
			among[w], fits[w] = login, byAlias
		}
		if fits[w] == byPart && !slices.ContainsFunc(among[w], func(p int) bool { return keys[p].mayBeSurname(t.bare.Words) }) {
			among[w], fits[w] = nil, noFit // a first name is not enough
		}
	}
	return among, fits
}

// A personKey is a Person made ready for comparison.
type personKey struct {
	name, reversed         person.Name
	withGroup              person.Name   // as Moodle up to 4.0 names a group's member
	aliases                []person.Name // the id, the login, the e-mail and its part before the @
	participant, id, login string
	group                  string
}

func (p Person) name() person.Name { return person.WithSurname(p.Name, p.Surname) }

func keyOf(p Person) personKey {
	k := personKey{name: p.name(), participant: p.Participant, id: p.ID, login: p.Login, group: p.Group}
	k.reversed = k.name.Reversed()
	if p.Group != "" {
		k.withGroup = person.WithSurname(p.Group+" "+strings.TrimSuffix(p.Name, " "+p.Participant), "")
	}
	mailbox, _, _ := strings.Cut(p.Email, "@")
	for _, alias := range []string{p.ID, p.Login, p.Email, mailbox} {
		const minAlias = 3 // a shorter id counts only as it is spelt
		if name := person.WithSurname(alias, ""); len(strings.Join(name.Words, "")) >= minAlias {
			k.aliases = append(k.aliases, name)
		}
	}
	return k
}

func (k personKey) fit(t title, order nameOrder) fit {
	likeness := max(k.likeness(t.name, order), k.likeness(t.bare, order), min(person.Compare(t.name, k.withGroup), person.Reordered))
	named, words := likeness != person.Unlike, t.name.Words
	// A number alone may be a coincidence: a group's, or one from another numbering.
	numbered := t.participant != "" && t.participant == k.participant
	shared := func(word string) bool {
		return slices.Contains(words, word) || len(words) == 1 && len(word) > 2 && strings.Contains(words[0], word)
	}
	isAlias := func(alias person.Name) bool {
		return person.Compare(t.name, alias) >= person.Reordered && strings.Join(words, "") == strings.Join(alias.Words, "")
	}
	switch {
	case numbered && (named || isAnonymous(words) || isAnonymous(k.name.Words) && k.group == ""),
		named && k.id != "" && (t.participant == k.id || slices.Contains(words, k.id)):
		return byNumber
	case likeness < person.Reordered && (slices.ContainsFunc(k.aliases, isAlias) || k.id != "" && slices.Equal(words, []string{k.id})):
		return byAlias
	case named:
		return byName + fit(likeness)
	case numbered && slices.ContainsFunc(k.name.Words, shared):
		return byNumberAndPart
	case hasRun(k.name.Words, t.bare.Words):
		return byPart
	}
	return noFit
}

// likeness trusts the order of two names only as far as the class keeps to one.
func (k personKey) likeness(name person.Name, order nameOrder) person.Likeness {
	likeness := person.Compare(name, k.name)
	switch {
	case likeness == person.Unlike || order == sameOrder || k.bothShowSurname(name):
		return likeness
	case order == reverseOrder:
		return person.Compare(name, k.reversed)
	}
	return max(likeness, person.Compare(name, k.reversed))
}

func (k personKey) bothShowSurname(name person.Name) bool {
	return len(name.Surname) > 0 && len(k.name.Surname) > 0
}

// A nameOrder says whether the works give first name and surname in the order
// of the list. It is all that tells Thomas Martin from Martin Thomas.
type nameOrder int

const (
	sameOrder nameOrder = iota
	reverseOrder
	mixedOrder
)

// orderOf goes by the works that can be only one person's.
func orderOf(keys []personKey, titles []title) nameOrder {
	var same, reverse bool
	for _, t := range titles {
		var alike []personKey
		for _, k := range keys {
			if person.Compare(t.bare, k.name) >= person.Reordered {
				alike = append(alike, k)
			}
		}
		if len(alike) == 1 && len(t.bare.Words) > 1 && !alike[0].bothShowSurname(t.bare) {
			same = same || slices.Equal(t.bare.Words, alike[0].name.Words)
			reverse = reverse || slices.Equal(t.bare.Words, alike[0].reversed.Words)
		}
	}
	switch {
	case same && reverse:
		return mixedOrder
	case reverse:
		return reverseOrder
	}
	return sameOrder
}

func isAnonymous(name []string) bool {
	return len(name) == 2 && (name[0] == strings.ToLower(anonymous) || name[0] == "anon")
}

// hasRun reports whether part is some consecutive words of a name, perhaps run together.
func hasRun(name, part []string) bool {
	text := strings.Join(part, "")
	if strings.Trim(text, "0123456789") == "" {
		return false
	}
	for start := range name {
		rest := text
		for _, word := range name[start:] {
			var found bool
			if rest, found = strings.CutPrefix(rest, word); !found {
				break
			} else if rest == "" {
				return true
			}
		}
	}
	return false
}

// mayBeSurname reports whether name is the person's surname or, if the list does not say which that is, one end of their name.
func (k personKey) mayBeSurname(name []string) bool {
	part, words := strings.Join(name, ""), k.name.Words
	if len(k.name.Surname) > 0 {
		return part == strings.Join(k.name.Surname, "")
	}
	whole, first, last := strings.Join(words, ""), words[0], words[len(words)-1]
	return len(words) > 1 && (part == last || part == first || part == strings.TrimPrefix(whole, first) || part == strings.TrimSuffix(whole, last))
}
