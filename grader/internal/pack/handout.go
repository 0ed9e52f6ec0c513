package pack

import (
	"go/ast"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// A handout is an exercise less its hidden Go tests, its solution to them, and the data that only they need.
type handout struct {
	exercise.Exercise
	warnings []lang.Text
}

// newHandout also cuts out the tests whose ids are in without. code is what goes with it for the questions on functions.
func newHandout(e *exercise.Exercise, code string, without []string) (*handout, error) {
	h := &handout{Exercise: *e}
	open := append(texts(e.Vendor), e.Starter, code)
	var secret []string
	if g := e.GoTests; g != nil {
		h.GoTests = &exercise.GoTests{Module: g.Module, Folders: g.Folders, Given: g.Given, Stub: e.FirstFiles()}
		for _, folder := range g.Folders {
			removed, err := h.takeTests(e, folder.Dir, without)
			if err != nil {
				return nil, err
			}
			secret = append(secret, removed...)
		}
		// What the solution opens, a student's code will too.
		open = append(open, texts(slices.Concat(h.GoTests.Files, g.Given, g.Own, g.Solution))...)
	}
	h.Data = openData(e.Data, e.Statement.En+e.Statement.Fr, mentionsIn(open...), mentionsIn(secret...))
	return h, nil
}

// takeTests adds the visible tests of one folder, and returns the code that it leaves out.
func (h *handout) takeTests(e *exercise.Exercise, dir string, without []string) (removed []string, err error) {
	g := e.GoTests
	var visible, hidden []protocol.Target
	questions := map[protocol.Target]suite.Question{}
	for _, t := range g.Funcs {
		i := slices.IndexFunc(e.Suite.Questions, func(q suite.Question) bool { return q.GoTest.Text == t.ID })
		switch {
		case t.Dir() != dir:
		case i < 0 || e.Suite.Questions[i].Tests[0].Hidden:
			hidden = append(hidden, t.Target())
		case slices.Contains(without, t.ID):
			hidden = append(hidden, t.Target())
			h.leaveOut(e.Suite.Questions[i], lang.T("it needs a file or some code that is not handed out; if it is a file, write its name in the test",
				"il a besoin d'un fichier ou d'un code qui n'est pas distribué ; si c'est un fichier, écrivez son nom dans le test"))
		default:
			visible, questions[t.Target()] = append(visible, t.Target()), e.Suite.Questions[i]
		}
	}
	cut := outline.Cut{Files: g.FilesIn(dir)}
	if len(hidden) > 0 {
		tests, err := outline.ParseTests(cut.Files)
		if err != nil {
			return nil, err
		}
		code := strings.Join(texts(slices.Concat(g.Given, g.Own, g.Solution, e.Vendor)), "\n")
		isCalled := func(method string) bool {
			return slices.Contains(outline.LibraryMethods(), method) || strings.Contains(code, method+"(")
		}
		if cut, err = tests.Cut(visible, hidden, isCalled, func(spec *ast.ImportSpec) string { return importName(e, spec) }); err != nil {
			return nil, err
		}
	}
	for _, target := range cut.Entangled {
		h.leaveOut(questions[target], lang.T("it needs code of a test that is hidden or ignored", "il a besoin du code d'un test caché ou écarté"))
	}
	h.GoTests.Files = append(h.GoTests.Files, cut.Files...)
	for _, t := range g.Funcs {
		if t.Dir() == dir && slices.Contains(visible, t.Target()) && !slices.Contains(cut.Entangled, t.Target()) {
			h.GoTests.Funcs = append(h.GoTests.Funcs, t)
		}
	}
	return cut.Removed, nil
}

func (h *handout) leaveOut(q suite.Question, why lang.Text) {
	h.warnings = append(h.warnings, lang.Of(q.GoTest.At.Errorf(
		"the test %s is left to your own run: %s", "le test %s est laissé à votre correction : %s", q.GoTest.Text, why)))
}

// importName is the name by which a test knows a package, which may be one of the exercise's.
func importName(e *exercise.Exercise, spec *ast.ImportSpec) string {
	imported := strings.Trim(spec.Path.Value, "\"`")
	for _, folder := range slices.Concat(e.GoTests.Folders, exercise.FoldersOf(e.Vendor)) {
		if spec.Name == nil && (path.Join(e.GoTests.Module, folder.Dir) == imported || folder.Dir == "vendor/"+imported) {
			return folder.Name
		}
	}
	return outline.ImportName(spec)
}

func texts(files []protocol.File) (all []string) {
	for _, file := range files {
		all = append(all, file.Text)
	}
	return all
}

func names(files []protocol.File) (all []string) {
	for _, file := range files {
		all = append(all, file.Name)
	}
	return all
}

// StartFiles returns, by name, what a student needs beside the statement and the starter of a whole exercise.
func StartFiles(e *exercise.Exercise) (map[string]string, error) {
	h, err := newHandout(e, "", nil)
	if err != nil {
		return nil, err
	}
	return supplied(&h.Exercise)
}

// StartFiles returns, by name, what a student needs beside the statement and the starter.
func (pack *Pack) StartFiles() (map[string]string, error) { return supplied(pack.Exercise) }

// supplied returns the vendor folder, the pictures, the data and the Go tests of an exercise that has no secret.
func supplied(e *exercise.Exercise) (map[string]string, error) {
	files, err := e.ModuleFiles()
	if err != nil {
		return nil, err
	}
	pictures, err := e.Pictures()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, pictures)
	for _, file := range e.Data {
		files[file.Name] = string(file.Data)
	}
	if g := e.GoTests; g != nil {
		for _, file := range slices.Concat(g.Files, g.Given, g.Stub) {
			files[file.Name] = file.Text
		}
	}
	delete(files, packFile)
	return files, nil
}
