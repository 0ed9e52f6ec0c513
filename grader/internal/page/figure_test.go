package page

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

func TestPicturesAndKnownMistakes(t *testing.T) {
	class := sampleClass(lang.English)
	for _, hidden := range []bool{false, true} {
		enrol(class, "Drawn", func(_ *book.Student, q []result.QuestionResult) {
			picture := &result.Picture{Kind: "board", Grid: [][]int{{7654}}, Marks: []result.Mark{{Role: result.Faulty}}}
			q[0].Status, q[0].Points, q[0].Hint = result.Fail, points(0, 0), "In general."
			q[0].Mistake = &result.Mistake{Name: "off by <one>", Hint: "In particular."}
			q[0].Tests = []result.TestResult{{Points: points(0, 0), Hidden: hidden, Failure: &result.Failure{Reason: "wrong", Picture: picture}}}
		})
	}
	last := len(class.Students) - 1
	visible, hidden, index := pageOf(t, class, last-1), pageOf(t, class, last), indexOf(t, class)
	for _, part := range []string{`<figure><svg role="img" aria-label="The grid`, ">7654</text>", `class="as-faulty"`, "wrong: (0, 0)", "In particular."} {
		if !strings.Contains(visible, part) {
			t.Errorf("the student's page lacks %s", part)
		}
	}
	if strings.Contains(visible, "In general.") || strings.Contains(hidden, "<figure>") {
		t.Error("a student's page has the general hint, or the picture of a hidden case")
	}
	if strings.Count(index, ">7654</text>") != 2 || !strings.Contains(index, ">2</span><div><b>Known mistake: off by &lt;one&gt;") {
		t.Error("the teacher's page must draw both cases, and count both students")
	}
}
