package exercise

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/text"
	"github.com/bareme/bareme/grader/lang"
)

// Load reads the exercise at the root of a folder.
func Load(f *Folder) (*Exercise, error) { return f.load(&Exercise{}) }

// LoadCompiled is [Load] for an exercise whose reference is compiled into the program.
func LoadCompiled(f *Folder, code fs.FS, funcs map[string]any) (*Exercise, error) {
	reference, driver, err := outline.Merge(code)
	if err != nil {
		return nil, lang.T("%s: %s", "%s : %s", f.Name, err)
	}
	if funcs == nil {
		funcs = map[string]any{}
	}
	return f.load(&Exercise{Reference: reference.Text, Driver: driver.Text, Traces: f.Optional(tracesFile), Funcs: funcs, Merged: reference})
}

// A Folder reads an exercise's files, and notes what goes wrong.
type Folder struct {
	FS      fs.FS
	Name    string   // as the user knows it
	Missing []string // the required files that were not found
	Err     error    // the first other fault
}

// Read returns a file as UTF-8 with plain line ends.
func (f *Folder) Read(file string) (content string, found bool) {
	data, err := fs.ReadFile(f.FS, file)
	if !errors.Is(err, fs.ErrNotExist) {
		f.fail(err)
	}
	decoded, _ := text.Decode(data)
	return strings.ReplaceAll(decoded, "\r\n", "\n"), err == nil
}

// fail notes an error, if it is the first.
func (f *Folder) fail(err error) {
	if err != nil && f.Err == nil {
		f.Err = lang.T("cannot read the exercise %s: %s", "impossible de lire l'exercice %s : %s", f.Name, err)
	}
}

// Optional returns a file, or "" if there is none.
func (f *Folder) Optional(file string) string {
	text, _ := f.Read(file)
	return text
}

// Required returns a file, and notes it if it is missing.
func (f *Folder) Required(file string) string {
	text, found := f.Read(file)
	if !found {
		f.Missing = append(f.Missing, file)
	}
	return text
}

// Statement reads statement.en.md and statement.fr.md, or else statement.md.
func (f *Folder) Statement() lang.Text {
	en, fr := f.Optional("statement.en.md"), f.Optional("statement.fr.md")
	if en == "" && fr == "" {
		return lang.Same(f.Required(StatementFile))
	}
	either := f.Optional(StatementFile)
	return lang.Text{En: cmp.Or(en, either, fr), Fr: cmp.Or(fr, either, en)}
}

// anyStatement is Statement for Go tests, which need none, and may have it under another name.
func (f *Folder) anyStatement() lang.Text {
	if slices.ContainsFunc([]string{StatementFile, "statement.en.md", "statement.fr.md"}, f.has) {
		return f.Statement()
	}
	docs := f.Optional(".docs/introduction.md") + "\n" + f.Optional(".docs/instructions.md") + "\n" + f.Optional(".docs/instructions.append.md")
	if docs = strings.TrimSpace(docs); docs != "" {
		docs += "\n"
	}
	return lang.Same(cmp.Or(f.Optional("README.md"), docs))
}

// load completes an exercise, which has its reference and its driver already if they are compiled.
func (f *Folder) load(e *Exercise) (_ *Exercise, err error) {
	text, written := f.Read(SuiteFile)
	e.Folder, e.Source, e.suiteText, e.Suite = f.Name, f.FS, text, &suite.Suite{}
	if written {
		if e.Suite, err = suite.Parse(e.Path(SuiteFile), []byte(text)); err != nil {
			return nil, err
		}
	}
	if e.Suite.UsesFunctions() {
		err = f.loadFunctions(e)
	}
	if err == nil && e.Suite.UsesGoTests() {
		e.Statement, err = f.anyStatement(), f.loadGoTests(e)
	}
	if err = cmp.Or(f.Err, err, e.checkNames()); err != nil {
		return nil, err
	}
	whole, _ := filepath.Abs(f.Name) // so that "." has a name
	e.Name, e.Hash = cmp.Or(e.Suite.ID, filepath.Base(cmp.Or(whole, f.Name))), e.HashWith(text)
	return e, nil
}

// loadFunctions reads the files that questions on functions need.
func (f *Folder) loadFunctions(e *Exercise) error {
	if e.Funcs == nil {
		e.Reference, e.Driver = f.Required(ReferenceFile), f.Optional(DriverFile)
	}
	e.Starter = f.Required(StarterFile)
	if !e.Suite.UsesGoTests() {
		var others []string
		if embeds(e.functionFiles()) { // their cases bring the files that they open
			others = f.walk(".", "").others
		}
		e.Statement = f.Statement()
		f.supplies(e, others, e.functionFiles())
	}
	if len(f.Missing) > 0 {
		slices.Sort(f.Missing)
		return lang.T("%s is not a whole exercise: it lacks %s", "%s n'est pas un exercice complet : il y manque %s",
			f.Name, strings.Join(f.Missing, ", "))
	}
	return nil
}

func (e *Exercise) functionFiles() []protocol.File {
	return []protocol.File{{Name: StarterFile, Text: e.Starter}, {Name: ReferenceFile, Text: e.Reference}, {Name: DriverFile, Text: e.Driver}}
}

// checkNames makes sure that each function in the suite is declared where it should be.
func (e *Exercise) checkNames() error {
	declared := map[string][]string{
		StarterFile:   source.Declared(e.Starter),
		ReferenceFile: source.Declared(e.Reference),
		DriverFile:    source.Declared(e.Driver),
	}
	var err error
	check := func(name suite.Name, file string) {
		if err == nil && name.Text != "" && !source.HasName(declared[file], name.Text) {
			err = name.Unknown(file, declared[file])
		}
	}
	for _, q := range e.Suite.Questions {
		if q.Manual {
			check(q.Func, StarterFile)
			continue
		}
		check(q.Func, ReferenceFile)
		for _, name := range q.Rules.Forbid {
			if err == nil {
				err = checkForbidden(name)
			}
		}
		for _, t := range q.Tests {
			check(t.Via, DriverFile)
			check(t.Check, ReferenceFile)
			check(t.Generate, ReferenceFile)
		}
	}
	return err
}

// tracesFile spares the built-in exercises the running of their mistakes.
const tracesFile = "mistakes.json"
