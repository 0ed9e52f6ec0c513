package exercise

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/submission"
)

// AnsweredBy reports whether a submission declares the function of one of the questions, or one that a Go test calls.
func (e *Exercise) AnsweredBy(sub submission.Submission) bool {
	asked := e.asked()
	for _, file := range sub.Files {
		if slices.ContainsFunc(source.Declared(file.Text), func(name string) bool { return source.HasName(asked, name) }) {
			return true
		}
		if e.GoTests != nil && slices.ContainsFunc(e.GoTests.Folders, func(folder protocol.Folder) bool {
			return folder.Name != "main" && folder.Name == source.ClauseOf(file.Text)
		}) {
			return true
		}
	}
	return false
}

// NearlyAnsweredBy reports whether a submission declares what may be such a function, misspelt.
func (e *Exercise) NearlyAnsweredBy(sub submission.Submission) bool {
	var declared []string
	for _, file := range sub.Files {
		declared = append(declared, source.Declared(file.Text)...)
	}
	return slices.ContainsFunc(e.asked(), func(name string) bool { return source.Nearest(name, declared) != "" })
}

// asked lists the functions by which an answer is known.
func (e *Exercise) asked() []string { return append(e.Graded(), e.CalledByGoTests()...) }

// CalledByGoTests lists the functions and methods that they may expect of a student.
func (e *Exercise) CalledByGoTests() []string {
	if e.GoTests == nil {
		return nil
	}
	var used, supplied []string
	for _, file := range e.GoTests.Files {
		used = append(used, namesUsedIn(file)...)
	}
	for _, file := range e.GoTests.Model() {
		used = append(used, slices.DeleteFunc(source.Declared(file.Text), func(name string) bool { return !source.IsMethod(name) })...)
	}
	for _, file := range slices.Concat(e.GoTests.Files, e.GoTests.Given) {
		supplied = append(supplied, source.Declared(file.Text)...)
	}
	slices.Sort(used)
	return slices.DeleteFunc(slices.Compact(used), func(name string) bool { return slices.Contains(supplied, name) })
}

// namesUsedIn lists what a test file calls, but for methods and for Go's library.
func namesUsedIn(file protocol.File) (names []string) {
	parsed, err := outline.Parse(file.Name, file.Text)
	if err != nil {
		return nil
	}
	local := map[string]bool{}
	for _, spec := range parsed.Imports {
		local[outline.ImportName(spec)] = !slices.Contains(stdlib.Paths(), strings.Trim(spec.Path.Value, `"`))
	}
	ast.Inspect(parsed.File, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			if id, ok := call.Fun.(*ast.Ident); ok {
				names = append(names, id.Name)
			} else if member, ok := call.Fun.(*ast.SelectorExpr); ok && local[parsed.TextOf(member.X)] {
				names = append(names, member.Sel.Name)
			}
		}
		return true
	})
	return names
}

// HasPackage reports whether some files seem to hold the package of a folder: one that declares
// something has its name, or is in a folder that has.
func (g *GoTests) HasPackage(dir string, files []protocol.File) bool {
	i := slices.IndexFunc(g.Folders, func(folder protocol.Folder) bool { return folder.Dir == dir })
	return i >= 0 && slices.ContainsFunc(files, func(file protocol.File) bool {
		named := source.ClauseOf(file.Text) == g.Folders[i].Name || dir != "." && path.Base(path.Dir(file.Name)) == path.Base(dir)
		return named && HasCode(file)
	})
}

// HasCode reports whether a file declares anything.
func HasCode(file protocol.File) bool {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(file.Text)), []byte(file.Text), nil, 0)
	for {
		switch _, kind, _ := tokens.Scan(); kind {
		case token.FUNC, token.TYPE, token.VAR, token.CONST:
			return true
		case token.EOF:
			return false
		}
	}
}
