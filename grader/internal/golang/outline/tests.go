package outline

// This file cuts some tests out of a folder's _test.go files. The code under test is
// not at hand, so go/types tells only which names are local; the rest goes by spelling.

import (
	"go/ast"
	"go/build/constraint"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Tests are the _test.go files of one folder, taken apart.
type Tests struct {
	files []testFile
	parts []*testPart
	info  *types.Info
}

type testFile struct {
	File
	name string
}

// A testPart is a declaration, or one specification of a group.
type testPart struct {
	ast.Decl
	whole    ast.Decl // as it is written
	file     *testFile
	names    []string
	receiver string
	uses     []*testPart     // what it names, methods aside
	selects  map[string]bool // the names that follow a dot, or are in an interface
}

// ParseTests reads files that are known to parse.
func ParseTests(files []protocol.File) (*Tests, error) {
	t := &Tests{files: make([]testFile, len(files)), info: &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}}
	fset, packages := token.NewFileSet(), map[string][]*ast.File{}
	for i, file := range files {
		parsed, err := parser.ParseFile(fset, file.Name, file.Text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		t.files[i] = testFile{File{parsed, fset, file.Text}, file.Name}
		packages[parsed.Name.Name] = append(packages[parsed.Name.Name], parsed)
		for _, decl := range parsed.Decls {
			for _, part := range splitDecl(decl) {
				t.parts = append(t.parts, newTestPart(part, decl, &t.files[i]))
			}
		}
	}
	for name, files := range packages {
		_, _ = (&types.Config{Error: func(error) {}}).Check(name, fset, files, t.info) // no import is found
	}
	for _, p := range t.parts {
		t.link(p)
	}
	return t, nil
}

func newTestPart(part, whole ast.Decl, file *testFile) *testPart {
	p := &testPart{Decl: part, whole: whole, file: file, selects: map[string]bool{}}
	switch part := part.(type) {
	case *ast.FuncDecl:
		p.names, p.receiver = []string{part.Name.Name}, ReceiverName(part)
	case *ast.GenDecl:
		for _, spec := range part.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				p.names = append(p.names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					p.names = append(p.names, name.Name)
				}
			}
		}
	}
	return p
}

func (p *testPart) isExternal() bool { return strings.HasSuffix(p.file.File.Name.Name, "_test") }

func (p *testPart) isVariable() bool {
	group, ok := p.Decl.(*ast.GenDecl)
	return ok && group.Tok == token.VAR
}

// runsUnasked reports whether the part is an init function, or a variable without a name.
func (p *testPart) runsUnasked() bool {
	return p.receiver == "" && (slices.Equal(p.names, []string{"init"}) || slices.Equal(p.names, []string{"_"}))
}

// declaring returns the part that declares a name in one of the two packages, or nil.
func (t *Tests) declaring(name string, external bool) *testPart {
	for _, p := range t.parts {
		if p.receiver == "" && !p.runsUnasked() && p.isExternal() == external && slices.Contains(p.names, name) {
			return p
		}
	}
	return nil
}

func (t *Tests) link(p *testPart) {
	selected := map[*ast.Ident]bool{}
	for n := range ast.Preorder(p.Decl) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			selected[n.Sel], p.selects[n.Sel.Name] = true, true
		case *ast.InterfaceType:
			for _, id := range IdentsIn(n) {
				p.selects[id.Name] = true
			}
		case *ast.Ident:
			object := t.info.ObjectOf(n)
			var used *testPart
			if !selected[n] && (object == nil || object.Pkg() != nil && object.Parent() == object.Pkg().Scope()) {
				used = t.declaring(n.Name, p.isExternal())
			}
			if used == nil && object == nil && p.isExternal() && n.IsExported() {
				used = t.declaring(n.Name, false) // as an export_test.go offers it
			}
			if used != nil && used != p {
				p.uses = append(p.uses, used)
			}
		}
	}
}

func (t *Tests) functions(targets []protocol.Target) (parts []*testPart) {
	for _, target := range targets {
		parts = append(parts, t.declaring(target.Func, target.External))
	}
	return parts
}

// named lists the roots and all that they name, methods included.
func (t *Tests) named(roots []*testPart) []*testPart {
	return t.grown(roots, func(p *testPart, reached []*testPart) bool {
		return p.receiver != "" && t.hasReceiverIn(p, reached) && selectedIn(reached, p.names[0])
	})
}

// grown lists the roots and what they use, and goes on from each part that it then needs.
func (t *Tests) grown(roots []*testPart, needs func(p *testPart, reached []*testPart) bool) []*testPart {
	for {
		reached := reach.From(roots, func(p *testPart) []*testPart { return p.uses })
		more := slices.DeleteFunc(slices.Clone(t.parts), func(p *testPart) bool { return slices.Contains(reached, p) || !needs(p, reached) })
		if len(more) == 0 {
			return reached
		}
		roots = slices.Concat(reached, more)
	}
}

// hasReceiverIn reports whether a method's type is among the parts, or is not one of the tests' own.
func (t *Tests) hasReceiverIn(method *testPart, parts []*testPart) bool {
	owner := t.declaring(method.receiver, method.isExternal())
	return owner == nil || slices.Contains(parts, owner)
}

func selectedIn(parts []*testPart, name string) bool {
	return slices.ContainsFunc(parts, func(p *testPart) bool { return p.selects[name] })
}

// A Cut is what remains of some tests.
type Cut struct {
	Files []protocol.File
	// Entangled lists the tests that had to go too, since they need a part of a hidden one.
	Entangled []protocol.Target
	// Removed holds the text of each declaration that is gone.
	Removed []string
}

// Cut keeps the visible tests and what they need, and nothing that only the hidden ones reach.
// isCalled reports whether other code may call a method, and nameOf gives the name of an imported package.
func (t *Tests) Cut(visible, hidden []protocol.Target, isCalled func(method string) bool, nameOf func(*ast.ImportSpec) string) (Cut, error) {
	main := []*testPart{t.declaring("TestMain", false), t.declaring("TestMain", true)}
	open, hiddenRoots := t.named(slices.Concat(t.functions(visible), main)), t.functions(hidden)
	secret := slices.DeleteFunc(t.named(hiddenRoots), func(p *testPart) bool {
		return slices.Contains(open, p) && !slices.Contains(hiddenRoots, p) || p.receiver != "" && isCalled(p.names[0])
	})
	// An init that fills a hidden table is as secret as that table.
	isSecret := func(p *testPart) bool {
		return slices.Contains(hiddenRoots, p) || p.runsUnasked() && slices.ContainsFunc(p.uses, func(used *testPart) bool {
			return slices.Contains(secret, used)
		})
	}
	needs := func(p *testPart, reached []*testPart) bool {
		if p.runsUnasked() {
			variables := slices.DeleteFunc(t.named([]*testPart{p}), func(used *testPart) bool { return used == p || !used.isVariable() })
			return slices.ContainsFunc(variables, func(v *testPart) bool { return slices.Contains(reached, v) }) ||
				!isSecret(p) && !slices.ContainsFunc(variables, func(v *testPart) bool { return slices.Contains(secret, v) })
		}
		return p.receiver != "" && t.hasReceiverIn(p, reached) && !slices.Contains(secret, p)
	}
	var cut Cut
	var kept []*testPart
	for _, target := range visible {
		needed := t.grown(append(t.functions([]protocol.Target{target}), main...), needs)
		if slices.ContainsFunc(needed, isSecret) {
			cut.Entangled = append(cut.Entangled, target)
		} else {
			kept = append(kept, needed...)
		}
	}
	for _, p := range t.parts {
		if !slices.Contains(kept, p) {
			cut.Removed = append(cut.Removed, p.text())
		}
	}
	for i := range t.files {
		file := &t.files[i]
		parts := slices.DeleteFunc(slices.Clone(t.parts), func(p *testPart) bool { return p.file != file || !slices.Contains(kept, p) })
		if len(parts) == 0 {
			continue
		}
		text, err := t.write(file, parts, nameOf)
		if err != nil {
			return Cut{}, err
		}
		cut.Files = append(cut.Files, protocol.File{Name: file.name, Text: text})
	}
	return cut, nil
}

// write gives a file that has only some of its parts, with their own comments and imports.
func (t *Tests) write(file *testFile, parts []*testPart, nameOf func(*ast.ImportSpec) string) (string, error) {
	var text strings.Builder
	for line := range strings.Lines(file.Text[:file.Package-file.FileStart]) {
		if constraint.IsGoBuild(line) {
			text.WriteString(line + "\n")
		}
	}
	text.WriteString("package " + file.File.Name.Name + "\n\n")
	var imports []string
	for _, spec := range file.Imports {
		if name := nameOf(spec); name == "_" || slices.ContainsFunc(parts, func(p *testPart) bool { return t.usesImport(p, name) }) {
			imports = append(imports, file.TextOf(spec))
		}
	}
	if len(imports) > 0 {
		text.WriteString("import (\n" + strings.Join(imports, "\n") + "\n)\n")
	}
	for _, p := range parts {
		text.WriteString("\n" + p.text() + "\n")
	}
	formatted, err := format.Source([]byte(text.String()))
	return string(formatted), err
}

// usesImport reports whether a part may use the package that its file imports under a name.
func (t *Tests) usesImport(p *testPart, name string) bool {
	selected := map[*ast.Ident]bool{}
	for n := range ast.Preorder(p.Decl) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			selected[n.Sel] = true
			if id, ok := n.X.(*ast.Ident); ok && id.Name == name {
				if _, isPackage := t.info.Uses[id].(*types.PkgName); isPackage || t.info.Uses[id] == nil {
					return true
				}
			}
		case *ast.Ident:
			if name == "." && !selected[n] && n.IsExported() && t.info.ObjectOf(n) == nil {
				return true
			}
		}
	}
	return false
}

// text gives the part as a declaration of its own, after its comment.
func (p *testPart) text() string {
	var doc *ast.CommentGroup
	code := p.file.TextOf(p.whole)
	switch whole := p.whole.(type) {
	case *ast.FuncDecl:
		doc = whole.Doc
	case *ast.GenDecl:
		if doc = whole.Doc; p.Decl != p.whole && whole.Lparen.IsValid() {
			spec := p.Decl.(*ast.GenDecl).Specs[0]
			doc, code = nil, whole.Tok.String()+" "+p.file.TextOf(spec)
			if values, ok := spec.(*ast.ValueSpec); ok {
				doc = values.Doc // which may be a go:embed
			}
		}
	}
	if doc == nil {
		return code
	}
	return p.file.TextOf(doc) + "\n" + code
}
