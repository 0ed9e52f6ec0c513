package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/browsertest"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// largeClass has students who are all like Bruno, and whose long names differ only at their end.
func largeClass(students, questions int) *book.Class {
	class := emptyClass(lang.English, questions)
	for i := range students {
		enrol(class, fmt.Sprintf("Imaginaire de la Tour du Pré Fictif Jean-Baptiste No%03d", i), func(s *book.Student, q []result.QuestionResult) {
			makeMistakes(s, q)
			s.Comment, q[len(q)-1].Answer = fmt.Sprintf("Remark%03d", i), fmt.Sprintf("Prose%03d", i)
		})
	}
	return class
}

func TestPrinting(t *testing.T) {
	const students = 37
	b := browsertest.Start(t)
	for _, questions := range []int{37, 90} {
		t.Run(fmt.Sprint("a scrolled grid of ", questions, " questions is whole on each sheet"), func(t *testing.T) {
			b.Open(t, browsertest.FileURL(save(t, t.TempDir(), "index.html", indexOf(t, largeClass(students, questions)))), 900)
			b.Expect(t, `(one("#marks").scrollIntoView(), one(".scroller").scrollTo(200, 400), one(".scroller").scrollTop)`, "400")
			sheets := slices.DeleteFunc(b.Print(t), func(sheet string) bool { return strings.Count(sheet, "✓") < questions/2 })
			if len(sheets) < 2 && questions < 40 {
				t.Fatalf("the grid takes %d sheets, so its headings are not repeated", len(sheets))
			}
			whole, rows := regexp.MustCompile(fmt.Sprintf(`↳\s*1\.5\s*\*(\s*✓){%d}\s*1\s*\*`, questions-5)), 0
			for _, sheet := range sheets {
				expect(t, sheet, "Student", "Mark", "Points", fmt.Sprint("q", questions-1), "!…")
				if maxima := len(regexp.MustCompile(`/2\b`).FindAllString(sheet, -1)); maxima != questions {
					t.Errorf("%d maxima in: %s", maxima, sheet)
				}
				rows += len(whole.FindAllString(sheet, -1))
			}
			if rows != students {
				t.Fatalf("%d whole rows in: %s", rows, sheets)
			}
			for i := range students {
				expect(t, strings.Join(sheets, ""), fmt.Sprintf("No%03d", i))
			}
		})
	}

	class := largeClass(5, questions)
	t.Run("marked prose, and each open student under their own name", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(save(t, t.TempDir(), "index.html", indexOf(t, class)))+indexLinks(class).Answer(1, 0, 3), 1200)
		b.Expect(t, `(location.hash = "`+indexLinks(class).Answer(3, 0, 20)+`", true)`, "true")
		b.Await(t, `all("#detail [open]").length == 2`)
		sheets := b.Print(t)
		expect(t, strings.Join(sheets, ""), "Prose000", "Prose004", "!Remark000", "!Remark002")
		for _, student := range []string{"001", "003"} {
			i := slices.IndexFunc(sheets, func(sheet string) bool { return strings.Contains(sheet, "Remark"+student) })
			if i < 0 || !slices.Equal(regexp.MustCompile(`No\d+|Remark\d+`).FindAllString(sheets[i], -1), []string{"No" + student, "Remark" + student}) {
				t.Errorf("student %s is not alone on sheet %d of: %s", student, i, sheets)
			}
		}
		b.Expect(t, `all("#prose [open]").length`, "0")
	})

	t.Run("a student's page is unfolded", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(save(t, t.TempDir(), "student.html", pageOf(t, class, 0))), 1000)
		expect(t, strings.Join(b.Print(t), ""), "Index out of range.", "Prose000", "return 1 / n")
	})
}

func BenchmarkClassOf400(b *testing.B) {
	class := largeClass(400, 37)
	for name, write := range map[string]func() error{
		"index":    func() error { return Index(&strings.Builder{}, class) },
		"overview": func() error { _, err := Overview(class, appLinks); return err },
		"answer":   func() error { _, _, err := Answer(&class.Students[0], 0, 0, lang.English, true); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := write(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
