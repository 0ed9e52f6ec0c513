package marks

import (
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bareme/bareme/grader/lang"
)

// TestMain fixes the seed, which -rapid.seed may still change.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func textOf(most int, pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, most), func(all []string) string { return strings.Join(all, "") })
}

var (
	oddID = textOf(3, "ana", "Ana", "é", "e\u0301", "\u0301", "1", "_", " ", "\u00a0", "\u200b", "\t", "\n", "\r", "\x00", "\uffff", "\ufffd", "\u202e",
		"=", "'", "#", "?", `\`, `\uffff`, `"`, ",", ";adjust;1", ",adjust,1", "Student", "sep=;", "李")
	oddAnswer = textOf(12, "x", "é", "1", "\n", "\r", "\t", ";", ",", "|", `"`, `\"`, "=", "'", " ", "\x00", "sep=;\n",
		"\nStudent;Question;Mark;Comment\n", ",Student,Question,Mark,", strings.Repeat("\nana;adjust;1;x", 9), strings.Repeat("\nana,adjust,1,x", 9))
)

func TestWhatIsWrittenReadsBackWhateverTheNamesAndAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		class := answers(rapid.MapOfN(oddID, oddAnswer, 1, 6).Draw(t, "class"))
		f := &folder{language: rapid.SampledFrom([]lang.Code{lang.English, lang.French}).Draw(t, "language")}
		grade := func() {
			if err := f.grade(class); err != nil || f.remarks != "[]" {
				t.Fatalf("%q: %v, remarks %s", f.file, err, f.remarks)
			}
		}
		grade()
		written := f.file
		if grade(); f.changed || f.file != written {
			t.Fatalf("%q became %q", written, f.file)
		}

		reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(f.file, bom)))
		if f.language == lang.French {
			reader.Comma = ';'
		}
		records := must(reader.ReadAll())
		for i, record := range records[1:] {
			record[markColumn] = fmt.Sprint(float64(i+1) / 4)
		}
		f.file = resave(records, rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator"))
		for range 2 {
			grade()
			for i, student := range f.class.Students {
				if student.Score != float64(i+1)/4 || student.Adjustment != 0 {
					t.Fatalf("%q: %q has %v, adjusted by %v", f.file, student.ID, student.Score, student.Adjustment)
				}
			}
		}
	})
}
