package page

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

const (
	maxClosest = 10    // pairs shown of those that are not flagged
	maxBare    = 1_000 // pairs shown of those that have no evidence
	// A shared line is rare if no more than a quarter of the other works have it.
	rareOneIn = 4
)

//go:embed assets/copies.css
var copiesStyle string

// Copies returns the section on copies, for the teacher's app. It needs [ClassStyle], and no script.
func Copies(c result.Comparison, language lang.Code) (template.HTML, error) {
	return fragment("copies", language, newCopies(c))
}

// CopiesPage writes a page that holds only that section.
func CopiesPage(w io.Writer, c result.Comparison, language lang.Code) error {
	return render(w, "copies.html", language, commonStyle+copiesStyle, "", newCopies(c))
}

// copies is what the template "copies" shows.
type copies struct {
	Lead    lang.Text
	Remarks []lang.Text
	Lists   []pairList
}

type pairList struct {
	Title   lang.Text
	Pairs   []shownPair
	Omitted int
}

type shownPair struct {
	A, B, Score, Likeness lang.Text
	Flagged               bool
	Functions             []shownFunction
}

type shownFunction struct {
	result.Evidence
	Sides [2]side
}

// A side is one author's version of a function.
type side struct {
	Author   lang.Text
	Excerpts []excerpt
}

type excerpt struct {
	File    string
	Lines   []comparedLine
	Omitted int
}

type comparedLine struct {
	Number       int
	Spans        []span
	Shared, Rare bool
	Others       int
}

func newCopies(c result.Comparison) copies {
	section := copies{Lead: lesson.OnlyALead, Remarks: slices.Concat(lesson.Rings(c), c.Notes)}
	for _, list := range lesson.PairLists(c) {
		shown, bare := pairList{Title: list.Title}, 0
		if !list.IsLead {
			list.Pairs = list.Pairs[:min(len(list.Pairs), maxClosest)]
		}
		for _, p := range list.Pairs {
			if len(p.Evidence) == 0 {
				if bare++; bare > maxBare {
					shown.Omitted++
					continue
				}
			}
			shown.Pairs = append(shown.Pairs, newShownPair(p))
		}
		section.Lists = append(section.Lists, shown)
	}
	return section
}

func newShownPair(p result.Pair) shownPair {
	shown := shownPair{Score: lesson.Score(p), Likeness: lesson.Likeness(p), Flagged: p.Flagged}
	shown.A, shown.B = lesson.Authors(p)
	for _, e := range p.Evidence {
		shown.Functions = append(shown.Functions, shownFunction{e, [2]side{newSide(shown.A, e.A, e.Others), newSide(shown.B, e.B, e.Others)}})
	}
	return shown
}

func newSide(author lang.Text, code []result.Excerpt, others int) side {
	s := side{Author: author}
	for _, e := range code {
		shown := excerpt{File: e.File, Omitted: e.Omitted}
		for i, spans := range highlight(e.Text) {
			l := comparedLine{Number: e.Line + i, Spans: spans}
			if j := slices.IndexFunc(e.Shared, func(shared result.SharedLine) bool { return shared.Line == l.Number }); j >= 0 {
				l.Shared, l.Others = true, e.Shared[j].Others
				l.Rare = rareOneIn*l.Others <= others
			}
			shown.Lines = append(shown.Lines, l)
		}
		s.Excerpts = append(s.Excerpts, shown)
	}
	return s
}
