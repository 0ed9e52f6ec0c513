package exercise

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// GoTests are an exercise's _test.go files, with the Go files around them. Files are
// named by their paths in the exercise's folder, with forward slashes.
type GoTests struct {
	Module  string            // the path in go.mod, or ""
	Folders []protocol.Folder // every package
	Files   []protocol.File   // the _test.go files of them all
	Funcs   []TestFunc        // what FindTests finds in Files
	Given   []protocol.File   // every student's code is built with these
	// Own are the teacher's other Go files: a stub or a solution. They never stand in for a student's.
	Own []protocol.File
	// Solution is set if the suite or Exercism names one. Its files have the names that a student would give them.
	Solution []protocol.File
	Stub     []protocol.File   // those of Own that students may have
	origins  map[string]string // where the files of Solution are, by their names
}

// Find returns the test that has an id.
func (g *GoTests) Find(id string) (TestFunc, bool) {
	i := slices.IndexFunc(g.Funcs, func(t TestFunc) bool { return t.ID == id })
	if i < 0 {
		return TestFunc{}, false
	}
	return g.Funcs[i], true
}

// Select returns the test, and the subtest if any, that a name such as "TestLoad/no_file" stands for.
func (e *Exercise) Select(name string) (test TestFunc, subtest string, found bool) {
	if e == nil || e.GoTests == nil {
		return TestFunc{}, "", false
	}
	id, subtest, _ := strings.Cut(name, "/")
	test, found = e.GoTests.Find(id)
	return test, strings.ReplaceAll(subtest, " ", "_"), found
}

// Model returns the teacher's files that are the likeliest to pass the tests.
func (g *GoTests) Model() []protocol.File {
	if len(g.Solution) > 0 {
		return g.Solution
	}
	return g.Own
}

// IDs lists those of the tests.
func (g *GoTests) IDs() (ids []string) {
	for _, t := range g.Funcs {
		ids = append(ids, t.ID)
	}
	return ids
}

// BuildTests asks for files to be built with the Go tests of one folder.
func (e *Exercise) BuildTests(dir string, files []protocol.File, targets []protocol.Target) protocol.Build {
	build, g := e.Build(files, targets), e.GoTests
	build.Files, build.Starter, build.Driver, build.Graded = g.withoutIdleStubs(files), "", "", nil
	build.Tests = &protocol.Tests{Module: g.Module, Folders: g.Folders, Tested: dir, Files: filesIn(dir, g.Files), Given: g.Given}
	return build
}

// WithGiven adds to some files the given ones of which they hold no copy, for a build without tests.
func (e *Exercise) WithGiven(files []protocol.File) []protocol.File {
	if e.GoTests == nil {
		return files
	}
	return slices.Concat(files, slices.DeleteFunc(slices.Clone(e.GoTests.Given), func(given protocol.File) bool {
		return slices.ContainsFunc(files, func(own protocol.File) bool { return path.Base(own.Name) == path.Base(given.Name) })
	}))
}

func filesIn(dir string, files []protocol.File) []protocol.File {
	return slices.DeleteFunc(slices.Clone(files), func(file protocol.File) bool { return path.Dir(file.Name) != dir })
}

// loadGoTests gives an exercise its tests, and adds to its suite those that it does not list.
func (f *Folder) loadGoTests(e *Exercise) (err error) {
	tree := f.walk(".", e.Suite.Solution.Text)
	if e.Suite.UsesFunctions() {
		tree.code = slices.DeleteFunc(tree.code, func(name string) bool { return name == StarterFile || name == ReferenceFile || name == DriverFile })
	}
	exercism, code := f.exercism(), f.goFiles(tree.code)
	g := &GoTests{Module: f.module(), Files: f.goFiles(tree.tests), origins: map[string]string{}}
	f.supplies(e, tree.others, slices.Concat(g.Files, code, e.functionFiles()))
	switch {
	case f.Err != nil:
		return f.Err
	case len(tree.tests) == 0:
		return f.withoutTests(e.Suite)
	}
	if g.Funcs, err = FindTests(f.Name, g.Files); err != nil {
		return err
	}
	if err := g.share(code, e.Suite.Given, exercism.Editor); err != nil {
		return err
	}
	if g.Solution, err = f.solution(e, g, exercism); err != nil {
		return err
	}
	g.Stub = g.stub(e.Suite.Solution, exercism)
	g.Folders, e.GoTests = FoldersOf(slices.Concat(g.Files, code, g.Solution)), g
	return cmp.Or(f.Err, e.listGoTests())
}

// withoutTests words the lack of any _test.go file.
func (f *Folder) withoutTests(s *suite.Suite) error {
	switch {
	case !f.has(SuiteFile):
		return lang.T("%s is not an exercise: it has neither suite.yaml nor any _test.go file",
			"%s n'est pas un exercice : il n'a ni suite.yaml, ni fichier _test.go", f.Name)
	case len(s.Questions) == 0:
		return lang.T("%s is not a whole exercise: its suite has no questions, and it has no _test.go file",
			"%s n'est pas un exercice complet : sa suite n'a aucune question, et il n'a aucun fichier _test.go", f.Name)
	}
	return lang.T("%s is not a whole exercise: its suite is for Go tests, and it has no _test.go file",
		"%s n'est pas un exercice complet : sa suite porte sur des tests Go, et il n'a aucun fichier _test.go", f.Name)
}

// share divides the files that are not tests between Given and Own. A package that has
// no test and imports testing is a helper of the tests, and so is given.
func (g *GoTests) share(code []protocol.File, listed []suite.Name, editor []string) error {
	var names []string
	helpers := map[string]bool{}
	for _, file := range code {
		names = append(names, file.Name)
		imports := headerOf(file).Imports
		if dir := path.Dir(file.Name); len(filesIn(dir, g.Files)) == 0 && slices.ContainsFunc(imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"testing"` }) {
			helpers[dir] = true
		}
	}
	covers := func(given suite.Name, name string) bool {
		return name == given.Text || strings.HasPrefix(name, given.Text+"/")
	}
	for _, given := range listed {
		if !slices.ContainsFunc(names, func(name string) bool { return covers(given, name) }) {
			return given.NoSuchFile(names)
		}
	}
	for _, file := range code {
		if helpers[path.Dir(file.Name)] || slices.Contains(editor, file.Name) || slices.ContainsFunc(listed, func(given suite.Name) bool { return covers(given, file.Name) }) {
			g.Given = append(g.Given, file)
		} else {
			g.Own = append(g.Own, file)
		}
	}
	return nil
}

// solution reads the one that the suite names, or else Exercism's, or else takes the reference.
func (f *Folder) solution(e *Exercise, g *GoTests, exercism exercismFiles) (files []protocol.File, err error) {
	add := func(name, origin string) {
		if text := f.Optional(origin); text != "" {
			files, g.origins[name] = append(files, protocol.File{Name: name, Text: text}), origin
		}
	}
	switch named := e.Suite.Solution; {
	case named.Text == ".":
		files = g.Own
	case path.Ext(named.Text) == ".go" && f.has(named.Text):
		add(path.Base(named.Text), named.Text)
	case named.Text != "" && f.has(named.Text):
		for _, file := range f.goFiles(f.walk(named.Text, "").code) {
			add(strings.TrimPrefix(file.Name, named.Text+"/"), file.Name)
		}
	case named.Text == "":
		for i, name := range slices.Concat(exercism.Example, exercism.Exemplar) {
			if i < len(exercism.Solution) {
				add(exercism.Solution[i], name)
			} else {
				add(path.Base(name), name)
			}
		}
		if files == nil && e.Reference != "" {
			files = []protocol.File{{Name: ReferenceFile, Text: e.Reference}}
		}
		return files, nil
	}
	if files == nil {
		err = e.Suite.Solution.NoSuchFile(nil)
	}
	return files, err
}

// headerOf parses the package clause and the imports of a file, as far as it can.
func headerOf(file protocol.File) *ast.File {
	header, _ := parser.ParseFile(token.NewFileSet(), file.Name, file.Text, parser.ImportsOnly) // a stub need not compile
	return header
}

// FoldersOf lists the packages of some files, sorted by folder. The first file of each names it.
func FoldersOf(files []protocol.File) (folders []protocol.Folder) {
	for _, file := range files {
		folder := protocol.Folder{Dir: path.Dir(file.Name), Name: strings.TrimSuffix(source.ClauseOf(file.Text), "_test")}
		if folder.Name != "" && !slices.ContainsFunc(folders, func(other protocol.Folder) bool { return other.Dir == folder.Dir }) {
			folders = append(folders, folder)
		}
	}
	slices.SortFunc(folders, func(a, b protocol.Folder) int { return strings.Compare(a.Dir, b.Dir) })
	return folders
}

// listGoTests checks the tests that the suite names, and adds a question for each of the others.
func (e *Exercise) listGoTests() error {
	s, named := e.Suite, slices.Clone(e.Suite.Ignore)
	for _, q := range s.Questions {
		if !q.IsGoTest() {
			continue
		}
		if t, _ := e.GoTests.Find(q.GoTest.Text); t.Example != nil && len(q.Tests) > 1 {
			return q.Tests[1].At.Errorf("an example has no subtests", "un exemple n'a pas de sous-tests")
		}
		named = append(named, q.GoTest)
	}
	seen := map[string]bool{}
	for _, name := range named {
		if _, found := e.GoTests.Find(name.Text); !found {
			return name.NoSuchTest(e.GoTests.IDs())
		}
		if seen[name.Text] {
			return name.At.Errorf("the suite names the test %s twice", "la suite nomme deux fois le test %s", name.Text)
		}
		seen[name.Text] = true
	}
	for _, t := range e.GoTests.Funcs {
		if seen[t.ID] {
			continue
		}
		at := suite.Position{File: e.Path(t.At.File), Line: t.At.Line}
		if slices.ContainsFunc(s.Questions, func(q suite.Question) bool { return q.ID == t.ID }) {
			return at.Errorf("a question of the suite is already called %s; give it another id", "une question de la suite s'appelle déjà %s ; donnez-lui un autre id", t.ID)
		}
		s.Questions = append(s.Questions, suite.GoTestQuestion(suite.Name{Text: t.ID, At: at}))
	}
	if len(s.Questions) == 0 {
		return lang.T("%s has nothing to grade: its _test.go files hold no test that counts, and no example with an output comment",
			"%s n'a rien à corriger : ses fichiers _test.go n'ont aucun test qui compte, ni aucun exemple avec un commentaire Output", e.Folder)
	}
	return nil
}
