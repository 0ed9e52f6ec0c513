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
	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/lang"
)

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

// candidates returns every declaration that may be part of the program, in order.
func (p *program) candidates() []*decl {
	var all []*decl
	inits, hasInit := map[string]*file{}, false
	for _, f := range p.ranked {
		for _, d := range f.decls {
			if d.isInit() && inits[d.fingerprint()] == nil {
				inits[d.fingerprint()], hasInit = f, hasInit || f.primary
			}
		}
	}
	for _, f := range p.files {
		for _, d := range f.decls {
			shared := f.origin == fromStudent || f.origin == fromStarter
			switch {
			case p.dropped[d]:
			case shared && d.recv != "" && p.methods[methodID(d)] != d:
			case d.isInit() && f.origin == fromStarter && (hasInit || inits[d.fingerprint()] != nil):
			case d.isInit() && f.origin == fromStudent && p.repeatsInit(d, inits[d.fingerprint()]):
			default:
				all = append(all, d)
			}
		}
	}
	return append(all, p.bridges...)
}

// repeatsInit reports whether an init function does just what its copy in a better file does.
func (p *program) repeatsInit(d *decl, better *file) bool {
	return better != d.file && better.primary && !slices.ContainsFunc(d.words, func(w word) bool {
		return !w.role.isMember() && p.meaning(d.file, w.was) != p.meaning(better, w.was)
	})
}

// gather keeps in p.decls what the roots mention, however indirectly. The rest,
// main and other exercises' code for the most part, is not worth checking.
func (p *program) gather(roots []*decl) {
	all := p.candidates()
	named := map[string][]*decl{}
	for _, d := range all {
		if d.isInit() {
			roots = append(roots, d)
		} else if d.recv != "" {
			recv := cmp.Or(d.file.renames[d.recv], d.recv)
			named[recv] = append(named[recv], d)
			named["."+d.symbols[0].final] = append(named["."+d.symbols[0].final], d)
		} else {
			for _, s := range d.symbols {
				named[s.final] = append(named[s.final], d)
			}
		}
	}
	delete(named, "_")
	kept := reach.From(roots, func(d *decl) []*decl {
		next := []*decl{d.repeats, p.adapters[d]}
		if d.bridge != nil {
			next = append(next, d.bridge.to)
		}
		for _, w := range d.words {
			name := w.id.Name
			if w.role.isMember() {
				name = "." + name
			}
			next = append(next, named[name]...)
			delete(named, name)
		}
		return next
	})
	p.decls = only(all, setOf(kept))
}

// trees returns the syntax of decls, a file at a time.
func (p *program) trees(decls []*decl) []*ast.File {
	kept := setOf(decls)
	var trees []*ast.File
	for _, f := range p.files {
		var nodes []ast.Decl
		mentioned, grouped := map[string]bool{".": true}, map[*decl]bool{}
		for _, d := range decls {
			if d.file != f || d.node == nil {
				continue
			}
			for _, w := range d.words {
				if w.role == qualifier {
					mentioned[w.was] = true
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
			nodes = slices.Insert(nodes, 0, p.importTree(f, mentioned))
			trees = append(trees, &ast.File{Name: ast.NewIdent("main"), Decls: nodes})
		}
	}
	return trees
}

// tree returns the syntax of anything but a constant. A function that is known
// to be unsound loses its body.
func (d *decl) tree() ast.Decl {
	fn, ok := d.node.(*ast.FuncDecl)
	if !ok {
		return &ast.GenDecl{Tok: d.tok, Specs: []ast.Spec{d.node.(ast.Spec)}}
	}
	if fn.Body == nil || d.unsound {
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

// importTree returns the imports of f that are mentioned and can be had.
func (p *program) importTree(f *file, mentioned map[string]bool) ast.Decl {
	tree := &ast.GenDecl{Tok: token.IMPORT}
	for _, i := range f.imports {
		if !mentioned[i.name] || f.own[i.name] != nil || i.broken != nil || !library.Allowed(i.path) {
			continue
		}
		if _, err := p.importer.Import(i.path); err != nil {
			p.fault = lang.Of(err)
		}
		tree.Specs = append(tree.Specs, &ast.ImportSpec{
			Name: ast.NewIdent(cmp.Or(f.renames[i.name], i.name)),
			Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(i.path)},
		})
	}
	return tree
}

// check type-checks the program, and finds which declarations are unsound.
func (p *program) check() {
	p.info = &types.Info{
		Defs: map[*ast.Ident]types.Object{},
		Uses: map[*ast.Ident]types.Object{},
	}
	if slices.ContainsFunc(p.files, func(f *file) bool { return f.origin == fromExpression }) {
		p.info.Types = map[ast.Expr]types.TypeAndValue{}
	}
	var errs []types.Error
	p.pkg, errs = typeCheck(p.fset, p.importer, p.trees(p.decls), p.info)
	p.connect()
	p.blame(errs)
	p.spread()
	for _, d := range p.decls {
		if d.bridge != nil {
			p.plan(d)
		}
	}
	// After one error go/types keeps quiet about those that may follow from it,
	// so what seems sound is checked again on its own.
	for p.spread() {
		sound := slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool {
			return d.unsound && (d.recv == "" || !d.headerSound())
		})
		if _, errs = typeCheck(p.fset, p.importer, p.trees(sound), nil); !p.blame(errs) {
			break
		}
	}
}

// blame gives each error to the declaration that holds it, and reports whether any was new.
// The errors of unused imports are in none.
func (p *program) blame(errs []types.Error) bool {
	holders := slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool { return d.node == nil })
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
		found, ok := p.explain(d, d.offset(e.Pos), p.reveal(e.Msg))
		if ok && !slices.Contains(d.problems, found) && (len(d.problems) < maxErrors || found.offset < d.body && d.headerSound()) {
			d.problems, fresh = append(d.problems, found), true
		}
	}
	return fresh
}

// explain words an error of go/types. It reports false for one that only
// follows from a syntax error elsewhere.
func (p *program) explain(d *decl, offset int, message string) (problem, bool) {
	i, found := slices.BinarySearchFunc(d.words, offset, func(w word, offset int) int { return d.offset(w.id.Pos()) - offset })
	if found && p.info.Uses[d.words[i].id] == nil && strings.Contains(message, "undefined") {
		w := d.words[i]
		if len(p.shapeless(w)) > 0 {
			return problem{}, false
		}
		if imp := d.file.importNamed(w.was); imp != nil && w.role == qualifier {
			if imp.broken != nil {
				return *imp.broken, true
			}
			return problem{offset, notAllowed(imp.path)}, true
		}
	}
	return problem{offset, compilerMessage(message)}, true
}
