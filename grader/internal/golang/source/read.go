package source

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// inputs are the files of a Build, split into declarations.
type inputs struct {
	namer
	build                      protocol.Build
	fset                       *treeStore
	reference, starter, driver *file
	students                   []*file
	given, tests               []*file // arrange hands them to their packages
	*module
	fields map[string]bool // the names of the fields of every struct
}

// read is the first stage. It ends by sorting the files into packages (arrange.go).
// What is too large to check is marked as if it did not parse.
func read(fset *treeStore, b protocol.Build) *inputs {
	in := &inputs{namer: newNamer(b), build: b, fset: fset, fields: map[string]bool{}}
	in.reference = in.readFile(protocol.File{Name: in.prefix + "reference.go", Text: b.Reference}, fromReference)
	prefix := in.prefix
	if b.Trusted {
		prefix = ""
	}
	in.starter = in.readFile(protocol.File{Name: prefix + protocol.StarterFile, Text: b.Starter}, fromStarter)
	in.driver = in.readFile(protocol.File{Name: prefix + protocol.DriverFile, Text: b.Driver}, fromDriver)
	in.students = in.readStudents(slices.DeleteFunc(slices.Clone(b.Files), func(f protocol.File) bool { return isVendored(f.Name) }))
	if b.Tests != nil {
		in.given, in.tests = in.readTeachers(b.Tests.Given, fromGiven), in.readTeachers(b.Tests.Files, fromTest)
	}
	arrange(in)
	return in
}

func (in *inputs) readFile(source protocol.File, from origin) *file {
	text, unfilled := embed(in.build, source)
	f := split(in.fset, source.Name, text, from)
	f.markUnfilled(unfilled)
	in.noteFields(f)
	return f
}

func (in *inputs) readStudents(sources []protocol.File) []*file {
	var files []*file
	for _, source := range sources {
		text, unfilled := embed(in.build, source)
		for _, f := range sections(in.fset, protocol.File{Name: source.Name, Text: text}) {
			f.markUnfilled(unfilled)
			f.excluded, files = !Builds(source.Name, source.Text), append(files, f)
		}
	}
	refuseExpansions(files)
	in.noteFields(files...)
	return files
}

// readTeachers reads files that come with the exercise. A syntax error in one is never the student's fault.
func (in *inputs) readTeachers(sources []protocol.File, from origin) []*file {
	var files []*file
	for _, source := range sources {
		f := in.readFile(source, from)
		f.excluded, files = !Builds(source.Name, source.Text), append(files, f)
		for _, d := range f.decls {
			for i := range d.problems {
				d.problems[i].blame = gap
			}
		}
	}
	return files
}

func (in *inputs) noteFields(files ...*file) {
	for _, f := range files {
		for w := range f.words {
			if w.role == field || w.role == embedded {
				in.fields[w.spelling] = true
			}
		}
	}
}

// inOrder lists the files by origin.
func (in *inputs) inOrder() []*file {
	return slices.Concat([]*file{in.reference, in.starter}, in.given, in.students, in.tests, []*file{in.driver})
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
