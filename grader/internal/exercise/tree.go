package exercise

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	moduleFile     = "go.mod"
	vendorFolder   = "vendor"
	testdataFolder = "testdata"
	exercismFile   = ".meta/config.json"
	maxEntries     = 50_000 // files and folders; more is no exercise, but a whole disk
)

// A tree lists the files below a folder that go test would see, by their paths from the exercise's.
type tree struct {
	tests  []string
	code   []string // the other Go files
	others []string // with all that is in a testdata folder
}

// walk lists what is below root, less the vendor folder, other modules, packs, folders of reports, and aside.
func (f *Folder) walk(root, aside string) (t tree) {
	entries, isModule := 0, f.has(path.Join(root, moduleFile))
	f.fail(fs.WalkDir(f.FS, root, func(name string, entry fs.DirEntry, err error) error {
		base, isData := path.Base(name), inTestdata(name)
		switch entries++; {
		case err != nil:
			return err
		case entries > maxEntries:
			return lang.T("it holds more than %d files", "il contient plus de %d fichiers", maxEntries)
		case name == root && entry.IsDir():
		case entry.IsDir():
			if name == aside || !isData && (base[0] == '.' || base[0] == '_' || name == vendorFolder ||
				isModule && f.has(name+"/"+moduleFile) || f.isOutput(name)) {
				return fs.SkipDir
			}
		case name == aside && name != root:
		case isData || path.Ext(name) != ".go":
			t.others = append(t.others, name)
		case base[0] == '.' || base[0] == '_':
		case IsTestFile(name):
			t.tests = append(t.tests, name)
		default:
			t.code = append(t.code, name)
		}
		return nil
	}))
	return t
}

// IsTestFile reports whether a name is that of a file of Go tests.
func IsTestFile(name string) bool { return strings.HasSuffix(name, "_test.go") }

func inTestdata(name string) bool { return slices.Contains(strings.Split(name, "/"), testdataFolder) }

func (f *Folder) has(name string) bool {
	_, err := fs.Stat(f.FS, name)
	return err == nil
}

// isOutput tells a pack, or the folder that grade --out writes, which a teacher may keep in the exercise's.
func (f *Folder) isOutput(dir string) bool {
	return f.has(dir+"/.bareme") || f.has(dir+"/pack.json") && f.has(dir+"/"+StatementFile)
}

// goFiles reads those of some files that are built on linux/amd64, so that marks do not depend on the machine.
func (f *Folder) goFiles(names []string) (files []protocol.File) {
	for _, name := range names {
		if text := f.Optional(name); source.Builds(name, text) {
			files = append(files, protocol.File{Name: name, Text: text})
		}
	}
	return files
}

// module returns the path in go.mod, or "".
func (f *Folder) module() string {
	for line := range strings.Lines(f.Optional(moduleFile)) {
		if words := strings.Fields(line); len(words) > 1 && words[0] == "module" {
			return strings.Trim(words[1], "\"`")
		}
	}
	return ""
}

// exercismFiles says what each file is for, in an exercise from Exercism.
type exercismFiles struct {
	Solution          []string // those that the student writes
	Editor            []string // those that are given
	Example, Exemplar []string // the track's own answer, under one name or the other
}

func (f *Folder) exercism() exercismFiles {
	var config struct{ Files exercismFiles }
	if text, found := f.Read(exercismFile); found {
		if err := json.Unmarshal([]byte(text), &config); err != nil {
			f.fail(lang.T("%s: %s", "%s : %s", exercismFile, err))
		}
	}
	return config.Files
}
