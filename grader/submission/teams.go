package submission

import (
	"slices"

	"github.com/bareme/bareme/grader/lang"
)

// Microsoft Teams keeps work in "Submitted files/Student/Assignment/Version N".
// "Working files", beside it, holds what was not handed in.
var (
	teamsSubmitted = pattern(`(?i)^(submitted files|fichiers (envoyés|remis|soumis))$`)
	teamsWorking   = pattern(`(?i)^(working files|fichiers de travail)$`)
	teamsVersion   = pattern(`^Versi[oó]n \d+$`)
)

// isTeams reports whether the parts are the students' folders of Teams.
func (l level) isTeams() bool {
	if teamsSubmitted().MatchString(l.name) {
		return true
	}
	holdsVersions := func(assignment node) bool {
		return slices.ContainsFunc(subFolders(assignment), func(n node) bool { return teamsVersion().MatchString(n.name) })
	}
	return len(l.parts) > 1 && !slices.ContainsFunc(l.parts, func(student node) bool {
		return isWorkName(student.name) || !slices.ContainsFunc(subFolders(student), holdsVersions)
	})
}

// teamsClass returns the submitted files, if the level holds nothing but them and the working files.
func (b *Batch) teamsClass(l level) (level, bool) {
	working := slices.IndexFunc(l.parts, func(n node) bool { return teamsWorking().MatchString(n.name) })
	if working < 0 {
		return level{}, false
	}
	work := slices.DeleteFunc(l.work(), func(n node) bool { return n.name == l.parts[working].name })
	if len(work) != 1 || !isContainer(work[0]) {
		return level{}, false
	}
	class, err := b.enter(work[0])
	if err != nil || !class.isTeams() {
		return level{}, false
	}
	b.Notes = append(b.Notes, lang.T("%s was ignored: it holds what was not handed in.",
		"%s a été ignoré : il contient ce qui n'a pas été rendu.", l.parts[working].name))
	return class, true
}

func subFolders(n node) []node {
	if !n.isFolder() {
		return nil
	}
	nodes, _ := n.list() // if it fails, reading will say so
	return slices.DeleteFunc(nodes, func(n node) bool { return !n.isFolder() })
}
