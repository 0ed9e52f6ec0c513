package pack

import (
	"context"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// packedGoTests names the files of a pack, so that one which a student adds to it never counts.
type packedGoTests struct {
	Module  string         `json:"module,omitempty"`
	Folders []packedFolder `json:"folders"`
	Files   []string       `json:"files,omitempty"`
	Given   []string       `json:"given,omitempty"`
	// Stub holds the texts too, by name, since a student may work in the pack itself.
	Stub map[string]string `json:"stub,omitempty"`
}

type packedFolder struct {
	Dir  string `json:"dir"`
	Name string `json:"name"`
}

// A packedGoTest is the function that a question names. It has only an id if it is not in the pack.
type packedGoTest struct {
	ID   string `json:"id"`
	File string `json:"file,omitempty"`
	Name string `json:"name,omitempty"`
	// Only the teacher's own files can tell these.
	Need     int  `json:"need,omitempty"`
	Flawed   bool `json:"flawed,omitempty"`
	Unsteady bool `json:"unsteady,omitempty"`
}

// store completes a document with what a handout holds.
func (p *packer) store(ctx context.Context, h *handout, d *document) (err error) {
	d.Vendor = names(h.Vendor)
	for _, file := range h.Data {
		d.Data = append(d.Data, file.Name)
	}
	g := h.GoTests
	if g == nil {
		return nil
	}
	d.GoTests = &packedGoTests{Module: g.Module, Files: names(g.Files), Given: names(g.Given), Stub: map[string]string{}}
	for _, file := range g.Stub {
		d.GoTests.Stub[file.Name] = file.Text
	}
	for _, folder := range g.Folders {
		d.GoTests.Folders = append(d.GoTests.Folders, packedFolder(folder))
	}
	for i := range p.Questions {
		if q := &p.Questions[i]; q.IsGoTest() && err == nil {
			d.Questions[i], err = packGoTest(ctx, q, g)
		}
	}
	return err
}

func packGoTest(ctx context.Context, q *plan.Question, visible *exercise.GoTests) (packed packedQuestion, err error) {
	packed = packQuestion(q.Question)
	f, found := visible.Find(q.GoTest.Text)
	packed.GoTest = &packedGoTest{ID: q.GoTest.Text, File: f.At.File, Name: f.Name}
	for _, t := range q.Tests {
		stored := packedTest{Name: t.Name, Points: t.Points, Hidden: t.Hidden}
		if found {
			stored.Run = &packedRun{Subtest: t.Subtest, Steps: t.Steps, Schedules: t.Schedules}
		}
		packed.Tests = append(packed.Tests, stored)
	}
	if !found {
		packed.Hint = lang.Text{}
		return packed, nil
	}
	packed.GoTest.Flawed = len(q.Flaws) > 0
	if packed.GoTest.Unsteady, err = mark.IsUnsteady(ctx, q); err != nil {
		return packed, err
	}
	packed.GoTest.Need, err = mark.NeedOfGoTest(ctx, q)
	return packed, err
}

// restoreGoTests gives those of a plan what the whole exercise's would have.
func (d document) restoreGoTests(ctx context.Context, p *plan.Plan, baseline *plan.Baseline) error {
	if err := p.SurveyGoTests(ctx); err != nil {
		return err
	}
	for i, packed := range d.Questions {
		q := &p.Questions[i]
		if !q.IsGoTest() || q.Untested() {
			continue
		}
		if q.Seed, q.Unsteady = d.Seed, packed.GoTest.Unsteady; !packed.GoTest.Flawed {
			q.Flaws = nil
		}
		baseline.SetNeedOfGoTest(q.ID, packed.GoTest.Need)
		for j := range q.Tests {
			q.Tests[j].Baseline = baseline
		}
	}
	return nil
}

// restoreFiles reads those that the document names, and reports whether they are all there.
func (d document) restoreFiles(f *exercise.Folder, e *exercise.Exercise) bool {
	read := func(names []string) (files []protocol.File) {
		for _, name := range names {
			files = append(files, protocol.File{Name: name, Text: f.Required(name)})
		}
		return files
	}
	e.Vendor = read(d.Vendor)
	for _, name := range d.Data {
		data, err := fs.ReadFile(f.FS, name)
		if err != nil || !fs.ValidPath(name) {
			return false
		}
		e.Data = append(e.Data, protocol.DiskFile{Name: name, Data: data})
	}
	stored := d.GoTests
	if stored == nil {
		return !slices.ContainsFunc(d.Questions, func(q packedQuestion) bool { return q.GoTest != nil })
	}
	g := &exercise.GoTests{Module: stored.Module, Files: read(stored.Files), Given: read(stored.Given)}
	for _, name := range slices.Sorted(maps.Keys(stored.Stub)) {
		if !fs.ValidPath(name) || !filepath.IsLocal(name) {
			return false
		}
		g.Stub = append(g.Stub, protocol.File{Name: name, Text: stored.Stub[name]})
	}
	for _, folder := range stored.Folders {
		g.Folders = append(g.Folders, protocol.Folder(folder))
	}
	found, err := exercise.FindTests(f.Name, g.Files)
	for _, q := range d.Questions {
		if q.GoTest == nil || q.GoTest.File == "" {
			continue
		}
		i := slices.IndexFunc(found, func(t exercise.TestFunc) bool { return t.At.File == q.GoTest.File && t.Name == q.GoTest.Name })
		if i < 0 {
			return false
		}
		found[i].ID = q.GoTest.ID // which a hidden namesake may have made longer
		g.Funcs = append(g.Funcs, found[i])
	}
	g.Own, e.GoTests = g.Stub, g
	return err == nil
}
