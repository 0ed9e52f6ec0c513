package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

var project = os.DirFS("../..")

// sources returns the product's files with a suffix.
func sources(t *testing.T, suffix string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch base := path.Base(name); {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (base == "testdata" || base[0] == '.' || base[0] == '_'):
			return fs.SkipDir
		case strings.HasSuffix(name, suffix) && !strings.HasSuffix(name, "_test.go"):
			data, err := fs.ReadFile(project, name)
			files[name] = string(data)
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var verb = regexp.MustCompile(`%[-+# 0-9.*]*(?:\[(\d+)\])?[-+# 0-9.*]*([a-zA-Z%])`)

// verbs says how a pattern formats each of its arguments.
func verbs(pattern string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(pattern, -1) {
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		if match[2] != "%" {
			found[next] = match[2]
			next++
		}
	}
	return found
}

func checkPair(t *testing.T, where, one, other string) {
	t.Helper()
	if strings.TrimSpace(one) == "" || strings.TrimSpace(other) == "" || !maps.Equal(verbs(one), verbs(other)) {
		t.Errorf("%s: %q and %q must both say something, with the same verbs", where, one, other)
	}
}

// written returns the text of a string literal or of a sum, in which any other term stands as "…".
func written(e ast.Expr) (text string, literal bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		x, inX := written(e.X)
		y, inY := written(e.Y)
		return x + y, inX || inY
	}
	return "…", false
}

// pairAt returns the place of two parameters or fields that are named after the languages, or -1.
func pairAt(fields *ast.FieldList) int {
	var names []string
	for _, field := range fields.List {
		for _, name := range field.Names {
			names = append(names, strings.ToLower(name.Name))
		}
	}
	for i := 1; i < len(names); i++ {
		if slices.Contains([]string{"en fr", "fr en", "english french", "french english"}, names[i-1]+" "+names[i]) {
			return i - 1
		}
	}
	return -1
}

func TestEveryMessageHasBothLanguages(t *testing.T) {
	fset := token.NewFileSet()
	var files []*ast.File
	wrappers := map[string][]int{} // T, and whatever else takes the two languages
	for name, text := range sources(t, ".go") {
		file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
		for node := range ast.Preorder(file) {
			if f, ok := node.(*ast.FuncDecl); ok && pairAt(f.Type.Params) >= 0 {
				wrappers[f.Name.Name] = append(wrappers[f.Name.Name], pairAt(f.Type.Params))
			} else if a, ok := node.(*ast.AssignStmt); ok {
				if f, ok := a.Rhs[0].(*ast.FuncLit); ok && pairAt(f.Type.Params) >= 0 {
					name := types.ExprString(a.Lhs[0])
					wrappers[name] = append(wrappers[name], pairAt(f.Type.Params))
				}
			}
		}
	}
	checked := map[token.Pos]bool{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			for _, pair := range pairsIn(node, wrappers) {
				one, isText := written(pair[0])
				if other, isTextToo := written(pair[1]); isText && isTextToo && !checked[pair[0].Pos()] {
					checked[pair[0].Pos()] = true
					checkPair(t, fset.Position(node.Pos()).String(), one, other)
				}
			}
		}
	}
	if t.Log(len(checked), "messages"); len(checked) < 500 {
		t.Error("the walk finds too few messages")
	}
}

// pairsIn returns the two languages of a call or of a Text literal. One that is left out is an empty string.
func pairsIn(node ast.Node, wrappers map[string][]int) (pairs [][2]ast.Expr) {
	switch node := node.(type) {
	case *ast.CallExpr:
		callee := types.ExprString(node.Fun)
		for _, i := range wrappers[callee[strings.LastIndexByte(callee, '.')+1:]] {
			if i+1 < len(node.Args) && !strings.HasPrefix(callee, "fmt.") {
				pairs = append(pairs, [2]ast.Expr{node.Args[i], node.Args[i+1]})
			}
		}
	case *ast.CompositeLit:
		empty := &ast.BasicLit{ValuePos: node.Pos(), Value: `""`}
		pair := [2]ast.Expr{empty, empty}
		for _, element := range node.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok {
				if i := slices.Index([]string{"En", "Fr"}, types.ExprString(field.Key)); i >= 0 {
					pair[i] = field.Value
				}
			}
		}
		if pair[0] != pair[1] {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

func TestPagesHaveBothLanguages(t *testing.T) {
	const quoted = `"((?:[^"\\]|\\.)*)"`
	call, found := regexp.MustCompile(`[{( ]t `+quoted+`(?:\s+`+quoted+`)?`), 0
	for name, text := range sources(t, ".html") {
		for _, match := range call.FindAllStringSubmatch(text, -1) {
			checkPair(t, name, match[1], match[2])
			found++
		}
	}
	if found < 50 {
		t.Errorf("only %d messages found", found)
	}
}

func TestBuiltInExercisesHaveBothLanguages(t *testing.T) {
	folders, _ := fs.Glob(project, "exercises/_builtin/*")
	if len(folders) == 0 {
		t.Fatal("no exercise found")
	}
	for _, folder := range folders {
		read := func(name string) []byte {
			data, err := fs.ReadFile(project, path.Join(folder, name))
			if err != nil || len(data) == 0 {
				t.Fatal(folder, name, err)
			}
			return data
		}
		if slices.Equal(read("statement.md"), read("statement.en.md")) {
			t.Errorf("%s: the statement is not translated", folder)
		}
		var suite yaml.Node
		if err := yaml.Unmarshal(read("suite.yaml"), &suite); err != nil {
			t.Fatal(err)
		}
		checkTexts(t, folder, &suite)
	}
}

func checkTexts(t *testing.T, folder string, node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind != yaml.MappingNode || i%2 == 0 || !slices.Contains([]string{"title", "name", "hint"}, node.Content[i-1].Value) {
			checkTexts(t, folder, child)
			continue
		}
		var text struct{ En, Fr string }
		if err := child.Decode(&text); err != nil || text.En == "" || text.Fr == "" {
			t.Errorf("%s/suite.yaml:%d lacks a language", folder, child.Line)
		}
	}
}
