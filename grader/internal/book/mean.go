package book

import (
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A Mean is that of a class's totals, for the terminal and the pages alike. Pending points count as not scored.
type Mean struct {
	Counted, Provisional, LeftOut int // students; the provisional are counted, and have points pending
	sum                           result.Points
}

// Add counts a student, and reports whether it did: work that is absent or
// unreadable is left out, unless the teacher gave it some points.
func (m *Mean) Add(s result.StudentResult) bool {
	if s.Status != result.Graded && s.Score == 0 {
		m.LeftOut++
		return false
	}
	m.Counted++
	if s.Pending > 0 {
		m.Provisional++
	}
	m.sum = result.Points{Score: m.sum.Score + s.Score, Pending: m.sum.Pending + s.Pending, Max: s.Max}
	return true
}

// Points returns the mean, which is zero if nobody is counted.
func (m Mean) Points() result.Points {
	n := float64(max(m.Counted, 1))
	return result.Points{Score: m.sum.Score / n, Pending: m.sum.Pending / n, Max: m.sum.Max}
}

// Scope says who is counted.
func (m Mean) Scope() lang.Text {
	who := lang.T("%d students", "%d élèves", m.Counted)
	if m.Counted == 1 {
		who = lang.T("1 student", "1 élève")
	}
	if m.Provisional > 0 {
		who = lang.T("%v, including %d with points pending", "%v, dont %d avec des points en attente", who, m.Provisional)
	}
	if m.LeftOut > 0 {
		return lang.T("The mean counts %v, and leaves out %d whose work is absent or unreadable.",
			"La moyenne compte %v, et en écarte %d dont le rendu est absent ou illisible.", who, m.LeftOut)
	}
	return lang.T("The mean counts %v.", "La moyenne compte %v.", who)
}
