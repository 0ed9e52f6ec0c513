package submission

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// An upload is a file or a folder that a learning platform named after its owner.
type upload struct {
	owner       string
	participant string
	attachment  string // Canvas numbers files in the order in which they arrive
	late        bool
	canvas      bool
	part        node // under the name that the student gave it
}

var (
	moodleName      = pattern(`^(.+?)(?:_(\d*))?_assignsubmission_([a-z]+)(?:_(.*))?$`)
	canvasName      = pattern(`^([^_\s\p{Lu}]+)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$`)
	canvasAnonymous = pattern(`^(LATE_)?anon_([[:alnum:]]+)_(?:(\d+)_(.+)|(text|link)\.html)$`)
	clashSuffix     = pattern(`-\d+(\.[^./]*)$`)
	groupName       = pattern(`(?i)^(?:(?:default group|groupe?|team|[ée]quipe|[bt]r?in[ôo]me)\b[^-]*|[^-]*\d)$`)
)

func moodleUpload(n node) (upload, bool) {
	m := moodleName().FindStringSubmatch(n.name)
	if m == nil {
		return upload{}, false
	}
	u := upload{owner: cmp.Or(strings.TrimSpace(m[1]), "Participant"), participant: m[2], part: n}
	if u.owner == "Participant" {
		u.owner += " " + u.participant
	}
	if m[4] != "" || n.isFolder() {
		u.part.name = m[4]
	}
	if m[3] == "onlinetext" {
		u.part = asOnlineText(u.part)
	}
	return u, true
}

func canvasUpload(n node) (upload, bool) {
	u := upload{canvas: true, part: n}
	var rest []string // the attachment's number, its name, or else the kind of page
	if m := canvasAnonymous().FindStringSubmatch(n.name); m != nil {
		u.owner, u.participant, u.late, rest = "anon "+m[2], m[2], m[1] != "", m[3:]
	} else if m := canvasName().FindStringSubmatch(n.name); m != nil {
		u.owner, u.participant, u.late, rest = m[1], m[3], m[2] != "", m[4:]
	} else {
		return upload{}, false
	}
	u.attachment, u.part.name = rest[0], cmp.Or(rest[1], rest[2]+".html")
	if rest[2] == "text" {
		u.part.name = onlineText
	}
	return u, true
}

// platformEntries gathers by student the nodes that a platform named, and returns the others as they are.
func platformEntries(nodes []node) (entries []Entry, others []node) {
	canvas := isCanvas(nodes)
	var uploads []upload
	for _, n := range nodes {
		u, ok := moodleUpload(n)
		if !ok && canvas {
			u, ok = canvasUpload(n)
		}
		if ok {
			uploads = append(uploads, u)
		} else {
			others = append(others, n)
		}
	}
	slices.SortStableFunc(uploads, func(a, b upload) int {
		return cmp.Or(cmp.Compare(len(a.attachment), len(b.attachment)), cmp.Compare(a.attachment, b.attachment),
			cmp.Compare(len(a.part.name), len(b.part.name))) // "x.go" came before "x-1.go"
	})
	index := map[[2]string]int{}
	for _, u := range uploads {
		key := [2]string{u.owner, u.participant}
		if _, seen := index[key]; !seen {
			index[key] = len(entries)
			entries = append(entries, Entry{Name: u.owner, Participant: u.participant, uploads: u.canvas})
		}
		e := &entries[index[key]]
		if !isDebris(u.part) {
			e.parts = append(e.parts, u.part)
		}
		if u.late {
			e.notes = []lang.Text{lang.T("The platform marks this work as late.", "La plateforme signale ce rendu comme en retard.")}
		}
	}
	if !canvas {
		splitGroups(entries)
	}
	return entries, others
}

// isCanvas reports whether the nodes that look named by Canvas really are.
// "maze_1_2_ana.go" and "maze_1_2_bob.go" are not: they would all be one
// upload, and yet they answer the same questions.
func isCanvas(nodes []node) bool {
	uploads, files := map[string]bool{}, map[string]node{}
	for _, n := range nodes {
		u, ok := canvasUpload(n)
		if _, moodle := moodleUpload(n); !ok || moodle {
			continue
		}
		if isWorkName(u.owner) {
			return false
		}
		uploads[u.participant+"_"+u.attachment] = true
		files[withoutClashSuffix(u.part.name)] = n
	}
	return len(uploads) > 1 || len(uploads) == 1 && !rivals(sortNodes(slices.Collect(maps.Values(files))))
}

func withoutClashSuffix(name string) string { return clashSuffix().ReplaceAllString(name, "$1") }

// splitGroups takes the group out of the names "Group-Full Name" of Moodle up to 4.0.
// People's names have hyphens too, so every name must have one, and the
// prefixes must look like groups' names or be shared.
func splitGroups(entries []Entry) {
	members := map[string]int{}
	named := true
	for _, e := range entries {
		group, name, _ := strings.Cut(e.Name, "-")
		if !strings.Contains(strings.TrimSpace(name), " ") {
			return
		}
		members[group]++
		named = named && groupName().MatchString(group)
	}
	if shared := len(entries) > 2 && len(members) < len(entries); !named && !shared {
		return
	}
	for i := range entries {
		group, name, _ := strings.Cut(entries[i].Name, "-")
		entries[i].Name, entries[i].group = strings.TrimSpace(name), group
		entries[i].notes = append(entries[i].notes, lang.T("Handed in by the group %s.", "Rendu par le groupe %s.", group))
	}
}

// latestUploads drops each file that was uploaded again, as "x.go" then "x-1.go",
// if the later one declares all its functions: "part-1.go" and "part-2.go" both stay.
func latestUploads(sources []source) []source {
	var kept []source
	for _, later := range sources {
		kept = slices.DeleteFunc(kept, func(earlier source) bool {
			if withoutClashSuffix(earlier.Name) != withoutClashSuffix(later.Name) {
				return false
			}
			declared := functions(earlier.File)
			if len(declared) == 0 || common(declared, functions(later.File)) < len(declared) {
				return false
			}
			later.notes = append(later.notes, lang.T("replaces %s, which was uploaded earlier", "remplace %s, déposé plus tôt", earlier.Name))
			return true
		})
		kept = append(kept, later)
	}
	return kept
}
