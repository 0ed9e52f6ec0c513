package learners

import (
	"strconv"
	"unicode"
)

func reversed(s string) string {
	runes := []rune(s)
	for i, j := 0, len(runes)-1; i < j; i, j = i+1, j-1 {
		runes[i], runes[j] = runes[j], runes[i]
	}
	return string(runes)
}

func cleaned(s string) string {
	kept := ""
	for _, r := range s {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			kept += string(unicode.ToLower(r))
		}
	}
	return kept
}

func Palindromes() int {
	found := 0
	for n := range 4000 {
		if s := cleaned("Été, " + strconv.Itoa(n) + " été !"); s == reversed(s) {
			found++
		}
	}
	return found
}
