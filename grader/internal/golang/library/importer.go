package library

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// Package is a parsed and type-checked package.
type Package struct {
	Types *types.Package
	Files []*ast.File
	Info  *types.Info // may be nil in an excerpt of headers

	texts   []string         // of Files
	imports []*types.Package // those that it was checked with
}

// Importer is a types.Importer that parses and checks the library's packages
// on demand. It loads internal packages too: the caller applies Allowed.
type Importer struct {
	*shelf
	excerpt *excerpt // nil if the packages are whole
	loaded  []*Package
	asked   bool
}

// A shelf is what an Importer shares with its excerpts.
type shelf struct {
	fset    *token.FileSet
	indexes map[string]*index
	checked map[*index][]*Package
}

// index returns nil for a package that is not in the library.
func (s *shelf) index(pkgPath string) *index {
	pkgPath = canonical(pkgPath)
	x, known := s.indexes[pkgPath]
	if !known {
		x = readIndex(pkgPath)
		s.indexes[pkgPath] = x
	}
	return x
}

// NewImporter returns an Importer that records positions in fset. The file
// names there are the package's path, a slash and the file's name.
func NewImporter(fset *token.FileSet) *Importer {
	return &Importer{shelf: &shelf{fset, map[string]*index{}, map[*index][]*Package{}}}
}

// NewInfo returns a types.Info with every map that go/ssa needs, and about the room that some files will take.
func NewInfo(files ...*ast.File) *types.Info {
	size := 0
	for _, file := range files {
		size += min(int(file.FileEnd-file.FileStart), 16<<10)
	}
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, size/10),
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         make(map[*ast.Ident]types.Object, size/32),
		Uses:         make(map[*ast.Ident]types.Object, size/16),
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		FileVersions: map[*ast.File]string{},
	}
}

// Packages returns the packages loaded so far, dependencies first.
func (im *Importer) Packages() []*Package { return slices.Clone(im.loaded) }

// Unused reports whether Import has never been called.
func (im *Importer) Unused() bool { return !im.asked }

// Import implements types.Importer.
func (im *Importer) Import(pkgPath string) (*types.Package, error) {
	if im.asked = true; pkgPath == "unsafe" {
		return types.Unsafe, nil
	}
	x := im.index(pkgPath)
	if x == nil {
		return nil, fmt.Errorf("package %s is not in the library", pkgPath)
	}
	for _, p := range im.loaded {
		if p.Types.Path() == x.path {
			return p.Types, nil
		}
	}
	p, err := im.load(x)
	if err != nil {
		return nil, fmt.Errorf("library package %s: %w", x.path, err)
	}
	im.loaded = append(im.loaded, p)
	return p.Types, nil
}

func (im *Importer) hasBodies() bool { return im.excerpt == nil || im.excerpt.detail == Bodies }

// load checks a package, unless the very same is on the shelf.
func (im *Importer) load(x *index) (*Package, error) {
	p := new(Package)
	for _, f := range x.files {
		text, imports := f.text, f.imports
		if im.excerpt != nil {
			text, imports = im.excerpt.of(f)
		}
		p.texts = append(p.texts, text)
		for _, pkgPath := range imports {
			imported, err := im.Import(pkgPath)
			if err != nil {
				return nil, err
			}
			p.imports = append(p.imports, imported)
		}
	}
	for _, old := range im.checked[x] {
		if (old.Info != nil || !im.hasBodies()) && slices.Equal(old.texts, p.texts) && slices.Equal(old.imports, p.imports) {
			return old, nil
		}
	}
	if err := im.check(x, p); err != nil {
		return nil, err
	}
	im.checked[x] = append(im.checked[x], p)
	return p, nil
}

func (im *Importer) check(x *index, p *Package) (err error) {
	for i, f := range x.files {
		file, err := parser.ParseFile(im.fset, f.name, p.texts[i], parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		p.Files = append(p.Files, file)
	}
	if im.hasBodies() {
		p.Info = NewInfo(p.Files...)
	}
	config := types.Config{
		Importer: im, Sizes: types.SizesFor("gc", "amd64"), DisableUnusedImportCheck: im.excerpt != nil,
		Error: func(e error) {
			if err == nil && !isMissingBody(e) {
				err = e
			}
		},
	}
	p.Types, _ = config.Check(x.path, im.fset, p.Files, p.Info) // config.Error has kept the error that counts.
	return err
}

// InterfaceMethods returns the methods of the interfaces that some packages declare, or that those
// which they import do. It covers the whole of each, even for an excerpt.
func (im *Importer) InterfaceMethods(packages []*types.Package) (names []string) {
	var roots []*index
	for _, pkg := range packages {
		roots = append(roots, im.index(pkg.Path()))
	}
	reach.From(roots, func(x *index) (imported []*index) {
		for _, f := range x.files {
			for _, pkgPath := range f.imports {
				imported = append(imported, im.index(pkgPath))
			}
			for _, d := range f.declarations {
				names = append(names, d.interfaceMethods()...)
			}
		}
		return imported
	})
	return names
}

// isMissingBody recognises the complaint that go/types makes about a native.
func isMissingBody(err error) bool {
	e, ok := errors.AsType[types.Error](err)
	return ok && (e.Msg == "missing function body" || e.Msg == "generic function is missing function body")
}
