package submission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// An upload is a file or a folder that a learning platform named after its owner.
type upload struct {
	owner        string
	participant  string
	attachment   string // Canvas numbers files in the order in which they arrive
	attempt      string // Autolab's number or Blackboard's date, shared by the files sent together
	late         bool
	canvas       bool
	blackboard   bool // the owner still starts with the assignment's name
	mayNameGroup bool // the owner may be "Group-Full Name"
	part         node // under the name that the student gave it
}

var (
	autolabName = pattern(`^([^@\s]+@[^@_\s]+)_(\d+)_(.+)$`)
	// The word before the date is "attempt", in the teacher's language.
	blackboardName = pattern(`^(.+_.+?)_\pL+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
)

// namedUpload reads the names that nothing but a platform gives.
func namedUpload(n node) (upload, bool) {
	if u, ok := moodleUpload(n); ok {
		return u, true
	}
	if m := blackboardName().FindStringSubmatch(n.name); m != nil {
		return upload{owner: m[1], attempt: m[2], blackboard: true, part: n.named(cmp.Or(m[3], "attempt.txt"))}, true
	}
	if m := autolabName().FindStringSubmatch(n.name); m != nil {
		return upload{owner: m[1], attempt: m[2], part: n.named(m[3])}, true
	}
	return upload{}, false
}

// platformEntries gathers by student the nodes that a platform named, and returns the others as they are.
func platformEntries(nodes []node) (entries []Entry, others []node) {
	canvas := isCanvas(nodes)
	var uploads []upload
	for _, n := range nodes {
		u, ok := namedUpload(n)
		if !ok && canvas {
			u, ok = canvasUpload(n)
		}
		if ok {
			uploads = append(uploads, u)
		} else {
			others = append(others, n)
		}
	}
	dropAssignment(uploads)
	slices.SortStableFunc(uploads, func(a, b upload) int {
		return cmp.Or(compareNumbers(a.attempt, b.attempt), compareNumbers(a.attachment, b.attachment),
			cmp.Compare(len(a.part.name), len(b.part.name))) // "x.go" came before "x-1.go"
	})
	for _, own := range groupBy(uploads, func(u upload) [2]string { return [2]string{u.owner, u.participant} }) {
		entries = append(entries, uploadedEntry(own))
	}
	if !slices.ContainsFunc(uploads, func(u upload) bool { return !u.mayNameGroup }) {
		splitGroups(entries)
	}
	return entries, others
}

// uploadedEntry makes a student of one owner's uploads, which are in the order of their arrival.
func uploadedEntry(uploads []upload) Entry {
	e := Entry{Name: uploads[0].owner, Participant: uploads[0].participant, uploads: uploads[0].canvas}
	if slices.ContainsFunc(uploads, func(u upload) bool { return u.late }) {
		e.notes = []lang.Text{lang.T("The platform marks this work as late.", "La plateforme signale ce rendu comme en retard.")}
	}
	attempts := groupBy(uploads, func(u upload) string { return u.attempt })
	for i, attempt := range attempts {
		var parts []node
		for _, u := range attempt {
			if !isDebris(u.part) {
				parts = append(parts, u.part)
			}
		}
		if len(attempts) > 1 {
			parts = []node{folderOf(versionFolder(i+1), parts...)}
		}
		e.parts = append(e.parts, parts...)
	}
	return e
}

// versionFolder names the folder of one attempt, as Teams does.
func versionFolder(n int) string { return fmt.Sprintf("Version %d", n) }

var numberedWord = pattern(`^[^_]*(_\d+)*_`)

// dropAssignment leaves the login of Blackboard's "Assignment_login". Both may
// hold a "_", so the assignment is what all the names start with.
func dropAssignment(uploads []upload) {
	var names []string
	for _, u := range uploads {
		if u.blackboard {
			names = append(names, u.owner)
		}
	}
	if len(names) == 0 {
		return
	}
	shared := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name[:len(name)-1], shared) {
			shared = shared[:len(shared)-1]
		}
	}
	end := strings.LastIndex(shared, "_")
	if !slices.ContainsFunc(names, func(name string) bool { return name != names[0] }) {
		// One name does not show where its login starts, and a login that is cut short may be another student's.
		end = len(numberedWord().FindString(shared)) - 1
	}
	for i, u := range uploads {
		if u.blackboard { // of several assignments, each is taken to be one word
			uploads[i].owner = u.owner[max(end, strings.Index(u.owner, "_"))+1:]
		}
	}
}

func compareNumbers(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// groupBy gathers the items that have the same key, and keeps their order.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}
