package exercise

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// Copy returns, by name, the files of a folder that marks as the exercise does.
func (e *Exercise) Copy(id string, language lang.Code) (map[string]string, error) {
	files, err := e.ModuleFiles()
	if err != nil {
		return nil, err
	}
	text := e.suiteText
	if e.GoTests != nil {
		whole, err := e.wholeFolder()
		if err != nil {
			return nil, err
		}
		maps.Copy(files, whole)
		if text == "" {
			text = suite.ForGoTests(e.GoTests.IDs(), language)
		}
	}
	for _, file := range e.Data {
		files[file.Name] = string(file.Data)
	}
	pictures, err := e.Pictures()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, pictures)
	if files[SuiteFile], err = suite.Copy(e.Path(SuiteFile), text, id); err != nil {
		return nil, err
	}
	files[suite.SchemaFile] = suite.Schema(language)
	if e.GoTests != nil {
		return files, nil
	}
	files[StarterFile], files[ReferenceFile] = e.Starter, e.Reference
	if e.Driver != "" {
		files[DriverFile] = e.Driver
	}
	if e.Statement.En == e.Statement.Fr {
		files[StatementFile] = e.Statement.En
	} else {
		files["statement.en.md"], files["statement.fr.md"] = e.Statement.En, e.Statement.Fr
	}
	return files, nil
}

// ModuleFiles returns go.mod, go.sum and the vendor folder, by name, if the exercise has a use for them.
func (e *Exercise) ModuleFiles() (map[string]string, error) {
	if e.GoTests == nil && len(e.Vendor) == 0 {
		return map[string]string{}, nil
	}
	f := &Folder{FS: e.Source, Name: e.Folder}
	names := []string{moduleFile, "go.sum"}
	if f.has(vendorFolder) {
		vendor := f.walk(vendorFolder, "")
		names = slices.Concat(names, vendor.code, vendor.others)
	}
	return f.unchanged(names), f.Err
}

// wholeFolder returns all that go test would see, with the solution and Exercism's own files.
func (e *Exercise) wholeFolder() (map[string]string, error) {
	f := &Folder{FS: e.Source, Name: e.Folder}
	exercism := f.exercism()
	names := slices.Concat([]string{exercismFile}, exercism.Example, exercism.Exemplar)
	for _, root := range []string{".", ".docs", path.Clean(e.Suite.Solution.Text)} {
		if f.has(root) {
			t := f.walk(root, "")
			names = slices.Concat(names, t.tests, t.code, t.others, []string{root})
		}
	}
	return f.unchanged(names), f.Err
}

// unchanged reads the bytes of those of some files that exist, and are not too large to be data.
func (f *Folder) unchanged(names []string) map[string]string {
	files := map[string]string{}
	for _, name := range names {
		_, done := files[name]
		if info, err := fs.Stat(f.FS, name); !done && err == nil && info.Mode().IsRegular() && info.Size() <= maxData && path.Base(name) != ".git" {
			data, err := fs.ReadFile(f.FS, name)
			f.fail(err)
			files[name] = string(data)
		}
	}
	return files
}
