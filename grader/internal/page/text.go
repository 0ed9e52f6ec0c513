package page

import (
	"html/template"
	"math"
	"net/url"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// Phrases returns the functions with which templates write in one language.
func Phrases(language lang.Code) template.FuncMap {
	signs := strings.NewReplacer("-", "−", ".", lang.T(".", ",").In(language))
	exact := func(x float64) string { return signs.Replace(strconv.FormatFloat(x, 'f', -1, 64)) }
	number := func(x float64) string { return exact(math.Round(x*100) / 100) }
	return template.FuncMap{
		"t":         func(en, fr string, args ...any) string { return lang.T(en, fr, args...).In(language) },
		"say":       func(text lang.Text) string { return text.In(language) },
		"join":      func(words []string) string { return strings.Join(words, ", ") },
		"arguments": lesson.Arguments,
		"number":    number,
		"exact":     exact, // for a mark, which the teacher's scale has rounded
		// Points that are pending are never written as a zero.
		"score": func(p result.Points) string {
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

// spellOut makes every character of a text visible, and keeps its lines and tabs.
func spellOut(text string) string {
	return lesson.SpellOut(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t")
}

// relativeURL turns a path into a link, in which "#", "?", "%" and ":" are parts of a name.
func relativeURL(path string) string {
	return "./" + (&url.URL{Path: path}).EscapedPath()
}
