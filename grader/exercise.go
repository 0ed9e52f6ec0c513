package grader

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/text"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// The files of an exercise.
const (
	suiteFile     = "suite.yaml"
	statementFile = "statement.md"
	starterFile   = protocol.StarterFile
	referenceFile = "reference.go"
	driverFile    = protocol.DriverFile
)

// An Exercise is a suite with its statement, starter, reference and driver.
// It does not change once it is loaded.
type Exercise struct {
	folder    string // as the user knows it
	name      string
	hash      string
	suite     *suite.Suite
	suiteText string
	statement lang.Text
	starter   string
	reference string
	driver    string
	pack      *pack          // if it is a copy for students, whose reference is then its checkers
	traces    string         // of its mistakes, if they were worked out beforehand
	funcs     map[string]any // the reference and the driver, if they are compiled
	merged    outline.Merged // the reference, if it was written as several files
}

// Load reads the exercise, or the pack, at the root of fsys. name is that folder as the user
// knows it: messages cite files under it, and its last element names the
// exercise unless the suite has an id. Load runs nothing, so the values in the
// suite's cases are checked only by [New].
func Load(fsys fs.FS, name string) (*Exercise, error) {
	f := folder{fsys: fsys, name: name}
	if f.holdsPack() {
		return f.loadPack()
	}
	return f.load(&Exercise{reference: f.required(referenceFile), driver: f.optional(driverFile)})
}

// LoadCompiled is [Load] for an exercise whose reference is compiled into the
// program. code holds the reference's Go files, and driver.go if there is one.
// funcs holds the oracles, checkers, generators and driver functions by name;
// a method is "Type.method", given as a method expression.
func LoadCompiled(fsys fs.FS, name string, code fs.FS, funcs map[string]any) (*Exercise, error) {
	reference, driver, err := outline.Merge(code)
	if err != nil {
		return nil, lang.T("%s: %s", "%s : %s", name, err)
	}
	if funcs == nil {
		funcs = map[string]any{}
	}
	f := folder{fsys: fsys, name: name}
	return f.load(&Exercise{reference: reference.Text, driver: driver.Text, traces: f.optional(tracesFile), funcs: funcs, merged: reference})
}

// A folder reads an exercise's files, and notes what goes wrong.
type folder struct {
	fsys    fs.FS
	name    string
	missing []string
	err     error
}

func (f *folder) read(file string) (content string, found bool) {
	data, err := fs.ReadFile(f.fsys, file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && f.err == nil {
		f.err = lang.T("cannot read the exercise %s: %s", "impossible de lire l'exercice %s : %s", f.name, err)
	}
	decoded, _ := text.Decode(data)
	return strings.ReplaceAll(decoded, "\r\n", "\n"), err == nil
}

func (f *folder) optional(file string) string {
	text, _ := f.read(file)
	return text
}

func (f *folder) required(file string) string {
	text, found := f.read(file)
	if !found {
		f.missing = append(f.missing, file)
	}
	return text
}

func (f *folder) statement() lang.Text {
	en, fr := f.optional("statement.en.md"), f.optional("statement.fr.md")
	if en == "" && fr == "" {
		return lang.Same(f.required(statementFile))
	}
	either := f.optional(statementFile)
	return lang.Text{En: cmp.Or(en, either, fr), Fr: cmp.Or(fr, either, en)}
}

// load completes an exercise that has its reference and its driver.
func (f *folder) load(e *Exercise) (*Exercise, error) {
	text := f.required(suiteFile)
	e.folder, e.starter, e.statement = f.name, f.required(starterFile), f.statement()
	if f.err != nil {
		return nil, f.err
	}
	if len(f.missing) > 0 {
		slices.Sort(f.missing)
		return nil, lang.T("%s is not a whole exercise: it lacks %s", "%s n'est pas un exercice complet : il y manque %s",
			f.name, strings.Join(f.missing, ", "))
	}
	var err error
	if e.suite, err = suite.Parse(e.path(suiteFile), []byte(text)); err != nil {
		return nil, err
	}
	if err := e.checkNames(); err != nil {
		return nil, err
	}
	whole, _ := filepath.Abs(f.name) // so that "." has a name
	e.name = cmp.Or(e.suite.ID, filepath.Base(cmp.Or(whole, f.name)))
	e.suiteText = text
	e.hash = hash(text, e.starter, e.reference, e.driver)
	return e, nil
}

func (e *Exercise) path(file string) string { return filepath.Join(e.folder, file) }

// checkNames makes sure that each function in the suite is declared where it should be.
func (e *Exercise) checkNames() error {
	declared := map[string][]string{
		starterFile:   source.Declared(e.starter),
		referenceFile: source.Declared(e.reference),
		driverFile:    source.Declared(e.driver),
	}
	var err error
	check := func(name suite.Name, file string) {
		if err == nil && name.Text != "" && !source.HasName(declared[file], name.Text) {
			err = name.Unknown(file, declared[file])
		}
	}
	for _, q := range e.suite.Questions {
		if q.Manual {
			check(q.Func, starterFile)
			continue
		}
		check(q.Func, referenceFile)
		for _, name := range q.Rules.Forbid {
			if err == nil {
				err = checkForbidden(name)
			}
		}
		for _, t := range q.Tests {
			check(t.Via, driverFile)
			check(t.Check, referenceFile)
			check(t.Generate, referenceFile)
		}
	}
	return err
}

// Name returns the suite's id, or else the name of its folder.
func (e *Exercise) Name() string { return e.name }

// Title returns the suite's title, or else the exercise's name.
func (e *Exercise) Title(language lang.Code) string {
	return cmp.Or(e.suite.Title.In(language), e.name)
}

// Statement returns statement.en.md or statement.fr.md, or else statement.md.
func (e *Exercise) Statement(language lang.Code) string { return e.statement.In(language) }

// Starter returns the Go file that students start from.
func (e *Exercise) Starter() string { return e.starter }

// AnsweredBy reports whether a submission declares the function of one of the questions.
func (e *Exercise) AnsweredBy(sub submission.Submission) bool {
	graded := e.graded()
	for _, file := range sub.Files {
		if slices.ContainsFunc(source.Declared(file.Text), func(name string) bool { return source.HasName(graded, name) }) {
			return true
		}
	}
	return false
}

// NearlyAnsweredBy reports whether a submission declares what may be a question's function, misspelt.
func (e *Exercise) NearlyAnsweredBy(sub submission.Submission) bool {
	var declared []string
	for _, file := range sub.Files {
		declared = append(declared, source.Declared(file.Text)...)
	}
	return slices.ContainsFunc(e.graded(), func(name string) bool { return source.Nearest(name, declared) != "" })
}

// graded lists the function of every question, once.
func (e *Exercise) graded() []string {
	var names []string
	for _, q := range e.suite.Questions {
		if !slices.Contains(names, q.Func.Text) {
			names = append(names, q.Func.Text)
		}
	}
	return names
}

// build asks for files to be built as an answer to this exercise.
func (e *Exercise) build(files []protocol.File, targets []protocol.Target) protocol.Build {
	return protocol.Build{Files: files, Starter: e.starter, Driver: e.driver, Graded: e.graded(), Targets: targets}
}
