package course

import (
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/bareme/bareme/grader/submission"
)

// WithPackages adds to the work in one Go file the other packages of its module, if
// it imports any, as go run does. Any other work is returned as it is.
func WithPackages(file string, work submission.Submission) submission.Submission {
	if filepath.Ext(file) != ".go" || len(work.Files) != 1 {
		return work
	}
	root, name, module := moduleOf(file)
	if module == "" || !strings.Contains(work.Files[0].Text, `"`+module+`/`) {
		return work
	}
	whole, err := submission.Read(root)
	if err != nil || !slices.ContainsFunc(whole.Files, func(f submission.File) bool { return f.Name == name }) {
		return work
	}
	work.Assets = whole.Assets
	work.Files = slices.DeleteFunc(whole.Files, func(f submission.File) bool {
		return f.Name != name && (path.Dir(f.Name) == path.Dir(name) || isMain(f))
	})
	return work
}

// moduleOf finds the module that holds a file. It returns its folder, the file's name there, and its path, or "" if there is none.
func moduleOf(file string) (root, name, module string) {
	for below, _ := filepath.Abs(file); filepath.Dir(below) != below; below = root {
		root, name = filepath.Dir(below), path.Join(filepath.Base(below), name)
		if text, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			return root, name, modfile.ModulePath(text)
		}
	}
	return "", "", ""
}

func isMain(f submission.File) bool {
	tree, err := parser.ParseFile(token.NewFileSet(), "", f.Text, parser.PackageClauseOnly)
	return err == nil && tree.Name.Name == "main"
}
