package page

import (
	"cmp"
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/result"
	"github.com/bareme/bareme/grader/submission"
)

const (
	maxLines = 5_000 // shown of one file
	maxQuote = 200   // characters quoted of one line
)

// A source is a student's files, cut into lines.
type source struct {
	page  string // the URL of the page that lists them; empty on that page
	files []submission.File
	lines [][]string
}

func newSource(page string, files []submission.File) source {
	s := source{page: page, files: files}
	for _, file := range files {
		s.lines = append(s.lines, strings.Split(strings.TrimSuffix(file.Text, "\n"), "\n"))
	}
	return s
}

// A spot is a place in the code, with the line that stands there.
type spot struct {
	result.Place
	Text                   string
	Before, Culprit, After string // Text, cut around the character at the Place's column if that is known
	Link                   string // empty if the line is not listed
}

// spot returns nil for the zero Place.
func (s source) spot(at result.Place) *spot {
	if at.Line < 1 {
		return nil
	}
	found := &spot{Place: at}
	i := slices.IndexFunc(s.files, func(f submission.File) bool { return f.Name == at.File })
	if i < 0 || at.Line > len(s.lines[i]) {
		return found
	}
	found.Text = strings.TrimSpace(s.lines[i][at.Line-1])
	if start := fmt.Sprintf("%.*s", maxQuote, found.Text); start != found.Text {
		found.Text = start + "…"
	}
	found.Before = found.Text
	line := s.lines[i][at.Line-1]
	margin := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
	if k := at.Column - 1 - margin; k >= 0 && k <= len(found.Text) && utf8.ValidString(found.Text[:k]) {
		_, size := utf8.DecodeRuneInString(found.Text[k:])
		found.Before, found.Culprit, found.After = found.Text[:k], cmp.Or(found.Text[k:k+size], " "), found.Text[k+size:]
	}
	if at.Line <= maxLines {
		found.Link = s.page + "#" + lineAnchor(i, at.Line)
	}
	return found
}

func lineAnchor(file, line int) string { return fmt.Sprintf("f%d-l%d", file, line) }

// A listing is a file as it is shown.
type listing struct {
	Name    string
	Lines   []line
	Omitted int // lines beyond maxLines
}

type line struct {
	Number   int
	Anchor   string
	Spans    []span
	Remarks  []remark
	Declared bool // see Answer
}

// A span is a run of one colour, which is a CSS class or empty.
type span struct{ Colour, Text string }

// A remark stands under a faulty line, and leads to the question that suffers from it.
type remark struct {
	Question *question
	Text     string
}

func (s source) listings(remarks map[result.Place][]remark) []listing {
	listings := make([]listing, len(s.files))
	for i, file := range s.files {
		shown := s.lines[i][:min(len(s.lines[i]), maxLines)]
		listings[i] = listing{Name: file.Name, Omitted: len(s.lines[i]) - len(shown)}
		for j, spans := range highlight(strings.Join(shown, "\n")) {
			at := result.Place{File: file.Name, Line: j + 1}
			listings[i].Lines = append(listings[i].Lines, line{Number: at.Line, Anchor: lineAnchor(i, at.Line), Spans: spans, Remarks: remarks[at]})
		}
	}
	return listings
}

// highlight cuts any text, Go or not, into lines of spans, and loses none of it.
// A colour runs up to the next token, since the scanner does not say where one ends.
func highlight(text string) [][]span {
	lines := [][]span{nil}
	start, colour := 0, ""
	paintUpTo := func(end int) {
		for i, part := range strings.Split(text[start:end], "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if part != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], span{colour, part})
			}
		}
		start = end
	}
	file := token.NewFileSet().AddFile("", -1, len(text))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(text), nil, scanner.ScanComments)
	for {
		pos, kind, literal := tokens.Scan()
		if kind == token.EOF {
			paintUpTo(len(text))
			return lines
		}
		implicit := kind == token.SEMICOLON && literal == "\n"
		if next := colourOf(kind); next != colour && !implicit {
			paintUpTo(file.Offset(pos))
			colour = next
		}
	}
}

func colourOf(kind token.Token) string {
	switch {
	case kind.IsKeyword():
		return "keyword"
	case kind == token.COMMENT:
		return "comment"
	case kind == token.STRING || kind == token.CHAR:
		return "string"
	case kind.IsLiteral() && kind != token.IDENT:
		return "number"
	}
	return ""
}
