package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
)

const bars = 10 // of the histogram

// A spread describes the marks of those whom the class's mean counts. A student
// with pending points has, as a provisional mark, that of the points scored so far.
type spread struct {
	book.Mean
	// Average is the mean of the points, put on the class's scale without rounding.
	Average, Median, Lowest, Highest float64
	Bars                             []bar
}

// A bar counts the marks from From up to To, which only the last one includes.
type bar struct {
	From, To           float64
	Count, Provisional int
	Whole, Final       block // with and without the provisional marks
}

// A block stands on the axis. Its measures are percentages of the tallest, from the top.
type block struct{ Top, Height int }

func newBlock(count, tallest int) block {
	height := percent(count, tallest)
	return block{100 - height, height}
}

func newSpread(class *book.Class) spread {
	s := spread{Bars: make([]bar, bars)}
	var marks []float64
	tallest, width := 0, class.Scale.OutOf/bars
	for _, student := range class.Students {
		if !s.Add(student.StudentResult) {
			continue
		}
		mark := class.Scale.Mark(student.Points)
		b := &s.Bars[min(max(int(book.Tidy(mark/width)), 0), bars-1)]
		b.Count++
		if student.Pending > 0 {
			b.Provisional++
		}
		marks, tallest = append(marks, mark), max(tallest, b.Count)
	}
	if s.Counted == 0 {
		return s
	}
	slices.Sort(marks)
	s.Lowest, s.Highest = marks[0], marks[s.Counted-1]
	s.Median = (marks[(s.Counted-1)/2] + marks[s.Counted/2]) / 2
	if mean := s.Points(); mean.Max > 0 {
		s.Average = book.Tidy(mean.Score / mean.Max * class.Scale.OutOf)
	}
	for i := range s.Bars {
		b := &s.Bars[i]
		b.From, b.To = float64(i)*width, float64(i+1)*width
		b.Whole, b.Final = newBlock(b.Count, tallest), newBlock(b.Count-b.Provisional, tallest)
	}
	return s
}
