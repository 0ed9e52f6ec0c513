package page

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/result"
)

const bars = 10 // of the histogram

// A spread describes the marks of a class. A student with pending points
// counts, as provisional, for those scored so far, unless there are none.
type spread struct {
	Count, Provisional            int
	Mean, Median, Lowest, Highest float64
	Bars                          []bar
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
	sum, tallest, width := 0.0, 0, class.Scale.OutOf/bars
	for _, student := range class.Students {
		var mark float64
		switch {
		case student.Mark != nil:
			mark = *student.Mark
		case student.Status == result.Graded && student.Score > 0:
			mark = class.Scale.Mark(student.Points)
		default:
			continue
		}
		b := &s.Bars[min(max(int(book.Tidy(mark/width)), 0), bars-1)]
		b.Count++
		if student.Mark == nil {
			b.Provisional++
			s.Provisional++
		}
		marks, sum, tallest = append(marks, mark), sum+mark, max(tallest, b.Count)
	}
	if s.Count = len(marks); s.Count == 0 {
		return s
	}
	slices.Sort(marks)
	s.Lowest, s.Highest = marks[0], marks[s.Count-1]
	s.Mean, s.Median = sum/float64(s.Count), (marks[(s.Count-1)/2]+marks[s.Count/2])/2
	for i := range s.Bars {
		b := &s.Bars[i]
		b.From, b.To = float64(i)*width, float64(i+1)*width
		b.Whole, b.Final = newBlock(b.Count, tallest), newBlock(b.Count-b.Provisional, tallest)
	}
	return s
}
