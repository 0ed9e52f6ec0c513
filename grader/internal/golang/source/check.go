package source

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/lang"
)

// typed is the linked code with its types. Its declarations know their errors and what they refer to.
type typed struct {
	*linked
	pkg           *types.Package
	info          *types.Info
	owners        map[types.Object]*decl // the declaration of each top-level object and method
	nearGap       map[*decl]bool         // the declarations that reach a gap
	mismatched    []string               // replaced functions whose header does not fit the reference's
	irreplaceable []string               // those for which the starter's header does not fit it either
	importFault   lang.Text
}

// A typeChecker holds what is needed only while checking.
type typeChecker struct {
	*typed
	importer *library.Importer
	errors   errorReader
	unparsed map[string][]*decl // the declarations without a syntax tree, by final name
}

// check is the fourth stage.
func check(code *linked, importer *library.Importer) *typed {
	c := &typeChecker{typed: &typed{linked: code}, importer: importer}
	c.info = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	if slices.ContainsFunc(c.files, func(f *file) bool { return f.origin == fromExpression }) {
		c.info.Types = map[ast.Expr]types.TypeAndValue{}
	}
	var errs []types.Error
	c.pkg, errs = typeCheck(c.fset, c.importer, c.trees(c.decls), c.info)
	c.errors = newErrorReader(c.pkg, c.info, c.build.Files)
	c.connect()
	c.assignErrors(errs)
	c.markBroken() // resolveBridge needs to know which headers compile
	for _, d := range c.decls {
		if d.bridge != nil {
			c.resolveBridge(d)
		}
	}
	// After one error, go/types does not report those that may follow from it. So if
	// anything is broken, the rest is checked again without it, until no error is new.
	for c.markBroken() {
		unbroken := slices.DeleteFunc(slices.Clone(c.decls), func(d *decl) bool {
			return d.broken && (d.recv == "" || !d.headerCompiles())
		})
		if _, errs = typeCheck(c.fset, c.importer, c.trees(unbroken), nil); !c.assignErrors(errs) {
			break
		}
	}
	c.nearGap = findGaps(c.decls)
	return c.typed
}

// typeCheck checks files as package main. It returns the errors without their
// continuation lines.
func typeCheck(fset *token.FileSet, importer types.Importer, files []*ast.File, info *types.Info) (*types.Package, []types.Error) {
	var found []types.Error
	config := types.Config{
		GoVersion: "go1.26",
		Sizes:     types.SizesFor("gc", "amd64"),
		Importer:  importer,
		Error: func(err error) {
			if e, ok := errors.AsType[types.Error](err); ok && !strings.HasPrefix(e.Msg, "\t") {
				found = append(found, e)
			}
		},
	}
	pkg, _ := config.Check("main", fset, files, info) // its error is the first of found
	return pkg, found
}

// trees returns the syntax of decls, a file at a time.
func (c *typeChecker) trees(decls []*decl) []*ast.File {
	kept := setOf(decls)
	var trees []*ast.File
	for _, f := range c.files {
		var nodes []ast.Decl
		mentioned, grouped := map[string]bool{".": true}, map[*decl]bool{}
		for _, d := range decls {
			if d.file != f || d.node == nil {
				continue
			}
			for _, w := range d.words {
				if w.role == qualifier {
					mentioned[w.spelling] = true
				}
			}
			if d.tok != token.CONST {
				nodes = append(nodes, d.tree())
			} else if !grouped[d.group[0]] {
				grouped[d.group[0]] = true
				nodes = append(nodes, constants(d.group, kept))
			}
		}
		if len(nodes) > 0 {
			nodes = slices.Insert(nodes, 0, c.importTree(f, mentioned))
			trees = append(trees, &ast.File{Name: ast.NewIdent("main"), Decls: nodes})
		}
	}
	return trees
}

// tree returns the syntax of anything but a constant. A function that is broken or
// has no body gets an endless loop instead, which needs no return.
func (d *decl) tree() ast.Decl {
	fn, ok := d.node.(*ast.FuncDecl)
	if !ok {
		return &ast.GenDecl{Tok: d.tok, Specs: []ast.Spec{d.node.(ast.Spec)}}
	}
	if fn.Body == nil || d.broken {
		end := token.Pos(d.body + d.shift)
		forever := &ast.ForStmt{For: end, Body: &ast.BlockStmt{Lbrace: end, Rbrace: end}}
		return &ast.FuncDecl{Recv: fn.Recv, Name: fn.Name, Type: fn.Type, Body: &ast.BlockStmt{Lbrace: end, List: []ast.Stmt{forever}, Rbrace: end}}
	}
	return fn
}

// constants returns a group in which blanks stand for the specs left out, so that iota keeps its values.
func constants(group []*decl, kept map[*decl]bool) ast.Decl {
	tree := &ast.GenDecl{Tok: token.CONST}
	for _, d := range group {
		spec, ok := d.node.(*ast.ValueSpec)
		if !ok || !kept[d] {
			spec = &ast.ValueSpec{Names: []*ast.Ident{ast.NewIdent("_")}, Values: []ast.Expr{&ast.BasicLit{Kind: token.INT, Value: "0"}}}
		}
		tree.Specs = append(tree.Specs, spec)
	}
	return tree
}

// importTree returns the imports of f that are mentioned and supported.
func (c *typeChecker) importTree(f *file, mentioned map[string]bool) ast.Decl {
	tree := &ast.GenDecl{Tok: token.IMPORT}
	for _, i := range f.imports {
		if !mentioned[i.name] || f.own[i.name] != nil || i.syntaxError != nil || !library.Allowed(i.path) {
			continue
		}
		if _, err := c.importer.Import(i.path); err != nil {
			c.importFault = lang.Of(err)
		}
		tree.Specs = append(tree.Specs, &ast.ImportSpec{
			Name: ast.NewIdent(cmp.Or(f.renames[i.name], i.name)),
			Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(i.path)},
		})
	}
	return tree
}

// assignErrors gives each error to the declaration that holds it, and reports whether any was new.
// The error of an unused import is in no declaration, so it is dropped.
func (c *typeChecker) assignErrors(errs []types.Error) bool {
	holders := slices.DeleteFunc(slices.Clone(c.decls), func(d *decl) bool { return d.node == nil })
	slices.SortFunc(holders, func(a, b *decl) int { return a.start + a.shift - b.start - b.shift })
	fresh := false
	for _, e := range errs {
		i, _ := slices.BinarySearchFunc(holders, int(e.Pos)+1, func(d *decl, pos int) int { return d.start + d.shift - pos })
		if i == 0 {
			continue
		}
		d := holders[i-1]
		if d.file.origin == fromExpression && strings.HasSuffix(e.Msg, "is not used") {
			continue
		}
		found, ok := c.explain(d, d.offset(e.Pos), c.unmangle(e.Msg))
		if ok && !slices.Contains(d.problems, found) && d.hasRoomFor(found) {
			d.problems, fresh = append(d.problems, found), true
		}
	}
	return fresh
}

// hasRoomFor reports whether a problem is among the first few of its kind, or the first in the header.
func (d *decl) hasRoomFor(found problem) bool {
	alike := slices.DeleteFunc(slices.Clone(d.problems), func(p problem) bool { return p.blame != found.blame })
	return len(alike) < maxErrors || found.offset < d.body && d.headerCompiles()
}

// explain turns an error of go/types into a problem. It reports false for one that only
// follows from a syntax error elsewhere.
func (c *typeChecker) explain(d *decl, offset int, message string) (problem, bool) {
	found := c.errors.read(message, d.file.imports)
	i, atWord := slices.BinarySearchFunc(d.words, offset, func(w word, offset int) int { return d.offset(w.id.Pos()) - offset })
	switch {
	case !atWord:
	case c.info.Uses[d.words[i].id] == nil && strings.Contains(message, "undefined"):
		w := d.words[i]
		if len(c.unparsedNamed(w)) > 0 {
			return problem{}, false
		}
		if w.role != qualifier {
			break
		}
		if imp := d.file.importNamed(w.spelling); imp != nil && imp.syntaxError != nil {
			return *imp.syntaxError, true
		}
		if why, ok := c.errors.unimported(d.file, w.spelling, d.words[i+1].spelling); ok {
			found = why
		}
	case strings.HasPrefix(message, "declared and not used") && d.mentions(d.words[i].spelling) == 1:
		found.blame = mistake
	}
	found.offset = offset
	return found, true
}
