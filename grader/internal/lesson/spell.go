package lesson

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SpellOut writes as Go escapes the bytes that are not UTF-8, and the characters
// that would act on a terminal, or hide or reorder the text around them, except
// those in keep. It adds nothing that HTML acts on.
func SpellOut(text, keep string) string {
	var out strings.Builder
	out.Grow(len(text))
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case Unseen(r) && !strings.ContainsRune(keep, r):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// Unseen reports whether r is one of those characters.
func Unseen(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
