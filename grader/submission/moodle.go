package submission

import (
	"cmp"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

var (
	moodleName = pattern(`^(.+?)(?:_(\d*))?_assignsubmission_([a-z]+)(?:_(.*))?$`)
	groupName  = pattern(`(?i)^(?:(?:default group|groupe?|team|[ée]quipe|[bt]r?in[ôo]me)\b[^-]*|[^-]*\d)$`)
)

func moodleUpload(n node) (upload, bool) {
	m := moodleName().FindStringSubmatch(n.name)
	if m == nil {
		return upload{}, false
	}
	u := upload{owner: cmp.Or(strings.TrimSpace(m[1]), "Participant"), participant: m[2], part: n}
	u.mayNameGroup = !n.isFolder() || strings.HasSuffix(n.name, "_") // a folder lost its last "_" in Moodle 4.1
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

// splitGroups takes the group out of the names "Group-Full Name" of Moodle up to 4.0.
// People's names have hyphens too, so every name must have one, and the
// prefixes must look like groups' names or be shared.
func splitGroups(entries []Entry) {
	members := map[string]int{}
	named := true
	for _, e := range entries {
		group, name := cutGroup(e.Name)
		if !strings.Contains(name, " ") || groupName().MatchString(name) {
			return
		}
		members[group]++
		named = named && isGroupName(group)
	}
	if shared := len(entries) > 2 && len(members) < len(entries); !named && !shared {
		return
	}
	for i := range entries {
		e := &entries[i]
		e.group, e.Name = cutGroup(e.Name)
		e.notes = append(e.notes, lang.T("Handed in by the group %s.", "Rendu par le groupe %s.", e.group))
	}
}

// cutGroup cuts "TD1-Binôme 1-Anne-Zoé Un" after the last piece that looks like a
// group's name, or else at the first hyphen. Moodle puts no space after its own hyphen.
func cutGroup(whole string) (group, name string) {
	for i, r := range whole {
		if r != '-' || i == 0 || strings.HasPrefix(whole[i+1:], " ") {
			continue
		}
		if last := whole[strings.LastIndex(whole[:i], "-")+1 : i]; group == "" || isGroupName(last) {
			group, name = whole[:i], whole[i+1:]
		}
	}
	return group, name
}

func isGroupName(name string) bool {
	for piece := range strings.SplitSeq(name, "-") {
		if groupName().MatchString(strings.TrimSpace(piece)) {
			return true
		}
	}
	return false
}
