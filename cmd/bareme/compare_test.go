package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader/result"
)

const (
	labelledCopies = "testdata/copies.txtar"
	unrelatedWorks = "../../exercises/testdata/class.txtar"
)

func archived(t testing.TB, path string) []txtar.File {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

// classOf writes the files that are under "students/", and returns that folder.
func classOf(t testing.TB, files []txtar.File) string {
	folder := t.TempDir()
	fsys, err := txtar.FS(&txtar.Archive{Files: files})
	if err == nil {
		err = os.CopyFS(folder, fsys)
	}
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "students")
}

func compared(t *testing.T, files []txtar.File) (found result.Comparison) {
	out, err := exec.Command("bareme", "compare", classOf(t, files), "--json").Output()
	if err == nil {
		err = json.Unmarshal(out, &found)
	}
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func starterOf(t testing.TB, exercise string) string {
	e, err := exercises.Load(exercise)
	if err != nil {
		t.Fatal(err)
	}
	return e.Starter()
}

// disguise renames, reorders and flips what it can of a file. It also adds to some
// functions a test that is never true, but that no reader of the code alone could take for dead.
func disguise(t testing.TB, starter string, code []byte, random *rand.Rand) []byte {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", code, parser.SkipObjectResolution)
	if err != nil {
		return fmt.Appendf(nil, "%s\n// %d\n", code, random.Int())
	}
	suffix := fmt.Sprint("_", random.IntN(1000))
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			x, ok := n.X.(*ast.Ident)
			return !ok || !strings.Contains(string(code), x.Name+`"`)
		case *ast.Ident:
			if types.Universe.Lookup(n.Name) == nil && n.Name != "_" && (len(n.Name) < 4 || !strings.Contains(starter, n.Name)) {
				n.Name += suffix
			}
		case *ast.IfStmt:
			if other, ok := n.Else.(*ast.BlockStmt); ok && random.IntN(2) == 0 {
				n.Cond, n.Body, n.Else = &ast.UnaryExpr{Op: token.NOT, X: &ast.ParenExpr{X: n.Cond}}, other, n.Body
			}
		}
		return true
	})
	random.Shuffle(len(file.Decls), func(i, j int) { file.Decls[i], file.Decls[j] = file.Decls[j], file.Decls[i] })
	var out strings.Builder
	for _, d := range file.Decls {
		var text strings.Builder
		if err := format.Node(&text, fset, d); err != nil {
			t.Fatal(err)
		}
		opening := "{\n"
		if _, isFunc := d.(*ast.FuncDecl); isFunc && random.IntN(2) == 0 {
			opening += fmt.Sprintf("if len(os.Args) > %d { panic(nil) }\n", 10+random.IntN(1000))
		}
		fmt.Fprintln(&out, strings.Replace(text.String(), "{\n", opening, 1))
	}
	return []byte("package main\n" + out.String())
}

func TestTheLabelledCopiesAreFlaggedAndNoOthers(t *testing.T) {
	t.Parallel()
	files := archived(t, labelledCopies)
	var got, want []string
	for line := range strings.Lines(string(files[0].Data)) {
		want = append(want, strings.Join(strings.Fields(line)[:2], " "))
	}
	for _, p := range compared(t, files).Pairs {
		switch {
		case p.Flagged && p.B == nil:
			got = append(got, "model "+p.A)
		case p.Flagged:
			got = append(got, p.A+" "+*p.B)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("flagged %q, want %q", got, want)
	}
}

func TestARingOfEightInThirtyIsFound(t *testing.T) {
	t.Parallel()
	starter := starterOf(t, "labyrinthe")
	others := slices.DeleteFunc(archived(t, unrelatedWorks), func(f txtar.File) bool { return !strings.HasSuffix(f.Name, "/labyrinthe.go") })[:22]
	for _, origin := range archived(t, labelledCopies)[1:] {
		if !slices.Contains([]string{"p21", "p29", "p37", "p40", "p64"}, strings.Split(origin.Name, "/")[1]) {
			continue
		}
		class, random := slices.Clone(others), rand.New(rand.NewPCG(1, 2))
		var got, want []string
		for i := range 8 {
			want = append(want, fmt.Sprint("ring", i))
			class = append(class, txtar.File{Name: "students/" + want[i] + "/labyrinthe.go", Data: disguise(t, starter, origin.Data, random)})
		}
		for _, ring := range compared(t, class).Rings {
			for _, member := range ring.Members {
				got = append(got, member.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("copies of %s: the rings hold %q", origin.Name, got)
		}
	}
}

func labelled(t *testing.T, student string) string {
	files := archived(t, labelledCopies)
	return string(files[slices.IndexFunc(files, func(f txtar.File) bool { return strings.Contains(f.Name, student) })].Data)
}

func TestACopiedHelperIsFoundInALongAnswer(t *testing.T) {
	t.Parallel()
	code := "package main\nfunc solution(lab [][]int) [][2]int { return slices.Concat(p21(lab), p29(lab), p37(lab), p40(lab)) }\n"
	for _, student := range []string{"p21", "p29", "p37", "p40"} {
		_, solution, _ := strings.Cut(labelled(t, student), "func solution")
		solution, _, _ = strings.Cut(solution, "\n}\n")
		code += "func " + student + solution + "\n}\n"
	}
	class := append(archived(t, labelledCopies), txtar.File{Name: "students/patchwork/labyrinthe.go", Data: []byte(code)})
	if !slices.ContainsFunc(compared(t, class).Pairs, func(p result.Pair) bool { return p.Flagged && p.A == "p40" && p.NameB == "patchwork" }) {
		t.Error("the copy of p40's function is not flagged")
	}
}

func TestCodeThatMostOfTheClassHasIsTakenAsGiven(t *testing.T) {
	t.Parallel()
	class := slices.DeleteFunc(archived(t, unrelatedWorks), func(f txtar.File) bool { return !strings.HasSuffix(f.Name, "/labyrinthe.go") })[:8]
	code := labelled(t, "p29")
	for i := range 22 {
		class = append(class, txtar.File{Name: fmt.Sprintf("students/s%d/labyrinthe.go", i), Data: fmt.Appendln(nil, code, "//", i)})
	}
	found := compared(t, class)
	if found.Pairs[0].Flagged || !strings.Contains(fmt.Sprint(found.Notes), "more than half the class") {
		t.Errorf("flagged: %v; notes: %v", found.Pairs[0].Flagged, found.Notes)
	}
}
