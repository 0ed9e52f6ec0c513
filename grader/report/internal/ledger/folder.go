package ledger

import (
	"bytes"
	"context"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/export"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/store"
)

const (
	marksFile     = "marks.csv"
	marksCopy     = store.Private + "/" + marksFile
	worksheetFile = "worksheet.csv"
	feedbackFile  = "feedback.zip"
)

// checkFolder looks for whatever would stop Record.
func (g *Ledger) checkFolder() error {
	worksheet, err := g.readWorksheet()
	if err != nil {
		return err
	}
	for _, file := range g.reports(worksheet) {
		if err := g.store.Claim(file.Name); err != nil {
			return err
		}
	}
	sheet, _, _, err := g.readMarks()
	if err != nil {
		return err
	}
	return sheet.Check(&g.class, g.state.Memory)
}

// readWorksheet returns nil if there is none to fill.
func (g *Ledger) readWorksheet() (*export.Worksheet, error) {
	if g.settings.Worksheet == "" {
		return nil, nil
	}
	given, _ := os.Stat(g.settings.Worksheet) // reading reports any error
	if filled, _ := os.Stat(g.store.Path(worksheetFile)); os.SameFile(given, filled) {
		return nil, lang.T("%s is where the filled worksheet goes: give Moodle's own file, under another name",
			"%s est l'emplacement du formulaire rempli : donnez le fichier de Moodle, sous un autre nom", g.store.Path(worksheetFile))
	}
	return export.ReadWorksheet(g.settings.Worksheet)
}

// readMarks returns marks.csv brought to the class's questions, its bytes, and the names of older copies of it in other formats.
func (g *Ledger) readMarks() (sheet *marks.Sheet, data []byte, strays []string, err error) {
	if data, err = g.store.Read(marksFile); err != nil {
		return nil, nil, nil, err
	}
	if strays, err = g.strayMarks(); err != nil {
		return nil, nil, nil, err
	}
	if data != nil {
		sheet, err = marks.Parse(g.store.Path(marksFile), data, g.settings.Language)
		if err == nil {
			g.rewritten, err = sheet.CatchUp(&g.class, g.state.Memory, g.pastOf(data))
		}
		return sheet, data, strays, err
	}
	if saved, _ := g.store.Read(marksCopy); saved != nil {
		if sheet, err := marks.Parse(marksCopy, saved, g.settings.Language); err == nil && (sheet.HasEntries() || g.state.HasNotes) {
			return nil, nil, nil, lang.T("%s is gone, and it held your marks: copy it back from %s, or delete that copy to do without them",
				"%s a disparu, et il contenait vos notes : recopiez-le depuis %s, ou supprimez cette copie pour y renoncer",
				g.store.Path(marksFile), g.store.Path(marksCopy))
		}
	}
	return marks.New(g.settings.Language), nil, strays, nil
}

// strayMarks returns the files that a spreadsheet may have saved in place of
// marks.csv. It is an error if one is newer, since its marks would be ignored.
func (g *Ledger) strayMarks() (strays []string, err error) {
	entries, _ := os.ReadDir(g.dir) // the folder may not exist yet
	ours, _ := os.Stat(g.store.Path(marksFile))
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		isSheet := slices.Contains([]string{".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".csv", ".tsv", ".txt"}, path.Ext(name))
		if stem := strings.TrimSuffix(name, path.Ext(name)); stem != "marks" && stem != marksFile || !isSheet || entry.Name() == marksFile {
			continue
		}
		// Where case does not matter, Marks.csv is our file. What a listing says of a file may not be enough to tell.
		info, err := os.Stat(g.store.Path(entry.Name()))
		if err != nil || os.SameFile(info, ours) {
			continue
		}
		if ours == nil || !info.ModTime().Before(ours.ModTime()) {
			return nil, lang.T("%s was saved last, but only marks.csv counts: save it as marks.csv, in CSV, or move it away",
				"%s a été enregistré en dernier, mais seul marks.csv compte : enregistrez-le sous marks.csv, en CSV, ou déplacez-le",
				g.store.Path(entry.Name()))
		}
		strays = append(strays, entry.Name())
	}
	return strays, nil
}

// reports lists the files made from the class: the students' pages come last.
func (g *Ledger) reports(worksheet *export.Worksheet) []store.File {
	var files []store.File
	add := func(name string, write func(io.Writer, *book.Class) error) {
		files = append(files, store.File{Name: name, Write: func(w io.Writer) error { return write(w, &g.class) }})
	}
	add("index.html", page.Index)
	for _, volume := range page.Volumes(&g.class) {
		add(volume.Name, volume.Write)
	}
	if g.class.IsLarge() && g.class.Copies != nil {
		add(page.CopiesFile, func(w io.Writer, class *book.Class) error { return page.CopiesPage(w, *class.Copies, class.Language) })
	}
	add("grades.csv", export.CSV)
	add("grades.xlsx", export.XLSX)
	add("results.json", writeResults)
	add("junit.xml", export.JUnit)
	if worksheet != nil {
		add(worksheetFile, worksheet.Fill)
		add(feedbackFile, func(w io.Writer, class *book.Class) error { return worksheet.Feedback(w, class, page.Student) })
	}
	for i, student := range g.class.Students {
		add(student.Page, func(w io.Writer, class *book.Class) error { return page.Student(w, class, &class.Students[i]) })
	}
	return files
}

func writeResults(w io.Writer, class *book.Class) error {
	document := export.NewDocument(class.Seed)
	document.Compact = class.IsLarge()
	for _, student := range class.Students {
		if err := document.Add(student.StudentResult); err != nil {
			return err
		}
	}
	return document.Print(w)
}

// A Summary is what a run has changed and written, and what is left to do.
type Summary struct {
	Dir                string // empty if nothing was written
	Files              []string
	Pages              int
	Notes, Moves, Todo []lang.Text
}

// Record counts the teacher's marks in the results of what Enrol returned, in place, and writes the reports.
func (g *Ledger) Record(ctx context.Context, results []grader.StudentResult) (*Summary, error) {
	if len(results) != len(g.class.Students) {
		return nil, lang.T("%d results for %d students", "%d résultats pour %d élèves", len(results), len(g.class.Students))
	}
	g.takeResults(results)
	if g.store == nil {
		for _, doubt := range g.doubts {
			g.note(g.spell(doubt))
		}
		return &Summary{Notes: g.notes}, nil
	}
	worksheet, err := g.readWorksheet()
	if err != nil {
		return nil, err
	}
	sheet, read, strays, err := g.readMarks()
	if err != nil {
		return nil, err
	}
	g.unmarked = g.snapshot()
	tally, err := sheet.Apply(&g.class, g.state.Memory)
	if err != nil {
		return nil, err
	}
	for i, student := range g.class.Students {
		results[i] = student.StudentResult
	}
	g.noteAbout(strays, lang.T("Ignored, being older than marks.csv", "Ignoré, car plus ancien que marks.csv"))
	kept, err := g.keepMarks(sheet)
	if err != nil {
		return nil, err
	}
	if err := g.showMaxima(sheet, read); err != nil {
		return nil, err
	}
	g.notes = append(g.notes, g.rewritten...)
	kept = append(kept, g.keepWork()...)
	g.news = g.newsOf(tally)
	g.noteCopies()
	g.state.HasNotes, g.checks = sheet.HasEntries(), append(g.checks, sheet.Remarks()...)
	summary := &Summary{Dir: g.dir, Pages: len(results), Moves: g.moves(tally), Todo: g.raiseAlerts(tally, worksheet)}

	change := store.Change{
		Reports: g.reports(worksheet),
		Shared:  []store.File{{Name: marksCopy, Write: sheet.Write}},
		Read:    map[string][]byte{marksFile: read},
		Kept:    kept,
	}
	for _, file := range change.Reports[:len(change.Reports)-len(results)] {
		summary.Files = append(summary.Files, file.Name)
	}
	if g.savedMarks = read; sheet.Changed() {
		var written bytes.Buffer
		if err := sheet.Write(&written); err != nil {
			return nil, err
		}
		g.savedMarks = written.Bytes()
		change.Shared = slices.Insert(change.Shared, 0, fileOf(marksFile, g.savedMarks)) // before its copy: see rewrite
		summary.Files = append(summary.Files, marksFile)
	}
	g.store.State = g.state
	g.store.State.Settings = g.settings.withPaths(g.relate)
	notes, err := g.store.Commit(ctx, change)
	if err != nil {
		return nil, err
	}
	summary.Notes, g.news = append(g.notes, notes...), append(g.news, notes...)
	return summary, nil
}

// takeResults puts the results in the class, with the chosen points. A group's is that of its first member.
func (g *Ledger) takeResults(results []grader.StudentResult) {
	for i, result := range results {
		results[i] = g.withChosenPoints(result)
	}
	for i := range g.class.Groups {
		group := &g.class.Groups[i]
		group.Adopt(results[group.Members[0]])
		for _, member := range group.Members {
			results[member].Group = group.Name
		}
	}
	for i, result := range results {
		g.class.Students[i].StudentResult = result
	}
}
