package source

import (
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// vendoredAs returns the import path of a file that is in a vendor folder, or "".
func vendoredAs(name string) string {
	_, inside, found := strings.Cut("/"+path.Dir(name), "/vendor/")
	if !found {
		return ""
	}
	return inside
}

func isVendored(name string) bool { return vendoredAs(name) != "" }

// vendor returns the vendored package of a path, or nil. Its files are read when it is first imported.
func (a *arranger) vendor(importPath string) *goPackage {
	if pkg, known := a.vendored[importPath]; known || importPath == "" {
		return pkg
	}
	inPackage := func(all []protocol.File) []protocol.File {
		return slices.DeleteFunc(slices.Clone(all), func(f protocol.File) bool { return vendoredAs(f.Name) != importPath })
	}
	files := a.readTeachers(inPackage(a.build.Vendor), fromGiven)
	if len(files) == 0 {
		files = a.readStudents(inPackage(a.build.Files))
	}
	var pkg *goPackage
	if files = slices.DeleteFunc(files, func(f *file) bool { return f.excluded }); len(files) > 0 && files[0].hasOwnClause() {
		pkg = &goPackage{name: files[0].clause, dir: path.Dir(files[0].name), files: files}
	}
	a.vendored[importPath] = pkg
	return pkg
}
