package page

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// words returns the text of a page's body, with single spaces.
func words(page string) string {
	_, body, _ := strings.Cut(page, "</head>")
	body, _, _ = strings.Cut(body, "<script>")
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(body, " "))), " ")
}

func TestWhatAStudentReads(t *testing.T) {
	for _, test := range []struct {
		language     lang.Code
		student      int
		want, absent []string
	}{
		{lang.English, bruno, []string{
			"17.25 / 20", "Points: 43 / 50", "adjustment −2", "Two days late.", "q0 partly correct 0.5 / 2",
			"Index out of range. Call q0(9) Expected 42 Printed debugging main.go, line 5", "Hidden test “zero” 0 / 1", "Hint Mind the bounds.",
			"declared and not used: m main.go, line 9", "q2 carried 2 / 2", "in place of 0 1.5 / 2", "Nearly there.", "It halves.",
		}, []string{"will mark", "line 6", "small"}},
		{lang.French, bruno, []string{"17,25 / 20", "Appel q0(9)", "Test caché « zero »", "ne compile pas"}, []string{"Hint"}},
		{lang.English, chloe, []string{"pending Points: 46 + ? / 50 4 still to be marked", "q0 pending ? / 2"}, []string{"/ 20", "0 / 2"}},
		{lang.English, david, []string{"absent No code was handed in."}, []string{"0"}},
	} {
		text := words(pageOf(t, sampleClass(test.language), test.student))
		for _, want := range test.want {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in: %s", want, text)
			}
		}
		for _, absent := range test.absent {
			if strings.Contains(text, absent) {
				t.Errorf("%q in: %s", absent, text)
			}
		}
	}
}

func TestAStudentReadsWhatMattersFirst(t *testing.T) {
	class := sampleClass(lang.English)
	class.Students[bruno].Notes = []string{"Line ends were converted."}
	rest := words(pageOf(t, class, bruno))
	for _, next := range []string{"17.25 / 20", "Two days late.", "Nearly there.", "To mend first: q1", "q0 partly correct", "Your code", "Line ends"} {
		var found bool
		if _, rest, found = strings.Cut(rest, next); !found {
			t.Fatalf("%q is missing, or comes too early", next)
		}
	}
}

func TestAMarkByHandAsksForNoAnswer(t *testing.T) {
	class := emptyClass(lang.English, 1)
	for _, automatic := range []*result.Points{nil, new(points(0, 0))} {
		enrol(class, "Fanny", func(_ *book.Student, q []result.QuestionResult) {
			q[0] = result.QuestionResult{ID: "q0", Status: result.Missing, Points: points(0, 0), Automatic: automatic, Message: "No answer yet", Hint: "Think."}
		})
	}
	expect(t, words(pageOf(t, class, 0)), "No answer yet", "Think.", "To write next")
	expect(t, words(pageOf(t, class, 1)), "marked by the teacher", "!No answer yet", "!Think.", "!To write next")
}

func TestAPageDependsOnNoHiddenCaseAndNoOtherStudent(t *testing.T) {
	class := sampleClass(lang.English)
	before := pageOf(t, class, bruno)
	class.Students[bruno].Exercises[0].Questions[0].Tests[2].Failure = &result.Failure{Call: "other", Place: at(4)}
	class.Students, class.Alerts, class.Seed = class.Students[bruno:bruno+1], nil, 8
	if pageOf(t, class, 0) != before {
		t.Error("the page changed with a hidden case, the seed or the rest of the class")
	}
}

func TestSameBytesAndWholeSentences(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.French} {
		page := indexOf(t, sampleClass(language))
		if page != indexOf(t, sampleClass(language)) {
			t.Errorf("%s: two runs differ", language)
		}
		if strings.Contains(page, "%!") || strings.Contains(page, "ZgotmplZ") {
			t.Errorf("%s: a message or a link is malformed", language)
		}
	}
}

func TestStatisticsLeaveOutTheAbsentAndThePending(t *testing.T) {
	class := sampleClass(lang.English)
	o := newOverview(class, indexLinks(class))
	if c := o.Groups[0].Columns[0]; c.Decided != 3 || c.Pending != 1 || c.Success() != 33 || c.Started() != 67 {
		t.Errorf("q0: %+v", c)
	}
	if c := o.Prose[0]; c.Rated() || len(c.Answers) != 4 {
		t.Errorf("prose: %+v", c)
	}
	// The marks are 20, 17.25, 19.25 and a provisional 18.5.
	s := o.Spread
	if s.Counted != 4 || s.Provisional != 1 || s.Average != 18.7 || s.Median != 18.875 || s.Lowest != 17.25 || s.Bars[8].Count != 1 || s.Bars[9].Count != 3 {
		t.Errorf("spread: %+v", s)
	}
}

func TestClassWithoutMarks(t *testing.T) {
	class := sampleClass(lang.English)
	class.Alerts, class.Students = nil, []book.Student{class.Students[david], class.Students[david]}
	class.Students[1].ID = "twin"
	text := words(indexOf(t, class))
	for _, want := range []string{"Nothing needs your attention.", "There is no mark yet.", "David Imaginaire (id3)", "David Imaginaire (twin)"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in: %s", want, text)
		}
	}
}

func TestHighlight(t *testing.T) {
	got := highlight("if x /* a\nb */ == 1 { `c`")
	want := [][]span{{{"keyword", "if "}, {"", "x "}, {"comment", "/* a"}}, {{"comment", "b */ "}, {"", "== "}, {"number", "1 "}, {"", "{ "}, {"string", "`c`"}}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q", got)
	}
}

func TestHighlightLosesNothing(t *testing.T) {
	pieces := []string{"func", "x", "1.", " ", "\n", "\r", "\"", "'", "`", "/*", "*/", "//", "//line a.go:9\n", ")", ";", "é", "\xff", "\x00", "\ufeff"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5_000 {
		var text, again strings.Builder
		for range random.IntN(12) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		for _, spans := range highlight(text.String()) {
			for _, s := range spans {
				again.WriteString(s.Text)
			}
			again.WriteByte('\n')
		}
		if again.String() != text.String()+"\n" {
			t.Fatalf("%q became %q", text.String(), again.String())
		}
	}
}
