package normal

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// maxShape is how deep a type is described. It ends the types that hold themselves.
const maxShape = 6

// shape describes a type, which may be nil, without the names that the author chose. Any other name stands for itself.
func (b *builder) shape(t ast.Expr, level int) string {
	if level++; level > maxShape {
		return "type"
	}
	switch t := t.(type) {
	case *ast.Ident:
		switch d := b.find(t.Name, b.in); {
		case b.scope.find(t.Name) != nil:
			return "struct" // the likeliest type to be declared in a function
		case d == nil:
			return t.Name
		case d.Kind == token.TYPE:
			return b.shape(d.Type, level)
		}
		return source.Key(t.Name)
	case *ast.SelectorExpr:
		return b.packageOf(t.X) + "." + t.Sel.Name
	case *ast.ParenExpr:
		return b.shape(t.X, level)
	case *ast.StarExpr:
		return b.shape(t.X, level)
	case *ast.ArrayType:
		return "[]" + b.shape(t.Elt, level)
	case *ast.MapType:
		return "map[" + b.shape(t.Key, level) + "]" + b.shape(t.Value, level)
	case *ast.ChanType:
		return "chan " + b.shape(t.Value, level)
	case *ast.StructType:
		return "struct"
	}
	return "type"
}

// zero returns the value of a variable that is declared without one. An empty slice or map is the same.
func (b *builder) zero(at ast.Node, t ast.Expr) *node {
	switch shape := b.shape(t, 0); {
	case isNumeric(shape):
		return b.number(at, 0)
	case shape == "string":
		return b.node(at, opText)
	case shape == "bool":
		return b.node(at, opFalse)
	case shape == "error":
		return b.node(at, "nil")
	default:
		return b.node(at, "empty "+shape)
	}
}

func isNumeric(shape string) bool {
	return slices.Contains([]string{"int", "uint", "float", "byte", "rune"}, strings.TrimRight(shape, "0123456789"))
}
