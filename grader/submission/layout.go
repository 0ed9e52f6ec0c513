package submission

import (
	"slices"

	"github.com/bareme/bareme/grader/lang"
)

// This file finds the students under one path. The hard part is that a class
// and one student's project are both a tree of Go files. What tells them apart
// is that students answer the same questions, so their files declare the same
// functions, whereas the parts of one project do not. Names only break ties.

// students lists the students under root, a path that the user gave.
func (b *Batch) students(root node) ([]Entry, error) {
	if entries, _ := platformEntries([]node{root}); len(entries) > 0 {
		return entries, nil
	}
	if !root.isFolder() && !root.isArchive() {
		return []Entry{plainEntry(root)}, nil
	}
	top, err := b.enter(root)
	if err != nil {
		return nil, err
	}
	inner := b.unwrap(top)
	if class, ok := b.teamsClass(inner); ok {
		return b.split(class), nil
	}
	switch {
	case len(inner.parts) == 0 && root.isArchive():
		return nil, nil
	case b.isProject(inner):
		if root.isFolder() && inner.depth > 0 && !b.subjects().include(inner.name) {
			return b.split(top), nil // a class of one
		}
	case inner.isDownload() || inner.isTeams() || b.isByExercise(inner) || inner.holdsClass(),
		inner.depth > 0 && b.isExerciseFolder(inner):
		return b.split(inner), nil
	case root.isFolder() && (!top.isModule && !b.namesNobody(top) || !top.isOneWork()):
		return b.split(top), nil
	case root.isArchive() && (!inner.isOneWork() || inner.depth == 0 && isClassName(inner.name)):
		return b.split(inner), nil
	}
	entry := plainEntry(root)
	if root.isArchive() && inner.depth > 0 && !isWorkName(inner.name) && !b.subjects().isExercise(inner.name) && !inner.namedAfterFile() {
		entry = Entry{Name: inner.name, parts: inner.parts} // a class of one
	}
	b.Notes = append(b.Notes, lang.T("%s was read as the work of one student.", "%s a été lu comme le rendu d'un seul élève.", root.name))
	return []Entry{entry}, nil
}

// namesNobody reports whether a level's work is only files named after an exercise, as work is, or
// after the tests beside them; or is one package, with a file named after it.
func (b *Batch) namesNobody(l level) bool {
	work := slices.DeleteFunc(l.work(), func(n node) bool { return l.isCopy(n) || n.isFile() && hasTestName(n) })
	if len(work) == 0 || len(work) > maxPeers || slices.ContainsFunc(work, isContainer) {
		return false
	}
	mayBeAuthor := func(n node) bool {
		return !isWorkName(stem(n)) && !b.subjects().isExercise(stem(n)) && !holds(l.parts, stem(n)+"_test.go")
	}
	return !slices.ContainsFunc(work, mayBeAuthor) || !isClassName(l.name) && isOnePackage(Entry{parts: work}.Read().Files)
}

// A level is the content of a folder or an archive, without debris.
type level struct {
	name     string
	parts    []node
	isModule bool // it has a go.mod
	depth    int  // of wrappers around it
}

func (u *unpacker) enter(n node) (level, error) {
	l := level{name: stem(n)}
	var err error
	if !n.isFolder() {
		if n, err = u.unpack(n); err != nil {
			return l, err
		}
	}
	nodes, err := n.list()
	l.isModule = holds(nodes, "go.mod")
	l.parts = slices.DeleteFunc(nodes, func(n node) bool { return isDebris(n) || isReports(n) })
	return l, err
}

// unwrap goes down through folders and archives that hold only one other, beside any documents.
func (b *Batch) unwrap(l level) level {
	for l.depth < maxArchiveDepth && !l.isModule && !l.isDownload() && !l.isTeams() {
		work := l.work()
		if len(work) != 1 || !isContainer(work[0]) || b.isProject(l) {
			break
		}
		inner, err := b.enter(work[0])
		if err != nil || len(inner.parts) == 0 {
			break
		}
		inner.depth = l.depth + 1
		l = inner
	}
	return l
}

func isContainer(n node) bool { return n.isFolder() || n.isArchive() }

// isWork reports whether n, lying in a class's folder, stands for a student.
func isWork(n node) bool {
	if isContainer(n) || !n.isFile() || namedGo(n.name) {
		return true
	}
	switch kind, _ := identify(n); kind {
	case goKind:
		return !isPage(n.name) && (extension(n.name) != ".md" || !isWorkName(stem(n)))
	case pythonKind, languageKind, archiveKind:
		return true
	}
	return false
}

func (l level) work() []node {
	return slices.DeleteFunc(slices.Clone(l.parts), func(n node) bool { return !isWork(n) })
}

// isDownload reports whether a platform named most of the parts.
func (l level) isDownload() bool {
	_, others := platformEntries(l.parts)
	return 2*len(others) < len(l.parts)
}

// holdsClass reports whether folders or archives named like people hold answers to the same questions.
func (l level) holdsClass() bool {
	return rivals(slices.DeleteFunc(slices.Clone(l.parts), func(n node) bool {
		return !isContainer(n) || isWorkName(stem(n))
	}))
}

// isOneWork reports whether the parts complete each other, as in one student's project.
func (l level) isOneWork() bool {
	work := slices.DeleteFunc(l.work(), l.isCopy)
	if len(work) > maxPeers || rivals(work) {
		return false
	}
	if l.isModule {
		return true
	}
	return !slices.ContainsFunc(work, func(n node) bool {
		if !n.isFolder() {
			return n.isArchive() && !isWorkName(stem(n))
		}
		nodes, _ := n.list() // if it fails, reading will say so
		return !isWorkName(n.name) && !level{name: n.name, parts: nodes}.namedAfterFile()
	})
}

// isCopy reports whether n is named as another version of one of the parts.
func (l level) isCopy(n node) bool {
	original := versionSuffix().ReplaceAllString(stem(n), "")
	return original != stem(n) && slices.ContainsFunc(l.parts, func(part node) bool { return stem(part) == original })
}

// namedAfterFile reports whether the level is like "maze/maze.go", named after the work and not its author.
func (l level) namedAfterFile() bool {
	return slices.ContainsFunc(l.parts, func(n node) bool { return n.isFile() && stem(n) == l.name })
}

// rivals reports whether two of the nodes declare largely the same functions.
func rivals(nodes []node) bool {
	var seen []map[string]bool
	for _, n := range nodes[:min(len(nodes), maxPeers)] {
		declared := declaredIn(n)
		for _, earlier := range seen {
			if overlap(declared, earlier) {
				return true
			}
		}
		seen = append(seen, declared)
	}
	return false
}

func declaredIn(n node) map[string]bool { return functions(plainEntry(n).Read().Files...) }

// overlap reports whether half of the smaller set of functions is in the other.
func overlap(a, b map[string]bool) bool {
	shared := common(a, b)
	return shared > 0 && 2*shared >= min(len(a), len(b))
}

// isReports reports whether n is a folder that grade --out has written.
func isReports(n node) bool {
	if !n.isFolder() {
		return false
	}
	nodes, _ := n.list() // if it fails, reading will say so
	return slices.ContainsFunc(nodes, func(n node) bool { return n.name == ".bareme" }) &&
		!slices.ContainsFunc(nodes, func(n node) bool { return namedGo(n.name) })
}

// plainEntry makes a student of n, named after it.
func plainEntry(n node) Entry {
	e := Entry{Name: stem(n), origin: n.name}
	if n.isFolder() {
		n.name = "" // file names start inside it
	}
	e.parts = []node{n}
	return e
}
