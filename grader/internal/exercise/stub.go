package exercise

import (
	"cmp"
	"path"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
)

// stub returns those of Own that are known to be for students to complete: all of them if they are
// blank, or if the suite puts the solution elsewhere; or those that Exercism lists beside its own answer.
func (g *GoTests) stub(solution suite.Name, exercism exercismFiles) []protocol.File {
	isElsewhere := slices.ContainsFunc(g.Solution, func(answer protocol.File) bool {
		return !slices.ContainsFunc(slices.Concat(g.Own, g.Given), func(file protocol.File) bool { return file.Text == answer.Text })
	})
	switch {
	case solution.Text == "" && outline.AreBlank(g.Own), solution.Text != "" && isElsewhere:
		return g.Own
	case isElsewhere:
		return slices.DeleteFunc(slices.Clone(g.Own), func(file protocol.File) bool { return !slices.Contains(exercism.Solution, file.Name) })
	}
	return nil
}

// FirstFiles returns those that a student of the Go tests begins with: the stub,
// and a bare package clause for each package to write that has none.
func (e *Exercise) FirstFiles() []protocol.File {
	g := e.GoTests
	files, written := slices.Clone(g.Stub), slices.Concat(g.Own, g.Solution)
	for _, folder := range g.Folders {
		toWrite := len(filesIn(folder.Dir, written)) > 0 || len(written) == 0 && len(g.FilesIn(folder.Dir)) > 0
		if !toWrite || len(filesIn(folder.Dir, g.Stub)) > 0 || folder.Dir == "." && e.Starter != "" {
			continue
		}
		name := path.Join(folder.Dir, folder.Name)
		for slices.ContainsFunc(g.Given, func(given protocol.File) bool { return given.Name == name+".go" }) {
			name += "_work"
		}
		files = append(files, protocol.File{Name: name + ".go", Text: "package " + folder.Name + "\n"})
	}
	return files
}

// FilesIn returns the _test.go files of one folder.
func (g *GoTests) FilesIn(dir string) []protocol.File { return filesIn(dir, g.Files) }

// Origin returns the path in the exercise's folder of a file of the solution, or of any other.
func (g *GoTests) Origin(file protocol.File) string {
	if slices.Contains(g.Solution, file) {
		return cmp.Or(g.origins[file.Name], file.Name)
	}
	return file.Name
}

// withoutIdleStubs drops each untouched file of the stub that a student has rewritten in
// another folder, as when the pack is handed in beside the work.
func (g *GoTests) withoutIdleStubs(files []protocol.File) []protocol.File {
	isUntouched := func(file protocol.File) bool {
		return slices.ContainsFunc(g.Stub, func(stub protocol.File) bool { return stub.Text == file.Text })
	}
	return slices.DeleteFunc(slices.Clone(files), func(file protocol.File) bool {
		if !isUntouched(file) {
			return false
		}
		toWrite := source.Declared(file.Text)
		return slices.ContainsFunc(files, func(other protocol.File) bool {
			return path.Dir(other.Name) != path.Dir(file.Name) && !isUntouched(other) && source.ClauseOf(other.Text) == source.ClauseOf(file.Text) &&
				slices.ContainsFunc(source.Declared(other.Text), func(name string) bool { return name != "main" && slices.Contains(toWrite, name) })
		})
	})
}

// IsUntouched reports whether some files are those that the teacher left beside the tests, all
// of them and nothing more, comments and layout aside. A solution that is known as one does not count.
func (g *GoTests) IsUntouched(files []protocol.File) bool {
	stub := g.Stub
	if len(g.Solution) == 0 {
		stub = g.Own
	}
	isAmong := func(file protocol.File, others []protocol.File) bool {
		return slices.ContainsFunc(others, func(other protocol.File) bool { return source.Alike(file.Text, other.Text) })
	}
	isWork := func(file protocol.File) bool {
		return !IsTestFile(file.Name) && !isAmong(file, slices.Concat(g.Own, g.Given))
	}
	return len(stub) > 0 && !slices.ContainsFunc(files, isWork) &&
		!slices.ContainsFunc(stub, func(file protocol.File) bool { return !isAmong(file, files) })
}
