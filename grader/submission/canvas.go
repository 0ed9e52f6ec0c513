package submission

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

var (
	canvasName      = pattern(`^([^_\s\p{Lu}]+)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$`)
	canvasAnonymous = pattern(`^(LATE_)?anon_([[:alnum:]]+)_(?:(\d+)_(.+)|(text|link)\.html)$`)
	clashSuffix     = pattern(`-\d+((?:\.[^./]*)+)(/|$)`)
)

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

// isCanvas reports whether the nodes that look named by Canvas really are.
// "maze_1_2_ana.go" and "maze_1_2_bob.go" are not: they would all be one
// upload, and yet they answer the same questions.
func isCanvas(nodes []node) bool {
	var uploads []upload
	numbers, owners, files := map[string]bool{}, map[string]bool{}, map[string]node{}
	for _, n := range nodes {
		u, ok := canvasUpload(n)
		if _, other := namedUpload(n); !ok || other {
			continue
		}
		uploads = append(uploads, u)
		numbers[u.participant+"_"+u.attachment], owners[u.owner] = true, true
		files[withoutClashSuffix(u.part.name)] = n
	}
	several := len(numbers) > 1
	if slices.ContainsFunc(uploads, func(u upload) bool { return isWorkName(u.owner) }) {
		// "project1" may be a group, or the start of names that the students chose.
		if !numberedByCanvas(uploads) {
			return false
		}
		several = len(owners) > 1
	}
	return several || len(uploads) > 0 && !rivals(sortNodes(slices.Collect(maps.Values(files))))
}

// numberedByCanvas reports whether each owner has a number that no other has,
// and each file too. None starts with a zero, as a part of a date would.
func numberedByCanvas(uploads []upload) bool {
	owners, numbers, attachments := map[string]string{}, map[string]string{}, map[string]bool{}
	for _, u := range uploads {
		if cmp.Or(owners[u.participant], u.owner) != u.owner || cmp.Or(numbers[u.owner], u.participant) != u.participant ||
			attachments[u.attachment] || strings.HasPrefix(u.participant, "0") || strings.HasPrefix(u.attachment, "0") {
			return false
		}
		owners[u.participant], numbers[u.owner], attachments[u.attachment] = u.owner, u.participant, u.attachment != ""
	}
	return true
}

func withoutClashSuffix(name string) string { return clashSuffix().ReplaceAllString(name, "$1$2") }

// latestUploads drops each file that was uploaded again, as "x.go" then "x-1.go",
// if the later one declares all its functions: "part-1.go" and "part-2.go" both stay.
func latestUploads(sources []source) []source {
	var kept []source
	for _, later := range sources {
		later.functions = ownNames(later.File)
		kept = slices.DeleteFunc(kept, func(earlier source) bool {
			if withoutClashSuffix(earlier.Name) != withoutClashSuffix(later.Name) || !later.redeclares(earlier) {
				return false
			}
			later.notes = append(later.notes, lang.T("replaces %s, which was uploaded earlier", "remplace %s, déposé plus tôt", earlier.Name))
			return true
		})
		kept = append(kept, later)
	}
	return numberUploads(kept)
}

// numberUploads puts each upload in a folder of its own if one writes an earlier
// one again under another name, so that their paths show which came later.
func numberUploads(sources []source) []source {
	rewritten := func(earlier source) bool {
		return slices.ContainsFunc(sources, func(later source) bool { return later.redeclares(earlier) })
	}
	if slices.ContainsFunc(sources, rewritten) {
		for i, s := range sources {
			sources[i].Name = path.Join(versionFolder(s.part+1), s.Name)
		}
	}
	return sources
}

// redeclares reports whether s was uploaded after earlier, and declares all of its functions.
func (s source) redeclares(earlier source) bool {
	mine, theirs := packageOf(s.File), packageOf(earlier.File)
	samePackage := mine == theirs || mine == "main" || theirs == "main" || mine == "" || theirs == ""
	return s.part > earlier.part && samePackage && len(earlier.functions) > 0 && common(earlier.functions, s.functions) == len(earlier.functions)
}
