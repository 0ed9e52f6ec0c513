package ledger

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/store"
)

// archivedWork is the folder, within a run's archive, of the work that it replaced or dropped.
const archivedWork = "work"

// keepWork returns the files of the work that this run replaces or drops.
func (g *Ledger) keepWork() []store.File {
	files := archive(slices.Concat(g.replaced, g.dropped))
	if len(files) > 0 {
		folder := g.store.Path(path.Join(g.store.NextArchive(), archivedWork))
		g.note(lang.T("The work that no longer counts is kept in %s. To bring it back, %v.",
			"Les rendus qui ne comptent plus sont conservés dans %s. Pour les rétablir, %v.", folder,
			g.either(lang.T("grade that folder", "corrigez ce dossier"), lang.T("drop that folder under Submissions", "déposez ce dossier sous Rendus"))))
	}
	return files
}

// keepMarks returns the last run's marks.csv, if the teacher had written in it and it has changed since.
func (g *Ledger) keepMarks(sheet *marks.Sheet) ([]store.File, error) {
	before, err := g.store.Read(marksCopy)
	if before == nil {
		return nil, err
	}
	var now bytes.Buffer
	if err := sheet.Write(&now); err != nil || bytes.Equal(now.Bytes(), before) {
		return nil, err
	}
	if old, err := marks.Parse(marksCopy, before, g.settings.Language); err == nil {
		if !old.HasEntries() && !g.state.HasNotes {
			return nil, nil
		}
		_, _ = old.CatchUp(&g.class, g.state.Memory, g.state.Past) // it has passed once
		if lost := sheet.Lost(old, &g.class, g.state.Memory); lost > 0 {
			g.checks = append(g.checks, lang.T("marks.csv has lost %d of your entries since the last run. If you did not mean that, they are in %s",
				"marks.csv a perdu %d de vos saisies depuis la dernière correction. Si ce n'est pas voulu, elles sont dans %s",
				lost, path.Join(g.store.NextArchive(), marksFile)))
		}
	}
	return []store.File{fileOf(marksFile, before)}, nil
}

// archive lays works out as a class, so that grading their folder brings them back.
func archive(works []work) (files []store.File) {
	students := map[string]bool{}
	for _, w := range works {
		folder := SafeName(w.Name)
		if w.Participant != "" && strings.Trim(w.Participant, "0123456789") == "" {
			folder += "_" + w.Participant + "_assignsubmission_file" // the one form of name that carries a number
		}
		folder = path.Join(archivedWork, unique(folder, students))
		taken, names := map[string]bool{}, make([]string, len(w.allFiles()))
		for i, file := range w.allFiles() {
			for element := range strings.SplitSeq(file.Name, "/") {
				if names[i] != "" {
					taken[strings.ToLower(names[i])] = true // by a folder
				}
				names[i] = path.Join(names[i], SafeName(element))
			}
		}
		for i, file := range w.allFiles() {
			files = append(files, fileOf(path.Join(folder, unique(names[i], taken)), file.Text))
		}
	}
	return files
}

func fileOf(name string, data []byte) store.File {
	return store.File{Name: name, Write: func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}

// SafeName makes of any text the name of one file, on any system.
func SafeName(name string) string {
	const maxBytes = 120
	name = strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, name)
	name = strings.Trim(strings.ToValidUTF8(name[max(len(name)-maxBytes, 0):], ""), ". ")
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	reserved := []string{"", "con", "conin$", "conout$", "prn", "aux", "nul", "com", "lpt"} // by Windows, the last two with a digit
	if slices.Contains(reserved, strings.TrimRight(stem, " 0123456789¹²³")) && strings.TrimLeft(stem, "0123456789") == stem {
		return "_" + name
	}
	return name
}
