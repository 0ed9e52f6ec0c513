package submission

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/person"
)

// subjects are the names of the exercises, as person.Key gives them.
// They help to tell the name of some work from that of its author.
type subjects []string

func (b *Batch) subjects() subjects { return b.exercises }

var (
	partName = pattern(`^(ex|exo|exercice|exercise|q|question|part|partie|problem|probleme|pb|task)( ?\d+ ?[a-z]?| [a-z])( \d+)?$`)
	// These name any student's file, but are too common as words for isWorkName.
	commonName = pattern(`^(work|travail|solutions?|answers?|reponses?|helpers?|fonctions|functions|types|starter|draft|` +
		`copie|copy|essai|attempt|tentative|submission|programme?|sauvegarde|bak|reference) ?\d*$`)
)

// isPartName reports whether name is that of one part of an assignment, such as "ex1" or "partie B".
func isPartName(name string) bool {
	return partName().MatchString(strings.Join(person.Words(name), " "))
}

func (s subjects) isExercise(name string) bool { return slices.Contains(s, person.Key(name)) }

// include reports whether name is that of an exercise, or one that people give to work.
func (s subjects) include(name string) bool {
	return isWorkName(name) || isPartName(name) || s.isExercise(name) ||
		commonName().MatchString(strings.Join(person.Words(name), " "))
}

// mayBePerson reports whether name has a word that says nothing about work.
func (s subjects) mayBePerson(name string) bool {
	return !s.include(name) && slices.ContainsFunc(person.Words(name), func(word string) bool {
		return !s.include(word) && strings.ContainsFunc(word, unicode.IsLetter) && len(word) > 1
	})
}

// isQuestion reports whether name is that of one of the functions.
// Max and Min are people, whatever helpers they write.
func isQuestion(name string, declared map[string]bool) bool {
	key := functionKey(name)
	return key != "max" && key != "min" && declared[key]
}
