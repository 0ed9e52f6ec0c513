package source

// A file or a folder is named after an exercise whatever its case, accents and
// punctuation: "Ex-01.go" and "exo1/" after ex1, but not "ex10.go". A name may
// also hold the exercise's among other words, as "dupont_ex1.go" does.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/person"
)

var titleWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+|\d+`) })

// titleWords returns the words and the numbers of a name, each in one spelling.
func titleWords(name string) []string {
	words := titleWord().FindAllString(strings.Join(person.Words(name), " "), -1)
	for i, word := range words {
		switch word {
		case "exo", "exercice", "exercise":
			words[i] = "ex"
		default:
			words[i] = cmp.Or(strings.TrimLeft(word, "0"), "0")
		}
	}
	return words
}

// A likeness says how well a path is named after an exercise. The zero likeness is not at all.
type likeness struct {
	depth int  // of the innermost name in the path that holds the exercise's, from 1
	exact bool // that name holds nothing else
	size  int  // of the exercise's name
}

// likenessOf compares a path with the name of an exercise.
func likenessOf(path, exercise string) likeness {
	title, segments := runTogether(titleWords(exercise)), segmentsOf(path)
	for i, s := range slices.Backward(segments) {
		words := titleWords(s.name)
		for from := range words {
			for to := from + 1; to <= min(len(words), from+len(title)); to++ {
				if runTogether(words[from:to]) == title {
					return likeness{i + 1, to-from == len(words) || runTogether(titleWords(s.base)) == title, len(title)}
				}
			}
		}
	}
	return likeness{}
}

// runTogether joins words, and keeps only numbers apart, so that 1-2 is not 12.
func runTogether(words []string) string {
	var text strings.Builder
	for _, word := range words {
		text.WriteString(word)
		if word[0] <= '9' {
			text.WriteByte('.')
		}
	}
	return text.String()
}

// A claim says whose a file is by its path. A greater one is more surely the exercise's own.
type claim int8

const (
	anotherExercise claim = iota - 1
	unnamed
	namedAmongWords
	namedExactly
)

// claimOn says whether a path is named after an exercise, or better still after one of the others.
func claimOn(path, exercise string, others []string) claim {
	own := likenessOf(path, exercise)
	for _, name := range others {
		if other := likenessOf(path, name); cmp.Or(own.depth-other.depth, prefer(other.exact, own.exact), own.size-other.size) < 0 {
			return anotherExercise
		}
	}
	switch {
	case own.exact:
		return namedExactly
	case own.depth > 0:
		return namedAmongWords
	}
	return unnamed
}

// inSameSeries reports whether a name in a path is an exercise's but for its numbers, as ex2 is ex1.
func inSameSeries(path, exercise string) bool {
	pattern := func(name string) string { return digits().ReplaceAllString(runTogether(titleWords(name)), "0") }
	title := pattern(exercise)
	return slices.ContainsFunc(segmentsOf(path), func(s segment) bool { return pattern(s.name) == title })
}
