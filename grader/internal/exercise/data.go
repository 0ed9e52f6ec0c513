package exercise

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// The bytes of data in all, and of one file that nothing seems to need.
const (
	maxData      = 4 << 20
	maxSpareFile = 256 << 10
)

// data reads, among the files that are not Go, those that a program may open or embed. A file
// in a testdata folder, or whose name is in the code, is needed. Since code can also make up
// a name, the others come too while there is room, unless they may give the solution away.
func (f *Folder) data(names []string, code []protocol.File) (data []protocol.DiskFile) {
	var needed, spare []string
	for _, name := range names {
		named := slices.ContainsFunc(code, func(file protocol.File) bool { return mentions(file.Text, path.Base(name)) })
		switch {
		case slices.Contains([]string{SuiteFile, suite.SchemaFile, tracesFile}, name) || path.Base(name) == ".DS_Store":
		case named || inTestdata(name):
			needed = append(needed, name)
		case !mayHoldSolution(name):
			spare = append(spare, name)
		}
	}
	room := int64(maxData)
	for i, name := range slices.Concat(needed, spare) {
		info, err := fs.Stat(f.FS, name)
		switch isNeeded := i < len(needed); {
		case err != nil || !info.Mode().IsRegular():
		case isNeeded && info.Size() > room:
			f.fail(lang.T("with %s, its data passes %d MiB", "avec %s, ses données dépassent %d Mio", name, maxData>>20))
		case isNeeded || info.Size() <= min(room, maxSpareFile):
			content, err := fs.ReadFile(f.FS, name)
			f.fail(err)
			data, room = append(data, protocol.DiskFile{Name: name, Data: content}), room-info.Size()
		}
	}
	slices.SortFunc(data, func(a, b protocol.DiskFile) int { return strings.Compare(a.Name, b.Name) })
	return data
}

// mentions reports whether a file's name ends a string, or is in a go:embed line.
func mentions(code, base string) bool {
	for _, before := range []string{`"`, "`", "/"} {
		if strings.Contains(code, before+base+`"`) || strings.Contains(code, before+base+"`") {
			return true
		}
	}
	for _, rest := range strings.Split(code, embedDirective)[1:] {
		line, _, _ := strings.Cut(rest, "\n")
		if slices.ContainsFunc(strings.Fields(line), func(pattern string) bool {
			matches, _ := path.Match(path.Base(pattern), base)
			return matches
		}) {
			return true
		}
	}
	return false
}

const embedDirective = "//go:embed "

// mayHoldSolution tells notes, archives, old versions of code, and the files of tools.
func mayHoldSolution(name string) bool {
	name = strings.ToLower(name)
	base := path.Base(name)
	return base[0] == '.' || strings.Contains(base, ".go") && path.Ext(base) != ".golden" && path.Ext(base) != ".gob" || strings.HasPrefix(base, "go.") ||
		slices.ContainsFunc([]string{"solution", "corrig", "correction", "readme"}, func(word string) bool { return strings.Contains(name, word) }) ||
		slices.Contains(strings.Fields(".md .pdf .tex .doc .docx .odt .xlsx .ods .ipynb .zip .tar .gz .tgz .xz .7z .rar .patch .diff .bak .orig .exe .test"), path.Ext(base))
}

// supplies reads the vendor folder, then the data among some files. code is the exercise's own.
func (f *Folder) supplies(e *Exercise, others []string, code []protocol.File) {
	if f.has(vendorFolder) {
		vendor := f.walk(vendorFolder, "")
		e.Vendor = f.goFiles(vendor.code)
		if embeds(e.Vendor) {
			others = slices.Concat(others, vendor.others)
		}
	}
	e.Data = f.data(others, slices.Concat(code, e.Vendor))
}

func embeds(code []protocol.File) bool {
	return slices.ContainsFunc(code, func(file protocol.File) bool { return strings.Contains(file.Text, embedDirective) })
}
