package source

import (
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// inputs are the files of a Build, split into declarations.
type inputs struct {
	namer
	build                      protocol.Build
	fset                       *token.FileSet
	reference, starter, driver *file
	students                   []*file
	fields                     map[string]bool // the names of the fields of every struct
}

// read is the first stage. What is too large to check is marked as if it did not parse.
func read(fset *token.FileSet, b protocol.Build) *inputs {
	in := &inputs{namer: newNamer(b), build: b, fset: fset, fields: map[string]bool{}}
	in.reference = split(fset, in.prefix+"reference.go", b.Reference, fromReference)
	prefix := in.prefix
	if b.Trusted {
		prefix = ""
	}
	in.starter = split(fset, prefix+protocol.StarterFile, b.Starter, fromStarter)
	in.driver = split(fset, prefix+protocol.DriverFile, b.Driver, fromDriver)
	for _, f := range b.Files {
		in.students = append(in.students, sections(fset, f)...)
	}
	refuseExpansions(in.students)
	for _, f := range in.inOrder() {
		for w := range f.words {
			if w.role == field || w.role == embedded {
				in.fields[w.spelling] = true
			}
		}
	}
	return in
}

// inOrder lists the files by origin.
func (in *inputs) inOrder() []*file {
	return slices.Concat([]*file{in.reference, in.starter}, in.students, []*file{in.driver})
}

// isStub reports whether a function's body is still the starter's.
func (in *inputs) isStub(d *decl) bool {
	given := in.starter.function(d.symbols[0].fullName())
	if given == nil {
		return false
	}
	mine, theirs := d.file.text[d.body:d.end], in.starter.text[given.body:given.end]
	return mine == theirs || fingerprint(mine) == fingerprint(theirs)
}

// gradedAs returns the graded function that name matches, or "".
func (in *inputs) gradedAs(name string) string {
	if slices.Contains(in.build.Graded, name) {
		return name
	}
	for _, graded := range in.build.Graded {
		if Key(graded) == Key(name) {
			return graded
		}
	}
	return ""
}
