package person

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Name is a name made ready for comparison.
type Name struct {
	// Words is as [Words] gives it, but with the surname last if it is known.
	Words []string
	// Surname is empty if nothing shows which words it is.
	Surname []string

	spelt   []string // Words, with their accents
	letters []string // the Words that are not numbers
	numbers []string
}

// Parse reads a name whose surname may stand out, as in "DUPONT Jean".
func Parse(name string) Name { return WithSurname(name, Surname(name)) }

// WithSurname reads a name of which surname, unless it is empty, is a part.
func WithSurname(name, surname string) Name {
	spell := func(text string) []string { return split(strings.ToLower(norm.NFKC.String(text))) }
	spelt, last := spell(name), spell(surname)
	if len(last) <= len(spelt) && slices.Equal(spelt[:len(last)], last) {
		spelt = slices.Concat(spelt[len(last):], last)
	}
	n := Name{Words: Words(strings.Join(spelt, " ")), Surname: Words(surname), spelt: spelt}
	n.letters, n.numbers = partWords(n.Words)
	return n
}

// Without returns the name less some of its words.
func (n Name) Without(drop func(word string) bool) Name {
	kept := slices.DeleteFunc(slices.Clone(n.spelt), func(word string) bool { return drop(plain(word)) })
	return WithSurname(strings.Join(kept, " "), "")
}

// Reversed returns "Dupont Jean" for "Jean Dupont".
func (n Name) Reversed() Name {
	first := max(len(n.spelt)-max(len(n.Surname), 1), 0)
	return WithSurname(strings.Join(slices.Concat(n.spelt[first:], n.spelt[:first]), " "), "")
}

// A Likeness says how close two names are. A greater one is closer.
type Likeness int

// The degrees of likeness. Case and punctuation never count.
const (
	Unlike      Likeness = iota
	ButInitials          // alike once a middle initial is left out, or written in full
	Reordered            // the same words in another order, or run together, without regard to accents
	SameWords            // the same words in another order, with accents that agree
	ButAccents           // the same words in the same order
	Exact
)

// Compare says how close two names are.
func Compare(a, b Name) Likeness {
	switch {
	case len(a.Words) == 0 || len(b.Words) == 0:
		return Unlike
	case slices.Equal(a.spelt, b.spelt):
		return Exact
	case slices.Equal(a.Words, b.Words):
		return ButAccents
	case !slices.Equal(a.numbers, b.numbers):
		if isOneWordOf(a, b) || isOneWordOf(b, a) {
			return Reordered
		}
	case sameWords(a.letters, b.letters):
		// A name without any accent may have lost them, so it is no closer to another without.
		if !slices.Equal(a.spelt, a.Words) && slices.Equal(slices.Sorted(slices.Values(a.spelt)), slices.Sorted(slices.Values(b.spelt))) {
			return SameWords
		}
		return Reordered
	case sameButInitials(a.letters, b.letters) || sameButInitials(b.letters, a.letters):
		return ButInitials
	}
	return Unlike
}

// isOneWordOf holds for "project1" and "Project 1", but not for "112" and "1-12".
func isOneWordOf(a, b Name) bool {
	return len(a.Words) == 1 && len(b.numbers) == 1 && a.Words[0] == strings.Join(b.Words, "")
}

// sameWords reports whether two names have the same words in any order, some of them perhaps run together.
func sameWords(a, b []string) bool {
	return size(a) == size(b) && (spells(strings.Join(a, ""), b) || spells(strings.Join(b, ""), a))
}

func size(words []string) (n int) {
	for _, word := range words {
		n += len(word)
	}
	return n
}

// spells reports whether text is all the words, end to end in some order.
func spells(text string, words []string) bool {
	const maxReordered = 8 // words, since every order may be tried
	if len(words) == 0 || len(words) > maxReordered {
		return text == strings.Join(words, "")
	}
	for i, word := range words {
		rest, ok := strings.CutPrefix(text, word)
		if ok && spells(rest, slices.Delete(slices.Clone(words), i, i+1)) {
			return true
		}
	}
	return false
}

// sameButInitials reports whether a has initials that b lacks or writes in full,
// beside two words or more that both have. "Ana M. Faux" is not "Ana B. Faux".
func sameButInitials(a, b []string) bool {
	if !slices.ContainsFunc(a, isInitial) {
		return false
	}
	full := slices.DeleteFunc(slices.Clone(a), isInitial)
	if len(full) < 2 {
		return false
	}
	for i, word := range b {
		abridged := func(initial string) bool { return isInitial(initial) && strings.HasPrefix(word, initial) }
		if slices.ContainsFunc(a, abridged) && sameWords(full, slices.Delete(slices.Clone(b), i, i+1)) {
			return true
		}
	}
	return sameWords(full, b)
}
