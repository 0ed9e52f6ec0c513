package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
)

const generatedName = "generated.go"

// handWritten is what the hand-written files of a package hold.
type handWritten struct {
	declares map[string]bool // "Name" or "Type.Method"
	aliases  map[string]bool // types whose methods are in an internal package
	mentions map[string]bool // every identifier
}

func readHandWritten(dir string) (handWritten, error) {
	hand := handWritten{declares: map[string]bool{}, aliases: map[string]bool{}, mentions: map[string]bool{}}
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return hand, err
	}
	for _, name := range names {
		if filepath.Base(name) == generatedName {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return hand, err
		}
		ast.Inspect(file, hand.visit)
	}
	return hand, nil
}

func (h handWritten) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Ident:
		h.mentions[node.Name] = true
	case *ast.TypeSpec:
		h.declares[node.Name.Name] = true
		h.aliases[node.Name.Name] = node.Assign.IsValid()
	case *ast.ValueSpec:
		for _, name := range node.Names {
			h.declares[name.Name] = true
		}
	case *ast.FuncDecl:
		name := node.Name.Name
		if node.Recv != nil {
			name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + name
		}
		h.declares[name] = true
	}
	return true
}
