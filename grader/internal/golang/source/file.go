package source

import (
	"errors"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// An origin says who wrote a file. Variables are initialised in this order.
type origin uint8

const (
	fromReference origin = iota
	fromStarter
	fromGiven // with the Go tests, or in the exercise's vendor folder
	fromStudent
	fromTest
	fromDriver
	fromExpression
)

// A file is one input, split into declarations.
type file struct {
	fset         *treeStore
	name         string
	origin       origin
	text         string // without its comments
	lines        []int  // the offset at which each line starts
	clause       string // the package's name
	imports      []*imported
	blankImports []*imported
	excluded     bool // its name or its build constraints keep it from go build
	decls        []*decl
	ignored      []int     // the offsets of text that is in no declaration
	segments     []segment // the cache of path

	pkg *goPackage // set by arrange

	// Set by choose.
	membership membership
	primary    bool               // it declares a function that the build names, or no file does
	answers    int                // how many of those functions are no longer the starter's stub
	own        map[string]*symbol // what its own top-level names stand for; link adds to it

	// Set by link: the final name for each spelling that changes.
	renames map[string]string // of plain identifiers
	members map[string]string // of fields and methods
}

// A span is a range of offsets in a file.
type span struct{ start, end int }

// A problem is a compile error at an offset.
type problem struct {
	offset   int
	message  lang.Text
	blame    blame
	ofImport bool   // it says why a package cannot be imported
	absent   string // in the teacher's code, the name that the student has not declared
}

// An imported is one import of a file.
type imported struct {
	name, path  string
	renamed     bool // the import gives the name
	supported   bool // the library has the package, for this file
	syntaxError *problem

	// Set by arrange.
	pkg    *goPackage // nil unless it is one of the program's
	cyclic bool       // that package imports this one, directly or not
}

// A decl is a function, a method, or one spec of a var, const or type declaration.
type decl struct {
	span
	file     *file
	tok      token.Token
	node     ast.Node // nil if not even a function's header parses
	shift    int      // subtract it from a position in node to get an offset in the file
	body     int      // where a function's body starts; end for anything else
	recv     string   // the name of a method's type
	symbols  []*symbol
	words    []word
	values   []span  // a variable's initialisers
	group    []*decl // a constant's whole declaration
	repeats  *decl   // the previous constant, if this one has no expression
	problems []problem
	tokens   string // the cache of fingerprint

	// Set by choose and link.
	graded string  // the name under which a question grades it
	copyOf *decl   // the given code of which it is the student's copy
	bridge *bridge // not nil if its body is generated

	// Set by check, which also adds to problems.
	header  []*decl  // what its header refers to
	refs    []*decl  // what any part of it refers to
	methods []*decl  // for a type, the methods that can be called without being named
	missing []string // the graded functions that it calls, but that are not declared
	broken  bool     // it has a problem, or refers to something broken
}

// A symbol is a name that a decl declares.
type symbol struct {
	decl   *decl
	name   string
	offset int
	ident  *ast.Ident   // nil if decl has no node
	final  string       // its name in the output, set by link
	object types.Object // set by check
}

// fullName returns the symbol's name as a suite would write it.
func (s *symbol) fullName() string { return qualified(s.decl.recv, s.name) }

func (s *symbol) position() protocol.Position { return s.decl.file.position(s.offset) }

// split reads a file. It never fails: what does not parse becomes broken declarations.
func split(fset *treeStore, name, raw string, from origin) *file {
	f := &file{fset: fset, name: name, origin: from, lines: []int{0}}
	for i := range len(raw) {
		if raw[i] == '\n' {
			f.lines = append(f.lines, i+1)
		}
	}
	if raw == "" {
		return f
	}
	f.text, _ = uncomment(raw, false)
	if tree, shift, bad := f.parse("", span{0, len(raw)}, ""); bad == nil {
		f.clause = tree.Name.Name
		f.add(tree, shift)
		return f
	}
	var mask string
	f.text, mask = uncomment(raw, true)
	f.salvage(scan(mask))
	return f
}

// position returns the place of an offset. It is the zero Position unless the file is the student's.
func (f *file) position(offset int) protocol.Position {
	if f.origin != fromStudent {
		return protocol.Position{}
	}
	return f.place(offset)
}

// place is position for a file of any origin.
func (f *file) place(offset int) protocol.Position {
	line, column := f.lineColumn(offset)
	return protocol.Position{File: f.name, Line: line, Column: column}
}

func (f *file) lineColumn(offset int) (line, column int) {
	line, _ = slices.BinarySearch(f.lines, offset+1)
	return line, offset - f.lines[line-1] + 1
}

// anyClause is put before a lone declaration, so that it parses as a file.
const anyClause = "package p;"

// parse parses a part of the file, with the texts before and after around it.
func (f *file) parse(before string, part span, after string) (tree *ast.File, shift int, bad *problem) {
	text := strings.TrimRight(f.text[part.start:part.end], " \t\r\n")
	source := fileText{f.name, before + text + after}
	if stored, found := f.fset.reuse(source); found {
		return stored.File, stored.base + len(before) - part.start, nil
	}
	if offset, found := tooDeep(text); found {
		return nil, 0, &problem{offset: part.start + offset, message: nestedTooDeeply()}
	}
	stored, err := f.fset.parse(source)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
		for _, e := range list {
			if strings.HasSuffix(e.Msg, "not terminated") && e.Pos.Line <= first.Pos.Line {
				first = e
			}
		}
		offset := min(max(0, first.Pos.Offset-len(before)), len(text))
		return nil, 0, &problem{offset: part.start + offset, message: lang.Same("syntax error: " + first.Msg)}
	}
	return stored.File, stored.base + len(before) - part.start, nil
}

// add records the declarations of a tree.
func (f *file) add(tree *ast.File, shift int) {
	for _, node := range tree.Decls {
		switch node := node.(type) {
		case *ast.FuncDecl:
			d := f.newDecl(token.FUNC, node, shift)
			if node.Body == nil {
				d.problems = []problem{{offset: d.start, message: lang.Same("missing function body")}}
			}
			f.decls = append(f.decls, d)
		case *ast.GenDecl:
			first := len(f.decls)
			for _, spec := range node.Specs {
				if spec, ok := spec.(*ast.ImportSpec); ok {
					f.addImport(spec.Name.String(), spec.Path.Value, nil)
					continue
				}
				f.decls = append(f.decls, f.newDecl(node.Tok, spec, shift))
			}
			groupConstants(f.decls[first:])
		}
	}
}

// addImport records an import. If name is neither an identifier nor a dot, the package's own is used.
func (f *file) addImport(name, literal string, syntaxError *problem) {
	pkg, _ := strconv.Unquote(literal)
	added := &imported{name: name, path: pkg, renamed: name == "." || token.IsIdentifier(name), syntaxError: syntaxError}
	added.supported = library.Allowed(pkg) || f.comesWithTests() && library.ForTests(pkg)
	if !added.renamed {
		added.name = stdlib.Name(pkg)
	}
	if name == "_" {
		f.blankImports = append(f.blankImports, added)
	} else if !slices.ContainsFunc(f.imports, func(i *imported) bool { return i.name == added.name && (name != "." || i.path == pkg) }) {
		f.imports = append(f.imports, added)
	}
}

// comesWithTests reports whether the file is a Go test, or is given or vendored by the exercise.
func (f *file) comesWithTests() bool { return f.origin == fromTest || f.origin == fromGiven }

// importNamed returns the import that name stands for, if any.
func (f *file) importNamed(name string) *imported {
	for _, i := range f.imports {
		if i.name == name && f.own[name] == nil {
			return i
		}
	}
	return nil
}

// groupConstants ties together the specs of one declaration, if they are constants.
func groupConstants(specs []*decl) {
	specs = slices.Clone(specs)
	for i, d := range specs {
		if d.tok != token.CONST {
			return
		}
		d.group = specs
		if spec, ok := d.node.(*ast.ValueSpec); ok && i > 0 && spec.Values == nil {
			d.repeats = specs[i-1]
		}
	}
}

func (f *file) newDecl(tok token.Token, node ast.Node, shift int) *decl {
	d := &decl{file: f, tok: tok, node: node, shift: shift, words: wordsOf(node)}
	d.span = d.spanOf(node)
	d.body = d.end
	var names []*ast.Ident
	switch node := node.(type) {
	case *ast.FuncDecl:
		names = []*ast.Ident{node.Name}
		if node.Body != nil {
			d.body = d.offset(node.Body.Pos())
		}
		if node.Recv != nil {
			d.recv, _ = funcName(scan(f.text[d.start:d.body]))
		}
	case *ast.TypeSpec:
		names = []*ast.Ident{node.Name}
	case *ast.ValueSpec:
		names = node.Names
		for _, value := range node.Values {
			d.values = append(d.values, d.spanOf(value))
		}
	}
	for _, id := range names {
		d.symbols = append(d.symbols, &symbol{decl: d, name: id.Name, final: id.Name, offset: d.offset(id.Pos()), ident: id})
	}
	return d
}

// headerOf returns a function like d, without a body or its errors, or nil if
// d's header does not parse.
func headerOf(d *decl) *decl {
	tree, shift, bad := d.file.parse(anyClause, span{d.start, d.body}, "")
	if bad != nil || len(tree.Decls) != 1 {
		return nil
	}
	return d.file.newDecl(token.FUNC, tree.Decls[0], shift)
}

// dropTree makes d like a declaration that does not parse.
func (d *decl) dropTree() {
	d.node, d.words, d.values, d.repeats = nil, nil, nil, nil
	for _, s := range d.symbols {
		s.ident = nil
	}
}

func (d *decl) offset(pos token.Pos) int { return int(pos) - d.shift }

// spanOf must be called before link, since renaming an identifier changes where it seems to end.
func (d *decl) spanOf(node ast.Node) span {
	end := d.offset(node.End())
	if last := d.rawStringAtEnd(node); last >= 0 { // its length leaves out carriage returns
		end = last + 2 + strings.IndexByte(d.file.text[last+1:], '`')
	}
	return span{d.offset(node.Pos()), end}
}

// rawStringAtEnd returns the offset of the raw string that ends node, or -1.
func (d *decl) rawStringAtEnd(node ast.Node) int {
	offset := -1
	ast.Inspect(node, func(n ast.Node) bool {
		if lit, ok := n.(*ast.BasicLit); ok && lit.End() == node.End() && lit.Value[0] == '`' {
			offset = d.offset(lit.Pos())
		}
		return n != nil && n.End() == node.End()
	})
	return offset
}

func (d *decl) isInit() bool {
	return d.tok == token.FUNC && d.recv == "" && d.symbols[0].name == "init"
}

// fingerprint is the same for two declarations that differ only in layout.
func (d *decl) fingerprint() string {
	if d.tokens == "" {
		d.tokens = d.tok.String() + fingerprint(d.file.text[d.start:d.end])
		if d.tok == token.CONST && (d.repeats != nil || strings.Contains(d.tokens, "iota")) {
			d.tokens += strconv.Itoa(slices.Index(d.group, d))
		}
	}
	return d.tokens
}

// signature returns the header of a function, on one line.
func (d *decl) signature() string {
	return strings.Join(strings.Fields(d.file.text[d.start:d.body]), " ")
}

// matching returns the functions of the file whose names match name.
func (f *file) matching(name string) []*symbol {
	var found []*symbol
	key := Key(name)
	for _, d := range f.decls {
		if d.tok == token.FUNC && Key(d.symbols[0].fullName()) == key {
			found = append(found, d.symbols[0])
		}
	}
	return found
}

// function returns the function that best matches name, or nil.
func (f *file) function(name string) *decl {
	var best *decl
	for _, s := range f.matching(name) {
		if best == nil || s.fullName() == name {
			best = s.decl
		}
	}
	return best
}
