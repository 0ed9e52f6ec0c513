package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/bareme/bareme/grader/lang"
)

const sample = "Élève;Note;Remarque\nLéa Essai;7,5;\"bien; à revoir,\nvite\"\nNoël Exemple;-2;\n"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func encoded(e encoding.Encoding) string { return must(e.NewEncoder().String(sample)) }

// savedForms holds the sample as spreadsheets and people save it.
func savedForms() map[string]string {
	return map[string]string{
		"plain":              sample,
		"BOM":                bom + sample,
		"CRLF":               strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(sample, "\n", "\r"),
		"no last line end":   strings.TrimSpace(sample),
		"Windows-1252":       encoded(charmap.Windows1252),
		"Mac Roman":          encoded(charmap.Macintosh),
		"MS-DOS":             encoded(charmap.CodePage850),
		"UTF-16":             encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 without BOM": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"sep line":           "sep=;\n" + sample,
		"title":              "Lycée Fictif, Paris, 2nde B\n\n" + sample,
		"blank rows":         "\n;;\n" + sample + ";;\n\n",
		"repeated header":    sample + "Élève;Note;Remarque\n",
		"commas":             "Élève,Note,Remarque\nLéa Essai,\"7,5\",\"bien; à revoir,\nvite\"\nNoël Exemple,-2,\n",
		"tabs":               "Élève\tNote\tRemarque\nLéa Essai\t7.5\t\"bien; à revoir,\nvite\"\nNoël Exemple\t−2\n",
		"by hand":            "REMARQUE ; eleve ; note :\n \"bien; à revoir,\nvite\" ; Léa Essai\u00a0; 7,50\n;Noe\u0308l Exemple; - 2\n",
		"all in column A":    "\"Élève,Note,Remarque\"\n\"Léa Essai,7.5,\"\"bien; à revoir,\nvite\"\"\"\n\"Noël Exemple,-2,\"\n",
	}
}

func TestEverySavedFormReadsAlike(t *testing.T) {
	want := []string{"Léa Essai|7.5|bien; à revoir,\nvite", "Noël Exemple|-2|"}
	for name, text := range savedForms() {
		t.Run(name, func(t *testing.T) {
			header, body, _ := must(Parse("f.csv", []byte(text))).Header([]string{"Élève"}, []string{"Mark", "Note"})
			var got []string
			for _, row := range body {
				got = append(got, fmt.Sprintf("%s|%v|%s", row.Cell(header.Column("Élève")),
					must(Number(row.Cell(header.Column("Note")))), row.Cell(header.Column("Remarque"))))
			}
			if !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestRowsAreNumberedAsInASpreadsheet(t *testing.T) {
	var got []int
	for _, row := range must(Parse("f.csv", []byte("sep=;\nTitre\n\n"+sample))).Rows {
		got = append(got, row.Number)
	}
	if want := []int{1, 3, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"a;b\n\nc;\"open\nd;e\n":         "f, row 3: a cell opens with a quotation mark",
		"a;b\nc;\"open\nd;\"shut\"\ne;f": "f, row 2: a cell opens with a quotation mark",
		"\xd0\xcf\x11\xe0\x00\x00":       "cannot be read as CSV, xlsx or ods",
		"PK\x03\x04 cut short":           "cannot be read as CSV, xlsx or ods",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	_, err := Read(filepath.Join(t.TempDir(), "none.csv"))
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasSuffix(lang.Of(err).Fr, "fichier introuvable") {
		t.Errorf("missing file: %v", lang.Of(err))
	}
}

func TestNumber(t *testing.T) {
	for text, want := range map[string]float64{"7,5": 7.5, " 7.5 ": 7.5, "+1": 1, "−0,25": -0.25, ",5": 0.5, "1,125": 1.125, "-0": 0, "7,50E+00": 7.5, "７．５": 7.5} {
		if got, err := Number(text); err != nil || math.Float64bits(got) != math.Float64bits(want) {
			t.Errorf("Number(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "-", "1,234.5", "1 234", "7/5", "07-mai", "2026-05-07", "7.5.2026", "75%", "1e3", "NaN", "Inf", "0x10", "1_0", "--2", "Abs", "7²", "#DIV/0!"} {
		if got, err := Number(text); err == nil {
			t.Errorf("Number(%q) = %v, want an error", text, got)
		}
	}
}

func TestWorkbookFormatsNeitherRoundNorPassDatesForNumbers(t *testing.T) {
	const integer, percent, date = 1, 9, 14 // Excel's built-in formats
	file := excelize.NewFile()
	must(file.NewSheet("Notes"))
	err := errors.Join(file.SetCellStr("Sheet1", "A1", "Page de garde"), file.SetCellStr("Notes", "A2", "Note"))
	for i, format := range []int{integer, percent, date} {
		cell := fmt.Sprint("A", i+3)
		err = errors.Join(err, file.SetCellValue("Notes", cell, 7.5), file.SetCellStyle("Notes", cell, cell, must(file.NewStyle(&excelize.Style{NumFmt: format}))))
	}
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := must(Parse("f", must(file.WriteToBuffer()).Bytes())).Header([]string{"note"})
	if len(body) != 3 || body[0].Cell(0) != "7.5" || body[0].Number != 3 {
		t.Fatalf("got %v", body)
	}
	if n, ok := Percent(body[1].Cell(0)); !ok || n != 750 {
		t.Errorf("the percentage reads as %q", body[1].Cell(0))
	}
	for _, row := range body[1:] {
		if n, err := Number(row.Cell(0)); err == nil {
			t.Errorf("row %d reads as %v", row.Number, n)
		}
	}
}

func TestTextStaysTextAndReadsBack(t *testing.T) {
	texts := []string{"=1+1", "+33", "-2, en retard", "@SUM(A1)", "'=déjà", "'t Hart", `x;=1,"y"`, "x,=1", "deux\nlignes"}
	rows := [][]Cell{{Text("texte"), Text("note")}}
	for _, text := range texts {
		rows = append(rows, []Cell{Text(text), Num(-7.5)})
	}
	var english, french, workbook bytes.Buffer
	if err := errors.Join(WriteCSV(&english, lang.English, rows), WriteCSV(&french, lang.French, rows), WriteXLSX(&workbook, "Notes", rows)); err != nil {
		t.Fatal(err)
	}
	if want := bom + "texte;note\r\n'=1+1;-7,5\r\n'+33;-7,5\r\n\"'-2, en retard\";-7,5\r\n'@SUM(A1);"; !strings.HasPrefix(french.String(), want) {
		t.Errorf("got %q, want it to start with %q", french.String(), want)
	}
	for _, file := range []*bytes.Buffer{&english, &french} {
		for i, row := range must(Parse("f", file.Bytes())).Rows[1:] {
			if row.Cell(0) != texts[i] || must(Number(row.Cell(1))) != -7.5 {
				t.Errorf("%q reads back as %q", texts[i], row.Cells)
			}
		}
	}
	file := must(excelize.OpenReader(&workbook))
	if must(file.GetCellFormula("Notes", "A2")) != "" || must(file.GetCellValue("Notes", "A2")) != "=1+1" {
		t.Error("the workbook does not hold =1+1 as text")
	}
	if must(file.GetCellType("Notes", "B2")) == excelize.CellTypeSharedString || !must(file.GetPanes("Notes")).Freeze {
		t.Error("the workbook lacks real numbers or a frozen header")
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text))
	}
	var workbook bytes.Buffer
	if err := WriteXLSX(&workbook, "Notes", [][]Cell{{Text("Léa"), Num(7.5)}}); err != nil {
		f.Fatal(err)
	}
	f.Add(workbook.Bytes())
	f.Add([]byte("\xa0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := Parse("f", data)
		if err != nil {
			return
		}
		previous := 0
		for _, row := range table.Rows {
			if row.Number <= previous || row.Filled() == 0 {
				t.Fatalf("after row %d comes %v", previous, row)
			}
			previous = row.Number
			if n, err := Number(row.Cell(0)); err == nil && (math.IsNaN(n) || math.IsInf(n, 0)) {
				t.Fatalf("%q reads as %v", row.Cell(0), n)
			}
		}
	})
}
