package marks

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

const (
	bom    = "\ufeff"
	header = "Student,Question,Mark,Comment,Out of,To read,To confirm\n"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// answers holds each student's prose for tp/why, by id. An empty one leaves nothing to mark.
type answers map[string]string

func (a answers) class() *book.Class {
	class := &book.Class{
		Scale:     book.Scale{OutOf: 20, Step: 0.01},
		Exercises: []book.Exercise{{Name: "tp", Max: 2.5, Questions: []book.Question{{ID: "why", Max: 2.5, Manual: true}}}},
	}
	for _, id := range slices.Sorted(maps.Keys(a)) {
		q := grader.QuestionResult{ID: "why", Answer: a[id], Points: grader.Points{Max: 2.5}}
		if q.Answer != "" {
			q.Pending = q.Max
		}
		class.Students = append(class.Students, book.Student{StudentResult: grader.StudentResult{
			ID: id, Name: id, Status: grader.Graded, Points: q.Points,
			Exercises: []grader.ExerciseResult{{Exercise: "tp", Points: q.Points, Questions: []grader.QuestionResult{q}}},
		}})
	}
	return class
}

// A folder is what lasts from one run to the next, and what the last one gave.
type folder struct {
	language lang.Code
	file     string
	memory   Memory

	class   *book.Class
	changed bool
	remarks string
}

func (f *folder) grade(a answers) (err error) {
	s := New(f.language)
	if f.file != "" {
		if s, err = Parse("marks.csv", []byte(f.file), f.language); err != nil {
			return err
		}
	}
	memory := Memory{}
	if f.memory != nil {
		if err := json.Unmarshal(must(json.Marshal(f.memory)), &memory); err != nil {
			return err
		}
	}
	f.class = a.class()
	if _, err := s.Apply(f.class, memory); err != nil {
		return err
	}
	var file strings.Builder
	err = s.Write(&file)
	f.file, f.memory, f.changed, f.remarks = file.String(), memory, s.Changed(), fmt.Sprint(s.Remarks())
	return err
}

func (f *folder) mustGrade(t *testing.T, a answers) *folder {
	t.Helper()
	if err := f.grade(a); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *folder) edit(t *testing.T, old, text string) {
	t.Helper()
	if !strings.Contains(f.file, old) {
		t.Fatalf("no %q in %q", old, f.file)
	}
	f.file = strings.Replace(f.file, old, text, 1)
}

func (f *folder) records() [][]string {
	return must(csv.NewReader(strings.NewReader(strings.TrimPrefix(f.file, bom))).ReadAll())
}

func TestTheFileKeepsItsDialect(t *testing.T) {
	const french = "\xc9l\xe8ve;Question;Note;Commentaire;Sur;\xc0 lire;\xc0 confirmer\r\n"
	utf16 := func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	with := func(separator string) string { return strings.ReplaceAll(header, ",", separator) }
	for name, c := range map[string]struct{ answer, saved, want string }{
		"semicolons":     {"x", with(";"), with(";") + "ana;tp/why;;;2,5;x;\n"},
		"decimal points": {"x", with(";") + "ana;adjust;-0.5;;;;\n", with(";") + "ana;adjust;-0.5;;;;\nana;tp/why;;;2.5;x;\n"},
		"decimal commas": {"x", header + "ana,why,\"1,50\"\n", header + "ana,why,\"1,50\",,\"2,5\",x,\n"},
		"sep line":       {"x", "sep=|\n" + with("|"), "sep=|\n" + with("|") + "ana|tp/why|||2.5|x|\n"},
		"title and gaps": {"x", "\nTP\n\n" + header, "\nTP,,,,,,\n\n" + header + "ana,tp/why,,,2.5,x,\n"},
		"UTF-16":         {"x", utf16(with("\t")), utf16(with("\t") + "ana\ttp/why\t\t\t2.5\tx\t\n")},
		"Windows-1252":   {"été", french, french + "ana;tp/why;;;2,5;\xe9t\xe9;\r\n"},
		"too narrow":     {"π", french, bom + "Élève;Question;Note;Commentaire;Sur;À lire;À confirmer\r\nana;tp/why;;;2,5;π;\r\n"},
		"first accent":   {"é", header, bom + header + "ana,tp/why,,,2.5,é,\n"},
	} {
		if f := (&folder{file: c.saved}).mustGrade(t, answers{"ana": c.answer}); f.file != c.want || f.remarks != "[]" {
			t.Errorf("%s: got %q and remarks %s, want %q", name, f.file, f.remarks, c.want)
		}
	}
}

func TestEveryRowCountsOrIsReported(t *testing.T) {
	semicolons := strings.ReplaceAll(header, ",", ";")
	for _, c := range []struct {
		file       string
		adjustment float64
		said       string
	}{
		{header + "ana;adjust;-1;late\n", -1, "[]"},
		{header + "ana;adjust;-1,5;late, again,,,,\n", -1.5, "[]"},
		{header + "ana\tadjust\t-1\n", -1, "[]"},
		{header + "ana;adjust;-1;\"late\nana,adjust,2,\n\"\n", -1, "[]"},
		{header + "ana,why,1,\"good,\"\nana;adjust;-1;\"late, again\"\n", -1, "[]"},
		{semicolons + "\"ana\",adjust,-1,late; again\n", -1, "[]"},
		{"Lycée Fictif, Paris\n" + header, 0, "[]"},
		{header + "anna;adjust;-1\n", 0, `row 2: no student is called "anna"`},
		{header + "\"ana;adjust;-1;late\",,,\n", 0, "row 2: this row is not split"},
		{header + "\"ana,tp/why,,,2.5,\"\"x\"\nana,adjust,2,\n", 0, "row 2: this row is not split"},
		{header + "\"ana,tp/why,,,2.5,\"\"x\";y\nana,adjust,2,;\n", 0, "row 2: this row is not split"},
		{header + "ana,why,1,\"good\nbob,tp/why,,,2.5,\",\nana,adjust,2,\nx\",\n", 0, "row 2: a cell opens with a quotation mark"},
		{"ana,adjust,-1\nAna was late\nanna;why;1\n" + header, 0, "rows 1, 2, 3: nothing above the header counts"},
		{"ana;tp/why;;;2,5;x,Student,Question,Mark,y;\n" + semicolons + "ana;adjust;-1\n", -1, "row 1: nothing above"},
		{header + header + "ana,adjust,-1\n", -1, "row 2: the header is repeated"},
		{header + "Student,Question,Comment,Mark\nana,adjust,,-1\n", 0, "row 2: this second header"},
		{header + "ana,adjust,,-1\n", 0, `row 2: the number under "Comment" is not taken for a mark`},
		{header + "ana,adjust,,late,,-1,\n", 0, `row 2: the number under "To read"`},
		{header + "ana,adjust,,,,,-1\n", 0, `row 2: the number under "To confirm"`},
		{header + "ana,adjust,,,-1\n", 0, `row 2: "-1" is in the column Out of`},
		{header + "ana,adjust,,,,,,-1\n", 0, "row 2: a cell in a column without a heading"},
		{header + "ana,why,1,,10,,\n", 0, `row 2: the number under "Out of" does not change`},
		{"Student,Question,Mark,Points\nana,why,,2\n", 0, `row 2: the number under "Points"`},
		{header + "ana,-1\n", 0, `row 2: nothing counts here, as no question is called "-1"`},
		{header + "ana,adjust\n", 0, "row 2: there is no mark or comment"},
		{header + "\nsee Monday\n", 0, "row 3: nothing counts here"},
	} {
		f := &folder{file: c.file}
		if err := f.grade(answers{"ana": "x"}); err != nil {
			f.remarks = err.Error()
		} else if got := f.class.Students[0].Adjustment; got != c.adjustment {
			t.Errorf("%q: the adjustment is %v, want %v", c.file, got, c.adjustment)
		}
		if !strings.Contains(f.remarks, c.said) {
			t.Errorf("%q: got %s, want %q", c.file, f.remarks, c.said)
		}
	}
}

func TestOtherSheetsAreReportedAndNeverOverwritten(t *testing.T) {
	workbook := excelize.NewFile()
	must(workbook.NewSheet("More"))
	for sheet, row := range map[string]string{"Sheet1": strings.TrimSpace(header), "More": "ana,adjust,-1"} {
		if err := workbook.SetSheetRow(sheet, "A1", new(strings.Split(row, ","))); err != nil {
			t.Fatal(err)
		}
	}
	file := must(workbook.WriteToBuffer()).String()
	if f := (&folder{file: file}).mustGrade(t, answers{"ana": ""}); f.changed || !strings.Contains(f.remarks, "other sheets") {
		t.Errorf("changed: %v, remarks: %s", f.changed, f.remarks)
	}
	if err := (&folder{file: file}).grade(answers{"ana": "x"}); err == nil || !strings.Contains(err.Error(), "would be lost") {
		t.Errorf("got %v", err)
	}
}

func TestNotesOutliveEveryChange(t *testing.T) {
	const ours = ",,2.5,Because.,"
	for _, typed := range []string{
		",,2.5,NOTE,", ",,2.5,Because. NOTE,", ",,2.5,\"Because.\nNOTE\",", ",,2.5,\"NOTE\nBecause.\",",
		",,NOTE,Because.,", "1,good,NOTE,Because.,", ",,2.5,Because.,NOTE", "1,,2.5,Because.,NOTE",
	} {
		for _, note := range []string{"see Monday", "?", "1.5", "=A1"} {
			for _, answer := range []string{"Because.", "Since.", ""} {
				for _, isOlder := range []bool{false, true} {
					f := new(folder).mustGrade(t, answers{"ana": "Because."})
					if isOlder {
						f.forgetShown()
					}
					f.edit(t, ours, strings.Replace(typed, "NOTE", note, 1))
					f.mustGrade(t, answers{"ana": answer}).mustGrade(t, answers{"ana": answer})
					rows := f.records()
					row := strings.Join(rows[len(rows)-1], "|")
					if strings.Count(row, note) != 1 || answer == "Since." && !strings.Contains(row, answer) || f.changed || typed[0] == ',' && f.remarks == "[]" {
						t.Errorf("%q with %q, then %q, older %v: got %q, changed %v, remarks %s", typed, note, answer, isOlder, row, f.changed, f.remarks)
					}
				}
			}
		}
	}
}

// forgetShown makes the memory that of a release that knew only whether a row was listed.
func (f *folder) forgetShown() {
	for _, record := range f.memory {
		for question, item := range record.Items {
			item.Shown = ""
			record.Items[question] = item
		}
	}
}

func TestOurOwnTextIsRefreshedAndTakenBack(t *testing.T) {
	for _, isOlder := range []bool{false, true} {
		f := new(folder).mustGrade(t, answers{"ana": "Because.", "bob": "Since.", "cyd": "π is 3"})
		if isOlder {
			f.forgetShown()
		}
		f.edit(t, "π", "?") // as a code page saves it
		f.file += "\r\nsee Monday\r\n"
		f.mustGrade(t, answers{"ana": "", "bob": "As.", "cyd": "π is 3"})
		want := bom + strings.ReplaceAll(header+"bob,tp/why,,,2.5,As.,\ncyd,tp/why,,,2.5,π is 3,\n\nsee Monday,,,,,,\n", "\n", "\r\n")
		if f.file != want || !strings.HasPrefix(f.remarks, "[marks.csv, row 5: nothing counts") {
			t.Errorf("older %v: got %q and %s, want %q", isOlder, f.file, f.remarks, want)
		}
	}
}

func TestFormulasStayWhileStudentsTextIsGuarded(t *testing.T) {
	f := new(folder).mustGrade(t, answers{"ana": "x", "bob": "=1+1", "cyd": "y"})
	f.edit(t, "To confirm", "To confirm,Mine")
	f.edit(t, ",,2.5,'=1+1,", "1,- short ,2.5,=1+1,,=C3*2") // a spreadsheet may drop the guard
	f.edit(t, ",y,", ",=A1,")
	f.mustGrade(t, answers{"ana": "", "bob": "=1+1", "cyd": "y"})
	want := "Mine\r\n\r\nbob,tp/why,1,- short ,2.5,'=1+1,,=C3*2\r\ncyd,tp/why,,,2.5,=A1,,\r\n"
	if !strings.HasSuffix(f.file, want) {
		t.Errorf("got %q, want it to end with %q", f.file, want)
	}
	f.edit(t, "'=1+1", "=1+1")
	if f.mustGrade(t, answers{"cyd": "y"}); !strings.HasSuffix(f.file, want) {
		t.Errorf("once the student is gone, got %q", f.file)
	}
}

func TestOlderRowsFindIdsThatWereCleaned(t *testing.T) {
	for cell, id := range map[string]string{"\ufffd": "\uffff", "Zo\ufffde": "Zo\uffffe", "#a\ufffd1": "a\x011", "'=x": "=x", "#a\\1": `a\1`, "a?": "a?"} {
		f := (&folder{file: header + cell + ",tp/why,1\n"}).mustGrade(t, answers{id: "x", "zed": "x"})
		i := slices.IndexFunc(f.class.Students, func(s book.Student) bool { return s.ID == id })
		if got := f.class.Students[i].Score; got != 1 {
			t.Errorf("%q gives %q %v", cell, id, got)
		}
	}
	err := (&folder{file: header + "#a\ufffd,tp/why,1\n"}).grade(answers{"a\uffff": "x", "a\ufffd": "x"})
	if err == nil || !strings.Contains(err.Error(), `write one of #a\ufffd, #a\uffff`) {
		t.Errorf("two ids that read alike: got %v", err)
	}
}

// resave writes records as a spreadsheet does, with quotes only where they are needed.
func resave(records [][]string, separator rune) string {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma = separator
	if err := w.WriteAll(records); err != nil {
		panic(err)
	}
	return out.String()
}
