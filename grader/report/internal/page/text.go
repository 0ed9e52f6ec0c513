package page

import (
	"fmt"
	"html/template"
	"math"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
)

// wording returns the functions with which templates write in one language.
func wording(language lang.Code) template.FuncMap {
	signs := strings.NewReplacer("-", "−", ".", lang.T(".", ",").In(language))
	exact := func(x float64) string { return signs.Replace(strconv.FormatFloat(x, 'f', -1, 64)) }
	number := func(x float64) string { return exact(math.Round(x*100) / 100) }
	return template.FuncMap{
		"t":      func(en, fr string, args ...any) string { return lang.T(en, fr, args...).In(language) },
		"say":    func(text lang.Text) string { return text.In(language) },
		"join":   func(words []string) string { return strings.Join(words, ", ") },
		"number": number,
		"exact":  exact, // for a mark, which the teacher's scale has rounded
		// Points that are pending are never written as a zero.
		"score": func(p grader.Points) string {
			switch {
			case p.Pending == 0:
				return number(p.Score)
			case p.Score == 0:
				return "?"
			}
			return number(p.Score) + "\u00a0+\u00a0?"
		},
	}
}

// spellOut writes as Go escapes the characters that would hide or reorder the
// text around them, and the bytes that are not UTF-8. It adds nothing that HTML acts on.
func spellOut(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	var out strings.Builder
	out.Grow(len(text))
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case unseen(r):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

func unseen(r rune) bool {
	if unicode.IsControl(r) {
		return r != '\n' && r != '\t'
	}
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// relativeURL turns a path into a link, in which "#", "?", "%" and ":" are parts of a name.
func relativeURL(path string) string {
	return "./" + (&url.URL{Path: path}).EscapedPath()
}
