package value

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/lang"
)

// leadIn is how many bytes are shown before the place at which two long texts part.
const leadIn = 24

// Contrast words two texts that differ, as in `"a" instead of "b"`. Long ones are shown
// around their first difference, and one that is hard to see is spelt out.
func Contrast(got, want string) lang.Text {
	at := 0
	for at < len(got) && at < len(want) && got[at] == want[at] {
		at++
	}
	at = runeStart(want, runeStart(got, at))
	from, before := 0, ""
	if at > briefWidth-leadIn {
		from, before = runeStart(got, at-leadIn), "…"
	}
	quote := func(text string) string { return strconv.Quote(before + Clip(text[from:], briefWidth)) }
	contrast := lang.T("%s instead of %s", "%s au lieu de %s", quote(got), quote(want))
	if from == 0 && !looksAlike(got, want) {
		return contrast
	}
	return lang.T("%s (character %d is %s, where it should be %s)", "%s (le caractère %d est %s, alors qu'il faut %s)",
		contrast, 1+utf8.RuneCountInString(got[:at]), nameFirst(got[at:]), nameFirst(want[at:]))
}

// runeStart goes back from an offset to the start of the character that holds it.
func runeStart(text string, at int) int {
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// looksAlike reports whether two texts differ only in blanks, in what cannot be
// seen, or in a few characters outside ASCII, which may pass for others.
func looksAlike(a, b string) bool {
	const few = 3
	x, y := []rune(strings.Join(strings.Fields(a), "")), []rune(strings.Join(strings.Fields(b), ""))
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	isOdd := func(r rune) bool { return r > unicode.MaxASCII || unicode.IsControl(r) }
	odd := func(runes []rune) bool {
		return len(runes) > 0 && (isOdd(runes[0]) || len(runes) > 1 && unicode.IsMark(runes[1]))
	}
	return len(x)+len(y) == 0 || (odd(x) || odd(y)) && max(len(x)-len(y), len(y)-len(x)) <= few
}

var characterNames = map[rune]lang.Text{
	' ':      {En: "a space", Fr: "une espace"},
	'\t':     {En: "a tab", Fr: "une tabulation"},
	'\n':     {En: "a line end", Fr: "une fin de ligne"},
	'\r':     {En: "a carriage return", Fr: "un retour chariot"},
	'\u00a0': {En: "a no-break space", Fr: "une espace insécable"},
	'\u202f': {En: "a narrow no-break space", Fr: "une espace fine insécable"},
	'\'':     {En: "a straight apostrophe", Fr: "une apostrophe droite"},
	'’':      {En: "a curly apostrophe", Fr: "une apostrophe courbe"},
}

// nameFirst names the first character of a text.
func nameFirst(text string) lang.Text {
	r, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	switch name, known := characterNames[r]; {
	case text == "":
		return lang.T("the end of the text", "la fin du texte")
	case known:
		return name
	case r == utf8.RuneError && size == 1:
		return lang.T("the lone byte %#x", "l'octet isolé %#x", text[0])
	case unicode.IsMark(next):
		return lang.T("%q followed by the separate accent %U", "%q suivi de l'accent séparé %U", r, next)
	case !unicode.IsPrint(r) || unicode.IsMark(r):
		return lang.T("the invisible %U", "l'invisible %U", r)
	case r > unicode.MaxASCII:
		return lang.Same(fmt.Sprintf("%q, %[1]U", r))
	}
	return lang.Same(strconv.QuoteRune(r))
}
