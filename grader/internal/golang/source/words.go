package source

// Clashing names are made distinct before the type check, by renaming every plain identifier
// of a given spelling in a file, locals included. That keeps the meaning of the
// code without knowing its scopes.

import (
	"go/ast"
	"go/token"
)

// A word is one identifier of a declaration.
type word struct {
	id       *ast.Ident
	spelling string // as written, before link renames id
	role     role
}

// A role is what the syntax alone tells of an identifier.
type role uint8

const (
	plain     role = iota
	qualifier      // plain, and before a dot
	embedded       // a type, and the field named after it
	key            // a field, or a plain key of a map or an array
	selected       // after a dot
	field          // declared by a struct
	method         // declared by a method
	required       // declared by an interface
)

func (r role) isMember() bool { return r >= selected }

// wordsOf lists the identifiers of a node in order.
func wordsOf(node ast.Node) []word {
	var words []word
	roles := map[*ast.Ident]role{}
	mark := func(e ast.Expr, r role) {
		if id, ok := e.(*ast.Ident); ok {
			roles[id] = r
		}
	}
	markFields := func(list *ast.FieldList, r role) {
		for _, f := range list.List {
			for _, id := range f.Names {
				mark(id, r)
			}
			if f.Names == nil && r == field {
				mark(baseType(f.Type), embedded)
			}
		}
	}
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			words = append(words, word{n, n.Name, roles[n]})
		case *ast.SelectorExpr:
			mark(n.X, qualifier)
			mark(n.Sel, selected)
		case *ast.StructType:
			markFields(n.Fields, field)
		case *ast.InterfaceType:
			markFields(n.Methods, required)
		case *ast.FuncDecl:
			if n.Recv != nil {
				mark(n.Name, method)
			}
		case *ast.CompositeLit:
			_, isMap := n.Type.(*ast.MapType)
			_, isList := n.Type.(*ast.ArrayType)
			for _, e := range n.Elts {
				if pair, ok := e.(*ast.KeyValueExpr); ok && !isMap && !isList {
					mark(pair.Key, key)
				}
			}
		}
		return true
	})
	return words
}

// baseType strips a type of its star and its type arguments.
func baseType(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.StarExpr:
		return baseType(e.X)
	case *ast.IndexExpr:
		return e.X
	case *ast.IndexListExpr:
		return e.X
	}
	return e
}

// words yields the identifiers of all the file's declarations.
func (f *file) words(yield func(word) bool) {
	for _, d := range f.decls {
		for _, w := range d.words {
			if !yield(w) {
				return
			}
		}
	}
}

// mentions counts the identifiers of d that have a spelling.
func (d *decl) mentions(spelling string) int {
	n := 0
	for _, w := range d.words {
		if w.spelling == spelling {
			n++
		}
	}
	return n
}

// locals returns the names of the file's parameters and local variables.
func (f *file) locals() map[string]bool {
	names := map[string]bool{}
	add := func(list ...ast.Expr) {
		for _, e := range list {
			if id, ok := e.(*ast.Ident); ok {
				names[id.Name] = true
			}
		}
	}
	for _, d := range f.decls {
		if d.node == nil {
			continue
		}
		for n := range ast.Preorder(d.node) {
			var ids []*ast.Ident
			switch n := n.(type) {
			case *ast.Field:
				ids = n.Names
			case *ast.ValueSpec:
				ids = n.Names
			case *ast.TypeSpec:
				add(n.Name)
			case *ast.RangeStmt:
				add(n.Key, n.Value)
			case *ast.AssignStmt:
				if n.Tok == token.DEFINE {
					add(n.Lhs...)
				}
			}
			for _, id := range ids {
				add(id)
			}
		}
	}
	return names
}

// rename gives the identifiers of d their final names. A key counts as a field
// if it is among fields.
func (d *decl) rename(fields map[string]bool) {
	for _, w := range d.words {
		table := d.file.renames
		if w.role.isMember() || w.role == key && fields[w.spelling] {
			table = d.file.members
		}
		if final, ok := table[w.spelling]; ok {
			d.file.fset.rename(w.id, final)
		}
	}
	for _, s := range d.symbols {
		if s.ident != nil {
			d.file.fset.rename(s.ident, s.final)
		}
	}
}
