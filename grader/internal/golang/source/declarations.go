package source

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// A Declaration is one top-level name of a file, for a reader that needs no types.
type Declaration struct {
	File    *protocol.File
	Package string
	Imports map[string]string // the path that each name stands for
	Kind    token.Token       // FUNC, TYPE, VAR or CONST
	Name    string            // a method's is "Type.method"

	Func  *ast.FuncDecl // it may hold Bad nodes
	Type  ast.Expr      // what a type stands for, or the type of a variable if that is written
	Value ast.Expr      // of a variable or a constant, if it has one to itself
	Iota  int

	Start, End int // offsets in the file
	shift      int
}

// Text returns the declaration as it is written.
func (d *Declaration) Text() string { return d.File.Text[d.Start:d.End] }

// Offset returns where a position of its syntax is in the file.
func (d *Declaration) Offset(pos token.Pos) int { return min(max(int(pos)-d.shift, d.Start), d.End) }

// Declarations reads the Files of a build, as far as they parse. The files that are the likeliest
// to be graded come first. The main of a program that is named after another exercise is left out.
func Declarations(b protocol.Build) (found []*Declaration) {
	fset := newTreeStore()
	var files []*file
	origins, claims := map[*file]*protocol.File{}, map[*file]claim{}
	for i, in := range b.Files {
		if isVendored(in.Name) {
			continue
		}
		for _, f := range sections(fset, in) {
			files, origins[f], claims[f] = append(files, f), &b.Files[i], claimOn(in.Name, b.Exercise, b.Others)
			for _, name := range b.Graded {
				f.answers += min(1, len(f.matching(name)))
			}
		}
	}
	files = lastFirst(files)
	slices.SortStableFunc(files, func(f, g *file) int {
		return cmp.Or(cmp.Compare(claims[g], claims[f]), prefer(!isDraft(f.name), !isDraft(g.name)), cmp.Compare(g.answers, f.answers))
	})
	for _, f := range files {
		for _, d := range slices.Backward(f.declarations()) {
			if d.File = origins[f]; d.Name != "main" || claims[f] != anotherExercise {
				found = append(found, d)
			}
		}
	}
	return found
}

func (f *file) declarations() (all []*Declaration) {
	imports := map[string]string{}
	for _, i := range f.imports {
		imports[i.name] = i.path
	}
	var written *decl // the last one that does not repeat another
	rank := 0
	for _, d := range f.decls {
		if rank++; len(d.group) == 0 || d.group[0] == d {
			rank = 0
		}
		if d.repeats == nil {
			written = d
		}
		for i, s := range d.symbols {
			one := &Declaration{Package: f.clause, Imports: imports, Kind: d.tok, Name: s.fullName(), Iota: rank, Start: d.start, End: d.end, shift: d.shift}
			one.takeSyntax(written, i)
			all = append(all, one)
		}
	}
	return all
}

// takeSyntax takes that of the symbol i of a decl.
func (d *Declaration) takeSyntax(from *decl, i int) {
	switch node := from.node.(type) {
	case *ast.FuncDecl:
		d.Func = node
	case *ast.TypeSpec:
		d.Type = node.Type
	case *ast.ValueSpec:
		if d.Type = node.Type; i < len(node.Values) {
			d.Value = node.Values[i]
		}
	}
	if from.tok == token.FUNC && (d.Func == nil || d.Func.Body == nil) {
		d.Func, d.shift = from.parseLeniently()
	}
}

// parseLeniently returns what the parser makes of a function that has syntax errors, or nil.
func (d *decl) parseLeniently() (fn *ast.FuncDecl, shift int) {
	text := d.file.text[d.start:d.end]
	if _, found := tooDeep(text); found {
		return nil, 0
	}
	shift = d.file.fset.Base() + len(anyClause) - d.start
	tree, _ := parser.ParseFile(d.file.fset.FileSet, "", anyClause+joinBraces(text), parser.AllErrors|parser.SkipObjectResolution) // the errors are known
	if len(tree.Decls) > 0 {
		fn, _ = tree.Decls[0].(*ast.FuncDecl)
	}
	return fn, shift
}

// joinBraces puts each "{" or "else" that starts a line on the line before, and keeps the offsets.
func joinBraces(text string) string {
	joined := []byte(text)
	for l := range lexemes(text) {
		if l.indent >= 0 && (l.tok == token.LBRACE || l.tok == token.ELSE) {
			for i := len(strings.TrimRight(text[:l.offset], " \t\n")); i < l.offset; i++ {
				joined[i] = ' '
			}
		}
	}
	return string(joined)
}
