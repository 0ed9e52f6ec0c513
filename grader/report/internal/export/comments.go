package export

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// withComments puts each of the teacher's comments in a cell of HTML, once. A
// comment that was uploaded before comes back from Moodle without its tags: it
// is then written again where it stands.
func withComments(cell string, student book.Student) string {
	added := ""
	put := func(comment, before string) {
		comment = sheet.Clean(comment)
		paragraph := "<p>" + strings.ReplaceAll(html.EscapeString(comment), "\n", "<br>") + "</p>"
		if at := asParagraph(comment, before).FindStringSubmatchIndex(cell); at != nil {
			start, end := max(at[2], at[4]), max(at[3], at[5]) // of whichever group took part
			cell = cell[:start] + paragraph + cell[end:]
		} else {
			added = paragraph + added
		}
	}
	for _, exercise := range slices.Backward(student.Exercises) {
		for _, q := range slices.Backward(exercise.Questions) {
			if q.Comment != "" {
				put(exercise.Exercise+"/"+q.ID+" — "+q.Comment, "") // the question's name shows where it starts
			}
		}
	}
	if student.Comment != "" {
		put(student.Comment, paragraphStart)
	}
	if added != "" && cell != "" {
		return cell + "\n" + added // which still parts them once the tags are gone
	}
	return cell + added
}

// Patterns for what is left of the markup around and within a paragraph.
const (
	paragraphStart = `(?:^\s*|\s\s|[\n>]|[.!?]\s?)`
	wordGap        = `(?:[\s\pZ]|<br\s*/?>)*`
	paragraphEnd   = `(?:\s*$|\s\s|\n|\s?<p>)`
)

// asParagraph matches a text that stands as a paragraph of its own, with or without its markup.
func asParagraph(text, before string) *regexp.Regexp {
	var words []string
	for word := range strings.FieldsSeq(text) {
		var pattern strings.Builder
		for _, r := range word {
			if strings.ContainsRune(`<>&'"\`, r) {
				pattern.WriteString(`(?:&#?\w+;|` + regexp.QuoteMeta(string(r)) + `)`)
			} else {
				pattern.WriteString(regexp.QuoteMeta(string(r)))
			}
		}
		words = append(words, pattern.String())
	}
	body := strings.Join(words, wordGap)
	return regexp.MustCompile(`(<p>` + body + `</p>)|` + before + `(` + body + `)` + paragraphEnd)
}
