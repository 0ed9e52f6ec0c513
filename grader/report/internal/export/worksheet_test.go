package export

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

const (
	english = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
	french  = "Identifiant,Nom complet,Note,Note maximale,Dernière modification (note),Feedback par commentaires\n" +
		"Participant1,Léa Essai,\"9,50\",\"50,00\",-,\n" +
		"Participant2,Léa Essai,,\"50,00\",\"lundi 4 mai 2026, 10:00\",<p>Vu.</p>\n" +
		"Participant3,Tom Modèle,,\"50,00\",-,Excusé\n" +
		"Participant4,=A1_../x,,\"50,00\",-,\n"
)

func worksheet(t *testing.T, text string) (*Worksheet, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("w.csv", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadWorksheet("w.csv")
}

func validWorksheet(t *testing.T, text string) *Worksheet {
	t.Helper()
	s, err := worksheet(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFillChangesOnlyMarksAndComments(t *testing.T) {
	want := "\ufeff" + strings.NewReplacer(
		"Participant2,Léa Essai,,", "Participant2,Léa Essai,37.5,",
		"<p>Vu.</p>", `"<p>Vu.</p>`+"\n"+`<p>tp/why — i &lt; n<br>&amp; bien</p>"`,
		",=A1", ",'=A1", "\n", "\r\n").Replace(french)
	excel := strings.NewReplacer(`"9,50"`, "9,50", `"50,00"`, "50,00", ", ", ", ", ",", ";", `"`, "", "é", "\xe9", "è", "\xe8", "\n", "\r\n").Replace(french)
	for name, text := range map[string]string{
		"as downloaded":  "\ufeff" + french,
		"French Excel":   excel,
		"title and gaps": "Notes du TP\n\n" + strings.ReplaceAll(french, "\n", "\n,,\n") + "Moyenne,,12\n",
		"margins":        "," + strings.ReplaceAll(french, "\n", ",,\n,"),
		"short rows":     strings.ReplaceAll(french, "-,\n", "-\n"),
		"already filled": want,
	} {
		t.Run(name, func(t *testing.T) {
			if got := written(t, validWorksheet(t, text).Fill, class(lang.French)); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestWorksheetMatchingAndAlerts(t *testing.T) {
	for _, c := range []struct {
		name, text, row string
		alerts          []string
	}{
		{"by name", english + "Participant 7,ESSAI Léa,3,20.00,-,\nParticipant 8,Max Autre,,20.00,-,\nMean,,3\n", "Participant 7,ESSAI Léa,15,", []string{
			"[0] The worksheet has other participant numbers", "[0] The worksheet held another grade",
			"[] Rows of the worksheet left as they were, for want of a submission: Max Autre (row 3)", "[] w.csv, row 4: left out"}},
		{"homonyms", english + "Participant 7,Léa Essai,,20,-,\nParticipant 8,Léa Essai,,20,-,\n", "Léa Essai,,20,-,\r\nParticipant 8,Léa Essai,,", []string{
			"[0] Left out of the worksheet", "[] Rows of the worksheet"}},
		{"no row", english + "Participant 7,Max Autre,Abs,20,-,\n", "Max Autre,Abs,", []string{
			"[0] No row", "[] Rows of the worksheet", "[] w.csv, row 2: the grade “Abs” is left as it was"}},
		{"anonymous", "Identifier,Grade,Maximum grade\nParticipant 2,,100.00\n", "Participant 2,75,100.00", nil},
		{"a group's number", "Identifier,Group,Grade,Maximum grade\nParticipant 2,B,,7\n", "Participant 2,B,,7", []string{"[0] No row", "[] Rows of the worksheet"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, one := validWorksheet(t, c.text), class(lang.English)
			one.Students = one.Students[:1]
			if got := written(t, s.Fill, one); !strings.Contains(got, c.row) {
				t.Errorf("no %q in %q", c.row, got)
			}
			if got := s.Alerts(one); !slices.EqualFunc(got, c.alerts, func(a book.Alert, want string) bool {
				return strings.HasPrefix(fmt.Sprint(a.Students, " ", a.Text.En), want)
			}) {
				t.Errorf("got alerts %v, want %q", got, c.alerts)
			}
		})
	}
}

func TestBadWorksheetsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"Nom;Prénom\nEssai;Léa\n":                    "not a Moodle grading worksheet",
		"Identifier,Grade,Scale\nParticipant 1,,A\n": "row 1: there is no column “Maximum Grade”",
		english: "no row with an identifier",
		english + "Participant 1,A,,\"1,234.5\",-,\n":        "row 2: Maximum Grade: “1,234.5” is not a plain number",
		english + "Participant 1,A,,20/05/2026,-,\n":         "row 2: Maximum Grade: “20/05/2026” looks like a date",
		english + "Participant 1,A,,0,-,\n":                  "row 2: the maximum grade must be above 0",
		english + "Participant 1,A,7,5,20,-,\n":              "row 2: there are more cells than headings",
		english + strings.Repeat("Participant 1,A,,20\n", 2): "row 3: “Participant 1” is already on row 2",
	} {
		if _, err := worksheet(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFeedbackZip(t *testing.T) {
	s := validWorksheet(t, french)
	text := written(t, func(w io.Writer, c *book.Class) error {
		return s.Feedback(w, c, func(w io.Writer, _ *book.Class, student *book.Student) error {
			_, err := fmt.Fprint(w, student.ID)
			return err
		})
	}, class(lang.French))
	archive, err := zip.NewReader(strings.NewReader(text), int64(len(text)))
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"Léa Essai_1": "Léa Essai1", "Léa Essai_2": "Léa Essai2", "A1 x_4": "=A1_../x4"}
	for name, student := range want {
		if page, err := fs.ReadFile(archive, name+"_assignsubmission_file_report.html"); string(page) != student {
			t.Errorf("%s: got %q, %v, want the page of student %s", name, page, err, student)
		}
	}
	if len(archive.File) != len(want) {
		t.Errorf("got %d files, want %d", len(archive.File), len(want))
	}
}

func TestACommentIsNotAddedAgain(t *testing.T) {
	student := class(lang.English).Students[0]
	student.Comment = `Bien`
	const ours = "<p>Bien</p><p>tp/why — i &lt; n<br>&amp; bien</p>"
	for cell, want := range map[string]string{
		ours:                                  ours,
		"Bien   tp/why — i < n\n& bien   ":    "<p>Bien</p>   <p>tp/why — i &lt; n<br>&amp; bien</p>   ",
		"Vu.Bientp/why — i &lt; n&amp; bien":  "Vu." + ours,
		"Pas Bien   Bien vu, mais trop tard.": "Pas Bien   Bien vu, mais trop tard.\n" + ours,
	} {
		if got := withComments(cell, student); got != want {
			t.Errorf("%q became %q, want %q", cell, got, want)
		}
	}
}

func TestNoBackslashComesBeforeAQuote(t *testing.T) {
	s := validWorksheet(t, "Identifier,Grade,Maximum Grade,Online text,Feedback comments\n"+
		`Participant 2,,20,"f(""\""a\\"", b) \",`+"\n"+`Participant 1,,20,,"a, \"`+"\n")
	got := written(t, s.Fill, class(lang.English))
	if strings.Contains(got, `\"`) || !strings.Contains(got, `"a, &#92;"`) {
		t.Errorf("got %s", got)
	}
}
