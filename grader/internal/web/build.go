package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/lang"
)

// mainPackage is the one that becomes the WebAssembly, from the top of the module.
const mainPackage = "./grader/internal/web/desk/wasm"

// A module is enough of our own to build the engine.
type module struct{ files map[string][]byte }

// moduleOf completes the source. Only a package at the top of the module could embed
// go.mod and go.sum, so they are written again from what the binary knows of its own build.
func moduleOf(source fs.FS) (*module, error) {
	info, ok := debug.ReadBuildInfo()
	if !ok || len(info.Deps) == 0 {
		return nil, lang.T("this binary does not say which modules it was built from, so it cannot build the page's WebAssembly",
			"ce binaire n'indique pas les modules dont il est fait, et ne peut donc pas compiler le WebAssembly de la page")
	}
	requires, sums := toolchain.ModuleHeader(), ""
	for _, dep := range info.Deps {
		if dep.Path != toolchain.ModulePath { // which it is in a program that imports us
			requires, sums = requires+fmt.Sprintf("require %s %s\n", dep.Path, dep.Version), sums+fmt.Sprintf("%s %s %s\n", dep.Path, dep.Version, dep.Sum)
		}
	}
	m := &module{map[string][]byte{"go.mod": []byte(requires), "go.sum": []byte(sums)}}
	return m, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/testdata/") {
			m.files[path.Join("grader", name)], err = fs.ReadFile(source, name)
		}
		return err
	})
}

func (m *module) names() []string { return slices.Sorted(maps.Keys(m.files)) }

func (m *module) build(ctx context.Context, installed *toolchain.Toolchain) (*Engine, error) {
	dir, err := os.MkdirTemp("", "bareme-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // it is in the temporary folder
	for name, data := range m.files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, data, 0o600)); err != nil {
			return nil, err
		}
	}
	// go.sum has the sum of each module's code, but not of its go.mod. Go may add those without asking a server.
	return Build(ctx, installed, dir, "GOFLAGS=-mod=mod", "GOSUMDB=off")
}

// Build builds the engine from our module in a folder, with some more of Go's settings.
func Build(ctx context.Context, installed *toolchain.Toolchain, dir string, settings ...string) (*Engine, error) {
	wasm, loader, err := installed.BuildWasm(ctx, dir, mainPackage, settings)
	if err != nil {
		return nil, lang.T("the page's WebAssembly could not be built (%v); a release of bareme holds it already",
			"le WebAssembly de la page n'a pas pu être compilé (%v) ; une version publiée de bareme le contient déjà", err)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and nothing fails in memory
	_, _ = packer.Write(wasm)
	_ = packer.Close()
	return &Engine{packed.Bytes(), loader}, nil
}
