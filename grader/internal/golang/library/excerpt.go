package library

// A program uses a small part of the packages that it imports, and of those that they import.
// An excerpt is that part, found by names alone, so that the rest is never parsed or checked.
//
// A declaration is kept if kept code has its name: bare within its package, or after the
// package's name. A method is kept if its type is, and if kept code selects its name or has it in
// an interface, or if the host may call it. A package of which anything is kept has its init
// functions. Going by names keeps too much rather than too little.

import (
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library/host"
	"github.com/bareme/bareme/grader/internal/golang/reach"
)

// Detail says how much of its functions an excerpt has.
type Detail bool

// The details.
const (
	Headers Detail = false // enough to check a program
	Bodies  Detail = true  // enough to run it
)

type excerpt struct {
	*shelf
	detail  Detail
	kept    map[*declaration]bool
	imports map[fileImport]bool       // those that kept code uses
	words   map[string]bool           // those that keep a method
	waiting map[string][]*declaration // the methods of kept types that are not yet named
}

type fileImport struct {
	file *sourceFile
	path string
}

// Excerpt returns an Importer whose packages have only what some files may use. Right code gets
// the same types from it, but an error in other code may be worded otherwise.
func (im *Importer) Excerpt(files []*ast.File, detail Detail) *Importer {
	e := &excerpt{
		shelf: im.shelf, detail: detail, kept: map[*declaration]bool{}, imports: map[fileImport]bool{},
		words: map[string]bool{}, waiting: map[string][]*declaration{},
	}
	for _, name := range (reach.Anyone &^ reach.Codec).Methods() {
		e.words[name] = true
	}
	for _, file := range files {
		e.readProgram(file)
	}
	return &Importer{shelf: im.shelf, excerpt: e}
}

// readProgram keeps what one of the program's files names.
func (e *excerpt) readProgram(file *ast.File) {
	imported := map[string][]*index{} // by the name that the file gives them
	members := map[string][]string{}  // what is selected from each of those names
	bare := map[string]bool{}         // the names that also stand by themselves
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			pkgPath, _ := strconv.Unquote(node.Path.Value)
			if x := e.index(pkgPath); x != nil && node.Name != nil {
				imported[node.Name.Name] = append(imported[node.Name.Name], x)
			} else if x != nil {
				imported[x.name] = append(imported[x.name], x)
			}
			return false
		case *ast.SelectorExpr:
			if qualifier, ok := node.X.(*ast.Ident); ok && e.keepNamed(node.Sel.Name, imported[qualifier.Name]...) {
				members[qualifier.Name] = append(members[qualifier.Name], node.Sel.Name)
				return false
			}
			e.keepMethods(node.Sel.Name)
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				for _, name := range method.Names {
					e.keepMethods(name.Name)
				}
			}
		case *ast.Ident:
			bare[node.Name] = true
			e.keepNamed(node.Name, imported["."]...)
		}
		return true
	})
	for qualifier, names := range members {
		if bare[qualifier] { // a variable may hide the package, so time.Unix may be a method
			for _, name := range names {
				e.keepMethods(name)
			}
		}
	}
}

// keepNamed reports whether one of the packages declares the name.
func (e *excerpt) keepNamed(name string, packages ...*index) (found bool) {
	for _, x := range packages {
		for _, d := range x.named[name] {
			if found = true; e.keep(d) && d.keyword == "type" {
				e.keepType(x, name)
			}
		}
	}
	return found
}

// keepType follows the keeping of a type's declaration.
func (e *excerpt) keepType(x *index, name string) {
	for _, d := range x.methods[name] {
		if e.words[d.method] {
			e.keep(d)
		} else {
			e.waiting[d.method] = append(e.waiting[d.method], d)
		}
	}
	for _, iface := range host.Extended() {
		if iface.Name() == name && iface.PkgPath() == x.path {
			for _, method := range methodsBehind(iface) {
				e.keepMethods(method)
			}
		}
	}
}

// methodsBehind lists those that the host may call through the interfaces that one of its types leads to.
func methodsBehind(t reflect.Type) (names []string) {
	reach.From([]reflect.Type{t}, func(t reflect.Type) (within []reflect.Type) {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice:
			within = append(within, t.Elem())
		case reflect.Func:
			within = slices.AppendSeq(slices.Collect(t.Ins()), t.Outs())
		case reflect.Interface:
			within = Extensions(t)
			for method := range t.Methods() {
				names, within = append(names, method.Name), append(within, method.Type)
			}
		}
		return within
	})
	return names
}

func (e *excerpt) keepMethods(name string) {
	if !e.words[name] {
		e.words[name] = true
		for _, d := range e.waiting[name] {
			e.keep(d)
		}
	}
}

// keep adds a declaration and all that it names. It reports whether the declaration is new.
func (e *excerpt) keep(d *declaration) bool {
	if e.kept[d] {
		return false
	}
	e.kept[d] = true
	for _, method := range PartMethods(d.file.owner.path + "." + firstWord(d.text)) {
		e.keepMethods(method)
	}
	if e.detail == Bodies {
		e.keepNamed("init", d.file.owner)
	}
	text := strings.Replace(e.textOf(d), ") "+d.method+"(", ") (", 1) // a method's own name stands for nothing else
	hasInterface := strings.Contains(text, "interface {") || strings.Contains(text, "interface{")
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimLeft(line, "\t"), "//") {
			e.readLine(d, line, hasInterface)
		}
	}
	return true
}

func (e *excerpt) textOf(d *declaration) string {
	if e.detail == Headers {
		return d.header()
	}
	return d.text
}

// readLine keeps what a line of the library names.
func (e *excerpt) readLine(d *declaration, line string, mayBeInterface bool) {
	for at, qualifier := 0, ""; at < len(line); at++ {
		word, before := firstWord(line[at:]), qualifier
		at, qualifier = at+len(word), ""
		switch start := line[:at-len(word)]; {
		case word == "":
		case !strings.HasSuffix(start, ".") || strings.HasSuffix(start, "..."):
			qualifier = word
			mayBeMethod := mayBeInterface && strings.HasPrefix(line[at:], "(")
			if mayBeMethod {
				e.keepMethods(word)
			}
			if !mayBeMethod || d.keyword != "type" {
				e.keepNamed(word, d.file.owner)
			}
		case !e.keepImported(d.file, before, word):
			e.keepMethods(word)
		}
	}
}

// keepImported keeps what a qualifier and a name stand for, and reports whether that is a member of an imported package.
func (e *excerpt) keepImported(f *sourceFile, qualifier, name string) bool {
	for _, pkgPath := range f.imports {
		if base := strings.TrimSuffix(pkgPath, "/v2"); base[strings.LastIndexByte(base, '/')+1:] == qualifier {
			e.imports[fileImport{f, pkgPath}] = true
			x := e.index(pkgPath) // unsafe has none
			return x != nil && e.keepNamed(name, x)
		}
	}
	return false
}

// of returns what is kept of a file, and its imports.
func (e *excerpt) of(f *sourceFile) (text string, imports []string) {
	imports = slices.DeleteFunc(slices.Clone(f.imports), func(pkgPath string) bool { return !e.imports[fileImport{f, pkgPath}] })
	parts := []string{"package ", f.owner.name, "\n"}
	for _, pkgPath := range imports {
		parts = append(parts, `import "`, pkgPath, "\"\n")
	}
	for _, d := range f.declarations {
		if e.kept[d] {
			parts = append(parts, d.keyword, " ", e.textOf(d), "\n")
		}
	}
	return strings.Join(parts, ""), imports
}
