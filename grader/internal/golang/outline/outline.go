// Package outline reads and cuts up the teacher's Go files: it merges them, tells
// what their declarations need, and writes excerpts that hold nothing more.
// Students' code is read by package source instead.
package outline

import (
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/source"
)

// An Outline is one of the teacher's files with its names resolved, from which a
// pack takes only the declarations that it needs.
type Outline struct {
	File  File
	Info  *types.Info
	Parts []ast.Decl                // its declarations, with groups split where that is safe
	owner map[types.Object]ast.Decl // the part that declares it
}

// A Selection is some of an outline's parts.
type Selection map[ast.Decl]bool

// LibraryMethods are those that the allowed packages, or bareme, call through an interface.
func LibraryMethods() []string { return reach.Anyone.Methods() }

// New reads a file that is built with others. If they declare one of its names, its own counts.
func New(name, text string, others ...string) (*Outline, error) {
	fset := token.NewFileSet()
	file, err := parseInto(fset, name, text)
	if err != nil {
		return nil, err
	}
	files := []*ast.File{file.File}
	for _, text := range others {
		if other, err := parseInto(fset, "", text); err == nil {
			files = append(files, other.File)
		}
	}
	o := &Outline{File: file, Info: library.NewInfo(), owner: map[types.Object]ast.Decl{}}
	config := types.Config{Importer: library.NewImporter(fset), Error: func(error) {}}
	_, _ = config.Check("main", fset, files, o.Info) // names are declared twice, and real errors have been reported
	for _, decl := range file.Decls {
		o.Parts = append(o.Parts, splitDecl(decl)...)
	}
	for _, part := range o.Parts {
		for _, id := range IdentsIn(part) {
			if object := o.Info.Defs[id]; object != nil {
				o.owner[object] = part
			}
		}
	}
	return o, nil
}

// splitDecl takes a group apart, unless its constants depend on their order. It drops imports.
func splitDecl(decl ast.Decl) []ast.Decl {
	group, ok := decl.(*ast.GenDecl)
	switch {
	case !ok:
		return []ast.Decl{decl}
	case group.Tok == token.IMPORT:
		return nil
	case group.Tok == token.CONST && slices.ContainsFunc(group.Specs, dependsOnOrder):
		return []ast.Decl{decl}
	}
	parts := make([]ast.Decl, len(group.Specs))
	for i, spec := range group.Specs {
		parts[i] = &ast.GenDecl{TokPos: spec.Pos(), Tok: group.Tok, Specs: []ast.Spec{spec}}
	}
	return parts
}

func dependsOnOrder(spec ast.Spec) bool {
	constant, ok := spec.(*ast.ValueSpec)
	return ok && len(constant.Values) == 0 || slices.ContainsFunc(IdentsIn(spec), func(id *ast.Ident) bool { return id.Name == "iota" })
}

// IdentsIn lists the names in a node, in order.
func IdentsIn(root ast.Node) []*ast.Ident {
	var idents []*ast.Ident
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok {
			idents = append(idents, id)
		}
	}
	return idents
}

// Functions returns the declarations of the named functions.
func (o *Outline) Functions(names ...string) []ast.Decl {
	return slices.DeleteFunc(slices.Clone(o.Parts), func(part ast.Decl) bool {
		f, ok := part.(*ast.FuncDecl)
		return !ok || !source.HasName(names, FuncName(f))
	})
}

// PartOf returns the part that a name refers to, or nil.
func (o *Outline) PartOf(id *ast.Ident) ast.Decl {
	if f, ok := o.Info.Uses[id].(*types.Func); ok {
		return o.owner[f.Origin()]
	}
	return o.owner[o.Info.Uses[id]]
}

// Reach selects the roots and all that they need, but never an excluded part. A
// type needs the methods that are listed in called, and those that the selected
// code requires or calls through an interface.
func (o *Outline) Reach(roots []ast.Decl, excluded Selection, called []string) Selection {
	for {
		reached, methods := Selection{}, slices.Clone(called)
		for _, part := range o.namedBy(roots, excluded) {
			reached[part] = true
			for _, id := range IdentsIn(part) {
				if IsInterfaceMethod(o.Info.ObjectOf(id)) {
					methods = append(methods, id.Name)
				}
			}
		}
		more := slices.DeleteFunc(slices.Clone(o.Parts), func(part ast.Decl) bool {
			f, ok := part.(*ast.FuncDecl)
			return !ok || reached[part] || excluded[part] || !o.runsImplicitly(f, reached, methods)
		})
		if len(more) == 0 {
			return reached
		}
		roots = append(more, roots...)
	}
}

// IsInterfaceMethod reports whether an object is a method that an interface declares.
func IsInterfaceMethod(object types.Object) bool {
	f, ok := object.(*types.Func)
	return ok && f.Signature().Recv() != nil && types.IsInterface(f.Signature().Recv().Type())
}

// runsImplicitly reports whether the reached parts need f although they do not name it.
// It may be one of methods on a reached type, or an init that uses a reached variable.
func (o *Outline) runsImplicitly(f *ast.FuncDecl, reached Selection, methods []string) bool {
	if f.Recv != nil {
		return slices.Contains(methods, f.Name.Name) && !slices.ContainsFunc(IdentsIn(f.Recv), func(id *ast.Ident) bool {
			return o.PartOf(id) != nil && o.PartOf(id) != f && !reached[o.PartOf(id)]
		})
	}
	return f.Name.Name == "init" && slices.ContainsFunc(o.namedBy([]ast.Decl{f}, nil), func(part ast.Decl) bool {
		group, ok := part.(*ast.GenDecl)
		return ok && group.Tok == token.VAR && reached[part]
	})
}

// namedBy lists the roots, what they name, and so on. It stops before any excluded part.
func (o *Outline) namedBy(roots []ast.Decl, excluded Selection) []ast.Decl {
	isExcluded := func(part ast.Decl) bool { return excluded[part] }
	return reach.From(slices.DeleteFunc(slices.Clone(roots), isExcluded), func(part ast.Decl) (named []ast.Decl) {
		for _, id := range IdentsIn(part) {
			named = append(named, o.PartOf(id))
		}
		return slices.DeleteFunc(named, isExcluded)
	})
}

// Excerpt writes a file of the selected parts, without a comment, and then more code.
// That code may use the packages in imports.
func (o *Outline) Excerpt(selected Selection, more string, imports ...string) (string, error) {
	var body strings.Builder
	specs := map[string]bool{}
	for _, path := range imports {
		specs[`"`+path+`"`] = true
	}
	for _, part := range o.Parts {
		if !selected[part] {
			continue
		}
		for _, spec := range o.File.Imports {
			if o.usesImport(part, spec) {
				specs[o.File.TextOf(spec)] = true
			}
		}
		body.WriteString("\n\n")
		if err := format.Node(&body, o.File.Fset, part); err != nil {
			return "", err
		}
	}
	header := "package main\n"
	if len(specs) > 0 {
		header += "import (\n" + strings.Join(slices.Sorted(maps.Keys(specs)), "\n") + "\n)"
	}
	text, err := format.Source([]byte(header + body.String() + "\n\n" + more))
	return string(text), err
}

func (o *Outline) usesImport(part ast.Decl, spec *ast.ImportSpec) bool {
	imported := o.Info.PkgNameOf(spec)
	return imported != nil && slices.ContainsFunc(IdentsIn(part), func(id *ast.Ident) bool {
		used := o.Info.Uses[id]
		return used == imported || imported.Name() == "." && used != nil && used.Pkg() == imported.Imported()
	})
}
