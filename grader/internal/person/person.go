// Package person recognises a student's name, however it is written. It is the
// one place where names are folded and compared.
package person

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Key is the same for "Élise Dupont" and "DUPONT_elise". Numbers keep their
// order, since "12-1" and "1-12" are two students.
func Key(name string) string {
	words, numbers := partWords(Words(name))
	if len(words)+len(numbers) == 0 {
		return name
	}
	slices.Sort(words)
	return strings.Join(append(words, numbers...), " ")
}

// Words splits a name into words in lower case and without accents.
func Words(name string) []string { return split(plain(name)) }

// plain removes accents, and spells out the letters that are not a plain one with an accent.
func plain(name string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return specialLetters.Replace(bare)
}

var specialLetters = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i")

// split cuts a name into words. Apostrophes do not count, since Moodle drops them.
func split(name string) []string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune("'’ʼ`", r) {
			return -1
		}
		return r
	}, name)
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn) })
}

func partWords(all []string) (words, numbers []string) {
	for _, word := range all {
		if strings.TrimFunc(word, unicode.IsDigit) == "" {
			numbers = append(numbers, word)
		} else {
			words = append(words, word)
		}
	}
	return words, numbers
}

// Surname returns the surname that "Dupont, Jean" and "DUPONT Jean" point out, or "".
func Surname(name string) string {
	if surname, _, ok := strings.Cut(name, ","); ok {
		return strings.TrimSpace(surname)
	}
	all := slices.DeleteFunc(split(norm.NFC.String(name)), func(word string) bool { return strings.ToUpper(word) == strings.ToLower(word) })
	capitals := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word != strings.ToUpper(word) || isInitial(word) })
	if !slices.ContainsFunc(all, func(word string) bool { return word != strings.ToUpper(word) }) {
		return ""
	}
	return strings.Join(capitals, " ")
}

func isInitial(word string) bool {
	letters := []rune(word)
	return len(letters) == 1 && unicode.In(letters[0], unicode.Upper, unicode.Lower)
}

// GroupCode is "3" for each of "Binôme 3", "groupe3" and "3".
func GroupCode(name string) string {
	code := strings.Join(Words(name), " ")
	for _, label := range []string{"groupe", "group", "team", "pair", "equipe", "binome", "trinome"} {
		if rest, ok := strings.CutPrefix(code, label); ok && strings.IndexAny(rest, " 0123456789") == 0 {
			return strings.TrimSpace(rest)
		}
	}
	return code
}
