package source

// Forty lines that each double a type or a constant string describe something
// that go/types would take years to walk. Such declarations are measured first,
// from their syntax alone, and set aside as if they did not parse.

import (
	"go/ast"
	"go/token"
)

const (
	maxExpansion = 50_000 // parts of one type, written out in full
	bytesPerPart = 64     // of a constant string
)

// A gauge measures types and constants, which it knows by their spelling alone.
type gauge struct {
	outer *gauge // the package's, if this one is a function's
	named map[string]*definition

	functions map[string]int // the growth of the package's
	values    map[string]int // the parts of the types of a function's variables
}

// A definition is what the name of a type or of a constant stands for.
type definition struct {
	expr     ast.Expr
	constant bool
	opaque   bool // a defined type, which go/types does not unfold behind a reference
	growth   int  // the uses of its type parameters
	measured bool
	size     int
}

// refuseExpansions breaks each declaration of the files that passes maxExpansion.
func refuseExpansions(files []*file) {
	top := &gauge{named: map[string]*definition{}, functions: map[string]int{}}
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
			if at := top.excess(d); at.IsValid() {
				d.problems = []problem{{d.offset(at), expandsTooMuch()}}
				d.node, d.words, d.values, d.repeats = nil, nil, nil, nil
				for _, s := range d.symbols {
					s.ident = nil
				}
			}
		}
	}
}

// define records the names of a type's or a constant's spec, and returns what they stand for.
func (g *gauge) define(spec ast.Node, constant bool) []*definition {
	var added []*definition
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		def := &definition{expr: spec.Type, opaque: !spec.Assign.IsValid()}
		if spec.TypeParams != nil {
			def.growth = mentions(spec.Type, spec.TypeParams)
		}
		g.named[spec.Name.Name], added = def, append(added, def)
	case *ast.ValueSpec:
		for i := 0; constant && i < min(len(spec.Names), len(spec.Values)); i++ {
			g.named[spec.Names[i].Name] = &definition{expr: spec.Values[i], constant: true}
			added = append(added, g.named[spec.Names[i].Name])
		}
	}
	return added
}

// excess returns the first place in d that passes maxExpansion, if there is one.
func (g *gauge) excess(d *decl) token.Pos {
	if d.node == nil {
		return token.NoPos
	}
	local := &gauge{outer: g, named: map[string]*definition{}, values: map[string]int{}}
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

// lookup returns the definition of a name and the gauge that holds it, or nils.
func (g *gauge) lookup(name string) (*gauge, *definition) {
	for ; g != nil; g = g.outer {
		if def := g.named[name]; def != nil {
			return g, def
		}
	}
	return nil, nil
}

// measure returns the size of a definition. Within itself, it counts for nothing.
func (g *gauge) measure(def *definition) int {
	if !def.measured {
		def.measured = true
		if def.constant {
			def.size = g.textParts(def.expr)
		} else {
			def.size = g.parts(def.expr, false)
		}
	}
	return def.size
}

// parts counts the parts of a type, up to just past maxExpansion.
func (g *gauge) parts(root ast.Node, referred bool) int {
	total := 1
	ast.Inspect(root, func(n ast.Node) bool {
		size := 0
		switch n := n.(type) {
		case *ast.Ident:
			if home, def := g.lookup(n.Name); def != nil && !def.constant && (!def.opaque || !referred) {
				size = home.measure(def)
			}
		case *ast.Field:
			size = times(max(1, len(n.Names)), g.parts(n.Type, referred))
		case *ast.IndexExpr:
			size = g.instanceParts(n)
		default:
			if !referred && isReference(n) {
				size = g.parts(n, true)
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
func (g *gauge) textParts(root ast.Expr) int {
	total := 0
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BasicLit:
			if n.Kind == token.STRING {
				total += 1 + len(n.Value)/bytesPerPart
			}
		case *ast.Ident:
			if home, def := g.lookup(n.Name); def != nil && def.constant {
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
