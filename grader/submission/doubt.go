package submission

// This file tells when the students that were found may not be the real ones.
// A doubt changes no mark: it asks the teacher to look.

import (
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

var (
	doubtSubject = lang.Text{
		En: "This name is that of an exercise or of a piece of work, rather than a student's. If so, give each student a folder that holds all their files, and grade again.",
		Fr: "Ce nom est celui d'un exercice ou d'un travail, plutôt que d'un élève. Si c'est le cas, donnez à chaque élève un dossier avec tous ses fichiers, puis recorrigez."}
	doubtPart = lang.Text{
		En: "This may be only a part of one student's work, whose rest was graded as another student's. If so, put the parts in one folder, and grade again.",
		Fr: "Ce n'est peut-être qu'une partie du travail d'un élève, dont le reste a été corrigé comme celui d'un autre. Si c'est le cas, réunissez les parties dans un dossier, puis recorrigez."}
	doubtMerged = lang.Text{
		En: "Several files with this name were graded as one student's work, although they answer the same questions. If they come from different students, give each a folder, and grade again.",
		Fr: "Plusieurs fichiers à ce nom ont été corrigés comme le travail d'un seul élève, bien qu'ils répondent aux mêmes questions. S'ils viennent d'élèves différents, donnez un dossier à chacun, puis recorrigez."}
	doubtSeveralAuthors = lang.Text{
		En: "This work holds several answers to the same questions under different names, and only one of each was graded. If they come from different students, give each a folder beside this one, and grade again.",
		Fr: "Ce rendu contient plusieurs réponses aux mêmes questions sous des noms différents, et une seule par question a été corrigée. Si elles viennent d'élèves différents, donnez à chacun un dossier à côté de celui-ci, puis recorrigez."}
	doubtStray = lang.Text{
		En: "This file lies among the submissions, but is not Go source. If it is a student's work, mark it yourself or ask for the code; if not, move it away, and grade again.",
		Fr: "Ce fichier est parmi les rendus, mais n'est pas un source Go. Si c'est le travail d'un élève, notez-le vous-même ou demandez le code ; sinon, déplacez-le, puis recorrigez."}
)

func doubtUnopened(why lang.Text) lang.Text {
	return lang.T("A file could not be opened (%v), so only the Go files beside it were graded. If it holds a part of the work, ask for it again.",
		"Un fichier n'a pas pu être ouvert (%v) : seuls les fichiers Go qui l'accompagnent ont été corrigés. S'il contient une partie du travail, redemandez-le.", why)
}

// both joins two doubts, of which the first may be zero.
func both(first, second lang.Text) lang.Text {
	if first == (lang.Text{}) {
		return second
	}
	return lang.T("%v %v", "%v %v", first, second)
}

// doubtNames marks the entries, named after files or folders, that may not be whole students.
func (s subjects) doubtNames(entries []Entry) []Entry {
	mark := func(i int, doubt lang.Text) {
		if entries[i].doubt == (lang.Text{}) {
			entries[i].doubt = doubt
		}
	}
	// One Max may well declare max, but a whole class is not named after its functions.
	questions := !slices.ContainsFunc(entries, func(e Entry) bool { return !isQuestion(e.Name, declaredIn(e.parts[0])) })
	indexes := make([]int, len(entries))
	for i, e := range entries {
		indexes[i] = i
		if questions || s.include(withoutVersion(e.Name)) {
			mark(i, doubtSubject)
		}
	}
	markGroups := func(key func(Entry) string, suspect func([]Entry) bool) {
		for _, group := range groupBy(indexes, func(i int) string { return key(entries[i]) }) {
			var members []Entry
			for _, i := range group {
				members = append(members, entries[i])
			}
			if len(members) > 1 && key(members[0]) != "" && suspect(members) {
				for _, i := range group {
					mark(i, doubtPart)
				}
			}
		}
	}
	markGroups(func(e Entry) string { return strings.ToLower(e.Name) }, func([]Entry) bool { return true })
	markGroups(func(e Entry) string { return s.wordOf(e.Name, 0) }, completeEachOther)
	markGroups(func(e Entry) string { return s.wordOf(e.Name, -1) }, completeEachOther)
	if !slices.ContainsFunc(entries, func(e Entry) bool { return isContainer(e.parts[0]) }) {
		markGroups(func(Entry) string { return "all" }, completeEachOther)
	}
	return entries
}

// wordOf returns the first (0) or last (-1) word of a name, among those that may be a person's.
func (s subjects) wordOf(name string, end int) string {
	words := slices.DeleteFunc(person.Words(name), s.include)
	if len(words) == 0 {
		return ""
	}
	return words[(len(words)+end)%len(words)]
}

// completeEachOther reports whether the entries all hold functions, and no two the same ones.
func completeEachOther(entries []Entry) bool {
	if len(entries) > maxPeers {
		return false
	}
	var seen []map[string]bool
	for _, e := range entries {
		declared := functions(e.Read().Files...)
		if len(declared) == 0 || slices.ContainsFunc(seen, func(other map[string]bool) bool { return overlap(declared, other) }) {
			return false
		}
		seen = append(seen, declared)
	}
	return true
}

// holdSeveralAuthors reports whether, in one folder of a submission, two files or
// folders named like different people declare nearly the same functions.
func (s subjects) holdSeveralAuthors(files []File) bool {
	if len(files) < 2 {
		return false
	}
	type author struct{ folder, name string }
	declared := map[author]map[string]bool{}
	for _, file := range files {
		own, folder := ownNames(file), ""
		steps := strings.Split(file.Name, "/")
		for i, step := range steps {
			isPackage := i == len(steps)-2 && isInOwnFolder(file) || i > 0 && steps[i-1] == "cmd"
			if name := withoutVersion(stem(node{name: step})); s.mayBePerson(name) && !isQuestion(name, functions(file)) && step != onlineText && !isPackage {
				a := author{folder, strings.ToLower(name)}
				if declared[a] == nil {
					declared[a] = map[string]bool{}
				}
				maps.Copy(declared[a], own)
			}
			folder += step + "/"
		}
	}
	for a, mine := range declared {
		for b, theirs := range declared {
			unrelated := a.folder == b.folder && !strings.HasPrefix(a.name, b.name) && !strings.HasPrefix(b.name, a.name)
			if shared := common(mine, theirs); unrelated && shared > 0 && 3*shared >= 2*max(len(mine), len(theirs)) {
				return true
			}
		}
	}
	return false
}

var (
	fullName     = pattern(`^\p{Lu}[\pL'’]+([ _-]\p{Lu}[\pL'’]+){1,3}$`)
	teacherPaper = pattern(`\b(sujet|enonce|statement|consignes?|instructions?|corrige|correction|bareme|rubric|cours|slides|` +
		`listes?|list|roster|notes?|grades|marks|index|readme|assignment|handout|syllabus|feedback|rapport|report|capture|screenshot|logo)\b`)
)

// isPersonsDocument reports whether n is a document, a picture or a page of code that may bear a student's name.
func (s subjects) isPersonsDocument(n node) bool {
	name := stem(n)
	if !s.mayBePerson(name) || isClassName(name) || teacherPaper().MatchString(strings.Join(person.Words(name), " ")) {
		return false
	}
	kind, err := identify(n)
	return err != nil || kind == pdfKind || kind == documentKind || kind == pictureKind || kind == goKind && isPage(n.name)
}

// mayBeWork reports whether a file that lies among the entries may be the work
// of one more student: it is named like a person, as theirs are.
func (s subjects) mayBeWork(n node, entries []Entry) bool {
	name := stem(n)
	words := person.Words(name)
	known := slices.ContainsFunc(entries, func(e Entry) bool {
		return !slices.ContainsFunc(person.Words(e.Name), func(word string) bool { return !slices.Contains(words, word) })
	})
	amongFiles := slices.ContainsFunc(entries, func(e Entry) bool { return e.origin != "" && e.parts[0].isFile() })
	return len(entries) > 0 && !known && (amongFiles || fullName().MatchString(name)) && s.isPersonsDocument(n)
}
