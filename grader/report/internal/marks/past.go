package marks

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A Past is what earlier runs showed of the questions, against which the rows of a sheet were typed.
type Past struct {
	// Maxima holds those that each "exercise/question" has had, the latest last.
	// None is 0: the marks of a dropped question stay out of the maximum that it had.
	Maxima map[string][]float64 `json:"maxima,omitempty"`
	// Copies gives, for an exercise that a copy has replaced, the name of that copy.
	Copies map[string]string `json:"copies,omitempty"`
}

// PastOf returns what can be told of the past from a student of the last run.
func PastOf(student *Record) Past {
	p := Past{Maxima: map[string][]float64{}}
	for question, item := range student.Items {
		if question != "" && item.Points.Max > 0 {
			p.Maxima[question] = []float64{item.Points.Max}
		}
	}
	return p
}

// Shown returns the latest maximum of a question, or 0 if it has had none.
func (p Past) Shown(question string) float64 {
	if maxima := p.Maxima[question]; len(maxima) > 0 {
		return maxima[len(maxima)-1]
	}
	return 0
}

// With returns the past once a question has been shown with that maximum.
func (p Past) With(question string, most float64) Past {
	others := slices.DeleteFunc(slices.Clone(p.Maxima[question]), func(earlier float64) bool { return earlier == most })
	maxima := map[string][]float64{}
	maps.Copy(maxima, p.Maxima)
	maxima[question] = append(others, most)
	return Past{Maxima: maxima, Copies: p.Copies}
}

// CatchUp brings the rows from the past to the class's questions: it renames those of an
// exercise that a copy has replaced, and rewrites each mark whose maximum has changed, in
// proportion. It comes before [Sheet.Check], and returns a line on the marks of each question.
//
// A mark is out of what its row says under Out of, if the question has ever had that maximum.
// Both cells are written together, so an older version of the file is still read rightly.
func (s *Sheet) CatchUp(class *book.Class, memory Memory, past Past) (notes []lang.Text, err error) {
	f := newFinder(class, memory)
	rewritten := make([]int, len(f.questions))
	for _, r := range s.rows {
		if s.straighten(f, r) != nil || r.isHeader {
			continue // Check reports it
		}
		s.rename(f, r, past.Copies)
		n, err := f.question(s.cell(r, questionColumn))
		if err != nil || n < 0 {
			continue
		}
		before := s.cell(r, markColumn)
		if err := s.rescale(r, f.questions[n], past); err != nil {
			return nil, s.table.At(r.Row, err)
		}
		if s.cell(r, markColumn) != before {
			rewritten[n]++
		}
	}
	for n, count := range rewritten {
		if count > 0 {
			notes = append(notes, lang.T("Your marks for %s keep their proportion: %d rewritten in marks.csv.",
				"Vos notes pour %s gardent leur proportion : %d réécrite(s) dans marks.csv.", f.questions[n].name, count))
		}
	}
	return notes, nil
}

// rename makes a row name the question of a copy, if it names that of the original.
func (s *Sheet) rename(f *finder, r *row, copies map[string]string) {
	cell := s.cell(r, questionColumn)
	if len(copies) == 0 || len(f.questionsCalled(cell)) > 0 {
		return
	}
	for original, copied := range copies {
		for _, q := range f.questions {
			if strings.HasPrefix(q.name, copied+"/") && isNamed(original+"/"+q.ID, cell) {
				s.set(r, questionColumn, shieldQuestion(q.name))
			}
		}
	}
}

// rescale brings a row to its question's maximum.
func (s *Sheet) rescale(r *row, q question, past Past) error {
	from := cmp.Or(past.Shown(q.name), q.Max, q.OwnMax)
	to := cmp.Or(q.Max, from)
	outOf, err := sheet.Number(s.cell(r, maxColumn))
	known := append([]float64{to, cmp.Or(q.OwnMax, to)}, past.Maxima[q.name]...)
	isOurs := err == nil && slices.ContainsFunc(known, func(most float64) bool { return isSame(most, outOf) })
	if isOurs {
		from = outOf
	}
	if isSame(from, q.Max) {
		return nil
	}
	if mark, err := sheet.Number(s.cell(r, markColumn)); err == nil && mark >= 0 {
		if err := s.checkCells(r); err != nil {
			return err
		}
		if mark > from {
			return s.aboveEarlier(mark, q, from)
		}
		if scaled := book.Rescale(mark, from, to); scaled != mark {
			s.set(r, markColumn, sheet.Decimal(scaled, s.decimals))
		}
	}
	if isOurs && !isSame(from, to) || s.cell(r, maxColumn) == "" && s.counts(r) {
		s.set(r, maxColumn, sheet.Decimal(to, s.decimals))
	}
	return nil
}

func (s *Sheet) aboveEarlier(mark float64, q question, earlier float64) error {
	if mark > q.Max {
		return aboveMaximum(mark, q.name, earlier)
	}
	return lang.T("the mark %[1]s is above the maximum that %[2]s had, which is %[3]s; if it is out of %[4]s, write that under %[5]q",
		"la note %[1]s dépasse le maximum qu'avait %[2]s, qui est de %[3]s ; si elle est sur %[4]s, écrivez-le sous %[5]q",
		number(mark), q.name, number(earlier), number(q.Max), s.heading(maxColumn))
}
