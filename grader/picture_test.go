package grader

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// pictureOf grades a wrong f against a right one, on a teacher's exercise of one case.
func pictureOf(t *testing.T, options, signature, args, right, wrong string, more ...string) *Picture {
	t.Helper()
	code := func(body string) string {
		return "type P struct{ i, j int }\nfunc f" + signature + " { " + body + " }\n"
	}
	e, err := Load(fstest.MapFS{
		"suite.yaml":   {Data: []byte("format: 1\nquestions: [{func: f, picture: " + options + ", tests: [{cases: [{args: " + args + "}]}]}]")},
		"starter.go":   {Data: []byte("package main\n" + code(`panic("to do")`))},
		"reference.go": {Data: []byte("package main\n" + strings.Join(more, "\n") + "\n" + code("return "+right))},
		"statement.md": {Data: []byte("# f")},
	}, "drawn")
	if err != nil {
		t.Fatal(err)
	}
	return questionOf(t, grade(t, newGrader(t, e, Options{}), code("return "+wrong)), "f").Tests[0].Failure.Picture
}

func TestPicturesAreFoundByShape(t *testing.T) {
	const (
		maze, board = "[[[2, 0], [1, 3]]]", "[[[5, 6], [7, 8]]]"
		path, route = "(g [][]int) []P", "[]P{{0, 0}, {0, 1}, {1, 1}}"
		chains      = "(g [][]int) [][]P"
		walls       = "() [][]string"
	)
	for _, c := range []struct{ name, options, signature, args, right, wrong, want string }{
		{"wall", "maze", path, maze, route, "[]P{{0, 0}, {1, 0}, {1, 1}}", "[[0 0] [1 0]] returned [{1 0 0 faulty}]"},
		{"jump", "maze", path, maze, route, "[]P{{0, 0}, {1, 1}}", "[[0 0] [1 1]] returned [{1 1 0 faulty}]"},
		{"outside", "maze", path, maze, route, "[]P{{0, 0}, {-9, 0}, {0, 0}}", "[[0 0] [-9 0]] returned [{-9 0 0 faulty}]"},
		{"short", "maze", path, maze, route, "[]P{{0, 0}, {0, 1}}", "[[0 0] [0 1]] returned [{0 1 0 faulty}]"},
		{"backwards", "maze", path, maze, route, "[]P{{1, 1}, {0, 1}, {0, 0}}", "[[1 1]] returned [{1 1 0 faulty}]"},
		{"panic", "maze", path, maze, route, "[]P{}[:len(g)]", "[]  []"},
		{"set", "maze, order: any", "(i, j int, g [][]int) []P", "[0, 0, [[2, 0], [1, 3]]]", "[]P{{0, 1}}", "[]P{{1, 0}}",
			"[]  [{0 0 0 argument} {1 0 0 faulty} {0 1 0 omitted}]"},
		{"two results", "maze", "(g [][]int) (int, int)", maze, "0, 0", "1, 1", "[]  [{1 1 0 faulty} {0 0 0 omitted}]"},
		{"grid", "maze", "(g [][]int) [][]int", maze, "g", "[][]int{{2, 1}, {1, 3}}", "[]  [{0 1 0 faulty}]"},
		{"chain given first", "board", "(c [][2]int, g [][]int) int", "[[[0, 0], [1, 1]], [[5, 6], [7, 8]]]", "13", "5", "[[0 0] [1 1]] argument []"},
		{"chain missing", "board, order: any", chains, board, "[][]P{{{0, 0}}, {{0, 1}}}", "[][]P{{{0, 0}}}", "[[0 1]] omitted []"},
		{"chain twice", "board, order: any", chains, board, "[][]P{{{0, 0}}}", "[][]P{{{0, 0}}, {{0, 0}}}", "[[0 0]] faulty []"},
		{"one side", "walls", walls, "[]", `[][]string{{"NSO", "NES"}}`, `[][]string{{"NSO", "NESO"}}`, "[]  [{0 0 2 faulty}]"},
		{"border", "walls", "() [][][4]bool", "[]", "[][][4]bool{{{true}}}", "[][][4]bool{{{}}}", "[]  [{0 0 1 faulty}]"},
		{"not walls", "walls", walls, "[]", `[][]string{{"N"}}`, `[][]string{{"oops"}}`, ""},
		{"ragged", "maze", path, "[[[2, 0], [3]]]", route, "nil", ""},
		{"not a maze", "maze", path, board, route, "nil", ""},
		{"no grid", "board", "(s string) int", "[a]", "1", "2", ""},
		{"too large", "board", "(g [][]int) int", "[[[" + strings.Repeat("1, ", 20) + "1]]]", "1", "2", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got := ""
			if p := pictureOf(t, c.options, c.signature, c.args, c.right, c.wrong); p != nil {
				got = fmt.Sprintf("%v %s %v", p.Path, p.PathRole, p.Marks)
			}
			if got != c.want {
				t.Errorf("got %s, want %s", cmp.Or(got, "no picture"), cmp.Or(c.want, "no picture"))
			}
		})
	}
}

func TestTheWallThatACheckerNamesIsMarked(t *testing.T) {
	t.Parallel()
	for name, method := range map[string]string{
		"in words": `func (fault) Error() string { return "wall S of cell (0, 1) blocks the corridor that starts at (0, 0)" }`,
		"as data":  `func (fault) Error() string { return "no" }; func (fault) Wall() (int, int, string) { return 0, 1, "S" }`,
	} {
		p := pictureOf(t, "walls, check: c", "() [][]string", "[]", `[][]string{{"N", "N"}}`, `[][]string{{"S", "S"}}`,
			"type fault struct{}", method, `func c(g [][]string) error { if g[0][0] == "N" { return nil }; return fault{} }`)
		if got := fmt.Sprint(p.Marks); got != "[{0 1 4 faulty}]" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
