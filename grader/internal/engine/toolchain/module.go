package toolchain

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// The temporary module bears this one's name and layout, so that the harness
// builds in it unchanged.
const (
	modulePath  = "github.com/bareme/bareme"
	harnessPath = modulePath + "/grader/internal/engine/toolchain/harness"
	worldPath   = modulePath + "/grader/internal/world"
	mainFolder  = "grader/program"
)

// standIns gives the package that replaces an import. Every supported package that
// could reach the disk, a real stream, the clock or chance has one.
var standIns = map[string]string{
	"bareme/glue":   harnessPath + "/glue",
	"embed":         worldPath + "/embed",
	"flag":          worldPath + "/flag",
	"fmt":           harnessPath + "/fmt",
	"io/ioutil":     worldPath + "/ioutil",
	"log":           worldPath + "/log",
	"math/rand":     harnessPath + "/rand",
	"math/rand/v2":  harnessPath + "/randv2",
	"os":            worldPath + "/os",
	"path/filepath": worldPath + "/filepath",
	"testing":       worldPath + "/testing",
	"time":          harnessPath + "/time",
}

// writeModule writes all of the module but its main package.
func writeModule(dir string, support fs.FS) error {
	if err := os.CopyFS(filepath.Join(dir, "grader"), support); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "go.mod"), fmt.Appendf(nil, "module %s\n\ngo %s\n", modulePath, language), 0o600)
}

// writeMain replaces the module's main package.
func writeMain(dir string, source protocol.Source) error {
	dir = filepath.Join(dir, filepath.FromSlash(mainFolder))
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	var texts []string
	for _, file := range source.Files {
		tree, err := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.ImportsOnly)
		if err != nil {
			return err
		}
		texts = append(texts, redirect(file.Text, tree))
	}
	for i, text := range append(texts, mainFile(source.Funcs, texts)) {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("file%03d.go", i)), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// redirect points a file's imports, which all have a name, at their stand-ins.
func redirect(text string, tree *ast.File) string {
	for _, spec := range slices.Backward(tree.Imports) {
		if path, _ := strconv.Unquote(spec.Path.Value); standIns[path] != "" {
			start := int(spec.Path.Pos() - tree.FileStart)
			text = text[:start] + strconv.Quote(standIns[path]) + text[start+len(spec.Path.Value):]
		}
	}
	return text
}

// mainFile hands the entries to the harness, and shadows print and println.
// Package source has renamed any that the student declares.
func mainFile(funcs, others []string) string {
	harness := "harness"
	for slices.ContainsFunc(others, func(text string) bool { return strings.Contains(text, harness) }) {
		harness += "X"
	}
	entries := make([]string, len(funcs))
	for i, name := range funcs {
		entries[i] = cmp.Or(name, "nil")
	}
	return fmt.Sprintf(`package main

import %[1]s %[2]q

var print, println = %[1]s.Print, %[1]s.Println

func main() { %[1]s.Serve(%[3]s) }
`, harness, harnessPath, strings.Join(entries, ", "))
}
