package submission

import (
	"cmp"
	"slices"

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
	packages  []string
	places    func([]Entry) []Place
	unpacker
}

// List finds the students in folders, archives and files. When a student is under
// several paths, the later one wins, unless it holds no code. A path without any
// student is an error. The caller closes the batch once its entries are read.
func List(paths ...string) (*Batch, error) { return Class{}.List(paths...) }

// ListFor is [List], given the names of the exercises.
func ListFor(exercises []string, paths ...string) (*Batch, error) {
	return Class{Exercises: exercises}.List(paths...)
}

// A Class is what is known of a class before its submissions are read.
type Class struct {
	// Exercises holds their names. A folder whose files bear only such names is one student's.
	Exercises []string
	// Packages holds the names of the folders in which the exercises have packages. None is taken for a student.
	Packages []string
	// Places, unless it is nil, says where the roster puts each entry. The work of
	// one of its students never replaces another's, however alike their names.
	Places func([]Entry) []Place
}

// A Place is where a roster puts a submission.
type Place = person.Place

// List is [List], for this class.
func (c Class) List(paths ...string) (*Batch, error) {
	b := &Batch{unpacker: unpacker{forClass: true}, packages: c.Packages, places: c.Places}
	for _, name := range c.Exercises {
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
