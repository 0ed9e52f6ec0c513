// Package person recognises a student's name, however it is written.
package person

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Key is the same for "Élise Dupont" and "DUPONT_elise".
func Key(name string) string {
	parts := Words(name)
	if len(parts) == 0 {
		return name
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

// Words splits a name into words in lower case and without accents.
func Words(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1 // Moodle drops apostrophes
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
