package source

import (
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// disk returns the files that a Go test finds: the exercise's, and then, where those leave
// room, the student's, moved to the exercise's folders. The source of the tests is not among them.
func (p *program) disk() []protocol.DiskFile {
	all := slices.Clone(p.build.Data)
	add := func(name string, data []byte) {
		clashes := func(f protocol.DiskFile) bool {
			return strings.HasPrefix(f.Name+"/", name+"/") || strings.HasPrefix(name, f.Name+"/")
		}
		if !slices.ContainsFunc(all, clashes) {
			all = append(all, protocol.DiskFile{Name: name, Data: data})
		}
	}
	for _, f := range p.files {
		if f.origin != fromStudent || f.membership != member || !slices.Contains(p.build.Tests.Folders, protocol.Folder{Dir: f.pkg.dir, Name: f.pkg.name}) {
			continue
		}
		folder, base := path.Split(f.name)
		add(path.Join(f.pkg.dir, base), []byte(textOf(p.build.Files, f.name)))
		for _, asset := range p.build.Assets {
			if name, inside := strings.CutPrefix(asset.Name, folder); inside {
				add(path.Join(f.pkg.dir, name), asset.Data)
			}
		}
	}
	slices.SortFunc(all, func(a, b protocol.DiskFile) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// textOf returns the text of the file of that name, which must be among files.
func textOf(files []protocol.File, name string) string {
	return files[slices.IndexFunc(files, func(f protocol.File) bool { return f.Name == name })].Text
}
