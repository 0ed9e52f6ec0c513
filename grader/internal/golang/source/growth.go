package source

// Generics can also make a type huge: Pair[Pair[Pair[int]]], or twice(twice(twice(1))).
// Only these direct forms are measured, so that no ordinary program is ever refused.

import "go/ast"

// mentions counts the uses of type parameters in a type, up to just past maxExpansion.
func mentions(root ast.Node, params *ast.FieldList) int {
	total := 0
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Field:
			total = min(total+times(max(1, len(n.Names)), mentions(n.Type, params)), maxExpansion+1)
			return false
		case *ast.Ident:
			for _, field := range params.List {
				for _, name := range field.Names {
					if name.Name == n.Name {
						total++
					}
				}
			}
		}
		return true
	})
	return total
}

// times multiplies, up to just past maxExpansion.
func times(a, b int) int { return int(min(int64(a)*int64(b), maxExpansion+1)) }

// growth returns how many times larger than any parameter a function's only result is.
func growth(fn *ast.FuncType) int {
	if fn.TypeParams == nil || fn.Results.NumFields() != 1 {
		return 0
	}
	given := 1
	for _, param := range fn.Params.List {
		given = max(given, mentions(param.Type, fn.TypeParams))
	}
	return mentions(fn.Results.List[0].Type, fn.TypeParams) / given
}

// instanceParts counts the parts of a generic type given one argument.
func (m *measurer) instanceParts(instance *ast.IndexExpr) int {
	factor := 1
	if name, ok := instance.X.(*ast.Ident); ok {
		if _, def := m.lookup(name.Name); def != nil {
			factor = max(1, def.growth)
		}
	}
	return times(factor, m.parts(instance.Index, false))
}

// valueParts estimates, from below, the parts of the type of an expression.
func (m *measurer) valueParts(e ast.Expr) int {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return max(1, m.values[e.Name])
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok && m.outer.functions[name.Name] > 1 {
			largest := 1
			for _, arg := range e.Args {
				largest = max(largest, m.valueParts(arg))
			}
			return times(m.outer.functions[name.Name], largest)
		}
	}
	return 1
}
