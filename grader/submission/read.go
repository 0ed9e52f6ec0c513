package submission

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// Read returns one student's work: a file, an archive, or all that a folder holds.
// The error says that there is nothing at path. Anything else is in the
// Submission, which says in Notes or in Unreadable why it has no Files.
func Read(path string) (Submission, error) {
	n, err := given(path)
	if err != nil {
		return Submission{}, err
	}
	if n.isFolder() {
		if top, err := new(unpacker).enter(n); err == nil && len(top.parts) == 0 {
			return Submission{}, about(path, lang.T("the folder is empty", "le dossier est vide"))
		}
	}
	entry := plainEntry(n)
	entry.ID = entry.Name
	s := entry.Read()
	s.Folder = entry.Name
	if absolute, err := filepath.Abs(path); err == nil && !n.isFolder() && !n.isArchive() {
		s.Folder = decodeName(filepath.Base(filepath.Dir(absolute)))
	}
	return s, nil
}

// Of is [Read] for a folder that would hold some files, whose Text is their bytes. Their names may have slashes.
func Of(files ...File) Submission {
	members := make([]member, len(files))
	for i, file := range files {
		members[i] = member{file.Name, inMemory([]byte(file.Text))}
	}
	return plainEntry(archiveFolder("", members)).Read()
}

// Read reads the student's files. Entries may be read at the same time.
func (e Entry) Read() Submission {
	s := Submission{ID: e.ID, Name: e.Name, Participant: e.Participant, Group: e.group, Notes: slices.Clone(e.notes), Doubt: e.doubt}
	var r reader
	defer r.close()
	for i, part := range e.parts {
		r.part = i
		if err := r.visit(part, place{path: part.name}); err != nil {
			s.Unreadable = lang.Of(err)
			return s
		}
	}
	found := withoutEmbedded(r.code)
	if len(found) == 0 {
		found, r.spare = r.spare, nil
	}
	if len(found) == 0 && len(r.failures) > 0 {
		s.Unreadable = cmp.Or(r.missed, r.failures[0])
		return s
	}
	if r.missed != (lang.Text{}) {
		s.Doubt = both(s.Doubt, doubtUnopened(r.missed))
	}
	if e.uploads {
		found = latestUploads(found)
	}
	assets, unread, err := readAssets(found, r.candidates, e.uploads)
	if err != nil {
		s.Unreadable = lang.Of(err)
		return s
	}
	s.Assets, s.Notes = assets, append(s.Notes, unread...)
	s.NoCode = len(found) == 0 && len(r.others)+len(r.skipped)+len(r.tests) > 0
	taken := map[string]bool{}
	for _, f := range found {
		f.Name = unique(f.Name, taken)
		s.Files = append(s.Files, f.File)
		for _, note := range f.notes {
			s.Notes = append(s.Notes, lang.T("%s: %v.", "%s : %v.", f.Name, note))
		}
	}
	slices.SortFunc(s.Files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	if e.inClass && e.subjects.holdSeveralAuthors(s.Files) {
		s.Doubt = both(s.Doubt, doubtSeveralAuthors)
	}
	for _, name := range r.unpackedFrom {
		s.Notes = append(s.Notes, lang.T("Code was read from the archive %s.", "Du code a été lu dans l'archive %s.", name))
	}
	s.Notes = append(s.Notes, r.leftAside(len(found) > 0)...)
	return s
}

// A reader gathers the files of one submission, within the limits.
type reader struct {
	unpacker
	code         []source
	spare        []source    // Markdown, web pages, misnamed tests and an exercise's files: used when there is nothing better
	others       []other     // files without Go code
	failures     []lang.Text // what could not be opened, and may not matter
	missed       lang.Text   // the first of those that may well hold code
	skipped      []string    // backups and debris
	tests        []string
	candidates   []candidate // whatever may be an asset
	unpackedFrom []string    // archives that held code

	part                int // the index of the one being read
	entries, sourceSize int
}

type source struct {
	File
	path      string // its Name as it was handed in
	notes     []lang.Text
	part      int             // the index of the entry's part that holds it
	functions map[string]bool // set only to compare uploads
}

type other struct {
	path string
	kind kind
}

// A place locates a node in its submission.
type place struct {
	path              string
	folders, archives int
	inExercise        bool // below a sub-folder that is a teacher's exercise
	inData            bool // below a folder of data for tests
}

// An unopened is the error of a Go file that cannot be read.
type unopened struct{ lang.Text }

func (u unopened) Unwrap() error { return u.Text }

// fail records what could not be opened.
func (r *reader) fail(why lang.Text, mayHoldCode bool) {
	r.failures = append(r.failures, why)
	if mayHoldCode {
		r.missed = cmp.Or(r.missed, why)
	}
}

// visit reads n and all below it. An error makes the submission unreadable.
func (r *reader) visit(n node, at place) error {
	switch {
	case n.isFolder():
		return r.folder(n, at)
	case !n.isFile():
		r.fail(about(at.path, errSpecial), namedGo(n.name) || formatByExtension(n.name) != noFormat)
		return nil
	}
	if extension(n.name) != ".go" {
		r.candidates = append(r.candidates, candidate{n, at.path})
	}
	kind, err := identify(n)
	switch {
	case err != nil && namedGo(n.name):
		return unopened{about(at.path, err)}
	case err != nil:
		r.fail(about(at.path, err), true)
	case kind == goKind:
		return r.source(n, at)
	case kind == archiveKind:
		return r.archive(n, at)
	default:
		r.others = append(r.others, other{at.path, kind})
	}
	return nil
}

func (r *reader) folder(n node, at place) error {
	if at.folders > maxFolderDepth {
		return errFoldersTooDeep
	}
	children, err := n.list()
	if err != nil {
		return about(at.path, err)
	}
	if r.entries += len(children); r.entries > maxEntries {
		return errTooManyEntries
	}
	inExercise := at.inExercise || at.folders > 0 && holds(children, suiteFile)
	for _, child := range children {
		inside := place{path.Join(at.path, child.name), at.folders + 1, at.archives, inExercise, at.inData || n.name == testData}
		if !isDebris(child) {
			if err := r.visit(child, inside); err != nil {
				return err
			}
			continue
		}
		r.candidates = append(r.candidates, candidate{child, inside.path})
		if strings.Contains(strings.ToLower(child.name), ".go") { // the student may have counted on it
			r.skipped = append(r.skipped, inside.path)
		}
	}
	return nil
}

func (r *reader) archive(n node, at place) error {
	if at.archives++; at.archives > maxArchiveDepth {
		return errArchivesTooDeep
	}
	root, err := r.unpack(n)
	if err != nil {
		r.fail(about(at.path, err), true)
		return nil
	}
	before, spareBefore := len(r.code), len(r.spare)
	err = r.folder(root, at)
	if file, ok := errors.AsType[unopened](err); ok { // the archive is then given up whole
		r.code, r.spare = r.code[:before], r.spare[:spareBefore]
		r.fail(file.Text, true)
		return nil
	}
	if len(r.code) > before {
		r.unpackedFrom = append(r.unpackedFrom, at.path)
	}
	return err
}

func (r *reader) source(n node, at place) error {
	data, err := n.read(maxFileSize + 1)
	if err != nil {
		return unopened{about(at.path, err)}
	}
	if len(data) > maxFileSize {
		if namedGo(n.name) {
			return about(at.path, errFileTooLarge)
		}
		r.fail(about(at.path, errFileTooLarge), !isPage(n.name) || isOnlineText(n.name))
		return nil
	}
	if r.sourceSize += len(data); r.sourceSize > maxSourceSize {
		return errTooMuchSource
	}
	if len(r.code)+len(r.spare) == maxFiles {
		return errTooManyFiles
	}
	text, notes := repair(n.name, data)
	if path.Ext(n.name) != ".go" && !isPage(n.name) {
		notes = append(notes, lang.T("read as Go, although its name does not end in .go",
			"lu comme du Go, bien que son nom ne finisse pas par .go"))
	}
	s := source{File: File{Name: at.path, Text: text}, path: at.path, notes: notes, part: r.part}
	isTest := hasTestName(n)
	switch {
	case isTest && strings.Contains(text, `"testing"`) && onlyTests(s.File):
		r.tests = append(r.tests, at.path)
	case at.inExercise && n.name == referenceFile:
		r.skipped = append(r.skipped, at.path)
	case isTest || at.inExercise || at.inData || extension(n.name) == ".md" || isPage(n.name) && !isOnlineText(n.name):
		r.spare = append(r.spare, s)
	default:
		r.code = append(r.code, s)
	}
	return nil
}

// leftAside names what was not graded: all of it when there is no code, and
// otherwise what might have held a part of the answer.
func (r *reader) leftAside(hasCode bool) []lang.Text {
	var notes []lang.Text
	for _, failure := range r.failures {
		notes = append(notes, lang.T("Not read: %v.", "Non lu : %v.", failure))
	}
	for _, o := range r.others {
		switch {
		case !hasCode:
			notes = append(notes, lang.T("What was handed in is %v: %s.", "Ce qui a été rendu est %v : %s.", kindNames[o.kind], o.path))
		case namedGo(o.path) || o.kind != otherKind && o.kind != pictureKind && o.kind != emptyKind:
			notes = append(notes, lang.T("%s was not graded: it is %v.", "%s n'a pas été corrigé : c'est %v.", o.path, kindNames[o.kind]))
		}
	}
	for _, s := range r.spare {
		if hasTestName(node{name: path.Base(s.Name)}) && strings.Contains(s.Text, `"testing"`) {
			r.tests = append(r.tests, s.Name)
		} else if len(functions(s.File)) > 0 {
			notes = append(notes, lang.T("%s holds Go code, but only the Go files beside it were graded.",
				"%s contient du code Go, mais seuls les fichiers Go qui l'accompagnent ont été corrigés.", s.Name))
		}
	}
	if !hasCode && len(notes) == 0 {
		notes = append(notes, lang.T("No Go file was found to grade.", "Aucun fichier Go à corriger n'a été trouvé."))
	}
	if slices.Sort(r.tests); len(r.tests) > maxAside {
		r.tests = append(r.tests[:maxAside], "…")
	}
	if len(r.tests) > 0 {
		notes = append(notes, lang.T("Files of tests are not graded: %s.", "Les fichiers de tests ne sont pas corrigés : %s.", strings.Join(r.tests, ", ")))
	}
	for _, name := range r.skipped {
		notes = append(notes, lang.T("%s was skipped: tests, backups and tools' files are not graded.",
			"%s a été ignoré : les tests, les sauvegardes et les fichiers des outils ne sont pas corrigés.", name))
	}
	if more := len(notes) - maxAside; more > 1 {
		notes = append(notes[:maxAside], lang.T("%d more files were left aside.", "%d autres fichiers ont été laissés de côté.", more))
	}
	return notes
}

// unique returns name, numbered if it is already taken, and takes it. Case is
// ignored, as some file systems ignore it.
func unique(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s~%d", name, n)
	}
	taken[strings.ToLower(free)] = true
	return free
}
