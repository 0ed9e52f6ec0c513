package source

import (
	"cmp"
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
	concurrencies map[*decl]concurrency // the cache of concurrencyOf
	*linked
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
	var trees []*ast.File
	for _, pkg := range c.packages {
		trees = append(trees, c.trees(pkg, c.decls)...)
	}
	var errs []types.Error
	c.importer, errs = withExcerpt(importer, trees, library.Headers, func(importer *library.Importer) []types.Error {
		c.importer, c.importFault = importer, lang.Text{}
		c.info = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
		if slices.ContainsFunc(c.files, func(f *file) bool { return f.origin == fromExpression }) {
			c.info.Types = map[ast.Expr]types.TypeAndValue{}
		}
		return c.checkPackages(c.decls, c.info)
	})
	c.errors = newErrorReader(c.libraries, c.info, c.build.Files)
	c.connect()
	c.guardTests()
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
		if !c.assignErrors(c.checkPackages(unbroken, nil)) {
			break
		}
	}
	c.nearGap = findGaps(c.decls)
	return c.typed
}

// checkPackages checks some declarations, and returns their errors. If info is not nil, the packages keep their types.
func (c *typeChecker) checkPackages(decls []*decl, info *types.Info) []types.Error {
	var all []types.Error
	checker := newChecker(c.fset.FileSet, c.importer, nil)
	for _, pkg := range c.packages {
		checked, errs := checker.check(pkg.path, c.trees(pkg, decls), info)
		if all = append(all, errs...); info != nil {
			pkg.types, pkg.initOrder, info.InitOrder = checked, info.InitOrder, nil
		}
	}
	if checker.fault != nil {
		c.importFault = lang.Of(checker.fault)
	}
	return all
}

// trees returns the syntax of those of decls that are in a package, a file at a time.
func (c *typeChecker) trees(pkg *goPackage, decls []*decl) []*ast.File {
	kept := setOf(decls)
	trees := []*ast.File{{Name: ast.NewIdent(pkg.name)}} // even an empty package needs its name
	for _, f := range c.files {
		if f.pkg != pkg {
			continue
		}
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
			trees = append(trees, &ast.File{Name: ast.NewIdent(pkg.name), Decls: nodes})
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
		path := i.path
		switch {
		case !mentioned[i.name] || f.own[i.name] != nil || i.syntaxError != nil || i.cyclic:
			continue
		case i.pkg != nil:
			path = i.pkg.path
		case !i.supported:
			continue
		}
		tree.Specs = append(tree.Specs, &ast.ImportSpec{
			Name: ast.NewIdent(cmp.Or(f.renames[i.name], i.name)),
			Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(path)},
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
		if len(c.unparsedNamed(d, i)) > 0 {
			return problem{}, false
		}
		if d.file.comesWithTests() && found.blame != gap {
			found.absent = c.absentName(d, i, message)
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
	if found.offset = offset; d.file.comesWithTests() && (found.ofImport || isVendored(d.file.name)) {
		found.blame, found.absent = gap, ""
	}
	return found, true
}
