package source

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
)

const gluePath = "bareme/glue"

// An output is a file being written.
type output struct {
	p       *program
	pkg     *goPackage
	text    strings.Builder
	imports map[string]bool         // as `name "path"`
	shapes  map[string]*value.Shape // the cache of shapeOf
}

func (p *program) newOutput(pkg *goPackage) *output {
	return &output{p: p, pkg: pkg, imports: map[string]bool{}, shapes: map[string]*value.Shape{}}
}

func (o *output) printf(format string, args ...any) { fmt.Fprintf(&o.text, format, args...) }

// qualifier imports a package for generated code, and returns its name there.
func (o *output) qualifier(path string) string {
	name := o.p.mangle("p", strings.ReplaceAll(path, "/", "_"))
	o.imports[fmt.Sprintf("%s %q", name, path)] = true
	return name
}

func (o *output) glue(name string) string { return o.qualifier(gluePath) + "." + name }

// nameOf returns how the output refers to a top-level name of any of the program's packages.
func (o *output) nameOf(s *symbol) string {
	if pkg := s.decl.file.pkg; pkg != o.pkg {
		return o.qualifier(pkg.path) + "." + s.final
	}
	return s.final
}

func (o *output) typeText(t types.Type) string {
	var others []*types.Package
	text := types.TypeString(t, func(pkg *types.Package) string {
		if pkg == o.pkg.types {
			return ""
		}
		others = append(others, pkg)
		return o.qualifier(pkg.Path())
	})
	return o.throughAliases(text, others)
}

func (o *output) typeList(ts []types.Type) string {
	texts := make([]string, len(ts))
	for i, t := range ts {
		texts[i] = o.typeText(t)
	}
	return strings.Join(texts, ", ")
}

// lineDirective says that the next line starts at a place in the named file.
func lineDirective(name string, line, column int) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\uFEFF' {
			return unicode.ReplacementChar
		}
		return r
	}, name)
	return fmt.Sprintf("//line %s:%d:%d\n", name, line, column)
}

// generatedDirective says that the code after it comes from none of the build's files.
func (n namer) generatedDirective() string { return lineDirective(n.prefix+"generated.go", 1, 1) }

// file returns the finished text, as the n-th file of its package.
func (o *output) file(n int) protocol.File {
	var head strings.Builder
	head.WriteString(o.p.generatedDirective() + "package " + o.pkg.name + "\n")
	for _, spec := range sortedKeys(o.imports) {
		head.WriteString("import " + spec + "\n")
	}
	return protocol.File{Name: fmt.Sprintf("file%03d.go", n), Text: head.String() + o.text.String()}
}

// at starts a new line, and gives it the position of an offset in f.
func (o *output) at(f *file, offset int) {
	line, column := f.lineColumn(offset)
	o.printf("\n%s", lineDirective(f.name, line, column))
}

// quote copies a part of a declaration, with the final names and its own positions.
func (o *output) quote(d *decl, part span) {
	f, done := d.file, part.start
	o.at(f, done)
	for _, w := range d.words {
		offset := d.offset(w.id.Pos())
		if offset < part.start || offset >= part.end {
			continue
		}
		name, obj := w.id.Name, o.p.info.Uses[w.id]
		if pkg, ok := obj.(*types.PkgName); ok {
			o.imports[fmt.Sprintf("%s %q", name, pkg.Imported().Path())] = true
		} else if obj != nil && w.role != selected && obj.Pkg() != nil && obj.Pkg() != o.pkg.types && obj.Parent() == obj.Pkg().Scope() {
			name = o.qualifier(obj.Pkg().Path()) + "." + name // imported with a dot
		} else if to := o.p.owners[generic(obj)]; to != nil && to.bridge != nil && to.bridge.direct {
			name = to.bridge.callee.name
		} else if d.isInit() && w.id == d.symbols[0].ident {
			name = o.p.initName(d)
		}
		if name == w.spelling {
			continue
		}
		o.text.WriteString(f.text[done:offset] + name)
		done = offset + len(w.spelling)
		if f.origin == fromStudent || f.origin == fromTest {
			line, column := f.lineColumn(done)
			o.printf("/*line :%d:%d*/", line, column)
		}
	}
	o.text.WriteString(f.text[done:part.end])
}

func (p *program) initName(d *decl) string { return p.numbered("i", slices.Index(p.inits, d)) }

// emit writes the declarations of a package that are kept, a file at a time. Code of our
// own goes to generated, which becomes the last file.
func (p *program) emit(kept map[*decl]bool, generated *output) []protocol.File {
	var files []protocol.File
	pkg, grouped := generated.pkg, map[*decl]bool{}
	decls := slices.DeleteFunc(only(p.decls, kept), func(d *decl) bool { return d.file.pkg != pkg })
	if !pkg.merged {
		generated.printf("func %s() {\n", p.startName())
		generated.writeInitialisation(decls)
		generated.printf("}\n")
		generated.writeAliases(decls)
	}
	for _, f := range p.files {
		o := p.newOutput(pkg)
		for _, d := range decls {
			switch {
			case d.file != f:
			case d.broken:
				o.quote(d, span{d.start, d.body})
				o.text.WriteString(o.notCompiledBody(d))
			case d.bridge != nil:
				if !d.bridge.direct {
					generated.writeBridge(d)
				}
			case f.origin == fromExpression:
				o.writeExpression(d)
			case d.tok == token.VAR:
				o.writeVariables(d, generated)
			case d.tok == token.CONST:
				if !grouped[d.group[0]] {
					grouped[d.group[0]] = true
					o.writeConstants(d.group, kept)
				}
			case d.tok == token.TYPE:
				o.printf("type")
				fallthrough
			default:
				o.quote(d, d.span)
				o.printf("\n")
			}
		}
		if o.text.Len() > 0 {
			files = append(files, o.file(len(files)))
		}
	}
	return append(files, generated.file(len(files)))
}

// writeConstants writes a group, with a blank for each spec left out, so that iota keeps its values.
func (o *output) writeConstants(group []*decl, kept map[*decl]bool) {
	for !kept[group[len(group)-1]] {
		group = group[:len(group)-1]
	}
	o.printf("const (")
	for _, d := range group {
		if kept[d] {
			o.quote(d, d.span)
		} else {
			o.printf("\n_ = 0")
		}
	}
	o.printf("\n)\n")
}

// writeVariables declares variables without a value, and writes their initialisers as
// functions, which each call runs again.
func (o *output) writeVariables(d *decl, generated *output) {
	for _, s := range d.symbols {
		if s.name == "_" {
			continue
		}
		if only := generated.libraryValue(s.object.Type()); only != "" {
			generated.printf("var %s = %s\n", s.final, only)
		} else {
			generated.printf("var %s %s\n", s.final, generated.typeText(s.object.Type()))
		}
	}
	for _, init := range o.p.initialisers {
		if init.decl != d {
			continue
		}
		var names []string
		for _, v := range init.lhs {
			names = append(names, v.Name())
		}
		if slices.Equal(names, []string{"_"}) { // its value may need its type, as nil does
			names[0] = "var _ " + o.typeText(init.lhs[0].Type())
		}
		o.at(d.file, d.start)
		o.printf("func %s() { %s =", init.name, strings.Join(names, ", "))
		o.quote(d, init.value)
		o.printf(" }\n")
	}
}
