package submission

// This file reads a class that is sorted by exercise, as Dodona's download is:
// "exercise/student.go". It has the shape of "student/exercise.go", but here it
// is the files of one folder that answer the same questions.

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// isExerciseFolder reports whether a level is named after work, and holds several people's answers.
func (b *Batch) isExerciseFolder(l level) bool {
	work := l.work()
	return len(work) > 1 && !l.isModule && b.namesPeople(work) && b.namesWork(l.name, work) && areRivalPeople(work) && !b.isProject(l)
}

// isByExercise reports whether the parts are exercises, each with a file or a folder for each student.
func (b *Batch) isByExercise(l level) bool {
	folders := slices.DeleteFunc(l.work(), isExercise)
	if len(folders) == 0 || l.isModule || slices.ContainsFunc(folders, func(n node) bool { return !n.isFolder() }) {
		return false
	}
	contents := make([][]node, len(folders))
	named := true
	for i, folder := range folders {
		inside, err := b.enter(folder)
		contents[i] = inside.work()
		if err != nil || inside.isModule || !b.namesPeople(contents[i]) || b.isProject(inside) {
			return false
		}
		named = named && (len(contents[i]) == 0 || b.namesWork(folder.name, contents[i]))
	}
	all := slices.Concat(contents...)
	if named {
		return slices.ContainsFunc(contents, areRivalPeople) || len(all) > 0 && !slices.ContainsFunc(all, func(n node) bool {
			return !fullName().MatchString(stem(n)) || !strings.Contains(stem(n), " ")
		})
	}
	// The folders' names say nothing, so their content must leave no doubt.
	if recurs := len(groupBy(all, lowerStem)) < len(all); !recurs || rivals(folders) {
		return false
	}
	first := slices.IndexFunc(contents, areRivalPeople)
	return first >= 0 && slices.ContainsFunc(contents[first+1:], areRivalPeople)
}

func lowerStem(n node) string { return strings.ToLower(withoutVersion(stem(n))) }

// areRivalPeople is rivals, but for the copies of one file.
func areRivalPeople(nodes []node) bool {
	var firsts []node
	for _, copies := range groupBy(nodes, lowerStem) {
		firsts = append(firsts, copies[0])
	}
	return len(firsts) > 1 && rivals(firsts)
}

func (b *Batch) namesPeople(nodes []node) bool {
	return !slices.ContainsFunc(nodes, func(n node) bool { return !b.subjects().mayBePerson(withoutVersion(stem(n))) })
}

// namesWork reports whether name is that of work, or of a question that the nodes answer.
func (b *Batch) namesWork(name string, nodes []node) bool {
	return b.subjects().include(name) ||
		slices.ContainsFunc(nodes[:min(len(nodes), maxPeers)], func(n node) bool { return isQuestion(name, declaredIn(n)) })
}

// gatherByExercise makes a student of each name that is found in the folders.
func (b *Batch) gatherByExercise(folders []node) []Entry {
	type answer struct {
		node
		folder  string
		isClass bool // the folder may be a class, as "TD1", rather than an exercise
	}
	var answers []answer
	for _, folder := range folders {
		inside, _ := b.enter(folder) // isByExercise has entered it
		isClass := isWorkName(folder.name) && !isPartName(folder.name)
		for _, n := range inside.parts {
			if isWork(n) || b.subjects().isPersonsDocument(n) {
				answers = append(answers, answer{n, folder.name, isClass})
			} else {
				b.noteIgnored(n)
			}
		}
	}
	var entries []Entry
	for _, own := range groupBy(answers, func(a answer) string { return lowerStem(a.node) }) {
		e := Entry{Name: withoutVersion(stem(own[0].node))}
		for _, a := range own {
			e.parts = append(e.parts, folderOf(a.folder, a.node))
		}
		sharesFolder := len(groupBy(own, func(a answer) string { return a.folder })) < len(own)
		if (sharesFolder || own[0].isClass) && rivals(e.parts) {
			e.doubt = doubtMerged
		}
		if !slices.ContainsFunc(own, func(a answer) bool { return isWork(a.node) }) {
			e.doubt = doubtStray
		}
		entries = append(entries, e)
	}
	b.Notes = append(b.Notes, lang.T("The folders were not read as students: each name inside them is a student.",
		"Les dossiers n'ont pas été lus comme des élèves : chaque nom qu'ils contiennent est un élève."))
	return entries
}
