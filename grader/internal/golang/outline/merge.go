package outline

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// leadingFiles go to the top of a merged reference, the last of them first: they are what a teacher reads.
var leadingFiles = []string{"solution.go", "given.go"}

// A Merged is a file made of several.
type Merged struct {
	Text  string
	parts []mergedPart
}

// A mergedPart says that from a line on, a Merged follows a file.
type mergedPart struct {
	line int
	from protocol.Position
}

// Origin returns where a line was written. It is nowhere for the package clause and the imports.
func (m Merged) Origin(line int) protocol.Position {
	for _, part := range slices.Backward(m.parts) {
		if line >= part.line {
			return protocol.Position{File: part.from.File, Line: part.from.Line + line - part.line}
		}
	}
	return protocol.Position{}
}

// Merge turns the files of a compiled reference into the reference.go and
// the driver.go that a teacher would have written, both of package main.
func Merge(fsys fs.FS) (reference, driver Merged, err error) {
	files, err := fs.Glob(fsys, "*.go")
	if i := slices.Index(files, protocol.DriverFile); i >= 0 {
		files = slices.Delete(files, i, i+1)
		driver, err = merge(fsys, []string{protocol.DriverFile})
	}
	if err == nil {
		slices.SortStableFunc(files, func(a, b string) int { return slices.Index(leadingFiles, b) - slices.Index(leadingFiles, a) })
		reference, err = merge(fsys, files)
	}
	return reference, driver, err
}

func merge(fsys fs.FS, files []string) (Merged, error) {
	var imports, bodies []string
	m := Merged{Text: "package main\n"}
	for _, name := range files {
		text, err := fs.ReadFile(fsys, name)
		if err != nil {
			return Merged{}, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return Merged{}, err
		}
		for _, spec := range file.Imports {
			imports = append(imports, string(text[spec.Pos()-file.FileStart:spec.End()-file.FileStart]))
		}
		body := bytes.TrimLeftFunc(text[file.End()-file.FileStart:], unicode.IsSpace)
		first := 1 + bytes.Count(text[:len(text)-len(body)], []byte("\n"))
		bodies, m.parts = append(bodies, string(bytes.TrimSpace(body))), append(m.parts, mergedPart{from: protocol.Position{File: name, Line: first}})
	}
	if len(imports) > 0 {
		slices.Sort(imports)
		m.Text += "\nimport (\n\t" + strings.Join(slices.Compact(imports), "\n\t") + "\n)\n"
	}
	for i, body := range bodies {
		m.parts[i].line = strings.Count(m.Text, "\n") + 2
		m.Text += "\n" + body + "\n"
	}
	return m, nil
}
