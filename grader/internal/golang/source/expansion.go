package source

// If each of forty lines doubles the type or the constant string of the line before,
// go/types takes years to walk the last. So declarations are measured first, from
// their syntax alone, and those too large are treated as if they did not parse.

import (
	"go/ast"
	"go/token"
)

const (
	maxExpansion = 50_000 // parts of one type, written out in full
	bytesPerPart = 64     // of a constant string
)

// A measurer measures types and constants, which it knows by their spelling alone.
type measurer struct {
	outer *measurer // the package's, if this one is a function's
	named map[string]*definition

	functions map[string]int // for each function of the package, its growth
	values    map[string]int // the parts of the types of a function's variables
}

// A definition is what the name of a type or of a constant stands for.
type definition struct {
	expr     ast.Expr
	constant bool
	defined  bool // a defined type, which go/types does not unfold behind a reference
	growth   int  // the uses of its type parameters
	measured bool
	size     int
}

// refuseExpansions gives a problem to each declaration that is larger than maxExpansion.
func refuseExpansions(files []*file) {
	top := &measurer{named: map[string]*definition{}, functions: map[string]int{}}
	for _, f := range files {
		for _, d := range f.decls {
			top.define(d.node, d.tok == token.CONST)
			if fn, ok := d.node.(*ast.FuncDecl); ok && fn.Recv == nil {
				top.functions[fn.Name.Name] = growth(fn.Type)
			}
		}
	}
	for _, f := range files {
		for _, d := range f.decls {
			if at := top.firstTooLarge(d); at.IsValid() {
				d.problems = []problem{{offset: d.offset(at), message: expandsTooMuch()}}
				d.dropTree()
			}
		}
	}
}

// define records the names of a type's or a constant's spec, and returns what they stand for.
func (m *measurer) define(spec ast.Node, constant bool) []*definition {
	var added []*definition
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		def := &definition{expr: spec.Type, defined: !spec.Assign.IsValid()}
		if spec.TypeParams != nil {
			def.growth = mentions(spec.Type, spec.TypeParams)
		}
		m.named[spec.Name.Name], added = def, append(added, def)
	case *ast.ValueSpec:
		for i := 0; constant && i < min(len(spec.Names), len(spec.Values)); i++ {
			m.named[spec.Names[i].Name] = &definition{expr: spec.Values[i], constant: true}
			added = append(added, m.named[spec.Names[i].Name])
		}
	}
	return added
}

// firstTooLarge returns the first place in d that passes maxExpansion, if there is one.
func (m *measurer) firstTooLarge(d *decl) token.Pos {
	if d.node == nil {
		return token.NoPos
	}
	local := &measurer{outer: m, named: map[string]*definition{}, values: map[string]int{}}
	at, constant := token.NoPos, d.tok == token.CONST
	ast.Inspect(d.node, func(n ast.Node) bool {
		size := 0
		switch n := n.(type) {
		case *ast.GenDecl:
			constant = n.Tok == token.CONST
		case *ast.TypeSpec, *ast.ValueSpec:
			for _, def := range local.define(n, constant) {
				size = max(size, local.measure(def))
			}
		case *ast.StructType, *ast.FuncType, *ast.InterfaceType:
			size = local.parts(n, false)
		case *ast.IndexExpr:
			size = local.instanceParts(n)
		case *ast.CallExpr:
			if parts := local.valueParts(n); parts > 1 {
				size = parts
			}
		case *ast.AssignStmt:
			if name, ok := n.Lhs[0].(*ast.Ident); ok && n.Tok == token.DEFINE {
				local.values[name.Name] = local.valueParts(n.Rhs[0])
			}
		}
		if size > maxExpansion && !at.IsValid() {
			at = n.Pos()
		}
		return size == 0 && !at.IsValid()
	})
	return at
}

// lookup returns the definition of a name and the measurer that holds it, or nils.
func (m *measurer) lookup(name string) (*measurer, *definition) {
	for ; m != nil; m = m.outer {
		if def := m.named[name]; def != nil {
			return m, def
		}
	}
	return nil, nil
}

// measure returns the size of a definition. A mention of itself counts as 0.
func (m *measurer) measure(def *definition) int {
	if !def.measured {
		def.measured = true
		if def.constant {
			def.size = m.textParts(def.expr)
		} else {
			def.size = m.parts(def.expr, false)
		}
	}
	return def.size
}

// parts counts the parts of a type, up to just past maxExpansion.
func (m *measurer) parts(root ast.Node, behindReference bool) int {
	total := 1
	ast.Inspect(root, func(n ast.Node) bool {
		size := 0
		switch n := n.(type) {
		case *ast.Ident:
			if home, def := m.lookup(n.Name); def != nil && !def.constant && (!def.defined || !behindReference) {
				size = home.measure(def)
			}
		case *ast.Field:
			size = times(max(1, len(n.Names)), m.parts(n.Type, behindReference))
		case *ast.IndexExpr:
			size = m.instanceParts(n)
		default:
			if !behindReference && isReference(n) {
				size = m.parts(n, true)
			}
		}
		total = min(total+size, maxExpansion+1)
		return size == 0
	})
	return total
}

// isReference reports whether n is a type whose values do not contain what it is made of.
func isReference(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.StarExpr, *ast.MapType, *ast.ChanType, *ast.FuncType:
		return true
	case *ast.ArrayType:
		return n.Len == nil
	}
	return false
}

// textParts measures the strings that a constant joins, up to just past maxExpansion.
func (m *measurer) textParts(root ast.Expr) int {
	total := 0
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BasicLit:
			if n.Kind == token.STRING {
				total += 1 + len(n.Value)/bytesPerPart
			}
		case *ast.Ident:
			if home, def := m.lookup(n.Name); def != nil && def.constant {
				total += home.measure(def)
			} else if n.Name == "string" {
				total++
			}
		}
		total = min(total, maxExpansion+1)
		return true
	})
	return total
}
