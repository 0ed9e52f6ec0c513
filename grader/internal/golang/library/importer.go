package library

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
)

// Package is a parsed and type-checked package.
type Package struct {
	Types *types.Package
	Files []*ast.File
	Info  *types.Info
}

// Importer is a types.Importer that parses and checks the library's packages
// on demand. It loads internal packages too: the caller applies Allowed.
type Importer struct {
	fset   *token.FileSet
	loaded []*Package
}

// NewImporter returns an Importer that records positions in fset. The file
// names there are the package's path, a slash and the file's name.
func NewImporter(fset *token.FileSet) *Importer { return &Importer{fset: fset} }

// NewInfo returns a types.Info with every map that go/ssa needs.
func NewInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		FileVersions: map[*ast.File]string{},
	}
}

// Packages returns the packages loaded so far, dependencies first.
func (im *Importer) Packages() []*Package { return slices.Clone(im.loaded) }

// Import implements types.Importer.
func (im *Importer) Import(pkgPath string) (*types.Package, error) {
	if pkgPath == "unsafe" {
		return types.Unsafe, nil
	}
	pkgPath = canonical(pkgPath)
	for _, p := range im.loaded {
		if p.Types.Path() == pkgPath {
			return p.Types, nil
		}
	}
	files, err := im.parse(pkgPath)
	if err != nil {
		return nil, err
	}
	p := &Package{Files: files, Info: NewInfo()}
	config := types.Config{Importer: im, Sizes: types.SizesFor("gc", "amd64"), Error: func(e error) {
		if err == nil && !isMissingBody(e) {
			err = e
		}
	}}
	p.Types, _ = config.Check(pkgPath, im.fset, files, p.Info) // config.Error has kept the error that counts.
	if err != nil {
		return nil, fmt.Errorf("library package %s: %w", pkgPath, err)
	}
	im.loaded = append(im.loaded, p)
	return p.Types, nil
}

func (im *Importer) parse(pkgPath string) ([]*ast.File, error) {
	tree, folder := folderOf(pkgPath)
	entries, _ := fs.ReadDir(tree, folder) // A missing folder is reported below.
	var files []*ast.File
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		name := path.Join(pkgPath, entry.Name())
		text, err := fs.ReadFile(tree, path.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(im.fset, name, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("package %s is not in the library", pkgPath)
	}
	return files, nil
}

// isMissingBody recognises the complaint that go/types makes about a native.
func isMissingBody(err error) bool {
	e, ok := errors.AsType[types.Error](err)
	return ok && (e.Msg == "missing function body" || e.Msg == "generic function is missing function body")
}
