package ledger

import (
	"bytes"
	"slices"
	"sync"

	"github.com/bareme/bareme/grader/lang"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/store"
)

// A Desk is a recorded class with one version of marks.csv counted in it. It is how the app
// takes a mark without writing every report. A Desk never changes: saving returns another.
type Desk struct {
	Class   *book.Class // without the alerts that [Desk.Reviewed] adds
	Entries marks.Entries
	// Reviewed returns the class with all that needs the teacher's eye.
	Reviewed func() (*book.Class, error)

	recorded *Ledger
	marks    []byte // as they are on disk
}

// Desk returns that of a ledger whose Record has succeeded.
func (g *Ledger) Desk() (*Desk, error) {
	sheet, err := g.parseMarks(g.savedMarks)
	if err != nil {
		return nil, err
	}
	return g.count(sheet, g.savedMarks)
}

func (g *Ledger) parseMarks(data []byte) (*marks.Sheet, error) {
	return marks.Parse(g.store.Path(marksFile), data, g.settings.Language)
}

// snapshot returns a copy of the ledger, in which marks can be counted and alerts raised without a change to this one.
func (g *Ledger) snapshot() *Ledger {
	copied := *g
	class := &copied.class
	class.Students, class.Groups = slices.Clone(class.Students), slices.Clone(class.Groups)
	for i := range class.Students {
		class.Students[i].Adopt(class.Students[i].StudentResult)
	}
	for i := range class.Groups {
		class.Groups[i].Adopt(class.Groups[i].StudentResult)
	}
	class.Alerts, copied.doubts, copied.checks = cloneAlerts(class.Alerts), cloneAlerts(g.doubts), slices.Clip(g.checks)
	return &copied
}

func cloneAlerts(alerts []book.Alert) []book.Alert {
	alerts = slices.Clone(alerts)
	for i := range alerts {
		alerts[i].Students = slices.Clip(alerts[i].Students)
	}
	return alerts
}

func (g *Ledger) count(sheet *marks.Sheet, data []byte) (*Desk, error) {
	counted := g.unmarked.snapshot()
	tally, err := sheet.Apply(&counted.class, g.state.Memory.Clone())
	if err != nil {
		return nil, err
	}
	reviewed := sync.OnceValues(func() (*book.Class, error) {
		worksheet, err := g.readWorksheet()
		alerted := counted.snapshot()
		alerted.forAppPage, alerted.checks = true, sheet.Remarks()
		alerted.raiseAlerts(tally, worksheet)
		return &alerted.class, err
	})
	return &Desk{Class: &counted.class, Entries: sheet.Entries(&counted.class), Reviewed: reviewed, recorded: g, marks: data}, nil
}

// Settings returns those with which the class was graded.
func (d *Desk) Settings() Settings { return d.recorded.settings }

// IsCurrent reports whether the folder is as the desk knows it. If not, the class has to be recorded again.
func (d *Desk) IsCurrent() bool {
	_, err := d.recorded.strayMarks()
	return err == nil && d.recorded.store.IsCurrent(marksFile, d.marks)
}

// Save types some entries in marks.csv, in place of those with the same keys.
// It fails with [store.ErrOutdated] if the desk is not current.
func (d *Desk) Save(entries marks.Entries) (*Desk, error) {
	g := d.recorded
	sheet, err := g.parseMarks(d.marks)
	if err == nil {
		err = sheet.Enter(&g.unmarked.class, g.state.Memory, entries)
	}
	// The sheet is written before it is applied, since what that changes in it needs the memory saved too.
	var data bytes.Buffer
	if err == nil {
		err = sheet.Write(&data)
	}
	if err != nil {
		return nil, err
	}
	next, err := g.count(sheet, data.Bytes())
	if err != nil {
		return nil, err
	}
	return next, g.store.Save(d.marks, fileOf(marksFile, data.Bytes()), fileOf(marksCopy, data.Bytes()))
}

// Reports returns the files that the next Record will write.
func (d *Desk) Reports() ([]store.File, error) {
	worksheet, err := d.recorded.readWorksheet()
	return (&Ledger{class: *d.Class}).reports(worksheet), err
}

// SpeakForApp has the ledger give its advice to a teacher who has no command line.
func (g *Ledger) SpeakForApp() { g.inApp = true }

func (g *Ledger) either(onCommandLine, inApp lang.Text) lang.Text {
	if g.inApp {
		return inApp
	}
	return onCommandLine
}

// News returns what a Record has to tell that the next will not repeat.
func (g *Ledger) News() []lang.Text { return g.news }

func (g *Ledger) newsOf(tally marks.Tally) (news []lang.Text) {
	for _, alert := range g.setbacks(tally) {
		news = append(news, g.spell(alert))
	}
	return slices.Concat(news, g.checks, slices.DeleteFunc(slices.Clone(g.notes), g.isAlert), g.moves(tally))
}

func (g *Ledger) isAlert(note lang.Text) bool {
	return slices.ContainsFunc(g.class.Alerts, func(alert book.Alert) bool { return g.spell(alert) == note })
}
