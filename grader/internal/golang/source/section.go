package source

// Files that were pasted end to end are read as the files that they were: each
// keeps its own helpers and imports, and all keep the one name and its lines.

import (
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxSections bounds the parts of one file. The last part holds all the rest.
const maxSections = 8

// sections reads a student's file. An import that a section lacks is taken from the others.
func sections(fset *treeStore, in protocol.File) []*file {
	var files []*file
	starts := sectionStarts(in.Text)
	for i, start := range starts {
		text := []byte(in.Text)
		if i+1 < len(starts) {
			text = text[:starts[i+1]]
		}
		blank(text[:start])
		files = append(files, split(fset, in.Name, string(text), fromStudent))
	}
	for _, f := range files {
		for _, other := range files {
			for _, i := range other.imports {
				if !slices.ContainsFunc(f.imports, func(own *imported) bool { return own.name == i.name }) {
					f.imports = append(f.imports, i)
				}
			}
		}
	}
	return files
}

// sectionStarts returns 0, and the offset of each package clause that comes after a function.
func sectionStarts(text string) []int {
	starts := []int{0}
	if _, later, _ := strings.Cut(text, "func"); !strings.Contains(later, "package") {
		return starts
	}
	_, mask := uncomment(text, true)
	var before, keyword, name lexeme
	afterFunc := false
	for l := range lexemes(mask) {
		clause := keyword.tok == token.PACKAGE && name.tok == token.IDENT && l.tok == token.SEMICOLON
		if clause && afterFunc && (keyword.indent >= 0 || before.tok == token.RBRACE) && len(starts) < maxSections {
			starts, afterFunc = append(starts, keyword.offset), false
		}
		afterFunc = afterFunc || l.tok == token.FUNC
		before, keyword, name = keyword, name, l
	}
	return starts
}
