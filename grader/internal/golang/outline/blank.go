package outline

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// AreBlank reports whether some files are plainly left for someone to complete: they
// have a function to write, and none that does more than panic or return zero values.
func AreBlank(files []protocol.File) bool {
	toWrite := false
	for _, file := range files {
		parsed, err := parser.ParseFile(token.NewFileSet(), file.Name, file.Text, parser.SkipObjectResolution)
		if err != nil {
			return false
		}
		for n := range ast.Preorder(parsed) {
			switch n := n.(type) {
			case *ast.FuncDecl:
				toWrite = toWrite || n.Name.Name != "main"
			case *ast.BlockStmt:
				if len(n.List) > 1 || len(n.List) == 1 && !isPlaceholder(n.List[0]) {
					return false
				}
			}
		}
	}
	return toWrite
}

func isPlaceholder(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.ExprStmt:
		return isMessage(s.X, "panic")
	case *ast.ReturnStmt:
		return !slices.ContainsFunc(s.Results, func(e ast.Expr) bool { return !isZero(e) && !isMessage(e, "errors.New") })
	}
	return false
}

// isMessage reports whether e calls a function on one literal.
func isMessage(e ast.Expr, function string) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 || types.ExprString(call.Fun) != function {
		return false
	}
	_, ok = call.Args[0].(*ast.BasicLit)
	return ok
}

func isZero(e ast.Expr) bool {
	if composite, ok := e.(*ast.CompositeLit); ok {
		return len(composite.Elts) == 0
	}
	return slices.Contains([]string{"0", "0.0", "-1", `""`, "false", "nil"}, types.ExprString(e))
}
