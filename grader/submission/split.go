package submission

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

// split finds the students in the parts of a class.
func (b *Batch) split(class level) []Entry {
	entries, others := platformEntries(class.parts)
	var work, ignored []node
	for _, n := range others {
		switch {
		case !isWork(n) || n.isFile() && isTestFile(n):
			ignored = append(ignored, n)
		case isExercise(n):
			b.Notes = append(b.Notes, lang.T("%s was ignored: it is an exercise.", "%s a été ignoré : c'est un exercice.", n.name))
		case isContainer(n) && holdsDownload(n):
			if inner, err := b.enter(n); err == nil {
				entries = append(entries, b.split(inner)...)
				break
			}
			fallthrough
		default:
			work = append(work, n)
		}
	}
	if b.isByExercise(level{parts: work, isModule: class.isModule}) {
		entries = append(entries, b.gatherByExercise(work)...)
	} else {
		entries = append(entries, b.subjects().doubtNames(b.subjects().gatherLoose(work))...)
	}
	var strays []Entry
	for _, n := range ignored {
		if b.subjects().mayBeWork(n, entries) {
			stray := plainEntry(n)
			stray.doubt = doubtStray
			strays = append(strays, stray)
		} else {
			b.noteIgnored(n)
		}
	}
	entries = append(entries, strays...)
	ofWork := slices.Clone(b.subjects())
	for _, folder := range b.packages {
		ofWork = append(ofWork, person.Key(folder))
	}
	for i := range entries {
		entries[i].inClass, entries[i].subjects = true, ofWork
	}
	return entries
}

func (b *Batch) noteIgnored(n node) {
	b.Notes = append(b.Notes, lang.T("%s was ignored: it is neither a folder, an archive nor a source file.",
		"%s a été ignoré : ce n'est ni un dossier, ni une archive, ni un fichier source.", n.name))
}

// holdsDownload reports whether n is a platform's download for several
// students, as when a folder holds one for each group.
func holdsDownload(n node) bool {
	var u unpacker
	defer u.close()
	inner, err := u.enter(n)
	entries, others := platformEntries(inner.parts)
	return err == nil && len(entries) > 1 && !slices.ContainsFunc(others, isWork)
}

// isExercise reports whether n is a teacher's own exercise, answers included.
func isExercise(n node) bool {
	if !n.isFolder() {
		return false
	}
	nodes, _ := n.list() // if it fails, reading will say so
	return holds(nodes, suiteFile) && holds(nodes, referenceFile)
}

// isTestFile reports whether n is a Go test, which is nobody's answer.
func isTestFile(n node) bool {
	return hasTestName(n) && len(plainEntry(n).Read().Files) == 0
}
