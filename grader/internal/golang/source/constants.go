package source

import (
	"go/ast"
	"go/constant"
	"go/token"
	"math"
)

// A number of largeConstant or more may be the size of a table, or the bound of a long loop.
// From hugeConstant on, it is rather a modulus or stands for infinity.
const (
	largeConstant = 200
	hugeConstant  = 1e9
)

// hasLargeConstant reports whether decls hold such a number.
func hasLargeConstant(decls []*decl) bool {
	for _, d := range decls {
		if d == nil || d.node == nil {
			continue
		}
		for n := range ast.Preorder(d.node) {
			if number := writtenNumber(n); number >= largeConstant && number < hugeConstant {
				return true
			}
		}
	}
	return false
}

// writtenNumber returns the value of 5000, 1e6, 1 << 20 or 500 * 500, and 0 for anything else.
func writtenNumber(n ast.Node) float64 {
	switch n := n.(type) {
	case *ast.BasicLit:
		if n.Kind == token.INT || n.Kind == token.FLOAT {
			number, _ := constant.Float64Val(constant.MakeFromLiteral(n.Value, n.Kind, 0))
			return number
		}
	case *ast.BinaryExpr:
		x, isLiteral := n.X.(*ast.BasicLit)
		if isLiteral && n.Op == token.SHL {
			return writtenNumber(x) * math.Exp2(writtenNumber(n.Y))
		}
		if isLiteral && n.Op == token.MUL {
			return writtenNumber(x) * writtenNumber(n.Y)
		}
	}
	return 0
}
