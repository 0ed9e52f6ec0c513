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
	n := newNumerals(language)
	return template.FuncMap{
		"t":         func(en, fr string, args ...any) string { return lang.T(en, fr, args...).In(language) },
		"say":       func(text lang.Text) string { return text.In(language) },
		"join":      func(words []string) string { return strings.Join(words, ", ") },
		"arguments": lesson.Arguments,
		"number":    n.number,
		"exact":     n.exact,
		"score":     n.score,
	}
}

// numerals write numbers in one language.
type numerals struct{ signs *strings.Replacer }

func newNumerals(language lang.Code) numerals {
	return numerals{strings.NewReplacer("-", "−", ".", lang.T(".", ",").In(language))}
}

// exact is for a mark, which the teacher's scale has rounded.
func (n numerals) exact(x float64) string {
	return n.signs.Replace(strconv.FormatFloat(x, 'f', -1, 64))
}

func (n numerals) number(x float64) string { return n.exact(math.Round(x*100) / 100) }

// score never writes as a zero the points that are pending.
func (n numerals) score(p result.Points) string {
	switch {
	case p.Pending == 0:
		return n.number(p.Score)
	case p.Score == 0:
		return "?"
	}
	return n.number(p.Score) + "\u00a0+\u00a0?"
}

// spellOut makes every character of a text visible, and keeps its lines and tabs.
func spellOut(text string) string {
	return lesson.SpellOut(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t")
}

// relativeURL turns a path into a link, in which "#", "?", "%" and ":" are parts of a name.
func relativeURL(path string) string {
	return "./" + (&url.URL{Path: path}).EscapedPath()
}
