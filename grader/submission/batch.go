package submission

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

// A Batch lists the students of a class, without holding their files.
type Batch struct {
	// Entries is sorted by name, as French sorts names.
	Entries []Entry
	// Notes tells the teacher what was ignored or replaced.
	Notes []lang.Text

	exercises []string // their names, as person.Key gives them
	unpacker
}

// List finds the students in folders, archives and files. When a student is
// under several paths, the later one wins. A path without any student is an
// error. The caller closes the batch once its entries are read.
func List(paths ...string) (*Batch, error) { return ListFor(nil, paths...) }

// ListFor is [List], given the names of the exercises. A folder whose files
// bear only such names is then one student's, and not a class.
func ListFor(exercises []string, paths ...string) (*Batch, error) {
	b := &Batch{unpacker: unpacker{forClass: true}}
	for _, name := range exercises {
		b.exercises = append(b.exercises, person.Key(name))
	}
	taken := map[string]bool{}
	for _, path := range paths {
		entries, err := b.under(path)
		if err != nil {
			b.Close()
			return nil, err
		}
		before := len(b.Entries)
		if b.merge(entries, taken); before == len(entries) && before == len(b.Entries) && !slices.ContainsFunc(entries, Entry.isMoreThanAFile) {
			b.Notes = append(b.Notes, lang.T(
				"Each file in %[1]s was read as a student, and they replace all the earlier ones. If %[1]s is one student's folder, grade the folder that holds it instead.",
				"Chaque fichier de %[1]s a été lu comme un élève, et ils remplacent tous les précédents. Si %[1]s est le dossier d'un seul élève, corrigez plutôt le dossier qui le contient.", path))
		}
	}
	french := collate.New(language.French, collate.Numeric)
	slices.SortFunc(b.Entries, func(x, y Entry) int {
		return cmp.Or(french.CompareString(x.Name, y.Name), french.CompareString(x.ID, y.ID), cmp.Compare(x.ID, y.ID))
	})
	return b, nil
}

// Read reads the student's files. Entries may be read at the same time.
func (e Entry) Read() Submission { return e.readParts() }

// isMoreThanAFile is false for a loose file that was found in a folder, and gave its name to the student.
func (e Entry) isMoreThanAFile() bool {
	return e.origin == "" || e.origin == e.source || isContainer(e.parts[0])
}

// Close releases the archives that the entries are read from.
func (b *Batch) Close() { b.close() }

func (b *Batch) under(path string) ([]Entry, error) {
	root, err := given(path)
	if err != nil {
		return nil, err
	}
	entries, err := b.students(root)
	if err != nil {
		return nil, about(path, err)
	}
	if len(entries) == 0 {
		return nil, lang.T("%s holds no submission: no sub-folder, archive or source file",
			"%s ne contient aucun rendu : ni sous-dossier, ni archive, ni fichier source", path)
	}
	for i := range entries {
		entries[i].source = root.name
	}
	return entries, nil
}

// merge adds the students of one path. One replaces an earlier student only if
// neither could be anybody else; in doubt both are kept.
func (b *Batch) merge(entries []Entry, taken map[string]bool) {
	before, now := byName(b.Entries), byName(entries)
	for _, e := range entries {
		key := person.Key(e.Name)
		earlier := matching(e, b.Entries, before[key])
		if len(earlier) == 1 && len(matching(b.Entries[earlier[0]], entries, now[key])) == 1 {
			b.replace(&b.Entries[earlier[0]], e)
			continue
		}
		if len(earlier) > 0 {
			b.Notes = append(b.Notes, lang.T("%s: several students have this name, so the work in %s replaces nobody's.",
				"%s : plusieurs élèves portent ce nom, le rendu de %s n'en remplace donc aucun.", e.Name, e.source))
		}
		switch {
		case e.Participant != "":
			e.ID = e.Name + "_" + e.Participant
		case taken[strings.ToLower(e.Name)] && e.origin != "":
			e.ID = e.origin
		default:
			e.ID = e.Name
		}
		e.ID = unique(e.ID, taken)
		b.Entries = append(b.Entries, e)
	}
}

func (b *Batch) replace(earlier *Entry, later Entry) {
	note := lang.T("the work in %s replaces the one in %s.", "le rendu de %s remplace celui de %s.", later.source, earlier.source)
	b.Notes = append(b.Notes, lang.T("%s: %v", "%s : %v", earlier.Name, note))
	later.ID, later.Name = earlier.ID, earlier.Name
	later.Participant = cmp.Or(earlier.Participant, later.Participant)
	later.notes = append(later.notes, lang.T("Handed in again: %v", "Nouveau rendu : %v", note))
	later.earlier = new(*earlier)
	*earlier = later
}

// byName returns the indexes of the entries under each nameKey.
func byName(entries []Entry) map[string][]int {
	index := map[string][]int{}
	for i, e := range entries {
		key := person.Key(e.Name)
		index[key] = append(index[key], i)
	}
	return index
}

// matching returns those of e's namesakes that no participant number tells apart from it.
func matching(e Entry, entries []Entry, namesakes []int) []int {
	return slices.DeleteFunc(slices.Clone(namesakes), func(i int) bool {
		number := entries[i].Participant
		return number != "" && e.Participant != "" && number != e.Participant
	})
}
