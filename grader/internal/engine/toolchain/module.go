package toolchain

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/world"
)

// The temporary module bears this one's name and layout, so that the harness
// builds in it unchanged.
const (
	ModulePath  = "github.com/bareme/bareme"
	harnessPath = ModulePath + "/grader/internal/engine/toolchain/harness"
	worldPath   = ModulePath + "/grader/internal/world"
	mainFolder  = world.ProgramFolder
)

// standIns gives the package that replaces an import. Every supported package that
// could reach the disk, a real stream, the clock or chance has one.
var standIns = map[string]string{
	"bareme/glue":    harnessPath + "/glue",
	"crypto/rand":    worldPath + "/rand",
	"embed":          worldPath + "/embed",
	"flag":           worldPath + "/flag",
	"fmt":            harnessPath + "/fmt",
	"io/ioutil":      worldPath + "/ioutil",
	"log":            worldPath + "/log",
	"math/rand":      harnessPath + "/rand",
	"math/rand/v2":   harnessPath + "/randv2",
	"os":             worldPath + "/os",
	"path/filepath":  worldPath + "/filepath",
	"testing":        worldPath + "/testing",
	"testing/fstest": worldPath + "/fstest",
	"testing/iotest": worldPath + "/iotest",
	"testing/quick":  worldPath + "/quick",
	"time":           harnessPath + "/time",
}

// ModuleHeader returns the start of the go.mod of such a module.
func ModuleHeader() string { return fmt.Sprintf("module %s\n\ngo %s\n", ModulePath, language) }

// writeModule writes all of the module but its main package.
func writeModule(dir string, support fs.FS) error {
	if err := os.CopyFS(filepath.Join(dir, "grader"), support); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "go.mod"), []byte(ModuleHeader()), 0o600)
}

// writeMain replaces the module's main package, and the program's other packages, which are below it.
func writeMain(dir string, source protocol.Source) error {
	if err := os.RemoveAll(filepath.Join(dir, filepath.FromSlash(mainFolder))); err != nil {
		return err
	}
	for _, pkg := range source.Packages {
		if err := writePackage(filepath.Join(dir, "grader", filepath.FromSlash(pkg.Path)), pkg.Files, nil); err != nil {
			return err
		}
	}
	return writePackage(filepath.Join(dir, filepath.FromSlash(mainFolder)), source.Files, source.Funcs)
}

// writePackage writes one of the program's packages. It is main if it has entries.
func writePackage(dir string, files []protocol.File, entries []string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	var texts []string
	var name string
	for _, file := range files {
		tree, err := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.ImportsOnly)
		if err != nil {
			return err
		}
		text := redirect(file.Text, tree)
		if name = tree.Name.Name; name == "main" && entries == nil { // Go imports no package of that name
			end := tree.Name.End() - tree.FileStart
			name, text = name+"_", text[:end]+"_"+text[end:]
		}
		texts = append(texts, text)
	}
	for i, text := range append(texts, supportFile(name, entries, texts)) {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("file%03d.go", i)), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// redirect points a file's imports, which all have a name, at their stand-ins and at the program's own packages.
func redirect(text string, tree *ast.File) string {
	for _, spec := range slices.Backward(tree.Imports) {
		from, _ := strconv.Unquote(spec.Path.Value)
		to := standIns[from]
		if path.Dir(from) == path.Base(mainFolder) {
			to = ModulePath + "/grader/" + from
		}
		if start := int(spec.Path.Pos() - tree.FileStart); to != "" {
			text = text[:start] + strconv.Quote(to) + text[start+len(spec.Path.Value):]
		}
	}
	return text
}

// supportFile shadows print and println, and hands the entries to the harness if there are any.
// Package source has renamed any print, println or main that the student declares.
func supportFile(name string, funcs, others []string) string {
	harness := "harness"
	for slices.ContainsFunc(others, func(text string) bool { return strings.Contains(text, harness) }) {
		harness += "X"
	}
	text := fmt.Sprintf("package %s\nimport %s %q\nvar print, println = %[2]s.Print, %[2]s.Println\n", name, harness, harnessPath)
	if funcs == nil {
		return text
	}
	entries := make([]string, len(funcs))
	for i, name := range funcs {
		entries[i] = cmp.Or(name, "nil")
	}
	return text + fmt.Sprintf("func main() { %s.Serve(%s) }\n", harness, strings.Join(entries, ", "))
}
