package submission

// This file finds the students among files that they named themselves, where
// "ana_ex1.go" and "ana_ex2.go" are one student, but "un_ana.go" and "un_bob.go" two.

import (
	"slices"
	"strings"
)

// A loose is a file or a folder of a class, with its name taken apart.
type loose struct {
	node
	work  string // its name without a mark of version, as "ana_ex1" for "ana_ex1 (2).go"
	owner string // and without what names the work, as "ana"
}

var (
	separator = pattern(`[ _.-]+`)
	// A label names work wherever it stands, whereas Bin or Go may be a part of a name.
	label    = pattern(`(?i)^((tp|td|dm|ds|hw|lab|devoir|homework|projet|project)[ _-]?\d+|main|utils?|helpers?)$`)
	copyMark = pattern(`\(\d+\)$`)
)

// gatherLoose makes a student of each node, or of those that are one student's.
func (s subjects) gatherLoose(nodes []node) []Entry {
	all := make([]loose, len(nodes))
	for i, n := range nodes {
		work := withoutVersion(stem(n))
		if s.include(work) { // "tp.go" and "tp (1).go" may be anybody's
			work = stem(n)
		}
		all[i] = loose{n, work, work}
	}
	s.findOwners(all)
	var entries []Entry
	groups := groupBy(all, func(l loose) string { return strings.ToLower(l.owner) })
	// Unless somebody has several parts, each name stays whole.
	inParts := slices.ContainsFunc(groups, hasParts)
	for _, own := range groups {
		name := own[0].work
		if inParts {
			name = own[0].owner
		}
		namesakes := len(groupBy(own, func(l loose) string { return strings.ToLower(stem(l.node)) })) == 1
		if namesakes && (len(own) > 1 || !inParts) {
			for _, l := range own {
				entries = append(entries, plainEntry(l.node))
			}
			continue
		}
		entries = append(entries, looseEntry(name, own))
	}
	return entries
}

func hasParts(own []loose) bool {
	return len(groupBy(own, func(l loose) string { return strings.ToLower(l.work) })) > 1
}

func looseEntry(name string, own []loose) Entry {
	e := plainEntry(own[0].node)
	e.Name = name
	if len(own) == 1 {
		return e
	}
	e.parts = nil
	for _, l := range own {
		e.parts = append(e.parts, l.node)
	}
	// A browser also adds "(1)" to the file of a namesake.
	if slices.ContainsFunc(own, func(l loose) bool { return copyMark().MatchString(stem(l.node)) }) && rivals(e.parts) {
		e.doubt = doubtMerged
	}
	return e
}

// findOwners takes the labels off the names. What follows the last separator is
// also a label if several owners use it, each for files that complete each other.
func (s subjects) findOwners(all []loose) {
	var unlabelled []*loose
	for i := range all {
		l := &all[i]
		if l.owner = s.withoutLabels(*l); l.owner == l.work && !l.isFolder() {
			unlabelled = append(unlabelled, l)
		}
	}
	users := map[string]int{}
	var candidates [][]*loose
	for _, own := range groupBy(unlabelled, func(l *loose) string { head, _ := cutLast(l.work); return strings.ToLower(head) }) {
		var parts []Entry
		for _, l := range own {
			parts = append(parts, plainEntry(l.node))
		}
		if head, _ := cutLast(own[0].work); len(own) > 1 && s.mayBePerson(head) && completeEachOther(parts) {
			candidates = append(candidates, own)
			for _, l := range own {
				_, tail := cutLast(l.work)
				users[strings.ToLower(tail)]++
			}
		}
	}
	for _, l := range slices.Concat(candidates...) {
		if head, tail := cutLast(l.work); users[strings.ToLower(tail)] > 1 {
			l.owner = head
		}
	}
}

// cutLast cuts name at its last separator. Without one, head is empty.
func cutLast(name string) (head, tail string) {
	cuts := separator().FindAllStringIndex(name, -1)
	if len(cuts) == 0 {
		return "", name
	}
	last := cuts[len(cuts)-1]
	return name[:last[0]], name[last[1]:]
}

// withoutLabels returns a name without the exercises, parts and questions named
// at its ends. A folder keeps its start, as GitHub Classroom's "tp1-login" must.
func (s subjects) withoutLabels(l loose) string {
	name := l.work
	if !s.mayBePerson(name) || !separator().MatchString(name) {
		return name
	}
	var declared map[string]bool
	if !isContainer(l.node) {
		declared = declaredIn(l.node)
	}
	isLabel := func(text string) bool {
		return label().MatchString(text) || isPartName(text) || s.isExercise(text) || isQuestion(text, declared)
	}
	for shortened := !isLabel(name); shortened; {
		shortened = false
		cuts := separator().FindAllStringIndex(name, -1)
		for i := 0; i < len(cuts) && !shortened; i++ { // the longest label first
			end, start := cuts[i], cuts[len(cuts)-1-i]
			switch {
			case isLabel(name[end[1]:]) && s.mayBePerson(name[:end[0]]):
				name, shortened = name[:end[0]], true
			case !l.isFolder() && isLabel(name[:start[0]]) && s.mayBePerson(name[start[1]:]):
				name, shortened = name[start[1]:], true
			}
		}
	}
	return name
}
