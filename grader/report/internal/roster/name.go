package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells out the letters that are not a plain one with an accent.
func plainLetters(r rune) string {
	switch r {
	case 'œ':
		return "oe"
	case 'æ':
		return "ae"
	case 'ß':
		return "ss"
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ':
		return "d"
	case 'ı':
		return "i"
	case '\'', '’', 'ʼ', '`': // Moodle drops apostrophes
		return ""
	}
	return string(r)
}

// words splits a name into words in lower case and without accents.
func words(name string) []string {
	var plain strings.Builder
	for _, r := range norm.NFKD.String(name) {
		if !unicode.Is(unicode.Mn, r) {
			plain.WriteString(plainLetters(unicode.ToLower(r)))
		}
	}
	return strings.FieldsFunc(plain.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// sameName reports whether two names have the same words in any order, some of them perhaps run together.
func sameName(a, b []string) bool {
	return len(a) > 0 && (spells(strings.Join(a, ""), b) || spells(strings.Join(b, ""), a))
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

// hasRun reports whether text is some consecutive words of a name, run together.
func hasRun(name []string, text string) bool {
	for start := range name {
		for end := start + 1; end <= len(name); end++ {
			if strings.Join(name[start:end], "") == text {
				return true
			}
		}
	}
	return false
}

// withoutLabels drops the words that name the work rather than its author, as in "TP3 Dupont".
func withoutLabels(name []string) []string {
	return slices.DeleteFunc(slices.Clone(name), func(word string) bool {
		return slices.Contains([]string{"", "tp", "td", "dm", "ds", "v", "ex", "exo", "exercice", "exercise", "projet", "project",
			"rendu", "devoir", "homework", "hw", "lab", "final"}, strings.TrimRight(word, "0123456789"))
	})
}
