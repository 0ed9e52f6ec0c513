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
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/text"
	"github.com/bareme/bareme/grader/lang"
)

// Load reads the exercise at the root of a folder.
func Load(f *Folder) (*Exercise, error) {
	return f.load(&Exercise{Reference: f.Required(ReferenceFile), Driver: f.Optional(DriverFile)})
}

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
	if err != nil && !errors.Is(err, fs.ErrNotExist) && f.Err == nil {
		f.Err = lang.T("cannot read the exercise %s: %s", "impossible de lire l'exercice %s : %s", f.Name, err)
	}
	decoded, _ := text.Decode(data)
	return strings.ReplaceAll(decoded, "\r\n", "\n"), err == nil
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

// load completes an exercise that has its reference and its driver.
func (f *Folder) load(e *Exercise) (*Exercise, error) {
	text := f.Required(SuiteFile)
	e.Folder, e.Starter, e.Statement = f.Name, f.Required(StarterFile), f.Statement()
	if f.Err != nil {
		return nil, f.Err
	}
	if len(f.Missing) > 0 {
		slices.Sort(f.Missing)
		return nil, lang.T("%s is not a whole exercise: it lacks %s", "%s n'est pas un exercice complet : il y manque %s",
			f.Name, strings.Join(f.Missing, ", "))
	}
	var err error
	if e.Suite, err = suite.Parse(e.Path(SuiteFile), []byte(text)); err != nil {
		return nil, err
	}
	if err := e.checkNames(); err != nil {
		return nil, err
	}
	whole, _ := filepath.Abs(f.Name) // so that "." has a name
	e.Name = cmp.Or(e.Suite.ID, filepath.Base(cmp.Or(whole, f.Name)))
	e.suiteText = text
	e.Hash = Hash(text, e.Starter, e.Reference, e.Driver)
	return e, nil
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
