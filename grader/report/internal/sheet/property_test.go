package sheet

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// TestMain fixes the seed, which -rapid.seed may still change.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var oddText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"x", "é", "1", " ", "\n", "\t", ";", ",", "|", `"`, `\"`, `\`, "\x00", "sep=;", strings.Repeat("a\x00", 99), ";;;;;;;;;", ",,,,,,,,,",
	"\nIdentifier;Grade\n", ",Identifier,Grade,", strings.Repeat("\na;b;c;d", 9), strings.Repeat("\n\ta\tb", 9),
}), 0, 6), func(pieces []string) string { return strings.Join(pieces, "") })

// oddTable has a header, and rows with a name and a text of any kind.
var oddTable = rapid.Custom(func(t *rapid.T) [][]string {
	records := [][]string{{"Identifier", "Full name", "Online text", "Grade"}}
	for range rapid.IntRange(1, 4).Draw(t, "rows") {
		records = append(records, []string{"Participant 1", oddText.Draw(t, "name"), oddText.Draw(t, "text"), "7,5"})
	}
	return records
})

// saved writes records with quotes only where they are needed.
func saved(records [][]string, separator, lineEnd string, quotes *strings.Replacer) string {
	var out strings.Builder
	for _, record := range records {
		cells := slices.Clone(record)
		for i, cell := range cells {
			if strings.ContainsAny(cell, "\"\n"+separator) {
				cells[i] = `"` + quotes.Replace(cell) + `"`
			}
		}
		out.WriteString(strings.Join(cells, separator) + lineEnd)
	}
	return out.String()
}

var doubled = strings.NewReplacer(`"`, `""`)

// wantTable checks that a file holds the records, whether or not its columns are known.
func wantTable(t *rapid.T, file string, records [][]string) {
	for _, columns := range [][][]string{nil, {{"Identifier"}, {"Grade"}}} {
		table, err := Parse("f", []byte(file), columns...)
		if err != nil {
			t.Fatalf("%q: %v", file, err)
		}
		_, header := table.Find(func(row Row) bool { return row.Cell(0) == records[0][0] })
		if header < 0 || !slices.EqualFunc(table.Rows[header:], records, func(row Row, record []string) bool { return slices.Equal(row.Cells, record) }) {
			t.Fatalf("%q, with columns %q, reads as %+v", file, columns, table.Rows)
		}
	}
}

var (
	anySeparator = rapid.SampledFrom(strings.Split(separators, ""))
	anyLineEnd   = rapid.SampledFrom([]string{"\n", "\r\n", "\r"})
	anyEncoding  = rapid.SampledFrom([]encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	})
)

func TestNoCellDecidesHowASavedTableIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records := oddTable.Draw(t, "table")
		titles := rapid.SampledFrom([][][]string{nil, {{"Lycée Fictif, Paris", "", "", ""}, {"", "", "", ""}}}).Draw(t, "titles")
		text := saved(slices.Concat(titles, records), anySeparator.Draw(t, "separator"), anyLineEnd.Draw(t, "line end"), doubled)
		file := must(anyEncoding.Draw(t, "encoding").NewEncoder().String(text))
		wantTable(t, file, records)

		records = append(records, []string{"Participant 2", oddText.Draw(t, "name") + "Ž", oddText.Draw(t, "text") + "Ã©", ""})
		var again strings.Builder
		if err := must(Parse("f", []byte(file))).Dialect.Write(&again, records); err != nil {
			t.Fatal(err)
		}
		wantTable(t, again.String(), records)
	})
}

func TestNoCellDecidesHowMoodlesDownloadIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records := oddTable.Draw(t, "table")
		for _, record := range records[1:] { // Moodle's own format cannot tell a last backslash from an escape
			record[1], record[2] = record[1]+".", record[2]+"."
		}
		wantTable(t, bom+saved(records, ",", "\n", moodleWrites), records)
	})
}

var moodleWrites = strings.NewReplacer(`\"`, `\"`, `"`, `""`)

func TestCellsThatLookLikeADialect(t *testing.T) {
	for file, want := range map[string][]string{
		"sep=x Essai;Léa\nModèle;Tom\n":                         {"sep=x Essai|Léa", "Modèle|Tom"},
		"Nom,ID\na;1,2\nb;3, c\n":                               {"Nom|ID", "a;1|2", "b;3| c"},
		"sep=;,,\nNom,Note\n":                                   {"Nom|Note"},
		"Essai,Léa\na;b;c;d;e;f;g;h;i,Tom\n":                    {"Essai|Léa", "a;b;c;d;e;f;g;h;i|Tom"},
		"Nom\nLéa Essai\na;b;c;d\nTom Modèle\n":                 {"Nom", "Léa Essai", "a;b;c;d", "Tom Modèle"},
		"Nom\n\"x\na,b,c\na,b,c\na,b,c\"\n":                     {"Nom", "x\na,b,c\na,b,c\na,b,c"},
		"Lycée, 2B\nEssai;12,5\nModèle;8,5\n":                   {"Lycée, 2B", "Essai|12,5", "Modèle|8,5"},
		"a,b\n\"x \\\"y\\\"\",\"z\\\"\n\"u\",v\n":               {"a|b", `x \"y\"|z\`, "u|v"},
		"Nom;Online text\nL\xe9a;\x8et\x8e \x8et\x8e\nTom;\x8e": {"Nom|Online text", "Léa|ŽtŽ ŽtŽ", "Tom|Ž"},
		"\xc9l\xe8ve;Note\nL\x8ea;1\nZo\x8e;2\n":                {"Élève|Note", "LŽa|1", "ZoŽ|2"},
		"Name;Mark\n\x8eofia;tr\xe8s\n":                         {"Name|Mark", "Žofia|très"},
		"Name;Mark\nL\x8ea;1\n":                                 {"Name|Mark", "Léa|1"},
		"Name;Online text\nLéa;cut \xc3\n":                      {"Name|Online text", "Léa|cut Ã"},
	} {
		if got := joined(must(Parse("f", []byte(file))).Rows); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func joined(rows []Row) []string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, strings.Join(row.Cells, "|"))
	}
	return texts
}
