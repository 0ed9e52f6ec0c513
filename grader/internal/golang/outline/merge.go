package outline

import (
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// leadingFiles go to the top of a merged reference, the last of them first: they are what a teacher reads.
var leadingFiles = []string{"solution.go", "given.go"}

// Merge turns the files of a compiled reference into the reference.go and
// the driver.go that a teacher would have written, both of package main.
func Merge(fsys fs.FS) (reference, driver string, err error) {
	files, err := fs.Glob(fsys, "*.go")
	if err != nil {
		return "", "", err
	}
	if i := slices.Index(files, protocol.DriverFile); i >= 0 {
		files = slices.Delete(files, i, i+1)
		if driver, err = merge(fsys, []string{protocol.DriverFile}); err != nil {
			return "", "", err
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return slices.Index(leadingFiles, b) - slices.Index(leadingFiles, a) })
	reference, err = merge(fsys, files)
	return reference, driver, err
}

func merge(fsys fs.FS, files []string) (string, error) {
	var imports, bodies []string
	for _, name := range files {
		text, err := fs.ReadFile(fsys, name)
		if err != nil {
			return "", err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return "", err
		}
		for _, spec := range file.Imports {
			imports = append(imports, string(text[spec.Pos()-file.FileStart:spec.End()-file.FileStart]))
		}
		bodies = append(bodies, strings.TrimSpace(string(text[file.End()-file.FileStart:])))
	}
	header := "package main\n"
	if len(imports) > 0 {
		slices.Sort(imports)
		header += "\nimport (\n\t" + strings.Join(slices.Compact(imports), "\n\t") + "\n)\n"
	}
	return header + "\n" + strings.Join(bodies, "\n\n") + "\n", nil
}
