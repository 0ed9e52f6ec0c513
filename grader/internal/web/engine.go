package web

// No built file is committed, so the WebAssembly comes from one of three places.
//
//   - A release carries it: .ci/release lays it over the folder carried.
//   - Any other binary carries its own source instead, and builds that with the Go on the PATH.
//   - It then keeps the result in the user's cache, under a hash of all that went into it.

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/lang"
)

//go:embed carried
var carried embed.FS

// CarriedName is where a release has its engine, from the folder of this package.
const CarriedName = "carried/engine.zip"

// The names in the archive that holds an Engine.
const (
	packedName = "engine.wasm.gz"
	loaderName = "wasm_exec.js"
)

// An Engine is the grader as a browser runs it.
type Engine struct {
	Packed []byte // the WebAssembly, gzipped
	Loader string // the script of the Go that built it
}

// FindEngine returns the engine that matches this binary. source is the folder
// grader of our module. building is called if it has to be built, which takes a minute.
func FindEngine(ctx context.Context, source fs.FS, building func()) (*Engine, error) {
	if archive, err := carried.ReadFile(CarriedName); err == nil {
		return unpackEngine(archive)
	}
	m, err := moduleOf(source)
	if err != nil {
		return nil, err
	}
	kept := keptPath(m)
	if archive, err := os.ReadFile(kept); err == nil {
		if engine, err := unpackEngine(archive); err == nil { // a damaged one only costs time
			return engine, nil
		}
	}
	installed, err := toolchain.Find(nil)
	if err != nil {
		return nil, lang.T("this bareme was built from source, so it must build the page's WebAssembly once, and %v. Or use a release of bareme, which holds it already",
			"ce bareme a été compilé depuis ses sources, et doit donc compiler une fois le WebAssembly de la page : %v. Ou bien prenez une version publiée de bareme, qui le contient déjà", err)
	}
	building()
	engine, err := m.build(ctx, installed)
	if err == nil && kept != "" {
		keep(kept, engine.Archive())
	}
	return engine, err
}

// keptPath returns where the cache holds a module's engine, or "" if there is no cache.
func keptPath(m *module) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	sum := sha256.New()
	for _, name := range m.names() {
		fmt.Fprintf(sum, "%q %d %s", name, len(m.files[name]), m.files[name])
	}
	return filepath.Join(cache, "bareme", fmt.Sprintf("engine-%x.zip", sum.Sum(nil)[:16]))
}

// keep replaces the engines of other builds with this one. If it cannot, the next page will be as slow to write.
func keep(path string, archive []byte) {
	dir := filepath.Dir(path)
	_ = os.MkdirAll(dir, 0o700)
	others, _ := fs.Glob(os.DirFS(dir), "engine-*.zip")
	for _, name := range others {
		_ = os.Remove(filepath.Join(dir, name))
	}
	_ = os.WriteFile(path, archive, 0o600) // one that is cut short fails its checksum
}

// Archive returns the engine as one file.
func (e *Engine) Archive() []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		member, _ := archive.CreateHeader(&zip.FileHeader{Name: name}) // nothing fails in memory
		_, _ = member.Write(data)
	}
	add(packedName, e.Packed)
	add(loaderName, []byte(e.Loader))
	_ = archive.Close()
	return out.Bytes()
}

func unpackEngine(data []byte) (*Engine, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	packed, packedErr := fs.ReadFile(archive, packedName)
	loader, loaderErr := fs.ReadFile(archive, loaderName)
	return &Engine{packed, string(loader)}, errors.Join(packedErr, loaderErr)
}
